//! The screen of Rapid Response.

mod aircraft;
mod dock;
mod flight_path;
mod interlude;
mod panels;
mod pieces;
mod price;
mod rooms;
mod session;
mod side;
mod sounds;
mod tray;

use std::cell::Cell;

use bevy::{prelude::*, window::WindowFocused};
use bevy_egui::{
    EguiContexts, EguiPostUpdateSet, EguiPrimaryContextPass,
    egui::{self, Key, Modifiers},
};
pub use session::Session;
use session::{ClockHold, Intent};

use super::{
    Draw, Frame, Language, Outbox, Screen, UiContext,
    alerts::Alerts,
    game::{Glance, gauges, log},
    map::Scene,
    pacing::Pace,
    sheets::OpenSheet,
    sound::Sound,
    storage::Storage,
    theme,
    widgets::{canvas, pressed, take_bottom, take_right, take_top},
};
use crate::{
    i18n::Words,
    rapid::{Gesture, Move, View},
};

/// What every panel is handed.
struct PanelContext<'a> {
    session: &'a Session,
    shell: &'a UiContext<'a>,
    /// The game, or the moment of its history that is on show.
    view: View,
    words: Words,
    intents: &'a Outbox<Intent>,
    /// What a click would do now, so that the dock can show its price.
    pointed_at: Cell<Option<Gesture>>,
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

    /// Makes a widget stand for `gesture`.
    fn offer(&self, response: &egui::Response, gesture: Gesture) {
        self.ask(response.clicked(), Intent::Do(gesture));
        if response.hovered() {
            self.pointed_at.set(Some(gesture));
            response.ctx.set_cursor_icon(if self.can(gesture) {
                egui::CursorIcon::PointingHand
            } else {
                egui::CursorIcon::Default
            });
        }
    }

    fn plan(&self, gesture: Gesture) -> Result<Vec<Move>, String> {
        self.session.plan(gesture)
    }

    fn can(&self, gesture: Gesture) -> bool {
        self.session.is_live() && self.view.plan(gesture, self.session.marked_dice()).is_ok()
    }
}

pub fn plugin(app: &mut App) {
    let playing = || resource_equals(Screen::Playing).and_then(resource_exists::<Session>);
    app.init_resource::<Outbox<Intent>>()
        .add_systems(
            PostUpdate,
            play.after(EguiPostUpdateSet::EndPass).run_if(playing()),
        )
        .add_systems(Update, cover_the_map.in_set(Frame::Stage).run_if(playing()))
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(Draw::Screen).run_if(playing()),
        );
}

fn cover_the_map(mut scene: ResMut<Scene>, mut session: ResMut<Session>) {
    // Coming back from the menus, the clock waits for the players.
    if !scene.hidden {
        session.stand_by();
    }
    *scene = Scene {
        hidden: true,
        ..default()
    };
}

fn play(
    mut session: ResMut<Session>,
    (intents, alerts): (Res<Outbox<Intent>>, Res<Alerts>),
    mut focus: MessageReader<WindowFocused>,
    (storage, words, sounds): (Res<Storage>, Res<Language>, Res<Outbox<Sound>>),
    sheet: Res<OpenSheet>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
) {
    let mut intents = intents.take();
    if focus.read().last().is_some_and(|change| !change.focused)
        || alerts.is_showing()
        || sheet.0.is_some()
    {
        intents.extend(
            session
                .is_counting()
                .then_some(Intent::Glance(Glance::Pause(true))),
        );
    }
    let asked = !intents.is_empty();
    let before = session.seconds();
    session.speak(**words);
    // Real time, which unlike the game's is never held back by a slow frame.
    if session.update(intents, time.delta_secs(), storage.settings.handover) || asked {
        pace.keep_drawing();
    }
    session
        .sound(before)
        .into_iter()
        .for_each(|sound| sounds.send(sound));
    session.sitting.keeper.save_if_changed(&storage);
}

fn draw(
    mut contexts: EguiContexts,
    session: Res<Session>,
    shell: UiContext,
    intents: Res<Outbox<Intent>>,
    mut save_name: Local<String>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let cx = PanelContext {
        session: &session,
        shell: &shell,
        view: session.shown(),
        words: **shell.words,
        intents: &intents,
        pointed_at: Cell::default(),
    };
    let mut ui = canvas(ctx, "rapid");
    let mut board = ui.max_rect();
    if session.hides_the_board() {
        ui.painter().rect_filled(board, 0.0, theme::sea());
        interlude::show_curtain(&ui, board, &cx);
    } else {
        let top = take_top(&mut board, gauges::BAR_HEIGHT, 0.0);
        let bottom = take_bottom(&mut board, dock::HEIGHT, 0.0);
        let side = take_right(&mut board, log::WIDTH, 0.0);
        shell.frame_map(board);
        aircraft::show(&ui, board, &cx);
        flight_path::show(&ui, board, &cx);
        interlude::sense_the_handover(&ui, board, &cx);
        panels::show_top_bar(&ui, top, &cx);
        side::show(&mut ui, side, &cx);
        dock::show(&ui, bottom, &cx);
    }
    match session.hold {
        ClockHold::Interlude { from, .. } if !session.sitting.keeper.paused => {
            interlude::show(ctx, &cx, from)
        }
        _ => panels::show_dialogs(ctx, &cx, &mut save_name),
    }
    cx.ask(
        pressed(ctx, Key::Z)
            && ctx.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Z)),
        Intent::Undo,
    );
    Ok(())
}
