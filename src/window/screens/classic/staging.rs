//! Tells the map what to show of the game.

use bevy::prelude::*;

use super::{effects, top_bar};
use crate::{
    classic::{Classic, Happening, Step, Table},
    outbreak::PerColour,
    window::{
        map::{self, MapCamera, PawnPiece, Scene, Steer},
        play::ActiveGame,
        shell::Storage,
        ui::{Language, Outbox},
    },
};

pub fn stage_the_board(
    mut active: ResMut<ActiveGame>,
    mut scene: ResMut<Scene>,
    words: Res<Language>,
    storage: Res<Storage>,
    camera: Res<MapCamera>,
    steering: Res<Outbox<Steer>>,
) {
    let Some(session) = active.session_mut::<Classic>() else {
        return;
    };
    let arriving = session.arrive(&scene);
    let view = session.shown();
    let what = &session.entry().what;
    let picked = session
        .draft()
        .and_then(|draft| view.seat_of(draft.play()?.play.pawn()?));
    let mover = session
        .offers()
        .map_or(view.turn.active, |offers| offers.mover);
    let raised = picked.unwrap_or(mover);
    let pawn = |seat| PawnPiece {
        raised: seat == raised,
        ..PawnPiece::of(view.player(seat).role, view.player(seat).city, **words)
    };
    let source = match what {
        Happening::BrokeOut { chain, index, .. } => Some(chain.outbreaks[*index].city),
        _ => None,
    };

    let glide = match what {
        _ if arriving || scene.focus.is_some() => 0.0,
        _ if session.review.is_some() => 0.15,
        Happening::BrokeOut { .. } => 0.9,
        Happening::Reached { .. } if view.turn.step != Step::FirstInfections => 0.6,
        Happening::Treated { .. } | Happening::Cleared { .. } | Happening::Played { .. } => 0.5,
        _ => 0.3,
    };
    let region = session
        .puzzle()
        .map(|lesson| map::bounds(view.map(), lesson.region().with(view.active().city)));
    steering.send_if(arriving, region.map_or(Steer::Whole, Steer::Show));
    // Nothing happens out of sight.
    let hidden = |city| !camera.frame().shrink(30.0).contains(camera.city(city));
    let running = session.is_running() && session.playback.progress() < 0.3;
    steering.send_if(
        running && effects::cities_touched(session.entry()).iter().any(hidden),
        Steer::Fit,
    );
    *scene = Scene {
        map: view.map(),
        cubes: view.cubes,
        stations: view.stations,
        pawns: view.seats().map(pawn).collect(),
        supplies: Some(PerColour::from_fn(|colour| {
            top_bar::supply_position(colour, camera.frame())
        })),
        source,
        glide_seconds: glide * storage.settings.speed.stretch(),
        in_play: true,
        ..default()
    };
}
