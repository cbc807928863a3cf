//! The controls for the players' preferences.

use bevy_egui::egui::Ui;

use super::{Command, UiContext};
use crate::{
    engine::Locale,
    i18n::{Words, say},
    storage::{CrewPace, Kind, Showing, Speed},
    window::ui::widgets::{Button, choice, text},
};

/// Those that matter to one kind of game, or all of them.
pub fn show_settings(ui: &mut Ui, shell: &UiContext, kind: Option<Kind>) {
    let words = **shell.words;
    let mut wanted = shell.storage.settings.clone();
    let heading = |ui: &mut Ui, games: &[Kind], title: String| {
        let matters = kind.is_none_or(|kind| games.contains(&kind));
        if matters {
            ui.add_space(4.0);
            text(title).bold().quiet().show(ui);
        }
        matters
    };
    if heading(
        ui,
        &[Kind::Classic, Kind::Express],
        say!(words, "settings-speed"),
    ) {
        let speeds = [
            (Speed::Slow, say!(words, "speed-slow")),
            (Speed::Normal, say!(words, "speed-normal")),
            (Speed::Fast, say!(words, "speed-fast")),
            (Speed::Instant, say!(words, "speed-instant")),
        ];
        choice(ui, 400.0, &mut wanted.speed, speeds);
    }
    if heading(ui, &[Kind::Classic], say!(words, "settings-windows")) {
        choice(
            ui,
            400.0,
            &mut wanted.ask_at_every_window,
            [
                (false, say!(words, "windows-run")),
                (true, say!(words, "windows-ask")),
            ],
        );
    }
    if heading(
        ui,
        &[Kind::Classic, Kind::Express],
        say!(words, "settings-theatre"),
    ) {
        let showings = [
            (Showing::Always, say!(words, "showing-always")),
            (Showing::Chains, say!(words, "showing-chains")),
            (Showing::Never, say!(words, "showing-never")),
        ];
        choice(ui, 400.0, &mut wanted.theatre, showings);
    }
    if heading(ui, &[Kind::Rapid], say!(words, "settings-handover")) {
        choice(
            ui,
            400.0,
            &mut wanted.handover,
            [
                (true, say!(words, "handover-wait")),
                (false, say!(words, "handover-roll")),
            ],
        );
    }
    if heading(ui, &[Kind::Rapid], say!(words, "settings-crew")) {
        let label = |pace: CrewPace| {
            say!(
                words,
                "settings-crew-pace",
                seconds = words.decimal(pace.seconds().into(), 1)
            )
        };
        choice(
            ui,
            400.0,
            &mut wanted.crew_pace,
            CrewPace::ALL.map(|pace| (pace, label(pace))),
        );
    }
    shell
        .commands
        .send_if(wanted != shell.storage.settings, Command::Configure(wanted));
}

pub fn language_name(locale: Locale) -> String {
    say!(Words::of(locale), "language-name")
}

/// A small button for each language, in that language.
pub fn show_languages(ui: &mut Ui, shell: &UiContext, width: f32) {
    for locale in Locale::ALL {
        shell.configure(
            Button::new(language_name(locale))
                .selected(shell.words.locale == locale)
                .width(width)
                .show(ui),
            |settings| settings.language = Some(locale),
        );
    }
}
