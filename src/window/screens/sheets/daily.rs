//! The daily deal: its team and par, the week so far, and a friend's line.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui, vec2};

use crate::{
    classic::Outcome,
    i18n::{Words, say},
    storage::{Daily, GameResult, Results},
    window::{
        shell::{
            Command, OpenSheet, Sheet, Storage, UiContext,
            daily::{Par, Scorecard, copy_button},
        },
        theme,
        ui::{
            Character, Pace,
            widgets::{
                Button, explain, glyph, icon, pieces, plate, side_by_side, take_left, take_top,
                text, text_box,
            },
        },
    },
};

const WIDTH: f32 = 440.0;
const WEEK: usize = 7;

#[derive(Resource, Default)]
pub struct DailyPage {
    /// A friend's line.
    pasted: String,
    par: Option<Par>,
    par_was_known: bool,
}

impl DailyPage {
    fn daily(&self, opened_at: Daily) -> Daily {
        Daily::named_in(&self.pasted).unwrap_or(opened_at)
    }
}

pub fn find_the_par(
    mut page: ResMut<DailyPage>,
    open: Res<OpenSheet>,
    storage: Res<Storage>,
    mut pace: ResMut<Pace>,
) {
    let Some(Sheet::Daily(opened_at)) = open.0 else {
        *page = DailyPage::default();
        return;
    };
    let daily = page.daily(opened_at);
    page.par.take_if(|par| par.daily != daily);
    let is_known = page
        .par
        .get_or_insert_with(|| Par::start(daily, &storage))
        .score()
        .is_some();
    if std::mem::replace(&mut page.par_was_known, is_known) != is_known {
        pace.keep_drawing();
    }
}

fn scorecard(daily: Daily, result: &GameResult) -> Scorecard {
    Scorecard {
        daily,
        won: result.outcome == Outcome::Won.name(),
        score: result.daily.map_or(0, |daily| daily.score),
        aided: result.aided_turns > 0,
        practice: result.practice,
    }
}

pub fn show(ui: &mut Ui, shell: &UiContext, page: &mut DailyPage, opened_at: Daily) {
    let (words, daily) = (**shell.words, page.daily(opened_at));
    let par = page
        .par
        .as_ref()
        .filter(|par| par.daily == daily)
        .and_then(Par::score);
    let beside = |ui: &mut Ui| {
        show_week(ui, &shell.storage.results, words);
        ui.add_space(14.0);
        text(say!(words, "daily-friend")).bold().size(16.0).show(ui);
        let (name, width) = (say!(words, "daily-paste"), ui.available_width() - 20.0);
        text_box(
            ui,
            &name,
            &mut page.pasted,
            &name,
            width,
            Daily::LONGEST_LINE,
        );
        let is_unread = !page.pasted.trim().is_empty() && Daily::named_in(&page.pasted).is_none();
        match is_unread {
            true => text(say!(words, "daily-no-date")).colour(theme::danger()),
            false => text(say!(words, "daily-paste-note")).quiet(),
        }
        .show(ui);
        ui.add_space(14.0);
        text(say!(words, "daily-scoring")).quiet().show(ui);
    };
    side_by_side(ui, WIDTH, |ui| show_deal(ui, shell, daily, par), beside);
}

fn show_deal(ui: &mut Ui, shell: &UiContext, daily: Daily, par: Option<u16>) {
    let (words, today) = (**shell.words, Daily::today());
    let date = daily.0.to_string();
    let heading = match daily == today {
        true => say!(words, "daily-today", date = &date),
        false => date.clone(),
    };
    text(heading).bold().size(20.0).colour(theme::go()).show(ui);
    text(say!(words, "daily-about")).size(15.0).quiet().show(ui);
    let (_, mut team) = ui.allocate_space(vec2(WIDTH, 176.0));
    let roles = daily.roles();
    let width = (WIDTH + 8.0) / roles.len() as f32 - 8.0;
    for role in roles {
        let mut tile = take_left(&mut team, width, 8.0);
        explain(ui, tile, &words.ability(role));
        pieces::portrait(
            ui.painter(),
            Character::classic(role),
            take_top(&mut tile, 134.0, 4.0),
        );
        let name = text(words.role(role)).bold().colour(theme::role(role));
        name.wrap(width, 2)
            .centred()
            .at(ui.painter(), tile.center_top(), Align2::CENTER_TOP);
    }
    let finished = shell
        .storage
        .results
        .of_the_day(daily)
        .map(|result| scorecard(daily, result));
    let line = match (&finished, par) {
        (Some(card), par) => card.line(par, words),
        _ if daily.is_early() => say!(words, "daily-early"),
        (None, Some(par)) => say!(words, "daily-par", par = par),
        (None, None) => say!(words, "daily-par-coming"),
    };
    let (_, room) = ui.allocate_space(vec2(WIDTH, 46.0));
    explain(ui, room, &line);
    text(&line)
        .size(16.0)
        .wrap(WIDTH, 2)
        .at(ui.painter(), room.left_center(), Align2::LEFT_CENTER);
    let label = match finished {
        Some(_) => say!(words, "daily-again"),
        None => say!(words, "daily-play"),
    };
    let play = Button::new(label)
        .icon(icon::PLAY)
        .primary(finished.is_none())
        .width(WIDTH)
        .height(48.0);
    let play = play.blocked(daily.is_early().then(|| say!(words, "daily-early")));
    shell.commands.send_if(play.show(ui), Command::Daily(daily));
    let shared = if finished.is_some() {
        line
    } else {
        say!(words, "daily-line-unplayed", date = date)
    };
    copy_button(ui, words, shared);
}

fn show_week(ui: &mut Ui, results: &Results, words: Words) {
    let today = Daily::today();
    let streak = results.streak(today);
    ui.horizontal(|ui| {
        let colour = if streak > 0 {
            theme::spill()
        } else {
            theme::quiet()
        };
        glyph(icon::FLAME).size(26.0).colour(colour).show(ui);
        text(say!(words, "daily-streak", count = streak))
            .bold()
            .size(20.0)
            .show(ui);
    });
    let (_, mut week) = ui.allocate_space(vec2(ui.available_width(), 64.0));
    let width = (week.width() + 6.0) / WEEK as f32 - 6.0;
    for daily in (0..WEEK).rev().filter_map(|days| today.days_before(days)) {
        let tile = take_left(&mut week, width, 6.0);
        let card = results
            .of_the_day(daily)
            .map(|result| scorecard(daily, result));
        let (score, colour) = match &card {
            Some(card) if card.won => (card.score.to_string(), theme::go()),
            Some(card) => (card.score.to_string(), theme::danger()),
            None => ("–".into(), theme::quiet()),
        };
        let edge = if daily == today {
            theme::link()
        } else {
            theme::raised()
        };
        plate(ui.painter(), tile, theme::inset(), edge);
        let day = text(daily.0.day().to_string()).quiet();
        day.at(
            ui.painter(),
            tile.center_top() + vec2(0.0, 7.0),
            Align2::CENTER_TOP,
        );
        let score = text(score).bold().size(19.0).colour(colour);
        score.at(
            ui.painter(),
            tile.center_bottom() - vec2(0.0, 8.0),
            Align2::CENTER_BOTTOM,
        );
        if let Some(card) = card {
            explain(ui, tile, &card.line(None, words));
        }
    }
}
