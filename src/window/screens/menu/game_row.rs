//! One stored game, as a row of the list and as a line of text.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, Ui, pos2, vec2};
use jiff::tz::TimeZone;

use crate::{
    classic::Outcome,
    engine::excerpt,
    i18n::{Words, say},
    outbreak::Disease,
    rapid::Timer,
    storage::{Glance, Kind, Lineup, SaveEntry, Summary},
    window::{
        map::miniature::Miniature,
        theme,
        ui::Character,
        ui::widgets::{explain, glyph, icon, pieces, take_left, take_right, text},
    },
};

/// What a row says.
pub struct Labels {
    date: String,
    time: String,
    title: String,
    details: String,
    result: String,
}

impl Labels {
    pub fn of(game: &SaveEntry, words: Words) -> Self {
        let local = game.saved.to_zoned(TimeZone::system());
        let shown = |format: String| jiff::fmt::strtime::format(format, &local).unwrap_or_default();
        let (title, details, result) = match &game.summary {
            Some(summary) => {
                let title = summary.notes.title.as_deref().map(excerpt);
                let title = title.unwrap_or_else(|| lineup(words, summary));
                (title, details(game, summary, words), result(summary, words))
            }
            None => {
                let file = game
                    .file
                    .file_name()
                    .unwrap_or_default()
                    .display()
                    .to_string();
                let cause = game
                    .damage
                    .as_ref()
                    .map(|damage| words.cause(&damage.cause));
                (
                    say!(words, "games-unreadable", file = file),
                    cause.unwrap_or_default(),
                    String::new(),
                )
            }
        };
        Self {
            date: shown(say!(words, "games-date-format")),
            time: shown(say!(words, "games-time-format")),
            title,
            details,
            result,
        }
    }

    /// All of it, to be searched.
    pub fn joined(self) -> String {
        [self.date, self.time, self.title, self.details, self.result].join("|")
    }
}

fn lineup(words: Words, summary: &Summary) -> String {
    let level = words.level(summary.level);
    match &summary.lineup {
        Lineup::Classic(players) => words.list(words.player_names(players)),
        Lineup::Express => say!(
            words,
            "games-solo",
            game = words.game(Kind::Express),
            level = level
        ),
        Lineup::Rapid(timer, players) => {
            let id = if matches!(timer, Timer::Turns(_)) {
                "games-crew-untimed"
            } else {
                "games-crew"
            };
            let players = words.list(words.seat_names(players.iter().map(|(_, name)| name)));
            say!(
                words,
                id,
                game = words.game(Kind::Rapid),
                level = level,
                players = players
            )
        }
    }
}

/// A game in one line.
pub fn describe(words: Words, summary: &Summary) -> String {
    let line = say!(
        words,
        "games-summary",
        players = lineup(words, summary),
        turn = summary.turn
    );
    match summary.notes.practice {
        true => [say!(words, "practice"), line].join(" · "),
        false => line,
    }
}

fn details(game: &SaveEntry, summary: &Summary, words: Words) -> String {
    let notes = &summary.notes;
    let is_classic = matches!(summary.lineup, Lineup::Classic(_));
    let details = [
        is_classic.then(|| {
            say!(
                words,
                "games-solo",
                game = words.game(Kind::Classic),
                level = words.level(summary.level)
            )
        }),
        Some(say!(
            words,
            if game.is_autosave {
                "games-autosave"
            } else {
                "games-named"
            }
        )),
        game.damage.as_ref().map(|_| say!(words, "games-fell-back")),
        notes
            .branched_on_turn
            .map(|turn| say!(words, "games-branch", turn = turn)),
        notes.practice.then(|| say!(words, "practice")),
        notes.title.as_ref().map(|_| lineup(words, summary)),
    ];
    details
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ")
}

fn result(summary: &Summary, words: Words) -> String {
    match summary.outcome {
        None => say!(words, "games-unfinished"),
        Some(Outcome::Won) => say!(words, "games-won"),
        Some(loss) => say!(words, "games-lost", loss = loss.name()),
    }
}

pub fn show(ui: &Ui, mut rest: Rect, game: &SaveEntry, words: Words) {
    let painter = ui.painter();
    let labels = Labels::of(game, words);
    let date = take_left(&mut rest, 100.0, 8.0);
    two_lines(painter, date, labels.date, theme::text(), labels.time);
    if let Some(damage) = &game.damage {
        explain(ui, rest, &words.file_error(damage));
    }
    let Some(summary) = &game.summary else {
        return two_lines(painter, rest, labels.title, theme::danger(), labels.details);
    };
    let colour = match summary.outcome {
        None => theme::text(),
        Some(Outcome::Won) => theme::go(),
        Some(_) => theme::doom(),
    };
    let turn = say!(words, "history-turn", number = summary.turn);
    two_lines(
        painter,
        take_right(&mut rest, 140.0, 12.0),
        labels.result,
        colour,
        turn,
    );
    let picture = take_left(&mut rest, 116.0, 12.0).expand2(vec2(0.0, 4.0));
    let progress = take_right(&mut rest, 92.0, 10.0);
    show_glance(painter, picture, progress, &summary.glance, words);
    show_team(painter, take_left(&mut rest, 112.0, 10.0), &summary.lineup);
    two_lines(painter, rest, labels.title, theme::text(), labels.details);
}

fn two_lines(painter: &Painter, rect: Rect, first: String, colour: Color32, second: String) {
    let first = text(first)
        .bold()
        .size(15.0)
        .colour(colour)
        .fit(rect.width());
    first.at(painter, rect.left_top() + vec2(0.0, 2.0), Align2::LEFT_TOP);
    let second = text(second).quiet().fit(rect.width());
    second.at(
        painter,
        rect.left_bottom() - vec2(0.0, 2.0),
        Align2::LEFT_BOTTOM,
    );
}

fn show_team(painter: &Painter, mut rest: Rect, lineup: &Lineup) {
    let team: Vec<_> = match lineup {
        Lineup::Classic(players) => players
            .iter()
            .map(|player| Character::classic(player.role))
            .collect(),
        Lineup::Express => vec![Character::express(None)],
        Lineup::Rapid(_, players) => players
            .iter()
            .map(|&(role, _)| Character::crew(role))
            .collect(),
    };
    for character in team {
        let centre = take_left(&mut rest, 34.0, -8.0).center();
        pieces::token(painter, character, centre, 17.0, theme::inset());
    }
}

fn show_glance(
    painter: &Painter,
    picture: Rect,
    mut progress: Rect,
    glance: &Glance,
    words: Words,
) {
    painter.rect_filled(picture, 5.0, theme::sea());
    match glance {
        Glance::Map { map, cubes, cures } => {
            let board = Miniature {
                map,
                cubes: **cubes,
                broke_out: Default::default(),
            };
            board.paint(painter, picture);
            for &(colour, cured) in cures {
                let disease = if cured {
                    Disease::Cured
                } else {
                    Disease::Active
                };
                let centre = take_left(&mut progress, 20.0, 3.0).center();
                pieces::vial(painter, (colour, disease), centre, 32.0);
            }
        }
        Glance::Flight { cities_left } => {
            glyph(icon::AIRPLANE_TILT).size(26.0).quiet().at(
                painter,
                picture.center(),
                Align2::CENTER_CENTER,
            );
            text(say!(words, "games-cities-left", count = *cities_left))
                .quiet()
                .wrap(progress.width(), 2)
                .at(
                    painter,
                    pos2(progress.left(), progress.center().y),
                    Align2::LEFT_CENTER,
                );
        }
    }
}
