//! Games won and lost, by game, level and role.

use bevy_egui::egui::{Align2, Ui, vec2};

use crate::{
    classic,
    i18n::{Words, say},
    rapid,
    storage::{GameResult, Kind, Ledger, Results},
    window::{
        shell::UiContext,
        theme,
        ui::widgets::{choice, take_right, text},
    },
};

pub fn show(ui: &mut Ui, shell: &UiContext, ledger: &mut Ledger) {
    let words = **shell.words;
    let results = &shell.storage.results;
    choice(
        ui,
        600.0,
        ledger,
        [
            (Ledger::Unaided, say!(words, "results-real")),
            (Ledger::Aided, say!(words, "results-aided")),
            (Ledger::Practice, say!(words, "results-practice")),
        ],
    );
    text(match ledger {
        _ if results.finishes.is_empty() => say!(words, "results-none"),
        Ledger::Unaided => say!(words, "results-real-note"),
        Ledger::Aided => say!(words, "results-aided-note"),
        Ledger::Practice => say!(words, "results-practice-note"),
    })
    .quiet()
    .show(ui);
    ui.spacing_mut().item_spacing = vec2(32.0, 3.0);
    ui.add_space(10.0);
    ui.columns_const(|columns: &mut [Ui; 3]| {
        for (ui, kind) in columns.iter_mut().zip(Kind::ALL) {
            let (levels, roles) = (GameResult::levels(kind), roles(kind, results, words));
            show_row(
                ui,
                words.game(kind),
                results.count(kind, *ledger, |_| true),
                18.0,
            );
            show_heading(ui, say!(words, "results-level"), words);
            levels.into_iter().for_each(|level| {
                show_row(
                    ui,
                    words.level(level),
                    results.count(kind, *ledger, |finish| finish.level == level),
                    14.0,
                )
            });
            if !roles.is_empty() {
                show_heading(ui, say!(words, "results-role"), words);
            }
            for (written, name) in roles {
                show_row(
                    ui,
                    name,
                    results.count(kind, *ledger, |finish| {
                        finish.roles.iter().any(|role| role == written)
                    }),
                    14.0,
                );
            }
        }
    });
    if let Some(first) = results.unreadable.first() {
        let count = say!(
            words,
            "results-unreadable",
            count = results.unreadable.len()
        );
        ui.add_space(10.0);
        text(count).colour(theme::danger()).show(ui);
        text(words.file_error(first)).quiet().show(ui);
    }
}

/// A game's roles, with their names. The role in Express changes every turn, and Fieldwork's are
/// listed once they have been played.
fn roles(kind: Kind, results: &Results, words: Words) -> Vec<(&'static str, String)> {
    match kind {
        Kind::Classic => {
            let was_played = |role: &classic::Role| {
                results
                    .finishes
                    .iter()
                    .any(|finish| finish.roles.iter().any(|name| name == role.name()))
            };
            let listed = classic::Role::ALL
                .into_iter()
                .filter(|role| role.is_in_base_game() || was_played(role));
            listed.map(|role| (role.name(), words.role(role))).collect()
        }
        Kind::Express => Vec::new(),
        Kind::Rapid => rapid::Role::ALL
            .map(|role| (role.name(), words.rapid_role(role)))
            .into(),
    }
}

fn show_heading(ui: &mut Ui, title: String, words: Words) {
    let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), 32.0));
    ui.painter()
        .hline(row.x_range(), row.bottom(), (1.0, theme::edge()));
    for label in [say!(words, "results-lost"), say!(words, "results-won")] {
        text(label).quiet().fit(58.0).at(
            ui.painter(),
            take_right(&mut row, 60.0, 0.0).right_bottom() - vec2(0.0, 3.0),
            Align2::RIGHT_BOTTOM,
        );
    }
    text(title).quiet().at(
        ui.painter(),
        row.left_bottom() - vec2(0.0, 3.0),
        Align2::LEFT_BOTTOM,
    );
}

fn show_row(ui: &mut Ui, name: String, [won, lost]: [usize; 2], size: f32) {
    let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), size + 9.0));
    let played = won + lost > 0;
    for (count, colour) in [(lost, theme::danger()), (won, theme::go())] {
        let figure = text(if played {
            count.to_string()
        } else {
            "–".into()
        })
        .bold()
        .size(size)
        .colour(if played { colour } else { theme::quiet() });
        figure.at(
            ui.painter(),
            take_right(&mut row, 60.0, 0.0).right_center(),
            Align2::RIGHT_CENTER,
        );
    }
    text(name)
        .bold()
        .size(size)
        .colour(if played || size > 14.0 {
            theme::text()
        } else {
            theme::quiet()
        })
        .fit(row.width())
        .at(ui.painter(), row.left_center(), Align2::LEFT_CENTER);
}
