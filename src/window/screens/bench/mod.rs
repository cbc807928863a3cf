//! The bench: set a model, watch a trial, run thousands, and compare curves.

mod controls;
mod dock;
mod keepsakes;
mod lesson;
mod stage;
mod state;
mod work;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui::Key};
pub use state::Bench;
use state::{Intent, Part, Tab};

use crate::{
    i18n::Words,
    window::{
        shell::{
            Command, Screen, Storage, UiContext,
            presenter::{BACKWARD_KEYS, FORWARD_KEYS},
        },
        ui::{
            Draw, Frame, Outbox, Pace,
            widgets::{canvas, pressed, take_bottom, take_left, take_top},
        },
    },
};

pub fn plugin(app: &mut App) {
    let open = || in_state(Screen::Bench);
    app.init_resource::<Bench>()
        .init_resource::<Outbox<Intent>>()
        .add_systems(OnExit(Screen::Bench), |mut bench: ResMut<Bench>| {
            bench.work.stop()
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

/// What every panel reads, and where its requests go.
struct Panels<'a> {
    bench: &'a Bench,
    shell: &'a UiContext<'a>,
    intents: &'a Outbox<Intent>,
    words: Words,
}

fn run(
    mut bench: ResMut<Bench>,
    (intents, commands): (Res<Outbox<Intent>>, Res<Outbox<Command>>),
    (storage, time): (Res<Storage>, Res<Time>),
    mut pace: ResMut<Pace>,
) {
    for intent in intents.take() {
        bench
            .follow(intent)
            .into_iter()
            .for_each(|command| commands.send(command));
        pace.keep_drawing();
    }
    if bench.catch_up(&storage) | bench.pass(time.delta_secs(), storage.settings.speed) {
        pace.keep_drawing();
    }
    if let Some(title) = bench
        .solved()
        .filter(|title| !storage.settings.lessons_solved.contains(title))
    {
        let mut settings = storage.settings.clone();
        settings.lessons_solved.push(title.clone());
        commands.send(Command::Configure(settings));
    }
}

fn draw(
    mut contexts: EguiContexts,
    bench: Res<Bench>,
    shell: UiContext,
    intents: Res<Outbox<Intent>>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let cx = Panels {
        bench: &bench,
        shell: &shell,
        intents: &intents,
        words: shell.words.on(bench.experiment().map),
    };
    let mut ui = canvas(ctx, "bench");
    let mut map = ui.max_rect();
    let top = take_top(&mut map, 52.0, 0.0);
    let side = take_left(&mut map, 330.0, 0.0);
    // A lesson's answer is its charts, and its puzzle is its map.
    let height = match (bench.part(), bench.tab) {
        (Some(Part::Answer), Tab::Many | Tab::Compare) => map.height(),
        (Some(_), _) | (_, Tab::Trial) => (map.height() * 0.34).clamp(236.0, 320.0),
        _ => (map.height() * 0.43).clamp(280.0, 380.0),
    };
    let dock = take_bottom(&mut map, height, 0.0);
    keepsakes::show(&mut ui, top, &cx);
    match &bench.taught {
        Some(taught) => lesson::show(&mut ui, side, taught, &cx),
        None => controls::show(&mut ui, side, &cx),
    }
    if map.height() > 1.0 {
        stage::show(&mut ui, map, &cx);
    }
    dock::show(&mut ui, dock, &cx);
    let any = |keys: [Key; 3]| keys.into_iter().any(|key| pressed(ctx, key));
    intents.send_if(any(FORWARD_KEYS), Intent::Forward);
    intents.send_if(any(BACKWARD_KEYS), Intent::Backward);
    intents.send_if(
        bench.tab == Tab::Trial && pressed(ctx, Key::Space),
        Intent::Play(!bench.playing),
    );
    Ok(())
}
