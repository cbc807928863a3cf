//! The list of saved games.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, Key, ScrollArea, Ui, vec2},
};
use jiff::tz::TimeZone;

use super::browser::Browser;
use crate::{
    classic::Outcome,
    engine::excerpt,
    i18n::{Words, say},
    rapid::Timer,
    storage::{Kind, Lineup, SaveEntry, Summary},
    window::{
        map::{MapCamera, Steer},
        shell::{Command, Screen, Storage, backdrop},
        theme,
        ui::{
            Draw, Language, Outbox,
            widgets::{
                Button, canvas, column, explain, icon, lettered_pawn, plate, pressed, take_bottom,
                take_left, take_right, take_top, text,
            },
        },
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Screen).run_if(in_state(Screen::Games)),
    );
}

const ROW: f32 = 62.0;

fn lineup(words: Words, lineup: &Lineup) -> String {
    match lineup {
        Lineup::Classic(players) => words.list(words.player_names(players)),
        Lineup::Express(level) => {
            say!(
                words,
                "games-solo",
                game = words.game(Kind::Express),
                level = words.level(level.name())
            )
        }
        Lineup::Rapid(level, timer, players) => {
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
                level = words.level(level.name()),
                players = players
            )
        }
    }
}

/// A game in one line.
pub fn describe(words: Words, summary: &Summary) -> String {
    say!(
        words,
        "games-summary",
        players = lineup(words, &summary.lineup),
        turn = summary.turn
    )
}

fn draw(
    mut contexts: EguiContexts,
    (words, storage): (Res<Language>, Res<Storage>),
    (camera, steering): (Res<MapCamera>, Res<Outbox<Steer>>),
    (commands, mut browser): (Res<Outbox<Command>>, ResMut<Browser>),
    mut deleting: Local<Option<PathBuf>>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let words = **words;
    let mut ui = canvas(ctx, "games");
    let mut rest = backdrop::show_panel(&ui, &camera, &steering, vec2(1130.0, 720.0));
    text(say!(words, "menu-games")).bold().size(28.0).at(
        ui.painter(),
        take_top(&mut rest, 36.0, 14.0).left_center(),
        Align2::LEFT_CENTER,
    );
    let mut foot = take_bottom(&mut rest, 44.0, 14.0);
    let escape = pressed(ctx, Key::Escape);
    let back = Button::new(say!(words, "back"))
        .icon(icon::CARET_LEFT)
        .at(&ui, take_left(&mut foot, 140.0, 16.0));
    commands.send_if(back || escape, Command::Show(Screen::Menu));
    if Button::new(say!(words, "menu-open"))
        .icon(icon::FOLDER_OPEN)
        .at(&ui, take_right(&mut foot, 190.0, 16.0))
    {
        browser.ask();
    }
    let folder = say!(
        words,
        "games-folder",
        folder = storage
            .home
            .saves()
            .parent()
            .map(|home| home.display().to_string())
            .unwrap_or_default()
    );
    text(folder).size(12.5).quiet().wrap(foot.width(), 2).at(
        ui.painter(),
        foot.left_center(),
        Align2::LEFT_CENTER,
    );

    let games = &storage.listing.0;
    if games.is_empty() {
        text(say!(words, "games-none")).size(16.0).quiet().at(
            ui.painter(),
            rest.center(),
            Align2::CENTER_CENTER,
        );
    }
    ScrollArea::vertical().auto_shrink(false).show_rows(
        &mut column(&mut ui, "list", rest),
        ROW,
        games.len(),
        |ui, rows| {
            for (index, game) in games.iter().enumerate().take(rows.end).skip(rows.start) {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
                let mut rest = rect.shrink2(vec2(14.0, 9.0));
                plate(
                    ui.painter(),
                    rect,
                    theme::inset(),
                    if game.damage.is_some() {
                        theme::danger()
                    } else {
                        theme::inset()
                    },
                );
                show_buttons(
                    ui,
                    &mut rest,
                    (game, index + 1),
                    words,
                    &commands,
                    &mut deleting,
                );
                show_game(ui, rest, game, words);
            }
        },
    );
    Ok(())
}

