//! The classic game's screen.

mod board;
mod cards;
mod coach;
mod context;
mod dock;
mod draft;
mod drawer;
mod effects;
mod ending;
mod hint;
mod intent;
mod journal;
mod odds;
mod offers;
mod plan;
mod play_draft;
mod popover;
mod puzzle;
mod session;
mod spotlight;
mod staging;
mod teammates;
mod tension;
mod top_bar;
mod ways;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Context};
use context::PanelContext;
use intent::Intent;
use session::Session;

use crate::{
    classic::{Classic, Entry, View},
    engine::Outcome,
    i18n::say,
    window::{
        play::{self, Drawer, GameScreen, gauges, log, timeline::Mark},
        shell::{Command, Screen},
        theme,
        ui::{
            Frame,
            canvas::pinned,
            widgets::{canvas, take_bottom, take_right, take_top},
        },
    },
};

pub fn plugin(app: &mut App) {
    app.add_plugins(play::game_plugin::<Classic>)
        .add_systems(
            Update,
            (staging::stage_the_board, odds::update_odds)
                .in_set(Frame::Stage)
                .run_if(play::playing::<Classic>),
        )
        .add_systems(
            PostUpdate,
            puzzle::note_if_solved
                .after(Frame::Advance)
                .run_if(play::playing::<Classic>),
        );
}

impl GameScreen for Classic {
    type Hover = ();

    const LOG_ENTRIES: usize = usize::MAX;

    fn show(ctx: &Context, cx: &PanelContext) {
        let mut ui = canvas(ctx, "classic");
        let mut map = ui.max_rect();
        let top = take_top(&mut map, gauges::BAR_HEIGHT, 0.0);
        let bottom = take_bottom(&mut map, dock::HEIGHT, 0.0);
        let mut map = pinned(ctx, map);
        let side = cx
            .session
            .drawer()
            .map(|drawer| (drawer, take_right(&mut map, log::WIDTH, 0.0)));
        board::show(&mut ui, map, cx);
        top_bar::show(&mut ui, top, cx);
        dock::show(&mut ui, bottom, cx);
        match side {
            Some((Drawer::Log, rect)) => log::show(&mut ui, rect, cx),
            Some((Drawer::Discards, rect)) => drawer::show_discards(&mut ui, rect, cx),
            None => {}
        }
    }

    fn show_dialog(ctx: &Context, cx: &PanelContext) -> bool {
        let Some((lesson, verdict)) = cx.session.puzzle().zip(cx.session.verdict()) else {
            return false;
        };
        puzzle::show_verdict(ctx, cx, lesson, verdict);
        true
    }

    fn show_ending(ctx: &Context, cx: &PanelContext, outcome: Outcome) {
        ending::show(ctx, cx, outcome);
    }

    fn about(cx: &PanelContext) -> String {
        let seed = cx.session.record.history.start().seed().to_string();
        say!(
            cx.words,
            "pause-game",
            seed = seed,
            epidemics = cx.view.epidemics
        )
    }

    fn exits(cx: &PanelContext) -> Vec<(String, Command)> {
        vec![
            (say!(cx.words, "sandbox-open"), cx.sandbox()),
            (
                say!(cx.words, "menu-lessons"),
                Command::Show(Screen::Lessons),
            ),
        ]
    }

    fn turn_colour(view: &View) -> Color32 {
        theme::role(view.active().role)
    }

    fn timeline_mark(entry: &Entry) -> Option<Mark> {
        journal::timeline_mark(entry)
    }
}
