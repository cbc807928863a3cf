//! The single changes that would have shrunk a chain most, each worked out by the rules.

use super::Story;
use crate::{
    classic::{Role, Ruleset},
    i18n::{Words, say},
    outbreak::City,
};

/// The most listed of each kind.
const FEWER_CUBES: usize = 3;
const PAWNS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    CubeFewer(City),
    PawnIn(Role, City),
    /// The event of Express.
    Quarantine(City),
}

#[derive(Clone, Debug, PartialEq)]
pub struct WhatIf {
    pub change: Change,
    /// The same card on the changed board.
    pub story: Story,
}

impl Change {
    pub fn city(self) -> City {
        let (Self::CubeFewer(city) | Self::PawnIn(_, city) | Self::Quarantine(city)) = self;
        city
    }

    pub fn label(self, words: Words) -> String {
        match self {
            Self::CubeFewer(city) => say!(words, "what-if-cube", city = words.city(city)),
            Self::Quarantine(city) => say!(words, "what-if-quarantine", city = words.city(city)),
            Self::PawnIn(role, city) => {
                say!(
                    words,
                    "what-if-pawn",
                    role = words.role(role),
                    city = words.city(city)
                )
            }
        }
    }
}

impl Story {
    fn changed(&self, change: Change) -> WhatIf {
        let mut setting = self.setting.clone();
        match change {
            Change::CubeFewer(city) => {
                setting.cubes[self.colour][city] -= 1;
                setting.supply = setting.supply.map(|supply| supply + 1);
            }
            Change::Quarantine(city) => setting
                .solo
                .iter_mut()
                .for_each(|solo| solo.quarantine = Some(city)),
            Change::PawnIn(role, city) => {
                setting.pawns.retain(|&(other, _)| other != role);
                // At a full table, the role takes the place of one that shields nothing.
                let idle = setting
                    .pawns
                    .iter()
                    .rposition(|(other, _)| other.card().shields.is_none());
                idle.filter(|_| setting.pawns.len() >= *Ruleset::base().players.end())
                    .map(|idle| setting.pawns.remove(idle));
                setting.pawns.push((role, city));
            }
        }
        WhatIf {
            change,
            story: Story {
                what_if: Some(change),
                ..Story::new(setting, self.city(), self.colour, self.epidemic)
            },
        }
    }

    /// Fewest outbreaks first. Of the pawn placings with the same result, only one is listed.
    pub fn what_ifs(&self) -> Vec<WhatIf> {
        let harm = |story: &Story| (story.chain.collapse.is_some(), story.outbreaks());
        let helpful = |changes: Vec<Change>| {
            let tried = changes.into_iter().map(|change| self.changed(change));
            let mut helpful: Vec<_> = tried
                .filter(|tried| harm(&tried.story) < harm(self))
                .collect();
            // A pawn beside the first city is more of a discovery than one in it.
            helpful.sort_by_key(|tried| {
                (
                    harm(&tried.story),
                    tried.story.cubes_added(),
                    tried.change.city() == self.city(),
                )
            });
            helpful
        };
        let infected = self
            .cities()
            .iter()
            .filter(|&city| self.setting.cubes[self.colour][city] > 0);
        let mut listed = helpful(infected.map(Change::CubeFewer).collect());
        listed.truncate(FEWER_CUBES);
        type Guard = fn(City) -> Change;
        let guards: &[(Guard, usize)] = match self.setting.solo {
            // An epidemic comes before the turn's event.
            Some(_) if self.epidemic => &[],
            Some(_) => &[(Change::Quarantine, PAWNS)],
            None => &[
                (
                    |city| Change::PawnIn(Role::QuarantineSpecialist, city),
                    PAWNS,
                ),
                (|city| Change::PawnIn(Role::Medic, city), 1),
            ],
        };
        for &(guard, most) in guards {
            let mut placings = helpful(self.setting.map.cities().iter().map(guard).collect());
            placings.dedup_by_key(|tried| harm(&tried.story));
            listed.extend(placings.into_iter().take(most));
        }
        listed.sort_by_key(|tried| harm(&tried.story));
        listed
    }
}
