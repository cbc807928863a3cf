//! Tells the map what to show of the game.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::{effects, spotlight, top_bar};
use crate::{
    classic::{Classic, Happening, Step, Table},
    outbreak::{CitySet, Colour, PerColour},
    window::{
        map::{self, MapCamera, Scene, Steer},
        play::{ActiveGame, loss::Loss},
        shell::Storage,
        ui::Outbox,
    },
};

pub fn stage_the_board(
    mut active: ResMut<ActiveGame>,
    mut scene: ResMut<Scene>,
    mut contexts: EguiContexts,
    storage: Res<Storage>,
    camera: Res<MapCamera>,
    steering: Res<Outbox<Steer>>,
    mut last_frame: Local<Option<bevy_egui::egui::Rect>>,
) -> Result {
    let Some(session) = active.session_mut::<Classic>() else {
        return Ok(());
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
    let source = match what {
        Happening::BrokeOut { chain, index, .. } => Some(chain.outbreaks[*index].city),
        _ => None,
    };

    let glide = match what {
        _ if arriving || scene.focus.is_some() => 0.0,
        _ if session.review.is_some() => 0.15,
        Happening::BrokeOut { .. } => 0.9,
        Happening::Reached { .. } if view.turn.step != Step::FirstInfections => 0.6,
        Happening::Treated { .. }
        | Happening::Cleared { .. }
        | Happening::Played { .. }
        | Happening::Field(_) => 0.5,
        _ => 0.3,
    };
    let region = session
        .lesson()
        .map(|lesson| map::bounds(view.map(), lesson.region().with(view.active().city)));
    // With room above for the goal, and afresh whenever the map's share of the screen changes.
    let region = region.map(|region| region.with_min_y(region.top() - 110.0));
    let is_reframed = last_frame.replace(camera.frame()) != Some(camera.frame());
    steering.send_if(
        arriving || is_reframed && region.is_some(),
        region.map_or(Steer::Whole, Steer::Show),
    );
    // Nothing happens out of sight.
    let hidden = |city| !camera.frame().shrink(30.0).contains(camera.city(city));
    let running = session.is_running() && session.playback.progress() < 0.3;
    steering.send_if(
        running && effects::cities_touched(session.entry()).iter().any(hidden),
        Steer::Fit,
    );
    let loss = match (what, session.in_motion()) {
        (&Happening::Ended(outcome), Some(_)) => Loss::of(session.played(), outcome),
        _ => None,
    };
    steering.send_if(loss.is_some(), Steer::Fit);
    let bar = top_bar::bar(contexts.ctx_mut()?, &view);
    let broke_out = match what {
        Happening::BrokeOut { chain, index, .. } => chain.first_cities(index + 1),
        _ => CitySet::EMPTY,
    };
    *scene = Scene {
        broke_out,
        supplies: Some(PerColour::from_fn(|colour| {
            bar.supply_position(Colour::CLASSIC, colour)
        })),
        source,
        glide_seconds: glide * storage.settings.speed.stretch(),
        in_play: true,
        suspects: view.suspects.all(),
        surveyed: view.coming_epidemics().into_iter().collect(),
        lit: loss
            .map(|loss| loss.lit)
            .or(spotlight::dims_the_map(session).then_some(CitySet::EMPTY)),
        ..Scene::of(&view)
    };
    scene.pawns[raised.index()].raised = true;
    Ok(())
}
