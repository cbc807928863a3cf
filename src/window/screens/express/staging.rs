//! Tells the map what to show of the game, and keeps the risk figures up to date.

use bevy::prelude::{Res, ResMut, default};

use super::top_bar;
use crate::{
    express::{Express, Happening, Step, View},
    outbreak::PerColour,
    window::{
        map::{self, PawnPiece, Scene, Steer},
        play::ActiveGame,
        shell::Storage,
        ui::{Language, Outbox},
    },
};

pub fn stage(
    mut active: ResMut<ActiveGame>,
    (mut scene, camera): (ResMut<Scene>, Res<map::MapCamera>),
    words: Res<Language>,
    storage: Res<Storage>,
    steering: Res<Outbox<Steer>>,
) {
    let Some(session) = active.session_mut::<Express>() else {
        return;
    };
    let view = session.shown();
    let arriving = session.arrive(&scene);
    let wanted = storage.settings.risk
        && !session.is_guided()
        && matches!(
            session.choice(),
            Some(Step::Actions | Step::Research | Step::Event(_) | Step::Cap)
        );
    session
        .state
        .odds
        .update(wanted.then_some(view), View::risk);
    let (source, glide) = match &session.entry().what {
        _ if arriving || scene.focus.is_some() => (None, 0.0),
        Happening::BrokeOut { chain, index, .. } => (Some(chain.outbreaks[*index].city), 0.9),
        _ => (None, 0.35),
    };
    steering.send_if(arriving, Steer::Whole);
    // Nothing happens out of sight.
    steering.send_if(
        session.review.is_none() && matches!(session.entry().what, Happening::CityRolled { .. }),
        Steer::Fit,
    );
    *scene = Scene {
        map: view.board.map,
        cubes: view.cubes,
        pawns: vec![PawnPiece {
            raised: true,
            ..PawnPiece::solo(view.turn.role, view.pawn, **words)
        }],
        supplies: Some(PerColour::from_fn(|colour| {
            top_bar::supply_position(colour, camera.frame())
        })),
        source,
        glide_seconds: glide * storage.settings.speed.stretch(),
        in_play: true,
        ..default()
    };
}
