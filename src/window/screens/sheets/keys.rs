//! The sheet of shortcuts.

use bevy_egui::egui::{Align2, Ui, vec2};

use crate::{
    i18n::{Words, say},
    storage::Kind,
    window::{
        theme,
        ui::widgets::{plate, side_by_side, take_left, text},
    },
};

pub fn show(ui: &mut Ui, words: Words) {
    let arrows = say!(words, "key-arrows");
    let space = say!(words, "key-space");
    let command = if cfg!(target_os = "macos") {
        "Cmd"
    } else {
        "Ctrl"
    };
    let group = |ui: &mut Ui, title: String, rows: &[(&str, &str)]| {
        ui.add_space(6.0);
        text(title).bold().size(15.0).colour(theme::go()).show(ui);
        for (keys, id) in rows {
            let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), 28.0));
            let mut caps = take_left(&mut row, 206.0, 8.0);
            for key in keys.replace("Ctrl", command).split(' ') {
                let name = text(key).bold();
                let cap = take_left(
                    &mut caps,
                    (name.lay_out(ui.painter()).size().x + 14.0).max(26.0),
                    4.0,
                )
                .shrink2(vec2(0.0, 2.0));
                plate(ui.painter(), cap, theme::raised(), theme::link());
                name.at(ui.painter(), cap.center(), Align2::CENTER_CENTER);
            }
            text(say!(words, id)).wrap(row.width(), 2).at(
                ui.painter(),
                row.left_center(),
                Align2::LEFT_CENTER,
            );
        }
    };
    ui.spacing_mut().item_spacing = vec2(24.0, 5.0);
    let general = |left: &mut Ui| {
        group(
            left,
            say!(words, "keys-everywhere"),
            &[
                ("Tab", "keys-tab"),
                (&arrows, "keys-arrows"),
                ("Enter", "keys-enter"),
                ("Shift+Enter", "keys-right-click"),
                ("Ctrl+Enter", "keys-primary"),
                ("G", "keys-map"),
                ("+ − 0", "keys-zoom"),
                ("Esc", "keys-escape"),
                ("Ctrl+Z Ctrl+Y", "keys-undo"),
                ("F1 F2", "keys-sheets"),
                ("Ctrl++ Ctrl+− Ctrl+0", "keys-scale"),
                ("F11 Ctrl+M", "keys-screen"),
            ],
        );
        group(left, say!(words, "keys-theatre"), &[("← →", "keys-step")]);
        group(
            left,
            words.game(Kind::Express),
            &[
                ("T H A", "keys-express-actions"),
                ("E", "keys-express-end"),
                ("1 2 3", "keys-express-dice"),
            ],
        );
    };
    let games = |right: &mut Ui| {
        group(
            right,
            words.game(Kind::Classic),
            &[
                ("T B S C", "keys-classic-actions"),
                ("R", "keys-classic-role"),
                ("E", "keys-end"),
                ("H A", "keys-hint"),
                ("Q", "keys-ask"),
                ("W", "keys-wait"),
                ("P", "keys-peek"),
                ("Y N", "keys-answer"),
                (&space, "keys-skip"),
            ],
        );
        group(
            right,
            words.game(Kind::Rapid),
            &[
                (&space, "keys-rapid-go"),
                ("Z X C V B N M", "keys-rapid-room"),
                ("Shift+Z…M", "keys-rapid-reroll"),
                ("A F Shift+F", "keys-rapid-fly"),
                ("1–7 R L", "keys-rapid-dice"),
                ("H D", "keys-rapid-hint"),
            ],
        );
    };
    side_by_side(ui, 540.0, general, games);
}
