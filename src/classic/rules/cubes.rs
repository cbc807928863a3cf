//! Cubes: treating them, what keeps them out, and what an infection card sends.

use super::{Table, pieces::Cubes};
use crate::{
    classic::{Happening, Refusal, Role, Ruleset, Step, Tracks, Turn, ability::Verdict},
    engine::require,
    outbreak::{
        Chain, City, Colour, Contact, Disease, Effect, Exposure, LinkChanges, Map, Outbreak,
        PerCity, Shields, SpreadContext, spread,
    },
};

#[inline]
pub(super) fn check_treat(table: &impl Table, colour: Colour) -> Verdict {
    let city = table.city(table.turn().active);
    require(
        table.cubes(colour, city) > 0,
        Refusal::NoCubes(city, colour),
    )
}

#[inline]
pub fn treat(table: &impl Table, colour: Colour, pieces: &mut impl Cubes) -> Happening {
    let active = table.turn().active;
    let city = table.city(active);
    let all = table.is_cured(colour) || table.role(active).card().treats_all;
    let cubes = if all { table.cubes(colour, city) } else { 1 };
    pieces.remove(colour, city, cubes);
    Happening::Treated {
        city,
        colour,
        cubes,
    }
}

#[inline]
pub fn disease(ruleset: &Ruleset, cured: bool, supply: u8) -> Disease {
    match cured {
        false => Disease::Active,
        true if supply == ruleset.cubes_per_colour => Disease::Eradicated,
        true => Disease::Cured,
    }
}

/// The cities that pawns and eradication close to one disease.
#[inline]
pub fn shields(
    map: &Map,
    links: &LinkChanges,
    pawns: impl IntoIterator<Item = (Role, City)>,
    disease: Disease,
) -> Shields {
    let mut shields = Shields {
        eradicated: disease == Disease::Eradicated,
        ..Shields::default()
    };
    for (role, city) in pawns {
        if let Some(shield) = role.card().shields {
            shield(&mut shields, disease, city, links.neighbours(map, city));
        }
    }
    shields
}

/// All that decides how one disease spreads, but for its cubes.
pub struct Defences<'a, Pawns> {
    pub ruleset: &'static Ruleset,
    pub links: &'a LinkChanges,
    pub pawns: Pawns,
    pub cured: bool,
    pub outbreaks: u8,
}

impl<Pawns: Iterator<Item = (Role, City)> + Clone> Defences<'_, Pawns> {
    #[inline(always)]
    fn shields(&self, supply: u8) -> Shields {
        let disease = disease(self.ruleset, self.cured, supply);
        shields(self.ruleset.map, self.links, self.pawns.clone(), disease)
    }

    /// The board as the next cube would find it.
    pub fn against(&self, cubes: PerCity<u8>, supply: u8) -> SpreadContext<'static> {
        SpreadContext {
            map: self.ruleset.map,
            links: *self.links,
            cubes,
            shields: self.shields(supply),
            supply: Some(supply),
            outbreaks_left: Some(self.ruleset.last_outbreak.saturating_sub(self.outbreaks)),
        }
    }

    /// Works out what follows from an infection card, and places its own city's cubes. No role
    /// affects the setup.
    #[inline]
    pub fn expose(
        &self,
        Exposure { city, cubes }: Exposure,
        turn: Turn,
        pieces: &mut impl Cubes,
    ) -> Chain {
        let colour = self.ruleset.map.colour(city);
        let supply = pieces.supply(colour);
        let shields = if turn.step == Step::FirstInfections {
            Shields::default()
        } else {
            self.shields(supply)
        };
        let first = Contact::of(
            city,
            pieces.count(colour, city),
            cubes,
            shields.over(city),
            Some(supply),
        );
        // Most cards set nothing off, and need no count of the whole board.
        let chain = match first.effect {
            Effect::Infected | Effect::Blocked(_) => Chain {
                first,
                outbreaks: Vec::new(),
                collapse: None,
            },
            Effect::Tipped | Effect::Exhausted => spread(
                SpreadContext {
                    shields,
                    ..self.against(pieces.counts(colour), supply)
                },
                city,
                cubes,
            ),
        };
        pieces.add(colour, city, first.added);
        chain
    }
}

/// Makes one outbreak of a chain happen.
pub fn break_out(
    colour: Colour,
    outbreak: &Outbreak,
    tracks: &mut Tracks,
    pieces: &mut impl Cubes,
) {
    tracks.outbreaks += 1;
    for contact in &outbreak.contacts {
        pieces.add(colour, contact.city, contact.added);
    }
}