fn show_buttons(
    ui: &Ui,
    rest: &mut egui::Rect,
    (game, number): (&SaveEntry, usize),
    words: Words,
    commands: &Outbox<Command>,
    deleting: &mut Option<PathBuf>,
) {
    let mut area = take_right(rest, 190.0, 12.0).shrink2(vec2(0.0, 5.0));
    let button = |label: String| {
        Button::new(&label).name(say!(words, "games-button", label = label, number = number))
    };
    if deleting.as_ref() == Some(&game.file) {
        let keep = button(say!(words, "games-keep")).at(ui, take_right(&mut area, 64.0, 6.0));
        let delete = button(say!(words, "games-really-delete"))
            .accent(theme::doom())
            .primary(true)
            .at(ui, area);
        commands.send_if(delete, Command::Delete(Box::new(game.clone())));
        deleting.take_if(|_| keep || delete);
        return;
    }
    if button(say!(words, "games-delete"))
        .icon_only(icon::TRASH)
        .at(ui, take_right(&mut area, 38.0, 6.0))
    {
        *deleting = Some(game.file.clone());
    }
    commands.send_if(
        button(say!(words, "games-open"))
            .icon(icon::PLAY)
            .at(ui, take_right(&mut area, 110.0, 0.0)),
        Command::Open(game.file.clone()),
    );
}

fn show_game(ui: &Ui, mut rest: egui::Rect, game: &SaveEntry, words: Words) {
    let painter = ui.painter();
    let two_lines = |rect: egui::Rect, first: String, colour, second: String| {
        text(first)
            .bold()
            .size(15.0)
            .colour(colour)
            .fit(rect.width())
            .at(painter, rect.left_top() + vec2(0.0, 2.0), Align2::LEFT_TOP);
        text(second).size(12.5).quiet().fit(rect.width()).at(
            painter,
            rect.left_bottom() - vec2(0.0, 2.0),
            Align2::LEFT_BOTTOM,
        );
    };
    let local = game.saved.to_zoned(TimeZone::system());
    let shown = |format: String| jiff::fmt::strtime::format(format, &local).unwrap_or_default();
    two_lines(
        take_left(&mut rest, 110.0, 12.0),
        shown(say!(words, "games-date-format")),
        theme::text(),
        shown(say!(words, "games-time-format")),
    );
    if let Some(damage) = &game.damage {
        explain(ui, rest, &words.file_error(damage));
    }
    let Some(summary) = &game.summary else {
        let file = game
            .file
            .file_name()
            .unwrap_or_default()
            .display()
            .to_string();
        let cause = game
            .damage
            .as_ref()
            .map(|damage| words.cause(&damage.cause))
            .unwrap_or_default();
        return two_lines(
            rest,
            say!(words, "games-unreadable", file = file),
            theme::danger(),
            cause,
        );
    };
    let (result, colour) = match summary.outcome {
        None => (say!(words, "games-unfinished"), theme::text()),
        Some(Outcome::Won) => (say!(words, "games-won"), theme::go()),
        Some(loss) => (say!(words, "games-lost", loss = loss.name()), theme::doom()),
    };
    two_lines(
        take_right(&mut rest, 150.0, 12.0),
        result,
        colour,
        say!(words, "history-turn", number = summary.turn),
    );
    let mut pawns = take_left(&mut rest, 100.0, 10.0);
    let looks: Vec<_> = match &summary.lineup {
        Lineup::Classic(players) => players
            .iter()
            .map(|player| (theme::role(player.role), words.role_letter(player.role)))
            .collect(),
        Lineup::Express(_) => vec![(theme::express_role(None), String::new())],
        Lineup::Rapid(.., players) => players
            .iter()
            .map(|&(role, _)| (theme::rapid_role(role), words.rapid_letter(role)))
            .collect(),
    };
    looks.into_iter().for_each(|(tint, letter)| {
        lettered_pawn(
            painter,
            tint,
            letter,
            take_left(&mut pawns, 22.0, 3.0).center(),
            28.0,
        )
    });
    let players = lineup(words, &summary.lineup);
    let notes = &summary.notes;
    let details = [
        Some(if game.is_autosave {
            say!(words, "games-autosave")
        } else {
            say!(words, "games-named")
        }),
        game.damage.as_ref().map(|_| say!(words, "games-fell-back")),
        notes
            .branched_on_turn
            .map(|turn| say!(words, "games-branch", turn = turn)),
        notes.practice.then(|| say!(words, "practice")),
        notes.title.as_ref().map(|_| players.clone()),
    ];
    let title = notes.title.as_deref().map_or(players, excerpt);
    two_lines(
        rest,
        title,
        theme::text(),
        details
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" · "),
    );
}
