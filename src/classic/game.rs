//! A classic game: its own world and schedule, behind one door.

use bevy::{ecs::system::SystemState, prelude::*};

use super::{
    Entry, Happening, Move, Outcome, Position, Refusal, Step, View, check,
    journal::Journal,
    legal_moves,
    pieces::{clear_away, lay_out},
    stages::{self, Task},
    table::Table,
};
use crate::{
    engine::{Game, Secrets},
    outbreak::{City, Colour},
};

pub struct Classic {
    ecs: World,
    schedule: Schedule,
    table: SystemState<Table<'static, 'static>>,
    /// Read from the entities whenever someone may have a choice, and never written back.
    view: View,
}

/// A card turned out of turn, in the sandbox.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ForcedCard {
    /// This card, which must be on top of the infection deck.
    Infection(City),
    Epidemic,
}

impl Classic {
    /// A game that keeps no journal, for simulations. The world and schedule of a `finished` one are
    /// used again, since building them takes longer than a random game does.
    pub fn unrecorded(position: &Position, finished: Option<Self>) -> Self {
        Self::begin(position, true, finished)
    }

    fn begin(position: &Position, journal_off: bool, finished: Option<Self>) -> Self {
        let (mut ecs, schedule, state) = match finished {
            Some(Self {
                mut ecs,
                schedule,
                table,
                ..
            }) => {
                clear_away(&mut ecs);
                (ecs, schedule, Some(table))
            }
            None => (World::new(), stages::schedule(), None),
        };
        lay_out(&mut ecs, position);
        ecs.insert_resource(Task::Step(position.turn.step));
        ecs.insert_resource(Journal {
            off: journal_off,
            ..default()
        });
        let mut state = state.unwrap_or_else(|| SystemState::new(&mut ecs));
        let mut table = open(&mut state, &mut ecs);
        table.record(Happening::Began);
        table.clear_medics_city();
        match position.turn.step {
            Step::Over(outcome) => table.end_game(outcome),
            _ if Colour::CLASSIC.iter().all(|&colour| position.cured[colour]) => {
                table.end_game(Outcome::Won)
            }
            Step::Actions => table.record(Happening::TurnBegan),
            _ => stages::announce_window(&mut table),
        }
        let view = table.view();
        let mut game = Self {
            ecs,
            schedule,
            table: state,
            view,
        };
        game.run_until_a_choice();
        game
    }

    /// Runs the stages for one card alone. Play cannot go on afterwards.
    pub fn force(&mut self, forced: ForcedCard) {
        let steps: &[Step] = match forced {
            ForcedCard::Infection(_) => &[Step::Infect],
            ForcedCard::Epidemic => &[Step::Increase, Step::Strike, Step::Intensify],
        };
        for &step in steps {
            if self.view.turn.outcome().is_none() {
                self.run(Task::Step(step));
            }
        }
        self.read_the_view();
    }

    fn run(&mut self, task: Task) {
        *self.ecs.resource_mut() = task;
        self.schedule.run(&mut self.ecs);
        self.view.turn = *self.ecs.resource();
        // At these steps nobody can have a choice, so nothing else is read before the next run.
        let runs_on = matches!(
            self.view.turn.step,
            Step::FirstInfections
                | Step::Draw
                | Step::Increase
                | Step::Strike
                | Step::Intensify
                | Step::Infect
                | Step::NextTurn
        );
        if runs_on {
            self.view.phase = None;
        } else {
            self.read_the_view();
        }
    }

    fn read_the_view(&mut self) {
        self.view = open(&mut self.table, &mut self.ecs).view();
    }

    fn run_until_a_choice(&mut self) {
        while self.view.phase.is_none() {
            self.run(Task::Step(self.view.turn.step));
        }
    }

    /// How many cities, cubes, pawns, stations, player cards and infection cards exist.
    pub fn census(&mut self) -> [usize; 6] {
        use super::{Card, pieces::*};
        use crate::outbreak::pieces::{Cube, Site};
        fn count<C: Component>(ecs: &mut World) -> usize {
            ecs.query::<&C>().iter(ecs).count()
        }
        [
            count::<Site>,
            count::<Cube>,
            count::<Pawn>,
            count::<Station>,
            count::<Face<Card>>,
            count::<Face<City>>,
        ]
        .map(|count| count(&mut self.ecs))
    }
}

fn open<'a>(
    state: &'a mut SystemState<Table<'static, 'static>>,
    ecs: &'a mut World,
) -> Table<'a, 'a> {
    state
        .get_mut(ecs)
        .expect("laying out a position adds every resource")
}

impl Game for Classic {
    type Position = Position;
    type Move = Move;
    type Refusal = Refusal;
    type View = View;
    type Happening = Happening;

    fn start(position: &Position) -> Self {
        Self::begin(position, false, None)
    }

    fn play(&mut self, chosen: Move) -> Result<Secrets, Refusal> {
        check(&self.view, chosen)?;
        self.ecs.resource_mut::<Journal>().secrets = Secrets::Kept;
        self.run(Task::Move(chosen));
        self.run_until_a_choice();
        // Passing a window is final even when no card follows it: the window passes by itself
        // on screen, and must not be something that undo could land on.
        Ok(if chosen == Move::Continue {
            Secrets::Revealed
        } else {
            self.ecs.resource::<Journal>().secrets
        })
    }

    fn view(&self) -> View {
        self.view
    }

    fn standing(view: &View) -> (u16, Option<Outcome>) {
        (view.turn.number.into(), view.turn.outcome())
    }

    fn legal_moves(&self) -> Vec<Move> {
        legal_moves(&self.view)
    }

    fn position(&mut self) -> Position {
        open(&mut self.table, &mut self.ecs).position()
    }

    fn take_journal(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.ecs.resource_mut::<Journal>().entries)
    }
}
