//! The chain theatre: one card's outbreaks, a step at a time, with their causes.

mod causes;
mod controls;
mod stage;
mod state;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui::Key};
use state::Intent;
pub use state::Theatre;

use crate::window::{
    shell::{
        Command, Screen, Sound, Storage, UiContext,
        presenter::{BACKWARD_KEYS, FORWARD_KEYS, escapes},
    },
    ui::{
        Draw, Frame, Outbox, Pace,
        widgets::{canvas, pressed, take_bottom, take_right},
    },
};

pub fn plugin(app: &mut App) {
    let open = || in_state(Screen::Theatre);
    app.init_resource::<Outbox<Intent>>()
        .add_systems(OnExit(Screen::Theatre), |mut commands: Commands| {
            commands.remove_resource::<Theatre>()
        })
        .add_systems(PostUpdate, run.in_set(Frame::Advance).run_if(open()))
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
    (intents, commands): (Res<Outbox<Intent>>, Res<Outbox<Command>>),
    (storage, sounds): (Res<Storage>, Res<Outbox<Sound>>),
    time: Res<Time>,
    mut pace: ResMut<Pace>,
) {
    let before = theatre.step;
    for intent in intents.take() {
        commands.send_if(
            matches!(intent, Intent::Back) && theatre.follows_a_question(),
            Command::AskAgain,
        );
        commands.send_if(!theatre.follow(intent), Command::Show(theatre.back_to));
        pace.keep_drawing();
    }
    if theatre.pass(time.delta_secs(), storage.settings.speed) {
        pace.keep_drawing();
    }
    if theatre.step == before + 1 {
        let tally = theatre.story().tally(theatre.step);
        let left = tally.and_then(|(outbreaks, last, _)| last.checked_sub(outbreaks));
        sounds.send(Sound::outbreak(before, left));
    }
}

fn draw(
    mut contexts: EguiContexts,
    theatre: Res<Theatre>,
    shell: UiContext,
    intents: Res<Outbox<Intent>>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let mut ui = canvas(ctx, "theatre");
    let mut map = ui.max_rect();
    let side = take_right(
        &mut map,
        if shell.storage.settings.presenter {
            320.0
        } else {
            372.0
        },
        0.0,
    );
    let bottom = take_bottom(&mut map, controls::HEIGHT, 0.0);
    shell.frame_map(map);
    stage::paint(&ui, &theatre, &shell);
    controls::show(&ui, bottom, &theatre, &shell, &intents);
    causes::show(&mut ui, side, &theatre, &shell, &intents);
    let any = |keys: &[Key]| keys.iter().any(|&key| pressed(ctx, key));
    intents.send_if(any(&FORWARD_KEYS), Intent::Next);
    intents.send_if(any(&BACKWARD_KEYS), Intent::Back);
    intents.send_if(any(&[Key::Space]), Intent::Play(!theatre.playing));
    let leaves = match theatre.is_for_teaching() {
        true => escapes(ctx, &shell),
        false => any(&[Key::Escape]),
    };
    intents.send_if(leaves, Intent::Leave);
    Ok(())
}
