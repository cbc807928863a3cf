//! The controls for the players' preferences.

use bevy_egui::egui::Ui;

use crate::{
    library::{Settings, Showing, Speed},
    window::{
        Command, Outbox,
        widgets::{choice, text},
    },
    words::{Words, say},
};

pub fn show_settings(ui: &mut Ui, words: Words, settings: &Settings, commands: &Outbox<Command>) {
    let mut wanted = settings.clone();
    text(say!(words, "settings-speed")).bold().quiet().show(ui);
    let speeds = [
        (Speed::Slow, say!(words, "speed-slow")),
        (Speed::Normal, say!(words, "speed-normal")),
        (Speed::Fast, say!(words, "speed-fast")),
        (Speed::Instant, say!(words, "speed-instant")),
    ];
    choice(ui, 400.0, &mut wanted.speed, speeds);
    ui.add_space(4.0);
    text(say!(words, "settings-windows")).bold().quiet().show(ui);
    let stops = [(false, say!(words, "windows-run")), (true, say!(words, "windows-ask"))];
    choice(ui, 400.0, &mut wanted.ask_at_every_window, stops);
    ui.add_space(4.0);
    text(say!(words, "settings-theatre")).bold().quiet().show(ui);
    let showings = [
        (Showing::Always, say!(words, "showing-always")),
        (Showing::Chains, say!(words, "showing-chains")),
        (Showing::Never, say!(words, "showing-never")),
    ];
    choice(ui, 400.0, &mut wanted.theatre, showings);
    commands.send_if(wanted != *settings, Command::Configure(wanted));
}
