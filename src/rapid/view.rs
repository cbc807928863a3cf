//! What the table knows: everything but the order of the two decks and the dice to come.

use tinyvec::ArrayVec;

use super::{
    City, Crates, Crisis, Face, Handful, Kit, Level, Phase, Role, Room, SPACES, Supply,
    kit::MAX_CRISES,
};
use crate::engine::{Outcome, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    Seconds(u16),
    /// Untimed practice: it runs out after this many turns.
    Turns(u16),
}

impl Timer {
    /// A full timer, in the unit of [`Turn::time_left`].
    pub fn full(self) -> u16 {
        match self {
            Self::Seconds(seconds) => seconds * 10,
            Self::Turns(turns) => turns,
        }
    }
}

/// What the game does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The player on turn rolls, or uses the dice.
    Play,
    /// The dice of the supply room just activated.
    Waste,
    PayToken,
    NewCity,
    DrawCrisis,
    /// The crisis takes effect, or waits for its choice.
    Crisis(Crisis),
    Restart,
    Over(Outcome),
}

#[derive(bevy::prelude::Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Counted from one.
    pub number: u16,
    pub active: Seat,
    pub step: Step,
    /// The player on turn has rolled.
    pub rolled: bool,
    pub rerolls: u8,
    /// In tenths of a second, or in turns.
    pub time_left: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub role: Role,
    pub room: Room,
    /// Distraction has taken one of their dice.
    pub distracted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub kit: &'static Kit,
    pub level: Level,
    pub timer: Timer,
    pub turn: Turn,
    pub players: ArrayVec<[Player; 4]>,
    /// The unused dice of the player on turn.
    pub hand: Handful,
    /// The die that the Director left.
    pub hq: Option<Face>,
    /// By room, each die with its owner.
    pub assigned: [ArrayVec<[(Face, Seat); SPACES]>; Room::ALL.len()],
    /// The Recycler skipped the first recycling space.
    pub skipped: bool,
    pub bay: Crates,
    pub plane: City,
    /// In the order of the flight path.
    pub face_up: ArrayVec<[City; super::RING as usize]>,
    /// Urgent Deliveries, the latest last.
    pub covers: ArrayVec<[(City, Supply); MAX_CRISES]>,
    /// Cities in the deck.
    pub deck: u8,
    pub tokens: u8,
    pub reserve: u8,
    pub waste: u8,
    /// In force until the timer next runs out.
    pub crisis: Option<Crisis>,
}

impl View {
    /// `None` while the rules are running on.
    pub fn phase(&self) -> Option<Phase> {
        match self.turn.step {
            Step::Play => Some(if self.turn.rolled {
                Phase::Actions
            } else {
                Phase::Handover
            }),
            Step::Crisis(crisis) if self.crisis_choices(crisis).len() > 1 => Some(Phase::Crisis),
            Step::Over(_) => Some(Phase::Over),
            _ => None,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if let Step::Over(outcome) = self.turn.step {
            Some(outcome)
        } else {
            None
        }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.players.len())
    }

    pub fn active(&self) -> &Player {
        &self.players[self.turn.active.index()]
    }

    pub fn plays(&self, role: Role) -> bool {
        self.active().role == role
    }

    pub fn director(&self) -> Option<Seat> {
        self.seats()
            .find(|seat| self.players[seat.index()].role == Role::Director)
    }

    /// The dice that the player on turn can use, the one in HQ included.
    pub fn usable(&self) -> Handful {
        let borrows = self.hq.is_some() && self.turn.rolled && !self.plays(Role::Director);
        if borrows {
            self.hand.with(Handful::HQ)
        } else {
            self.hand
        }
    }

    pub fn faces(&self, dice: Handful) -> impl Iterator<Item = Face> + Clone + use<> {
        dice.own().chain(self.hq.filter(|_| dice.hq))
    }

    pub fn locked(&self, seat: Seat) -> u8 {
        self.assigned
            .iter()
            .flatten()
            .filter(|(_, owner)| *owner == seat)
            .count() as u8
    }

