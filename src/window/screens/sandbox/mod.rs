//! The sandbox: draw a map and paint a position, then turn a card on it or play on from it.

mod drawing;
mod editing;
mod maps;
mod tools;
mod tracks;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Key, Modifiers, Ui},
};
pub use editing::Sandbox;
use editing::{Edit, Pen, Tool};

use crate::{
    classic::Card,
    i18n::say,
    outbreak::Collapse,
    teach::{Pile, Redraw, Story},
    window::{
        map::{self, Scene, Steer},
        shell::{Browser, Command, Screen, Storage, UiContext, keyboard::FocusRing},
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
    (mut browser, mut typing): (ResMut<Browser>, Local<drawing::Typing>),
    ring: Res<FocusRing>,
) -> Result {
    typing.has_a_ring = ring.on.is_some();
    let ctx = contexts.ctx_mut()?;
    let mut ui = canvas(ctx, "sandbox");
    let mut frame = ui.max_rect();
    let top = take_top(&mut frame, 58.0, 0.0);
    let bottom = take_bottom(&mut frame, tools::HEIGHT, 0.0);
    let mut board = column(&mut ui, "board", frame);
    board.set_clip_rect(frame);
    let words = shell.words.on(sandbox.view.map());
    // The camera is a frame behind a change of map.
    if shell.scene.map == sandbox.view.map() {
        let sea = map::steer(
            &mut board,
            frame,
            &shell.camera,
            &shell.steering,
            words,
            |ui| {
                drawing::show_handles(ui, &sandbox, &shell, &edits);
                show_board(ui, &sandbox, &shell, &edits)
            },
        );
        if let Some(pointer) = sea
            .interact_pointer_pos()
            .filter(|_| sea.clicked() && sandbox.tool == Tool::Map(Pen::Cities))
        {
            edits.send(Edit::Redraw(Redraw::Add(
                Some(shell.camera.to_board(pointer).into()),
                None,
            )));
        }
    }
    tracks::show(&mut ui, top, &sandbox, &shell, &edits);
    tools::show(&mut ui, bottom, &sandbox, &shell, &edits, &mut typing);
    if let Some(choice) = sandbox.choosing.filter(|_| !browser.is_showing()) {
        maps::show(ctx, choice, words, &edits, &mut browser);
        return Ok(());
    }
    // A text box has its own Escape and undo.
    if std::mem::take(&mut typing.is_active) {
        return Ok(());
    }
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
    let words = shell.words.on(sandbox.view.map());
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
    if let Some(first) = sandbox
        .selected
        .filter(|_| matches!(sandbox.tool, Tool::Field(_)))
    {
        marks.ring(first, 4.0, theme::go());
    }
    for (city, response) in map::sense_cities(ui, &shell.camera, &shell.scene, words) {
        edits.send_if(response.clicked(), Edit::Click(city));
        edits.send_if(response.secondary_clicked(), Edit::RightClick(city));
        if response.hovered() {
            marks.ring(city, 2.5, theme::text());
            if let Some(story) = Story::of_full_city(&sandbox.view, city)
                .filter(|_| !matches!(sandbox.tool, Tool::Map(_)))
            {
                marks.ghost(&story.chain);
                let outbreaks = say!(words, "outbreak-count", count = story.outbreaks());
                let note = match story.chain.collapse {
                    None => outbreaks,
                    Some(Collapse::Cubes) => say!(
                        words,
                        "sandbox-no-cubes",
                        colour = words.colour(story.colour)
                    ),
                    Some(Collapse::Outbreaks) => say!(
                        words,
                        "sandbox-last-outbreak",
                        last = story.setting.last_outbreak
                    ),
                };
                marks.note(city, note, theme::danger());
            }
        }
    }
}
