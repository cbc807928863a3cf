//! The screen of Infection Express.

mod board;
mod coach;
mod dice;
mod dock;
mod effects;
mod ending;
mod journal;
mod odds;
mod rail;
mod research;
mod research_choices;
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
        play::{self, GameScreen, layout::Layout, log, timeline::Mark},
        theme,
        ui::{Frame, widgets::canvas},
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
        let risk = cx.shell.storage.settings.risk && !cx.session.is_guided();
        let side = match cx.session.drawer() {
            Some(_) => log::WIDTH,
            None if risk => play::odds::WIDTH,
            // The guide's card would hide Miami.
            None if cx.session.is_guided() => log::WIDTH,
            None => 0.0,
        };
        let layout = Layout::of(ctx, side);
        board::show(&mut ui, layout.map, cx);
        // Seattle is in the corner.
        let north = layout.map.with_min_x(layout.map.center().x);
        play::coach::show_way_back(&ui, north, cx);
        top_bar::show(&ui, layout.top, cx);
        rail::show(&ui, layout.rail, cx);
        dock::show(&mut ui, layout.dock, cx);
        match cx.session.drawer() {
            Some(_) => log::show(&mut ui, layout.side, cx),
            None if risk => odds::show(&mut ui, layout.side, cx),
            None => {}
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
