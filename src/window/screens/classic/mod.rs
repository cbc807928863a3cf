//! The classic game's screen.

mod asking;
mod board;
mod cards;
mod coach;
mod context;
mod dealing;
mod dock;
mod draft;
mod drawer;
mod effects;
mod ending;
mod field_notes;
mod flights;
mod handover;
mod hint;
mod intent;
mod journal;
mod odds;
mod offers;
mod places;
mod plan;
mod play_draft;
mod popover;
mod puzzle;
mod rail;
mod session;
mod spotlight;
mod staging;
mod stops;
mod team;
mod teammates;
mod tension;
mod top_bar;
mod trial;
mod turn_puzzle;
mod ways;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Context};
use context::PanelContext;
use intent::Intent;
use places::Places;
use session::Session;

use crate::{
    classic::{Classic, Entry, View},
    engine::Outcome,
    i18n::say,
    window::{
        play::{self, Drawer, GameScreen, layout::Layout, log, timeline::Mark},
        shell::{Command, Screen, help::Advice},
        theme,
        ui::{Frame, widgets::canvas},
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
            (puzzle::note_if_solved, turn_puzzle::note_if_solved)
                .after(Frame::Advance)
                .run_if(play::playing::<Classic>),
        );
}

impl GameScreen for Classic {
    type Hover = ();

    const LOG_ENTRIES: usize = usize::MAX;

    fn show(ctx: &Context, cx: &PanelContext) {
        let mut ui = canvas(ctx, "classic");
        let risk = odds::is_open(cx.session, &cx.shell.storage.settings);
        let side = match cx.session.drawer() {
            Some(_) => log::WIDTH,
            None if risk => play::odds::WIDTH,
            None => 0.0,
        };
        let mut layout = Layout::of(ctx, side);
        turn_puzzle::show_goal(&ui, &mut layout.map, cx);
        let places = Places::of(&layout, cx.view.players.len());
        board::show(&mut ui, layout.map, cx);
        top_bar::show(&ui, layout.top, cx);
        rail::show(&ui, layout.rail, &places, cx);
        dock::show(&mut ui, layout.dock, &places, cx);
        match cx.session.drawer() {
            Some(Drawer::Log) => log::show(&mut ui, layout.side, cx),
            Some(Drawer::Discards) => drawer::show_discards(&mut ui, layout.side, cx),
            Some(Drawer::Team) => team::show_panel(&mut ui, layout.side, cx),
            None if risk => odds::show(&mut ui, layout.side, cx),
            None => {}
        }
        flights::show(ui.painter(), &places, cx);
        spotlight::show(&ui.painter().with_clip_rect(layout.map), layout.map, cx);
    }

    fn show_dialog(ctx: &Context, cx: &PanelContext) -> bool {
        let Some((lesson, verdict)) = cx.session.lesson().zip(cx.session.verdict()) else {
            return turn_puzzle::show_verdict(ctx, cx) || trial::show_comparison(ctx, cx);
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

    fn rule_changes(cx: &PanelContext) -> Vec<Advice> {
        field_notes::challenges(cx)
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
