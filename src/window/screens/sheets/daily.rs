//! The daily deal: its team and par, the week so far, and a friend's line.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui, vec2};

use crate::{
    engine::Outcome,
    express,
    i18n::{Words, say},
    storage::{Daily, GameResult, Kind, Results},
    window::{
        shell::{
            Command, OpenSheet, Sheet, Storage, UiContext,
            daily::{Par, Scorecard, copy_button},
        },
        theme,
        ui::{
            Character, Pace,
            widgets::{
                Button, Text, choice, explain, glyph, icon, pieces, plate, side_by_side, take_left,
                take_top, text, text_box,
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
    /// The game whose tab was clicked, or that the line named.
    kind: Option<Kind>,
    par: Option<Par>,
    par_was_known: bool,
}

impl DailyPage {
    fn deal(&self, (kind, daily): (Kind, Daily)) -> (Kind, Daily) {
        (
            self.kind.unwrap_or(kind),
            Daily::named_in(&self.pasted).unwrap_or(daily),
        )
    }
}

pub fn find_the_par(
    mut page: ResMut<DailyPage>,
    open: Res<OpenSheet>,
    storage: Res<Storage>,
    mut pace: ResMut<Pace>,
) {
    let Some(Sheet::Daily(kind, daily)) = open.0 else {
        *page = DailyPage::default();
        return;
    };
    let (kind, daily) = page.deal((kind, daily));
    page.par
        .take_if(|par| (par.kind, par.daily) != (kind, daily));
    let is_known = page
        .par
        .get_or_insert_with(|| Par::start(kind, daily, &storage))
        .score()
        .is_some();
    if std::mem::replace(&mut page.par_was_known, is_known) != is_known {
        pace.keep_drawing();
    }
}

fn scorecard(kind: Kind, daily: Daily, result: &GameResult) -> Scorecard {
    Scorecard {
        kind,
        daily,
        won: result.outcome == Outcome::Won.name(),
        score: result.daily.map_or(0, |daily| daily.score),
        aided: result.aided_turns > 0,
        practice: result.practice,
    }
}

pub fn show(ui: &mut Ui, shell: &UiContext, page: &mut DailyPage, opened_at: (Kind, Daily)) {
    let (words, (kind, daily)) = (**shell.words, page.deal(opened_at));
    let mut chosen = kind;
    choice(
        ui,
        600.0,
        &mut chosen,
        Kind::ALL.map(|kind| (kind, words.game(kind))),
    );
    page.kind = Some(chosen);
    let par = page
        .par
        .as_ref()
        .filter(|par| (par.kind, par.daily) == (kind, daily))
        .and_then(Par::score);
    let beside = |ui: &mut Ui| {
        show_week(ui, &shell.storage.results, kind, words);
        ui.add_space(14.0);
        text(say!(words, "daily-friend")).bold().size(16.0).show(ui);
        let (name, width) = (say!(words, "daily-paste"), ui.available_width() - 20.0);
        let named = Daily::game_named_in(&page.pasted);
        text_box(
            ui,
            &name,
            &mut page.pasted,
            &name,
            width,
            Daily::LONGEST_LINE,
        );
        page.kind = Daily::game_named_in(&page.pasted)
            .filter(|&now| Some(now) != named)
            .or(page.kind);
        let is_unread = !page.pasted.trim().is_empty() && Daily::named_in(&page.pasted).is_none();
        match is_unread {
            true => text(say!(words, "daily-no-date")).colour(theme::danger()),
            false => text(say!(words, "daily-paste-note")).quiet(),
        }
        .show(ui);
        ui.add_space(14.0);
        text(say!(words, "daily-scoring", game = kind.name()))
            .quiet()
            .show(ui);
    };
    side_by_side(
        ui,
        WIDTH,
        |ui| show_deal(ui, shell, kind, daily, par),
        beside,
    );
}

/// Each role's look, name and ability. In Express they are those that the die can give.
fn team(kind: Kind, daily: Daily, words: Words) -> Vec<(Character, Text, String)> {
    match kind {
        Kind::Classic => Vec::from_iter(daily.roles().into_iter().map(|role| {
            (
                Character::classic(role),
                text(words.role(role)).colour(theme::role(role)),
                words.ability(role),
            )
        })),
        Kind::Express => Vec::from(express::Role::ALL.map(Some).map(|role| {
            let name = text(words.express_role(role)).colour(theme::express_role(role));
            (Character::express(role), name, words.express_ability(role))
        })),
        Kind::Rapid => Vec::from_iter(daily.crew().into_iter().map(|role| {
            let name = text(words.rapid_role(role)).colour(theme::rapid_role(role));
            (Character::crew(role), name, words.rapid_ability(role))
        })),
    }
}

fn show_deal(ui: &mut Ui, shell: &UiContext, kind: Kind, daily: Daily, par: Option<u16>) {
    let (words, today) = (**shell.words, Daily::today());
    let date = daily.0.to_string();
    let heading = match daily == today {
        true => say!(words, "daily-today", date = &date),
        false => date.clone(),
    };
    text(heading).bold().size(20.0).colour(theme::go()).show(ui);
    let (_, about) = ui.allocate_space(vec2(WIDTH, 38.0));
    let line = text(say!(words, "daily-about", game = kind.name()))
        .size(15.0)
        .quiet();
    line.wrap(WIDTH, 2)
        .at(ui.painter(), about.min, Align2::LEFT_TOP);
    let (_, mut rest) = ui.allocate_space(vec2(WIDTH, 176.0));
    let team = team(kind, daily, words);
    let width = (WIDTH + 8.0) / team.len() as f32 - 8.0;
    for (character, name, ability) in team {
        let mut tile = take_left(&mut rest, width, 8.0);
        explain(ui, tile, &ability);
        pieces::portrait(ui.painter(), character, take_top(&mut tile, 134.0, 4.0));
        name.bold().wrap(width, 2).centred().at(
            ui.painter(),
            tile.center_top(),
            Align2::CENTER_TOP,
        );
    }
    let finished = shell
        .storage
        .results
        .of_the_day(kind, daily)
        .map(|result| scorecard(kind, daily, result));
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
    shell
        .commands
        .send_if(play.show(ui), Command::Daily(kind, daily));
    let shared = if finished.is_some() {
        line
    } else {
        say!(
            words,
            "daily-line-unplayed",
            game = Daily::tag(kind),
            date = date
        )
    };
    copy_button(ui, words, shared);
}

fn show_week(ui: &mut Ui, results: &Results, kind: Kind, words: Words) {
    let today = Daily::today();
    let streak = results.streak(kind, today);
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
            .of_the_day(kind, daily)
            .map(|result| scorecard(kind, daily, result));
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
