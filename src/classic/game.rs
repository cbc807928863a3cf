//! A classic game: a world of pieces, and the stages that move them.

use bevy::prelude::*;

use super::{
    Entry, Happening, Location, Move, Outcome, Position, Refusal, Step, Turn, View, entities,
    journal::{Journal, record},
    stages::{Recording, Stages},
};
use crate::{
    engine::{Game, Secrets},
    outbreak::City,
};

pub struct Classic {
    ecs: Box<World>,
    stages: Box<Stages>,
}

/// A card turned out of turn, in the sandbox.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ForcedCard {
    /// This card, which must be on top of the infection deck.
    Infection(City),
    Epidemic,
}

impl Classic {
    /// A game that keeps no journal, for simulations. The entities and stages of a `finished` one
    /// are used again if they fit, since building them takes longer than a random game does.
    pub fn unrecorded(position: &Position, finished: Option<Self>) -> Self {
        let fits = |game: &Self| {
            let view = game.table();
            game.stages.recording == Recording::Off
                && view.ruleset == position.ruleset
                && view.players.len() == position.players.len()
                && view.epidemics == position.tracks.epidemics
        };
        let game = finished
            .filter(fits)
            .unwrap_or_else(|| Self::new(position, Recording::Off));
        game.begin(position)
    }

    fn new(position: &Position, recording: Recording) -> Self {
        let mut ecs = Box::new(World::new());
        entities::spawn(&mut ecs, position);
        ecs.insert_resource(Journal {
            off: recording == Recording::Off,
            ..default()
        });
        let stages = Box::new(Stages::new(&mut ecs, recording));
        Self { ecs, stages }
    }

    fn begin(mut self, position: &Position) -> Self {
        entities::lay_out(&mut self.ecs, position);

        record(In(Some(Happening::Began)), &mut self.ecs);
        self.stages.open(&mut self.ecs);
        let opening = match (position.turn.step, self.table().turn.step) {
            (Step::Over(outcome), _) => Some(Happening::Ended(outcome)),
            (Step::Actions, Step::Actions) => Some(Happening::TurnBegan),
            _ => None,
        };
        record(In(opening), &mut self.ecs);
        self.run_until_a_choice();
        self
    }

    /// Runs the stages for one card alone. Play cannot go on afterwards.
    pub fn force(&mut self, forced: ForcedCard) {
        let steps: &[Step] = match forced {
            ForcedCard::Infection(_) => &[Step::Infect],
            ForcedCard::Epidemic => &[Step::Increase, Step::Intensify],
        };
        for &step in steps {
            if self.table().turn.outcome().is_none() {
                self.ecs.resource_mut::<Turn>().step = step;
                self.stages.force(&mut self.ecs, step);
            }
        }
    }

    /// The view, without a copy.
    pub fn table(&self) -> &View {
        self.ecs.resource()
    }

    fn run_until_a_choice(&mut self) {
        while let &View {
            phase: None, turn, ..
        } = self.table()
        {
            self.stages.resolve(&mut self.ecs, turn.step);
        }
    }

    /// Where every piece is.
    pub fn locations(&mut self) -> Vec<Location> {
        entities::locations(&mut self.ecs)
    }
}

impl Game for Classic {
    type Position = Position;
    type Move = Move;
    type Refusal = Refusal;
    type View = View;
    type Happening = Happening;

    fn start(position: &Position) -> Self {
        Self::new(position, Recording::On).begin(position)
    }

    fn play(&mut self, chosen: Move) -> Result<Secrets, Refusal> {
        self.table().check(chosen)?;
        let known = (self.stages.recording == Recording::On)
            .then(|| self.ecs.resource::<Journal>().entries.len());
        self.stages.make(&mut self.ecs, chosen);
        self.run_until_a_choice();
        // Passing a window is final even when no card follows it: the window passes by itself
        // on screen, and must not be something that undo could land on. Without a journal,
        // nothing can be taken back.
        let kept = known
            .filter(|_| chosen != Move::Continue)
            .is_some_and(|known| {
                !self.ecs.resource::<Journal>().entries[known..]
                    .iter()
                    .any(Entry::reveals)
            });
        Ok(if kept {
            Secrets::Kept
        } else {
            Secrets::Revealed
        })
    }

    fn view(&self) -> View {
        *self.table()
    }

    fn standing(view: &View) -> (u16, Option<Outcome>) {
        (view.turn.number.into(), view.turn.outcome())
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.table().legal_moves()
    }

    fn position(&mut self) -> Position {
        entities::position(&mut self.ecs)
    }

    fn take_journal(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.ecs.resource_mut::<Journal>().entries)
    }
}
