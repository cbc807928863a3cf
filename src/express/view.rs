//! Everything on the table. Only the dice to come are hidden.

use tinyvec::ArrayVec;

use super::{
    ACTIONS_PER_TURN, Board, CUBES_PER_COLOUR, DICE, Event, Face, LAST_OUTBREAK, Level, POINT_CAP,
    Phase, Role,
};
use crate::{
    engine::Outcome,
    outbreak::{
        Barriers, City, CitySet, Colour, Disease, FULL, PerCity, PerColour, Shields, SpreadContext,
    },
};

/// What the turn does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The nine city rolls of the setup.
    FirstInfections,
    Actions,
    /// The research dice that are not kept.
    Roll,
    Research,
    /// The black dice move the infection marker.
    Advance,
    Epidemic,
    EventRoll,
    Event(Event),
    Points,
    Cap,
    Infect,
    RoleRoll,
    ChooseRole,
    NextTurn,
    Over(Outcome),
}

#[derive(bevy::prelude::Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Counted from one.
    pub number: u16,
    pub step: Step,
    pub role: Option<Role>,
    pub actions_left: u8,
    /// The number to which the Dispatcher can fly.
    pub dispatch: Option<u8>,
    /// The latest city that a city roll added a cube to or made break out.
    pub last_infected: Option<City>,
    /// City rolls so far in this step.
    pub infections: u8,
    pub quiet_night: bool,
    pub quarantine: Option<City>,
}

impl Turn {
    pub(super) fn new(number: u16, role: Option<Role>, last_infected: Option<City>) -> Self {
        Self {
            number,
            step: Step::Actions,
            role,
            actions_left: ACTIONS_PER_TURN,
            dispatch: None,
            last_infected,
            infections: 0,
            quiet_night: false,
            quarantine: None,
        }
    }
}

/// One of the research dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Die {
    pub face: Face,
    pub kept: bool,
    /// It is a black of the first roll, which the Researcher may still roll again.
    pub second_chance: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub board: &'static Board,
    pub level: Level,
    pub turn: Turn,
    pub pawn: City,
    pub cubes: PerColour<PerCity<u8>>,
    pub research: PerColour<u8>,
    pub cured: PerColour<bool>,
    pub outbreaks: u8,
    /// The space of the infection marker.
    pub marker: u8,
    /// Empty until this turn's research roll.
    pub dice: ArrayVec<[Die; DICE]>,
}

impl View {
    /// `None` while the rules are running on.
    pub fn phase(&self) -> Option<Phase> {
        Some(match self.turn.step {
            Step::Actions => Phase::Actions,
            Step::Research => Phase::Research,
            Step::Event(_) => Phase::Event,
            Step::Cap => Phase::Cap,
            Step::ChooseRole => Phase::Role,
            Step::Over(_) => Phase::Over,
            _ => return None,
        })
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if let Step::Over(outcome) = self.turn.step {
            Some(outcome)
        } else {
            None
        }
    }

    pub fn supply(&self, colour: Colour) -> u8 {
        CUBES_PER_COLOUR - self.cubes[colour].values().sum::<u8>()
    }

    pub fn disease(&self, colour: Colour) -> Disease {
        match self.cured[colour] {
            false => Disease::Active,
            true if self.level == Level::Introductory
                && self.supply(colour) == CUBES_PER_COLOUR =>
            {
                Disease::Eradicated
            }
            true => Disease::Cured,
        }
    }

    pub fn infection_rate(&self) -> u8 {
        self.board.rate(self.marker)
    }

    pub fn points_to_cure(&self) -> u8 {
        self.board.cure - u8::from(self.turn.role == Some(Role::Scientist))
    }

    /// On all the tracks. A cured one is empty.
    pub fn points(&self) -> u8 {
        Colour::EXPRESS
            .iter()
            .map(|&colour| self.research[colour])
            .sum()
    }

    pub fn points_over_the_cap(&self) -> u8 {
        if self.level == Level::Standard {
            self.points().saturating_sub(POINT_CAP)
        } else {
            0
        }
    }

    /// The cubes that one Treat takes from `city`, and the actions that it costs.
    pub fn treatment(&self, city: City, colour: Colour) -> (u8, u8) {
        match self.turn.role {
            Some(Role::Medic) => (self.cubes[colour][city], u8::from(!self.cured[colour])),
            _ => (self.cubes[colour][city].min(1), 1),
        }
    }

    /// Where this turn's role can fly to.
    pub fn flights(&self) -> CitySet {
        match (self.turn.role, self.turn.dispatch) {
            (Some(Role::EmergencyResponse), _) => self
                .turn
                .last_infected
                .into_iter()
                .chain([self.board.home])
                .collect(),
            (Some(Role::Dispatcher), Some(number)) => self.board.numbered(number),
            _ => CitySet::EMPTY,
        }
    }

    pub fn can_keep(&self, face: Face) -> bool {
        face.colour().is_none_or(|colour| !self.cured[colour])
    }

    /// The faces of the dice that are `kept`, or of those that are not.
    pub fn faces(&self, kept: bool) -> impl Iterator<Item = Face> + use<> {
        self.dice
            .into_iter()
            .filter(move |die| die.kept == kept)
            .map(|die| die.face)
    }

    /// The board as the next cube of one colour would find it.
    pub fn spread_context(&self, colour: Colour) -> SpreadContext<'static> {
        let shields = Shields {
            eradicated: self.disease(colour) == Disease::Eradicated,
            quarantine: self.turn.quarantine.into_iter().collect(),
            medic: CitySet::EMPTY,
        };
        SpreadContext {
            capacity: FULL,
            barriers: Barriers::default(),
            links: Default::default(),
            map: self.board.map,
            cubes: self.cubes[colour],
            shields,
            supply: Some(self.supply(colour)),
            outbreaks_left: Some(LAST_OUTBREAK - self.outbreaks),
        }
    }
}
