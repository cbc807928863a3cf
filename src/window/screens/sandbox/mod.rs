//! The sandbox: paint a position, then turn a card on it or play on from it.

mod editing;
mod experiment;
mod tools;
mod tracks;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Key, Modifiers, Ui},
};
pub use editing::Sandbox;
use editing::{Edit, Tool};

use crate::{
    classic::Card,
    i18n::say,
    teach::{Pile, Story},
    window::{
        map::{self, Scene, Steer},
        shell::{Command, Screen, Storage, UiContext},
        theme,
        ui::{
            Draw, Frame, Language, Outbox, Pace,
            widgets::{canvas, column, pressed, take_bottom, take_top},
        },
    },
};

pub fn plugin(app: &mut App) {
    let open = || in_state(Screen::Sandbox);
    app.init_resource::<Sandbox>()
        .init_resource::<Outbox<Edit>>()
        .add_plugins(experiment::plugin)
        .add_systems(PreUpdate, make_edits.before(Frame::Navigate))
        .add_systems(
            Update,
            stage_the_position.in_set(Frame::Stage).run_if(open()),
        )
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(Draw::Screen).run_if(open()),
        );
}

fn make_edits(
    mut sandbox: ResMut<Sandbox>,
    (edits, commands): (Res<Outbox<Edit>>, Res<Outbox<Command>>),
    words: Res<Language>,
    mut pace: ResMut<Pace>,
) {
    for edit in edits.take() {
        sandbox
            .apply(edit, **words)
            .into_iter()
            .for_each(|command| commands.send(command));
        pace.keep_drawing();
    }
}

fn stage_the_position(
    sandbox: Res<Sandbox>,
    mut scene: ResMut<Scene>,
    (screen, storage): (Res<State<Screen>>, Res<Storage>),
    steering: Res<Outbox<Steer>>,
) {
    steering.send_if(screen.is_changed() && scene.focus.is_none(), Steer::Whole);
    let glide_seconds = if screen.is_changed() {
        0.0
    } else {
        0.15 * storage.settings.speed.stretch()
    };
    *scene = Scene {
        glide_seconds,
        ..Scene::of(&sandbox.view)
    };
}

fn draw(
    mut contexts: EguiContexts,
    sandbox: Res<Sandbox>,
    shell: UiContext,
    edits: Res<Outbox<Edit>>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let mut ui = canvas(ctx, "sandbox");
    let mut frame = ui.max_rect();
    let top = take_top(&mut frame, 58.0, 0.0);
    let bottom = take_bottom(&mut frame, tools::HEIGHT, 0.0);
    let mut board = column(&mut ui, "board", frame);
    board.set_clip_rect(frame);
    map::steer(
        &mut board,
        frame,
        &shell.camera,
        &shell.steering,
        **shell.words,
        |ui| show_board(ui, &sandbox, &shell, &edits),
    );
    tracks::show(&mut ui, top, &sandbox, &shell, &edits);
    tools::show(&mut ui, bottom, &sandbox, &shell, &edits);
    shell
        .commands
        .send_if(pressed(ctx, Key::Escape), Command::Show(Screen::Menu));
    for (modifiers, key, edit) in [
        (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z, Edit::Redo),
        (Modifiers::COMMAND, Key::Y, Edit::Redo),
        (Modifiers::COMMAND, Key::Z, Edit::Undo),
    ] {
        edits.send_if(
            ctx.input_mut(|input| input.consume_key(modifiers, key)),
            edit,
        );
    }
    Ok(())
}

fn show_board(ui: &Ui, sandbox: &Sandbox, shell: &UiContext, edits: &Outbox<Edit>) {
    let marks = shell.marks(ui);
    let words = **shell.words;
    if let Tool::Cards(pile) = sandbox.tool {
        let players = || {
            sandbox
                .position
                .player_top
                .iter()
                .map(|&card| Card::city(card))
                .collect()
        };
        let stacked: Vec<_> = pile.map_or_else(players, |pile: Pile| {
            sandbox
                .position
                .pile(pile)
                .iter()
                .copied()
                .map(Some)
                .collect()
        });
        for (place, city) in stacked
            .into_iter()
            .enumerate()
            .filter_map(|(place, city)| Some((place, city?)))
        {
            marks.ring(city, 2.4, theme::event());
            marks.badge(city, place + 1, theme::event());
        }
    }
    for (city, response) in map::sense_cities(ui, &shell.camera, &shell.scene, words) {
        edits.send_if(response.clicked(), Edit::Click(city));
        edits.send_if(response.secondary_clicked(), Edit::RightClick(city));
        if response.hovered() {
            marks.ring(city, 2.5, theme::text());
            if let Some(story) = Story::of_full_city(&sandbox.view, city) {
                marks.ghost(&story.chain);
                marks.note(
                    city,
                    say!(words, "outbreak-count", count = story.outbreaks()),
                    theme::danger(),
                );
            }
        }
    }
}
