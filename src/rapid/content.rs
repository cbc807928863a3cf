//! Supplies, die faces, rooms, roles, crises and levels.

use std::ops::{Index, IndexMut, RangeInclusive};

use crate::engine::named;

pub const PLAYERS: RangeInclusive<usize> = 2..=4;
/// The most die spaces in a room.
pub const SPACES: usize = 5;

named! {
    Supply: Supply { FirstAid = "first aid", Water = "water", Vaccine = "vaccine", Food = "food", Power = "power" }
}

named! {
    /// A side of a die.
    Face: Face { FirstAid = "first aid", Water = "water", Vaccine = "vaccine", Food = "food", Power = "power", Plane = "plane" }
}

named! {
    /// Every room but HQ, which nobody enters.
    Room: Room { FirstAid = "first aid", Water = "water", Vaccine = "vaccine", Food = "food", Power = "power", Recycling = "recycling", CargoBay = "cargo bay" }
}

impl Supply {
    pub fn face(self) -> Face {
        Face::ALL[self as usize]
    }

    pub fn room(self) -> Room {
        Room::ALL[self as usize]
    }
}

impl Face {
    pub fn supply(self) -> Option<Supply> {
        Supply::ALL.get(self as usize).copied()
    }
}

impl Room {
    pub fn supply(self) -> Option<Supply> {
        Supply::ALL.get(self as usize).copied()
    }

    /// The one face that it takes. Recycling takes any that it does not have yet.
    pub fn face(self) -> Option<Face> {
        self.supply()
            .map(Supply::face)
            .or((self == Self::CargoBay).then_some(Face::Plane))
    }
}

named! {
    Role: Role {
        Analyst = "Analyst",
        Director = "Director",
        Engineer = "Engineer",
        FlightPlanner = "Flight Planner",
        Recycler = "Recycler",
        SupplySpecialist = "Supply Specialist",
        Technician = "Technician",
    }
}

named! {
    Crisis: Crisis {
        Distraction = "Distraction",
        Turbulence = "Turbulence",
        ExtremeWinds = "Extreme Winds",
        EquipmentFailure = "Equipment Failure",
        SafetyDrill = "Safety Drill",
        Evacuation = "Evacuation",
        SupplySpill = "Supply Spill",
        UrgentFirstAid = "Urgent first aid",
        UrgentWater = "Urgent water",
        UrgentVaccine = "Urgent vaccine",
        UrgentFood = "Urgent food",
        UrgentPower = "Urgent power",
    }
}

impl Crisis {
    /// The crate of an Urgent Delivery.
    pub fn urgent(self) -> Option<Supply> {
        (self as usize)
            .checked_sub(Self::UrgentFirstAid as usize)
            .map(|index| Supply::ALL[index])
    }

    pub fn urging(supply: Supply) -> Self {
        Self::ALL[Self::UrgentFirstAid as usize + supply as usize]
    }

    /// Whether it stays in force until the timer next runs out.
    pub fn lasts(self) -> bool {
        matches!(
            self,
            Self::Distraction | Self::Turbulence | Self::ExtremeWinds
        )
    }
}

named! {
    Level: Level { Easy = "easy", Normal = "normal", Veteran = "veteran", Heroic = "heroic" }
}

named! {
    /// The kind of choice that the players have.
    Phase: Phase { Actions = "actions", Handover = "handover", Crisis = "crisis", Over = "over" }
}

/// A number of crates of each supply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Crates([u8; Supply::ALL.len()]);

impl Crates {
    pub fn len(self) -> u8 {
        self.0.iter().sum()
    }

    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// One item per crate.
    pub fn iter(self) -> impl Iterator<Item = Supply> + Clone {
        Supply::ALL
            .into_iter()
            .flat_map(move |supply| std::iter::repeat_n(supply, self[supply].into()))
    }

    /// Those of these that `other` does not have.
    pub fn without(self, other: Self) -> Self {
        Self(Supply::ALL.map(|supply| self[supply].saturating_sub(other[supply])))
    }
}

impl FromIterator<Supply> for Crates {
    fn from_iter<I: IntoIterator<Item = Supply>>(supplies: I) -> Self {
        let mut crates = Self::default();
        // No game has this many, and the sum stays within a byte whatever a file lists.
        supplies
            .into_iter()
            .take(u8::MAX.into())
            .for_each(|supply| crates[supply] += 1);
        crates
    }
}

impl Index<Supply> for Crates {
    type Output = u8;

    fn index(&self, supply: Supply) -> &u8 {
        &self.0[supply as usize]
    }
}

impl IndexMut<Supply> for Crates {
    fn index_mut(&mut self, supply: Supply) -> &mut u8 {
        &mut self.0[supply as usize]
    }
}
