//! The part of the map that a story needs in view.

use super::Story;
use crate::{
    classic::{Role, rules::cubes::shields},
    outbreak::{City, CitySet, Effect, Shield},
};

impl Story {
    /// The cities reached, and those of the pawns that kept the disease out of one.
    pub fn stage(&self) -> CitySet {
        let quarantined = self
            .chain
            .contacts()
            .any(|contact| contact.effect == Effect::Blocked(Shield::Quarantine));
        let links = |city| self.setting.neighbours(city);
        let quarantines = |&&pawn: &&(Role, City)| {
            !shields(links, [pawn], self.setting.disease)
                .quarantine
                .is_empty()
        };
        let guards = self
            .setting
            .pawns
            .iter()
            .filter(|pawn| quarantined && quarantines(pawn));
        self.cities()
            | guards
                .map(|pawn| pawn.1)
                .chain(self.held.map(|cube| cube.from))
                .collect()
    }

    /// Whether the chain leaves one edge of the board and returns at the other.
    pub fn crosses_the_edge(&self) -> bool {
        let map = self.setting.map;
        let stage = self.stage();
        stage.iter().any(|city| {
            (map.neighbours(city) & stage)
                .iter()
                .any(|other| map.wraps(city, other))
        })
    }

    /// Where `city` lies. For a chain across the edge, the board is rolled to keep the first city
    /// in the middle, so that the chain is in one piece.
    pub fn place(&self, city: City) -> (f32, f32) {
        let map = self.setting.map;
        let (x, y) = map.facts(city).at;
        (
            if self.crosses_the_edge() {
                map.rolled(x, self.city())
            } else {
                x
            },
            y,
        )
    }

    /// The corners of the box around the [`stage`](Self::stage), by [`place`](Self::place).
    pub fn bounds(&self) -> [(f32, f32); 2] {
        let places = self.stage().iter().map(|city| self.place(city));
        places.fold([self.place(self.city()); 2], |[low, high], (x, y)| {
            [(low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y))]
        })
    }

    /// The stage, and what is linked to its cubes and its pawns, which gives less of the answer away.
    pub fn surroundings(&self) -> CitySet {
        let (stage, setting) = (self.stage(), &self.setting);
        let guards = |city| {
            setting
                .pawns
                .iter()
                .any(|pawn| pawn.1 == city && pawn.0.card().shields.is_some())
        };
        let matters = |&city: &City| setting.cubes[self.colour][city] > 0 || guards(city);
        stage
            .iter()
            .filter(matters)
            .fold(stage, |near, city| near | setting.neighbours(city))
    }
}
