//! The screen of Rapid Response.

mod aircraft;
mod clock;
mod coach;
mod crew;
mod debrief;
mod dock;
mod ending;
mod finale;
mod flight_path;
mod interlude;
mod journal;
mod keys;
mod moments;
mod pieces;
mod price;
mod rooms;
mod session;
mod side;
mod strip;
mod tension;
mod timer;
mod top_bar;
mod tray;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Context};
use clock::ClockHold;
use session::{Intent, Session};

use crate::{
    engine::Outcome,
    i18n::say,
    rapid::{Entry, Gesture, Move, Rapid, View},
    window::{
        map::Scene,
        play::{self, ActiveGame, GameScreen, gauges, log, timeline::Mark},
        theme,
        ui::{
            Frame,
            widgets::{canvas, take_bottom, take_right, take_top},
        },
    },
};

pub fn plugin(app: &mut App) {
    app.add_plugins(play::game_plugin::<Rapid>).add_systems(
        Update,
        cover_the_map
            .in_set(Frame::Stage)
            .run_if(play::playing::<Rapid>),
    );
}

fn cover_the_map(mut scene: ResMut<Scene>, mut active: ResMut<ActiveGame>) {
    // Coming back from the menus, the clock waits for the players.
    if let Some(session) = active.session_mut::<Rapid>().filter(|_| !scene.in_play) {
        session.stand_by();
    }
    *scene = Scene {
        hidden: true,
        in_play: true,
        ..default()
    };
}

impl GameScreen for Rapid {
    /// The dock shows its price.
    type Hover = Gesture;

    fn show(ctx: &Context, cx: &PanelContext) {
        let mut ui = canvas(ctx, "rapid");
        let mut board = ui.max_rect();
        if cx.session.hides_the_board() {
            ui.painter().rect_filled(board, 0.0, theme::sea());
            return interlude::show_curtain(&ui, board, cx);
        }
        let top = take_top(&mut board, gauges::BAR_HEIGHT, 0.0);
        let bottom = take_bottom(&mut board, dock::HEIGHT, 0.0);
        let side = take_right(&mut board, log::WIDTH, 0.0);
        cx.shell.frame_map(board);
        aircraft::show(&ui, board, cx);
        timer::paint_glow(ui.painter(), board, cx);
        flight_path::show(&ui, board, cx);
        moments::show(&ui, board, cx);
        interlude::sense_the_handover(&ui, board, cx);
        top_bar::show(&ui, top, cx);
        side::show(&mut ui, side, cx);
        dock::show(&ui, bottom, cx);
        finale::show(&ui, ui.max_rect(), board, cx);
        keys::read(ctx, cx);
    }

    fn show_dialog(ctx: &Context, cx: &PanelContext) -> bool {
        let ClockHold::Interlude { from, .. } = cx.session.state.hold else {
            return cx.session.state.finale.is_some();
        };
        interlude::show(ctx, cx, from);
        true
    }

    fn show_ending(ctx: &Context, cx: &PanelContext, outcome: Outcome) {
        ending::show(ctx, cx, outcome);
    }

    fn about(cx: &PanelContext) -> String {
        let seed = cx.session.record.history.start().seed().to_string();
        say!(
            cx.words,
            "dice-game",
            seed = seed,
            level = cx.words.level(cx.view.level.name())
        )
    }

    fn turn_colour(view: &View) -> Color32 {
        theme::rapid_role(view.active().role)
    }

    fn timeline_mark(entry: &Entry) -> Option<Mark> {
        Some(journal::timeline_mark(entry))
    }
}

type PanelContext<'a> = play::PanelContext<'a, Rapid>;

impl PanelContext<'_> {
    /// Makes a widget stand for `gesture`.
    fn offer(&self, response: &egui::Response, gesture: Gesture) {
        self.ask(response.clicked(), Intent::Do(gesture));
        self.ring_if_advised(&response.ctx, response.rect, gesture);
        if response.hovered() {
            self.pointed_at.set(Some(gesture));
            response.ctx.set_cursor_icon(if self.can(gesture) {
                egui::CursorIcon::PointingHand
            } else {
                egui::CursorIcon::Default
            });
        }
    }

    /// Shows where the computer is about to click, or would.
    fn ring_if_advised(&self, ctx: &Context, rect: egui::Rect, gesture: Gesture) {
        if self
            .session
            .advice()
            .is_some_and(|advice| advice.gesture == gesture)
        {
            let painter = ctx.layer_painter(egui::LayerId::new(
                egui::Order::Middle,
                egui::Id::new("advice"),
            ));
            let violet = theme::in_theme(false, theme::event);
            for (width, colour) in [(6.5, theme::PIECE_INK), (4.0, violet)] {
                painter.rect_stroke(
                    rect.expand(2.0),
                    9.0,
                    (width, colour),
                    egui::StrokeKind::Middle,
                );
            }
        }
    }

    fn plan(&self, gesture: Gesture) -> Result<Vec<Move>, String> {
        self.session.plan(gesture)
    }

    fn can(&self, gesture: Gesture) -> bool {
        self.session.takes_clicks() && self.view.plan(gesture, self.session.marked_dice()).is_ok()
    }
}
