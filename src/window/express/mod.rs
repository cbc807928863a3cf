//! The screen of Infection Express.

mod board;
mod dock;
mod panels;
mod playback;
mod research;
mod session;
mod sounds;
mod top_bar;
mod tray;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPostUpdateSet, EguiPrimaryContextPass,
    egui::{Key, Modifiers},
};
use session::Intent;
pub use session::Session;

use super::{
    Command, Draw, Frame, Language, Outbox, Screen, UiContext,
    canvas::pinned,
    game::{Glance, gauges, log},
    pacing::Pace,
    sheets::OpenSheet,
    sound::Sound,
    storage::Storage,
    theatre::Playlist,
    widgets::{canvas, pressed, take_bottom, take_right, take_top},
};
use crate::{express::View, i18n::Words};

/// What every panel is handed.
struct PanelContext<'a> {
    session: &'a Session,
    shell: &'a UiContext<'a>,
    /// The moment that playback has reached, which may be behind the game.
    view: View,
    words: Words,
    intents: &'a Outbox<Intent>,
}

impl PanelContext<'_> {
    fn ask(&self, clicked: bool, intent: Intent) {
        self.intents.send_if(clicked, intent);
    }

    fn glance(&self, glance: Option<Glance>) {
        glance
            .into_iter()
            .for_each(|glance| self.intents.send(Intent::Glance(glance)));
    }
}

pub fn plugin(app: &mut App) {
    let playing = || resource_equals(Screen::Playing).and_then(resource_exists::<Session>);
    app.init_resource::<Outbox<Intent>>()
        .add_systems(
            PostUpdate,
            play.after(EguiPostUpdateSet::EndPass).run_if(playing()),
        )
        .add_systems(Update, board::stage.in_set(Frame::Stage).run_if(playing()))
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(Draw::Screen).run_if(playing()),
        );
}

fn play(
    mut session: ResMut<Session>,
    (intents, commands): (Res<Outbox<Intent>>, Res<Outbox<Command>>),
    (storage, words, sounds): (Res<Storage>, Res<Language>, Res<Outbox<Sound>>),
    sheet: Res<OpenSheet>,
    time: Res<Time>,
    mut pace: ResMut<Pace>,
) {
    session.speak(**words);
    session
        .sound()
        .into_iter()
        .for_each(|sound| sounds.send(sound));
    for intent in intents.take() {
        session.apply(intent);
        pace.keep_drawing();
    }
    session.sitting.keeper.save_if_changed(&storage);
    let Session {
        sitting, playback, ..
    } = &mut *session;
    if sheet.0.is_none()
        && !sitting.keeper.paused
        && sitting.review.is_none()
        && !playback.is_over(sitting.journal())
    {
        let chain = playback.advance(sitting.journal(), time.delta_secs(), &storage.settings);
        chain
            .into_iter()
            .for_each(|story| commands.send(Command::Watch(Playlist::of(story))));
        pace.keep_drawing();
    }
}

fn draw(
    mut contexts: EguiContexts,
    session: Res<Session>,
    shell: UiContext,
    intents: Res<Outbox<Intent>>,
    mut save_name: Local<String>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let view = session.shown();
    let cx = PanelContext {
        session: &session,
        shell: &shell,
        view,
        words: shell.words.on(view.board.map),
        intents: &intents,
    };
    let mut ui = canvas(ctx, "express");
    let mut map = ui.max_rect();
    let top = take_top(&mut map, gauges::BAR_HEIGHT, 0.0);
    let bottom = take_bottom(&mut map, dock::HEIGHT, 0.0);
    let mut map = pinned(ctx, map);
    let side = session
        .sitting
        .log
        .then(|| take_right(&mut map, log::WIDTH, 0.0));
    board::show(&mut ui, map, &cx);
    top_bar::show(&ui, top, &cx);
    dock::show(&mut ui, bottom, &cx);
    side.into_iter()
        .for_each(|side| panels::show_log(&mut ui, side, &cx));
    if session.draft.is_some() && pressed(ctx, Key::Escape) {
        intents.send(Intent::Draft(None));
    } else if session.hint.is_some() && pressed(ctx, Key::Escape) {
        intents.send(Intent::Hint(false));
    } else {
        panels::show_dialogs(ctx, &cx, &mut save_name);
    }
    cx.ask(pressed(ctx, Key::Space), Intent::Skip);
    for (modifiers, key, forward) in [
        (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z, true),
        (Modifiers::COMMAND, Key::Y, true),
        (Modifiers::COMMAND, Key::Z, false),
    ] {
        cx.ask(
            pressed(ctx, key) && ctx.input_mut(|input| input.consume_key(modifiers, key)),
            Intent::Undo { forward },
        );
    }
    Ok(())
}
