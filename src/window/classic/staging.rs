//! Tells the map what to show of the game.

use bevy::prelude::*;

use super::{Session, draft::Draft, effects, playback::stretch, top_bar};
use crate::{
    classic::{Happening, Step},
    outbreak::PerColour,
    window::{
        Language, Outbox,
        map::{Lens, PawnPiece, Scene, Steer},
        store::Store,
        theme,
    },
};

pub fn stage_the_board(
    session: Res<Session>,
    mut scene: ResMut<Scene>,
    words: Res<Language>,
    store: Res<Store>,
    lens: Res<Lens>,
    steering: Res<Outbox<Steer>>,
    mut staged: Local<Option<std::path::PathBuf>>,
) {
    let (view, what) = (session.shown(), &session.entry().what);
    let raised = match (session.draft(), session.offers()) {
        (Some(&Draft::Airlift { pawn, .. }), _) => pawn,
        (_, Ok(offers)) => offers.mover,
        _ => view.turn.active,
    };
    let pawn = |seat| {
        let (role, city) = (view.player(seat).role, view.player(seat).city);
        PawnPiece { city, tint: theme::role(role), letter: words.role_letter(role), raised: seat == raised }
    };
    let source = match what {
        Happening::BrokeOut { chain, index, .. } => Some(chain.outbreaks[*index].city),
        _ => None,
    };
    // The pieces of the menu's picture, or of the last game, do not travel into this one.
    let arriving = !scene.in_play || staged.as_deref() != Some(session.file());
    let glide = match what {
        _ if arriving => 0.0,
        _ if session.review.is_some() => 0.15,
        Happening::BrokeOut { .. } => 0.9,
        Happening::Reached { .. } if view.turn.step != Step::FirstInfections => 0.6,
        Happening::Treated { .. } | Happening::Cleared { .. } | Happening::Played { .. } => 0.5,
        _ => 0.3,
    };
    if arriving {
        *staged = Some(session.file().into());
        steering.send(Steer::Whole);
    }
    // Nothing happens out of sight.
    let hidden = |city| !lens.frame().shrink(30.0).contains(lens.city(city));
    let running = session.is_running() && session.playback.progress() < 0.3;
    steering.send_if(running && effects::cities_touched(what).iter().any(hidden), Steer::Fit);
    *scene = Scene {
        cubes: view.cubes,
        stations: view.stations,
        pawns: view.seats().map(pawn).collect(),
        supplies: PerColour::from_fn(top_bar::supply_position),
        source,
        glide_seconds: glide * stretch(store.settings.speed),
        in_play: true,
    };
}
