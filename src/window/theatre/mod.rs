//! The chain theatre: one card's outbreaks, a step at a time, with their causes.

mod causes;
mod controls;
mod showing;
mod stage;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPostUpdateSet, EguiPrimaryContextPass, egui::Key};
pub use controls::presenter_button;
use showing::Cue;
pub use showing::{Programme, Theatre};
pub use stage::scene_of;

use super::{
    Command, Draw, Frame, House, Outbox, Screen,
    pacing::Pace,
    sound::Sound,
    store::Store,
    widgets::{canvas, pressed, take_bottom, take_right},
};

/// A clicker sends the page keys.
pub const FORWARD_KEYS: [Key; 3] = [Key::ArrowRight, Key::ArrowDown, Key::PageDown];
pub const BACKWARD_KEYS: [Key; 3] = [Key::ArrowLeft, Key::ArrowUp, Key::PageUp];

pub fn plugin(app: &mut App) {
    let open = || resource_equals(Screen::Theatre);
    app.init_resource::<Outbox<Cue>>()
        .add_systems(
            PostUpdate,
            run.after(EguiPostUpdateSet::EndPass).run_if(open()),
        )
        .add_systems(
            Update,
            stage::set_the_stage.in_set(Frame::Stage).run_if(open()),
        )
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(Draw::Screen).run_if(open()),
        );
}

fn run(
    mut theatre: ResMut<Theatre>,
    (cues, commands): (Res<Outbox<Cue>>, Res<Outbox<Command>>),
    (store, sounds): (Res<Store>, Res<Outbox<Sound>>),
    time: Res<Time>,
    mut pace: ResMut<Pace>,
) {
    let before = theatre.step;
    for cue in cues.take() {
        commands.send_if(!theatre.follow(cue), Command::Show(theatre.back_to));
        pace.keep_drawing();
    }
    if theatre.pass(time.delta_secs(), store.settings.speed) {
        pace.keep_drawing();
    }
    sounds.send_if(theatre.step == before + 1, Sound::Outbreak);
}

fn draw(
    mut contexts: EguiContexts,
    theatre: Res<Theatre>,
    house: House,
    cues: Res<Outbox<Cue>>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let mut ui = canvas(ctx, "theatre");
    let mut map = ui.max_rect();
    let side = take_right(
        &mut map,
        if house.store.settings.presenter {
            320.0
        } else {
            372.0
        },
        0.0,
    );
    let bottom = take_bottom(&mut map, controls::HEIGHT, 0.0);
    house.frame_map(map);
    stage::paint(&ui, &theatre, &house);
    controls::show(&ui, bottom, &theatre, &house, &cues);
    causes::show(&mut ui, side, &theatre, &house, &cues);
    let any = |keys: &[Key]| keys.iter().any(|&key| pressed(ctx, key));
    cues.send_if(any(&FORWARD_KEYS), Cue::Next);
    cues.send_if(any(&BACKWARD_KEYS), Cue::Back);
    cues.send_if(any(&[Key::Space]), Cue::Play(!theatre.playing));
    cues.send_if(any(&[Key::Escape]), Cue::Leave);
    Ok(())
}
