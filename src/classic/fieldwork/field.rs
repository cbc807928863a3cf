//! Fieldwork's pieces in play. They are few, and their order matters, so they are lists: each
//! oldest first. Every wait is counted in turns from now.

use bevy::prelude::Resource;
use tinyvec::{Array, ArrayVec};

use super::{Numbers, Season, SilentCard};
use crate::{
    classic::{
        MAX_CORDONS, MAX_HELD, MAX_SILENT_CARDS, MAX_TRACED, MAX_VACCINES, MAX_VOLUNTEERS, Refusal,
    },
    engine::require,
    outbreak::{
        Barriers, Chain, City, CitySet, Colour, FULL, Link, MAX_CHECKPOINTS, Outbreak,
        SpreadContext, release,
    },
};

/// Empty in the base game.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Field {
    pub vaccines: ArrayVec<[City; MAX_VACCINES]>,
    pub checkpoints: ArrayVec<[Link; MAX_CHECKPOINTS]>,
    pub held: ArrayVec<[HeldCube; MAX_HELD]>,
    pub volunteers: ArrayVec<[City; MAX_VOLUNTEERS]>,
    /// Cards of the infection discard pile.
    pub traced: ArrayVec<[City; MAX_TRACED]>,
    pub cordons: ArrayVec<[Cordon; MAX_CORDONS]>,
    pub season: Option<Season>,
    pub silent: ArrayVec<[SilentCard; MAX_SILENT_CARDS]>,
    /// Until the turn that ends with a face-down card. It is below 0 while that is put off.
    pub silent_draw_in: i8,
    /// The next so many epidemics have been foreseen.
    pub forewarned: u8,
}

/// A cube on a link: at a checkpoint, or travelling on a bridge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct HeldCube {
    pub colour: Colour,
    pub from: City,
    pub to: City,
    /// Until the one in whose infection step it goes on: 0 is this turn.
    pub turns: u8,
}

impl HeldCube {
    pub fn link(self) -> Link {
        Link::between(self.from, self.to)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cordon {
    pub city: City,
    /// That it has left, with this one.
    pub turns: u8,
}

/// With all of the `supply` out, the oldest that `can_move` is the one that is placed.
fn place<A: Array>(
    pieces: &mut ArrayVec<A>,
    supply: u8,
    piece: A::Item,
    can_move: impl Fn(&A::Item) -> bool,
) {
    if pieces.len() >= supply.into() {
        pieces.remove(
            pieces
                .iter()
                .position(can_move)
                .expect("some piece can be moved"),
        );
    }
    pieces.push(piece);
}

impl Field {
    #[inline]
    pub fn vaccinated(&self) -> CitySet {
        self.vaccines.into_iter().collect()
    }

    #[inline]
    pub fn cordoned(&self) -> CitySet {
        self.cordons.iter().map(|cordon| cordon.city).collect()
    }

    /// Those of `cities` that no cordon parts from their neighbour, `from`.
    #[inline]
    pub fn past_the_cordons(&self, from: City, cities: CitySet) -> Result<CitySet, Refusal> {
        let cordoned = self.cordoned();
        require(!cordoned.contains(from), Refusal::Cordoned(from))?;
        cities.except(cordoned, Refusal::Cordoned)
    }

    pub fn held_at(&self, link: Link) -> Option<HeldCube> {
        self.held.iter().copied().find(|cube| cube.link() == link)
    }

    pub fn held_of(&self, colour: Colour) -> u8 {
        self.held
            .iter()
            .filter(|cube| cube.colour == colour)
            .count() as u8
    }

    /// The cards that a test has turned up, and that are still waiting.
    pub fn known_cases(&self) -> CitySet {
        self.silent.iter().filter_map(|card| card.city).collect()
    }

    #[inline]
    pub fn capacity(&self, numbers: &Numbers, colour: Colour) -> u8 {
        match self.season {
            Some(season) if season.current() == Some(colour) => numbers.season_cubes,
            _ => FULL,
        }
    }

    /// What the next epidemic brings to its city, if that has room.
    #[inline]
    pub fn epidemic_cubes(&self, numbers: &Numbers) -> u8 {
        if self.forewarned > 0 {
            numbers.forewarned_cubes
        } else {
            FULL
        }
    }

    /// The held cubes that are at no checkpoint.
    pub fn travellers(&self) -> impl Iterator<Item = HeldCube> {
        self.held
            .into_iter()
            .filter(|cube| !self.checkpoints.contains(&cube.link()))
    }

    pub fn barriers(&self) -> Barriers {
        let mut checkpoints = self.checkpoints;
        checkpoints.retain(|&link| self.held_at(link).is_none());
        Barriers {
            cordons: self.cordoned(),
            vaccines: self.vaccinated(),
            checkpoints,
        }
    }

    pub fn vaccinate(&mut self, numbers: &Numbers, city: City) {
        place(&mut self.vaccines, numbers.vaccines, city, |_| true);
    }

    pub fn leave_volunteer(&mut self, numbers: &Numbers, city: City) {
        place(&mut self.volunteers, numbers.volunteers, city, |_| true);
    }

    /// One that holds a cube cannot be moved.
    pub fn has_a_free_checkpoint(&self, numbers: &Numbers) -> bool {
        self.checkpoints.len() < numbers.checkpoints.into()
            || !self.barriers().checkpoints.is_empty()
    }

    pub fn set_checkpoint(&mut self, numbers: &Numbers, link: Link) {
        let empty = self.barriers().checkpoints;
        place(&mut self.checkpoints, numbers.checkpoints, link, |link| {
            empty.contains(link)
        });
    }

    /// What follows when a held cube goes on.
    pub fn release(&self, context: SpreadContext, cube: HeldCube) -> Chain {
        release(
            context,
            [cube.from, cube.to],
            self.checkpoints.contains(&cube.link()),
        )
    }

    /// Takes the cube off a link. It is the caller's to move.
    pub fn let_go(&mut self, link: Link) {
        self.held.retain(|cube| cube.link() != link);
    }

    /// What an outbreak does to these pieces.
    #[inline]
    pub fn suffer(&mut self, numbers: &Numbers, colour: Colour, outbreak: &Outbreak) {
        self.volunteers.retain(|&city| city != outbreak.city);
        let held = outbreak.contacts.iter().filter(|contact| contact.is_held());
        self.held.extend(held.map(|contact| HeldCube {
            colour,
            from: outbreak.city,
            to: contact.city,
            turns: numbers.held_turns,
        }));
    }

    /// The next cube to go on in this turn's infection step.
    #[inline]
    pub fn cube_due(&self) -> Option<HeldCube> {
        self.held.iter().copied().find(|cube| cube.turns == 0)
    }

    /// Likewise, the next card.
    #[inline]
    pub fn card_due(&self) -> Option<SilentCard> {
        self.silent.first().copied().filter(|card| card.turns == 0)
    }

    #[inline]
    pub fn has_something_due(&self) -> bool {
        self.cube_due().is_some() || self.card_due().is_some()
    }
}
