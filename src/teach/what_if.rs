//! The single changes that would have shrunk a chain most, each worked out by the rules.

use super::Story;
use crate::{
    classic::Season,
    classic::{PUBLISHED_PLAYERS, Role},
    i18n::{Words, say},
    outbreak::{City, Link},
};

/// The most listed of each kind.
const FEWER_CUBES: usize = 3;
const PAWNS: usize = 2;
const MOST_LISTED: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    CubeFewer(City),
    PawnIn(Role, City),
    /// The event of Express.
    Quarantine(City),
    /// The rest are for a game with Fieldwork.
    Vaccine(City),
    Checkpoint(Link),
    NoBridge(Link),
    /// With the chain's first city.
    OutOfSeason(City),
}

#[derive(Clone, Debug, PartialEq)]
pub struct WhatIf {
    pub change: Change,
    /// The same card on the changed board.
    pub story: Story,
}

impl Change {
    pub fn city(self) -> City {
        match self {
            Self::CubeFewer(city)
            | Self::PawnIn(_, city)
            | Self::Quarantine(city)
            | Self::Vaccine(city)
            | Self::OutOfSeason(city) => city,
            Self::Checkpoint(link) | Self::NoBridge(link) => link.ends()[0],
        }
    }

    pub fn label(self, words: Words) -> String {
        match self {
            Self::CubeFewer(city) => say!(words, "what-if-cube", city = words.city(city)),
            Self::Quarantine(city) => say!(words, "what-if-quarantine", city = words.city(city)),
            Self::Vaccine(city) => say!(words, "what-if-vaccine", city = words.city(city)),
            Self::Checkpoint(link) => say!(words, "what-if-checkpoint", link = words.link(link)),
            Self::NoBridge(link) => say!(words, "what-if-no-bridge", link = words.link(link)),
            Self::OutOfSeason(_) => say!(words, "what-if-out-of-season"),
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
            Change::Vaccine(city) => setting.field.vaccinate(&self.setting.numbers(), city),
            Change::Checkpoint(link) => setting.field.set_checkpoint(&self.setting.numbers(), link),
            Change::NoBridge(link) => {
                let [one, other] = link.ends();
                setting.links.toggle(one, other);
                setting
                    .field
                    .checkpoints
                    .retain(|&standing| standing != link);
            }
            Change::OutOfSeason(_) => setting.field.season = None,
            Change::PawnIn(role, city) => {
                setting.pawns.retain(|&(other, _)| other != role);
                // At a full table, the role takes the place of one that shields nothing.
                let idle = setting
                    .pawns
                    .iter()
                    .rposition(|(other, _)| other.card().shields.is_none());
                idle.filter(|_| setting.pawns.len() >= PUBLISHED_PLAYERS)
                    .map(|idle| setting.pawns.remove(idle));
                setting.pawns.push((role, city));
            }
        }
        WhatIf {
            change,
            story: Story {
                what_if: Some(change),
                ..self.retold(setting)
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
        // With Fieldwork, fewer of the usual kinds leave room for its own.
        let is_crowded = self.setting.fieldwork.is_some();
        listed.truncate(if is_crowded { 1 } else { FEWER_CUBES });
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
            listed.extend(placings.into_iter().take(if is_crowded { 1 } else { most }));
        }
        for changes in self
            .setting
            .fieldwork
            .map(|_| self.field_changes())
            .into_iter()
            .flatten()
        {
            listed.extend(helpful(changes).into_iter().next());
        }
        listed.sort_by_key(|tried| harm(&tried.story));
        listed.truncate(MOST_LISTED);
        listed
    }

    /// Each kind of change that Fieldwork's pieces could have made.
    fn field_changes(&self) -> [Vec<Change>; 4] {
        let field = &self.setting.field;
        let crossings = self.chain.outbreaks.iter().flat_map(|outbreak| {
            outbreak
                .contacts
                .iter()
                .map(|contact| Link::between(outbreak.city, contact.city))
        });
        let can_stand = |link: &Link| {
            !field.checkpoints.contains(link)
                && field.held_at(*link).is_none()
                && field.has_a_free_checkpoint(&self.setting.numbers())
        };
        let bridges = self.setting.links.pairs().iter().copied();
        [
            (self.cities() - field.vaccinated())
                .iter()
                .map(Change::Vaccine)
                .collect(),
            crossings
                .filter(can_stand)
                .map(Change::Checkpoint)
                .collect(),
            bridges
                .filter(|&link| field.held_at(link).is_none())
                .map(Change::NoBridge)
                .collect(),
            Vec::from_iter(
                field
                    .season
                    .and_then(Season::current)
                    .map(|_| Change::OutOfSeason(self.city())),
            ),
        ]
    }
}
