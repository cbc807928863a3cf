//! The classic game's setup screen: players, roles, difficulty, hands and seed.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::{
    form::{self, OPTIONS_WIDTH, Seed, heading, note},
    last_game::LastGame,
    seats::{RoleLook, Seats},
};
use crate::{
    classic::{Classic, Role, Ruleset, Scenario, WrittenPlayer},
    engine::{Seat, fresh_seed},
    i18n::say,
    storage::{Kind, Record},
    window::{
        shell::{Command, Screen, UiContext},
        theme,
        ui::{
            Character, Draw,
            widgets::{canvas, choice, column},
        },
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Screen)
            .run_if(in_state(Screen::Setup(Kind::Classic))),
    );
}

/// What has been chosen so far. It is kept from one game to the next, but for the seed.
struct Form {
    seats: Seats<Role>,
    epidemics: u8,
    private_hands: bool,
    seed: Seed,
}

impl Default for Form {
    fn default() -> Self {
        let mut seats = Seats::new(&Role::ALL, Ruleset::base().roles, |words, role| RoleLook {
            name: words.role(role),
            character: Some(Character::classic(role)),
            ability: words.ability(role),
            tint: theme::role(role),
        });
        seats.computers = Some([false; 4]);
        Self {
            seats,
            epidemics: 4,
            private_hands: false,
            seed: default(),
        }
    }
}

impl Form {
    fn remember(&mut self, record: &Record) {
        let players = record.history.start().players();
        let seated = players.iter().zip(Seat::all(players.len()));
        let seated =
            seated.map(|(player, seat)| (player.name.clone(), record.is_computer_from(seat, 0)));
        if record.setup.deal == Some(true) && self.seats.remember(&seated.collect::<Vec<_>>()) {
            self.epidemics = record.history.view().epidemics;
            self.private_hands = record.hands_are_private();
        }
    }

    fn deal(&self, seed: u64) -> Command {
        let players = self
            .seats
            .deal(seed)
            .zip(self.seats.computers.unwrap_or_default())
            .map(|((role, name), computer)| WrittenPlayer {
                computer: computer.then_some(true),
                ..WrittenPlayer::new(role, name)
            });
        Command::deal::<Classic>(Scenario {
            private_hands: self.private_hands.then_some(true),
            ..Scenario::dealt(seed, self.epidemics, players.collect())
        })
    }
}

pub fn quick_start() -> Command {
    Form::default().deal(fresh_seed())
}

fn draw(
    mut contexts: EguiContexts,
    shell: UiContext,
    mut form: Local<Form>,
    mut last: LastGame,
) -> Result {
    last.if_new::<Classic>(|record| form.remember(record));
    let mut ui = canvas(contexts.ctx_mut()?, "setup");
    let words = **shell.words;
    let frame = form::frame(&ui, &shell, say!(words, "menu-new"), 680.0, &mut form.seed);
    frame
        .start
        .into_iter()
        .for_each(|seed| shell.commands.send(form.deal(seed)));
    form.seats.show(&mut ui, frame.body, words);
    let ui = &mut column(&mut ui, "options", frame.options);
    form.seats.show_count(ui, words);
    note(ui, say!(words, "setup-players-note"));
    heading(ui, say!(words, "setup-difficulty"));
    choice(
        ui,
        OPTIONS_WIDTH,
        &mut form.epidemics,
        [
            (4, say!(words, "level-introductory")),
            (5, say!(words, "level-standard")),
            (6, say!(words, "level-heroic")),
        ],
    );
    note(
        ui,
        say!(words, "setup-difficulty-note", epidemics = form.epidemics),
    );
    heading(ui, say!(words, "setup-hands"));
    choice(
        ui,
        OPTIONS_WIDTH,
        &mut form.private_hands,
        [
            (false, say!(words, "hands-open")),
            (true, say!(words, "hands-private")),
        ],
    );
    note(
        ui,
        if form.private_hands {
            say!(words, "hands-private-note")
        } else {
            say!(words, "hands-open-note")
        },
    );
    form.seed.show(ui, words);
    Ok(())
}
