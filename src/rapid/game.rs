//! A game of Rapid Response: a world and a schedule of its own.

use bevy::{ecs::system::SystemState, prelude::*};

use super::{
    City, Crisis, Entry, Happening, Move, Refusal, Step, View, check, legal_moves,
    pieces::{Crate, Cup, Die, Journal, lay_out},
    stages::{self, Task},
    table::Table,
};
use crate::engine::{Game, Outcome, Secrets};

/// A checked moment, hidden cards included. No rule runs on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub(super) view: View,
    pub(super) names: Vec<Option<String>>,
    /// Top first.
    pub(super) city_deck: Vec<City>,
    pub(super) crisis_deck: Vec<Crisis>,
    pub(super) cup: Cup,
}

impl Position {
    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn names(&self) -> &[Option<String>] {
        &self.names
    }

    pub fn decks(&self) -> (&[City], &[Crisis]) {
        (&self.city_deck, &self.crisis_deck)
    }

    pub fn seed(&self) -> u64 {
        self.cup.chance.seed()
    }
}

pub struct Rapid {
    ecs: World,
    schedule: Schedule,
    table: SystemState<Table<'static, 'static>>,
    /// Read from the entities after each run of the schedule, and never written back.
    view: View,
}

impl Rapid {
    fn table(&mut self) -> Table<'_, '_> {
        self.table
            .get_mut(&mut self.ecs)
            .expect("laying out a position adds every resource")
    }

    fn run(&mut self, task: Task) {
        self.ecs.insert_resource(task);
        self.schedule.run(&mut self.ecs);
        self.view = self.table().view();
    }

    fn run_until_a_choice(&mut self) {
        while self.view.phase().is_none() {
            self.run(Task::Step(self.view.turn.step));
        }
    }

    /// How many dice and crates exist.
    pub fn census(&mut self) -> [usize; 2] {
        [
            self.ecs.query::<&Die>().iter(&self.ecs).count(),
            self.ecs.query::<&Crate>().iter(&self.ecs).count(),
        ]
    }
}

impl Game for Rapid {
    type Position = Position;
    type Move = Move;
    type Refusal = Refusal;
    type View = View;
    type Happening = Happening;

    fn start(position: &Position) -> Self {
        let mut ecs = World::new();
        let view = position.view;
        lay_out(&mut ecs, position);
        let mut game = Self {
            table: SystemState::new(&mut ecs),
            ecs,
            schedule: stages::schedule(),
            view,
        };
        let mut table = game.table();
        table.record(Happening::Began);
        match view.turn.step {
            Step::Over(outcome) => table.end_game(outcome),
            _ if view.face_up.is_empty() && view.deck == 0 => table.end_game(Outcome::Won),
            _ => table.record(Happening::TurnBegan),
        }
        game.view = game.table().view();
        game.run_until_a_choice();
        game
    }

    fn play(&mut self, chosen: Move) -> Result<Secrets, Refusal> {
        check(&self.view, chosen)?;
        self.ecs.resource_mut::<Journal>().secrets = Secrets::Kept;
        self.run(Task::Move(chosen));
        self.run_until_a_choice();
        Ok(self.ecs.resource::<Journal>().secrets)
    }

    fn view(&self) -> View {
        self.view
    }

    fn standing(view: &View) -> (u16, Option<Outcome>) {
        (view.turn.number, view.outcome())
    }

    fn legal_moves(&self) -> Vec<Move> {
        legal_moves(&self.view)
    }

    fn position(&mut self) -> Position {
        self.table().position()
    }

    fn take_journal(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.ecs.resource_mut::<Journal>().entries)
    }
}
