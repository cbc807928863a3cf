//! The screen of Infection Express.

mod board;
mod dice;
mod dock;
mod effects;
mod ending;
mod journal;
mod research;
mod research_roll;
mod session;
mod staging;
mod tension;
mod top_bar;
mod tray;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Context};
use session::Intent;

use crate::{
    engine::Outcome,
    express::{Entry, Express, View},
    i18n::say,
    window::{
        play::{self, GameScreen, gauges, log, timeline::Mark},
        theme,
        ui::{
            Frame,
            canvas::pinned,
            widgets::{canvas, take_bottom, take_right, take_top},
        },
    },
};

pub fn plugin(app: &mut App) {
    app.add_plugins(play::game_plugin::<Express>).add_systems(
        Update,
        staging::stage
            .in_set(Frame::Stage)
            .run_if(play::playing::<Express>),
    );
}

type PanelContext<'a> = play::PanelContext<'a, Express>;

impl GameScreen for Express {
    type Hover = ();

    fn show(ctx: &Context, cx: &PanelContext) {
        let mut ui = canvas(ctx, "express");
        let mut map = ui.max_rect();
        let top = take_top(&mut map, gauges::BAR_HEIGHT, 0.0);
        let bottom = take_bottom(&mut map, dock::HEIGHT, 0.0);
        let mut map = pinned(ctx, map);
        let side = cx
            .session
            .drawer()
            .map(|_| take_right(&mut map, log::WIDTH, 0.0));
        board::show(&mut ui, map, cx);
        top_bar::show(&ui, top, cx);
        dock::show(&mut ui, bottom, cx);
        if let Some(side) = side {
            log::show(&mut ui, side, cx);
        }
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
        theme::express_role(view.turn.role)
    }

    fn timeline_mark(entry: &Entry) -> Option<Mark> {
        journal::timeline_mark(entry)
    }
}
