//! A game of Express: a world and a schedule of its own.

use bevy::{ecs::system::SystemState, prelude::*};

use super::{
    Entry, Happening, Move, Refusal, Step, View, check, legal_moves,
    stages::{self, Task},
    table::{Cup, Journal, Table, lay_out},
};
use crate::{
    engine::{Game, Outcome, Secrets},
    outbreak::Colour,
};

/// A checked moment, with the dice to come. No rule runs on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub(super) view: View,
    pub(super) cup: Cup,
}

impl Position {
    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn without_second_chances(&self) -> Self {
        let mut position = self.clone();
        for die in &mut position.view.dice {
            die.second_chance = false;
        }
        position
    }

    pub fn seed(&self) -> u64 {
        self.cup.chance.seed()
    }
}

pub struct Express {
    ecs: World,
    schedule: Schedule,
    table: SystemState<Table<'static, 'static>>,
    /// Read from the entities after each run of the schedule, and never written back.
    view: View,
}

impl Express {
    fn table(&mut self) -> Table<'_, '_> {
        self.table
            .get_mut(&mut self.ecs)
            .expect("laying out a position adds every resource")
    }

    fn run_until_a_choice(&mut self, mut task: Option<Task>) {
        loop {
            self.view = self.table().view();
            let Some(task) = task.take().or(self
                .view
                .phase()
                .is_none()
                .then_some(Task::Step(self.view.turn.step)))
            else {
                return;
            };
            self.ecs.insert_resource(task);
            self.schedule.run(&mut self.ecs);
        }
    }

    /// How many cubes and research dice exist.
    pub fn census(&mut self) -> [usize; 2] {
        let cubes = self
            .ecs
            .query::<&crate::outbreak::pieces::Cube>()
            .iter(&self.ecs)
            .count();
        [
            cubes,
            self.ecs
                .query::<&super::table::ResearchDie>()
                .iter(&self.ecs)
                .count(),
        ]
    }
}

impl Game for Express {
    type Position = Position;
    type Move = Move;
    type Refusal = Refusal;
    type View = View;
    type Happening = Happening;

    fn start(position: &Position) -> Self {
        let mut ecs = World::new();
        lay_out(&mut ecs, position);
        let mut game = Self {
            table: SystemState::new(&mut ecs),
            ecs,
            schedule: stages::schedule(),
            view: position.view,
        };
        let mut table = game.table();
        table.record(Happening::Began);
        match position.view.turn.step {
            Step::Over(outcome) => table.end_game(outcome),
            _ if Colour::EXPRESS
                .iter()
                .all(|&colour| position.view.cured[colour]) =>
            {
                table.end_game(Outcome::Won)
            }
            Step::Actions => stages::begin_turn(&mut table),
            _ => {}
        }
        game.run_until_a_choice(None);
        game
    }

    fn play(&mut self, chosen: Move) -> Result<Secrets, Refusal> {
        check(&self.view, chosen)?;
        self.ecs.resource_mut::<Journal>().secrets = Secrets::Kept;
        self.run_until_a_choice(Some(Task::Move(chosen)));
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
