//! What tells one stored game from another.

use super::{Kind, Notes, Record, Savable};
use crate::{
    classic,
    engine::Outcome,
    outbreak::{Colour, Map, PerCity, PerColour},
    rapid,
};

#[derive(Clone, Debug)]
pub struct Summary {
    pub notes: Notes,
    pub lineup: Lineup,
    /// As files spell it.
    pub level: &'static str,
    pub glance: Glance,
    pub turn: u16,
    pub outcome: Option<Outcome>,
}

/// Who is playing what.
#[derive(Clone, Debug)]
pub enum Lineup {
    Classic(Vec<classic::Seated>),
    Express,
    Rapid(rapid::Timer, Vec<(rapid::Role, Option<String>)>),
}

impl Lineup {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Classic(_) => Kind::Classic,
            Self::Express => Kind::Express,
            Self::Rapid(..) => Kind::Rapid,
        }
    }
}

/// How the game stands, for a small picture.
#[derive(Clone, Debug)]
pub enum Glance {
    Map {
        map: &'static Map,
        cubes: Box<PerColour<PerCity<u8>>>,
        /// Each disease, and whether it is cured.
        cures: [(Colour, bool); 4],
    },
    Flight {
        cities_left: usize,
    },
}

impl Summary {
    pub fn of<G: Savable>(Record { notes, history, .. }: &Record<G>) -> Self {
        Self::new::<G>(notes.clone(), history.start(), &history.view())
    }

    pub(super) fn new<G: Savable>(notes: Notes, position: &G::Position, view: &G::View) -> Self {
        let (turn, outcome) = G::standing(view);
        Self {
            notes,
            lineup: G::lineup(position),
            level: G::level(view),
            glance: G::glance(view),
            turn,
            outcome,
        }
    }
}
