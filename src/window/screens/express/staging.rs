//! Tells the map what to show of the game, and keeps the risk figures up to date.

use bevy::prelude::{Res, ResMut, Result};
use bevy_egui::EguiContexts;

use super::{effects, top_bar};
use crate::{
    express::{Express, Happening, Step, View},
    outbreak::{CitySet, Colour, PerColour},
    window::{
        map::{Scene, Steer},
        play::{ActiveGame, loss::Loss},
        shell::Storage,
        ui::Outbox,
    },
};

pub fn stage(
    mut active: ResMut<ActiveGame>,
    mut scene: ResMut<Scene>,
    mut contexts: EguiContexts,
    storage: Res<Storage>,
    steering: Res<Outbox<Steer>>,
) -> Result {
    let Some(session) = active.session_mut::<Express>() else {
        return Ok(());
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
        .update(wanted.then_some(view), View::risk, &storage);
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
    let bar = top_bar::bar(contexts.ctx_mut()?);
    let loss = match (&session.entry().what, session.in_motion()) {
        (&Happening::Ended(outcome), Some(_)) => Loss::of(session.played(), outcome),
        _ => None,
    };
    let broke_out = match &session.entry().what {
        Happening::BrokeOut { chain, index, .. } => chain.first_cities(index + 1),
        _ => CitySet::EMPTY,
    };
    *scene = Scene {
        broke_out,
        supplies: Some(PerColour::from_fn(|colour| {
            bar.supply_position(Colour::EXPRESS, colour)
        })),
        source,
        glide_seconds: glide * storage.settings.speed.stretch(),
        in_play: true,
        lit: loss
            .map(|loss| loss.lit)
            .or(effects::dims_the_map(session).then_some(CitySet::EMPTY)),
        ..Scene::of(&view)
    };
    scene.pawns[0].raised = true;
    Ok(())
}
