//! The classic game's setup screen: players, roles, difficulty, hands, Fieldwork and seed.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::{
    fieldwork,
    form::{self, OPTIONS_WIDTH, Seed, heading, note},
    last_game::LastGame,
    seats::{RoleLook, Seats},
};
use crate::{
    bots::classic::rough_chance,
    classic::{Classic, Fieldwork, Role, Ruleset, Scenario, WrittenFieldwork, WrittenPlayer},
    engine::{Seat, fresh_seed},
    i18n::say,
    storage::{GameResult, Kind, Record},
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
    fieldwork: Fieldwork,
    /// Its page is on show, in place of the seats.
    is_choosing_fieldwork: bool,
    seed: Seed,
}

impl Default for Form {
    fn default() -> Self {
        let base = Ruleset::base();
        let mut seats = Seats::new(*base.players.end(), base.roles, |words, role| RoleLook {
            name: words.role(role),
            character: Some(Character::classic(role)),
            ability: words.ability(role),
            tint: theme::role(role),
        });
        seats.computers = Some(default());
        Self {
            seats,
            epidemics: 4,
            private_hands: false,
            fieldwork: default(),
            is_choosing_fieldwork: false,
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
            let fieldwork = record.history.view().ruleset.fieldwork.unwrap_or_default();
            self.fieldwork = Fieldwork {
                numbers: default(),
                ..fieldwork
            };
        }
    }

    /// Every role but Fieldwork's can always be chosen.
    fn offer_roles(&mut self) {
        let expansion = &Role::ALL[Role::IN_BASE_GAME..Role::WITH_FIELDWORK];
        let roles = Role::ALL
            .into_iter()
            .filter(|role| self.fieldwork.roles || !expansion.contains(role));
        self.seats
            .offer(roles.collect(), self.fieldwork.dealt_roles());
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
            fieldwork: WrittenFieldwork::choosing(self.fieldwork),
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
    let form = &mut *form;
    form.offer_roles();
    match form.is_choosing_fieldwork {
        true => fieldwork::show_page(&ui, frame.body, &mut form.fieldwork, words),
        false => form.seats.show(&mut ui, frame.body, words),
    }
    form.is_choosing_fieldwork &= frame.start.is_none();
    let chance = rough_chance(form.seats.count(), form.epidemics, form.fieldwork);
    fieldwork::show_foot(
        &ui,
        frame.foot,
        (form.fieldwork, chance),
        &mut form.is_choosing_fieldwork,
        words,
    );
    let ui = &mut column(&mut ui, "options", frame.options);
    form.seats.show_count(ui, words);
    note(ui, say!(words, "setup-players-note"));
    heading(ui, say!(words, "setup-difficulty"));
    let levels = Ruleset::base()
        .epidemics
        .clone()
        .zip(GameResult::CLASSIC_LEVELS.map(|level| words.level(level)));
    for row in Vec::from_iter(levels).chunks(2) {
        choice(ui, OPTIONS_WIDTH, &mut form.epidemics, row.to_vec());
    }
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
