//! The setup screens of the two dice games.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::{
    form::{self, OPTIONS_WIDTH, Seed, heading, note},
    last_game::LastGame,
    seats::{RoleLook, Seats},
};
use crate::{
    engine::Seat,
    express::{self, Express},
    i18n::say,
    rapid::{self, Rapid, Timer},
    storage::Kind,
    window::{
        shell::{Command, Screen, UiContext, help::show_help},
        theme,
        ui::{
            Character, Draw,
            widgets::{Button, canvas, choice, column, dialog, icon, take_left, text},
        },
    },
};

pub fn plugin(app: &mut App) {
    let on = |kind| in_state(Screen::Setup(kind));
    app.add_systems(
        EguiPrimaryContextPass,
        (
            set_up_express.run_if(on(Kind::Express)),
            set_up_rapid.run_if(on(Kind::Rapid)),
        )
            .in_set(Draw::Screen),
    );
}

/// About as many as fit in the printed timer.
const PRACTICE_TURNS: u16 = 6;

fn set_up_express(
    mut contexts: EguiContexts,
    shell: UiContext,
    mut level: Local<express::Level>,
    mut seed: Local<Seed>,
) -> Result {
    let mut ui = canvas(contexts.ctx_mut()?, "express setup");
    let words = **shell.words;
    let frame = form::frame(&ui, &shell, words.game(Kind::Express), 450.0, &mut seed);
    frame.start.into_iter().for_each(|seed| {
        shell
            .commands
            .send(Command::deal::<Express>(express::Scenario::dealt(
                seed, *level,
            )))
    });
    show_help(
        &mut column(&mut ui, "help", frame.body),
        words,
        Kind::Express,
        Vec::new(),
    );
    let ui = &mut column(&mut ui, "options", frame.options);
    heading(ui, say!(words, "setup-difficulty"));
    choice(
        ui,
        OPTIONS_WIDTH,
        &mut *level,
        express::Level::ALL.map(|level| (level, words.level(level.name()))),
    );
    note(
        ui,
        say!(
            words,
            "express-level-note",
            level = level.name(),
            cap = express::POINT_CAP
        ),
    );
    seed.show(ui, words);
    text(say!(words, "express-credit")).quiet().show(ui);
    Ok(())
}

struct RapidForm {
    seats: Seats<rapid::Role>,
    level: rapid::Level,
    timer: Timer,
    crises: bool,
    seed: Seed,
    helping: bool,
}

impl Default for RapidForm {
    fn default() -> Self {
        let look = |words: crate::i18n::Words, role| RoleLook {
            name: words.rapid_role(role),
            character: Some(Character::crew(role)),
            ability: words.rapid_ability(role),
            tint: theme::rapid_role(role),
        };
        let mut seats = Seats::new(*rapid::PLAYERS.end(), &rapid::Role::ALL, look);
        seats.computers = Some(Default::default());
        Self {
            seats,
            level: default(),
            timer: Timer::Seconds(120),
            crises: false,
            seed: default(),
            helping: false,
        }
    }
}

impl RapidForm {
    fn deal(&self, seed: u64) -> Command {
        let players = self
            .seats
            .deal(seed)
            .zip(self.seats.computers.unwrap_or_default())
            .map(|((role, name), computer)| rapid::WrittenPlayer {
                computer: computer.then_some(true),
                ..rapid::WrittenPlayer::new(role, name)
            })
            .collect();
        let (seconds, turns) = match self.timer {
            Timer::Seconds(seconds) => (Some(seconds), None),
            Timer::Turns(turns) => (None, Some(turns.into())),
        };
        Command::deal::<Rapid>(rapid::Scenario {
            seconds,
            turns,
            crises: self.crises.then_some(true),
            ..rapid::Scenario::dealt(seed, self.level, players)
        })
    }
}

fn set_up_rapid(
    mut contexts: EguiContexts,
    shell: UiContext,
    mut form: Local<RapidForm>,
    mut last: LastGame,
) -> Result {
    last.if_new::<Rapid>(|record| {
        let names = record.history.start().names();
        let crew: Vec<_> = names
            .iter()
            .zip(Seat::all(names.len()))
            .map(|(name, seat)| (name.clone(), record.is_computer_from(seat, 0)))
            .collect();
        if record.setup.deal == Some(true) && form.seats.remember(&crew) {
            form.level = record.history.view().level;
        }
    });
    let ctx = contexts.ctx_mut()?;
    let words = **shell.words;
    let mut ui = canvas(ctx, "rapid setup");
    let mut frame = form::frame(&ui, &shell, words.game(Kind::Rapid), 680.0, &mut form.seed);
    frame
        .start
        .into_iter()
        .for_each(|seed| shell.commands.send(form.deal(seed)));
    form.helping |= Button::new(say!(words, "menu-help"))
        .icon(icon::QUESTION)
        .at(&ui, take_left(&mut frame.foot, 170.0, 16.0));
    text(say!(words, "rapid-credit"))
        .quiet()
        .wrap(frame.foot.width(), 3)
        .at(
            ui.painter(),
            frame.foot.left_center(),
            bevy_egui::egui::Align2::LEFT_CENTER,
        );
    form.seats.show(&mut ui, frame.body, words);
    let ui = &mut column(&mut ui, "options", frame.options);
    form.seats.show_count(ui, words);
    note(ui, say!(words, "rapid-players-note"));
    heading(ui, say!(words, "setup-difficulty"));
    choice(
        ui,
        OPTIONS_WIDTH,
        &mut form.level,
        rapid::Level::ALL.map(|level| (level, words.level(level.name()))),
    );
    let [face_up, deck] = rapid::WrittenKit::default()
        .kit()
        .map(|kit| kit.level(form.level))
        .unwrap_or_default();
    note(
        ui,
        say!(
            words,
            "rapid-level-note",
            all = face_up + deck,
            face_up = face_up
        ),
    );
    heading(ui, say!(words, "rapid-timer"));
    let [printed, relaxed, slow] = [120, 180, 240].map(|seconds| {
        (
            Timer::Seconds(seconds),
            say!(words, "rapid-seconds", seconds = seconds),
        )
    });
    choice(
        ui,
        OPTIONS_WIDTH,
        &mut form.timer,
        [
            printed,
            relaxed,
            slow,
            (Timer::Turns(PRACTICE_TURNS), say!(words, "rapid-no-timer")),
        ],
    );
    note(
        ui,
        if matches!(form.timer, Timer::Turns(_)) {
            say!(words, "rapid-untimed-note", turns = PRACTICE_TURNS)
        } else {
            say!(words, "rapid-timer-note")
        },
    );
    choice(
        ui,
        OPTIONS_WIDTH,
        &mut form.crises,
        [
            (false, say!(words, "rapid-crises-off")),
            (true, say!(words, "rapid-crises-on")),
        ],
    );
    ui.add_space(14.0);
    form.seed.show(ui, words);
    if form.helping {
        let mut done = false;
        let dismissed = dialog(ctx, "help", 620.0, |ui| {
            show_help(ui, words, Kind::Rapid, Vec::new());
            done = Button::new(say!(words, "close"))
                .primary(true)
                .width(120.0)
                .height(36.0)
                .show(ui);
        });
        form.helping = !done && !dismissed;
    }
    Ok(())
}