    /// A player's dice that are not in a room, in HQ, in the hand or set aside.
    pub fn resting(&self, seat: Seat) -> u8 {
        let in_hand = if seat == self.turn.active {
            self.hand.len()
        } else {
            0
        };
        let away = u8::from(self.players[seat.index()].distracted)
            + u8::from(self.hq.is_some() && self.director() == Some(seat));
        self.kit.dice - self.locked(seat) - in_hand - away
    }

    pub fn filled(&self, room: Room) -> u8 {
        self.assigned[room as usize].len() as u8 + u8::from(room == Room::Recycling && self.skipped)
    }

    /// The spaces that count as filled once the player on turn starts to assign there.
    pub fn filled_for_assigning(&self, room: Room) -> u8 {
        self.filled(room)
            .max((room == Room::Recycling && self.plays(Role::Recycler)).into())
    }

    /// How many dice the player on turn must assign at once, after `filled` spaces. `None` is a full room.
    pub fn group_after(&self, room: Room, filled: u8) -> Option<u8> {
        let end = self.kit.group_ends(room).find(|&end| end > filled)?;
        Some(if self.plays(Role::SupplySpecialist) {
            1
        } else {
            end - filled
        })
    }

    /// Whether `room` has any use for a die with this face.
    pub fn takes(&self, room: Room, face: Face) -> bool {
        room.face().map_or_else(
            || {
                self.assigned[room as usize]
                    .iter()
                    .all(|(other, _)| *other != face)
            },
            |wanted| wanted == face,
        )
    }

    /// The crates or the drop in waste that a room has reached.
    pub fn reward(&self, room: Room) -> u8 {
        self.kit.room(room).rewards[usize::from(self.filled(room))]
    }

    pub fn stock(&self, supply: Supply) -> u8 {
        self.kit.crates - self.bay[supply]
    }

    /// The crates that activating a supply room would move, given space.
    pub fn harvest(&self, supply: Supply) -> u8 {
        self.reward(supply.room()).min(self.stock(supply))
    }

    /// How many of those the bay has no space for.
    pub fn overflow(&self, supply: Supply) -> u8 {
        (self.bay.len() + self.harvest(supply)).saturating_sub(self.kit.bay)
    }

    /// The dice that activating a supply room would roll for waste.
    pub fn waste_dice(&self, room: Room) -> u8 {
        self.filled(room)
            .saturating_sub(self.plays(Role::Recycler).into())
    }

    /// The Urgent Delivery on top of `city`.
    pub fn cover(&self, city: City) -> Option<Supply> {
        self.covers
            .iter()
            .rfind(|(covered, _)| *covered == city)
            .map(|(_, supply)| *supply)
    }

    /// What the next delivery to `city` takes.
    pub fn needs(&self, city: City) -> Crates {
        self.cover(city).map_or(self.kit.needs(city), |supply| {
            [supply].into_iter().collect()
        })
    }

    /// The face-up cities that are nearest to the plane.
    pub fn nearest(&self) -> impl Iterator<Item = City> + Clone + use<> {
        let plane = self.plane;
        let least = self
            .face_up
            .iter()
            .map(|&city| self.plane.distance(city))
            .min();
        self.face_up
            .into_iter()
            .collect::<Vec<_>>()
            .into_iter()
            .filter(move |&city| Some(plane.distance(city)) == least)
    }

    /// The dice that one move costs, and the most doors that it passes.
    pub fn stride(&self) -> (u8, u8) {
        (
            1 + u8::from(self.crisis == Some(Crisis::Turbulence)),
            1 + u8::from(self.plays(Role::Technician)),
        )
    }

    /// The planes that one flight costs, and the most cities that it passes.
    pub fn range(&self) -> (u8, u8) {
        (
            1 + u8::from(self.crisis == Some(Crisis::ExtremeWinds)),
            1 + u8::from(self.plays(Role::FlightPlanner)),
        )
    }
}
