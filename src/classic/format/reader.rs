//! Checks the parts that scenarios and snapshots have in common, and keeps count of the cards.

use super::WrittenPlayer;
use crate::{
    classic::{Card, Fault, Flaw, Ruleset, Seated},
    engine::{
        Path,
        reading::{ensure, items, name},
    },
    outbreak::{City, CitySet, CubeReader},
};

pub fn cube_reader(ruleset: &'static Ruleset) -> CubeReader<'static> {
    CubeReader {
        map: ruleset.map,
        cities: &ruleset.names.cities,
        colours: &ruleset.names.colours,
        per_colour: ruleset.cubes_per_colour,
    }
}

pub fn stations(ruleset: &Ruleset, written: &[String]) -> Result<CitySet, Fault> {
    let mut stations = CitySet::EMPTY;
    for (city, at) in items(written, &Path::of("stations")) {
        let city = name(&ruleset.names.cities, city, &at)?;
        if stations.contains(city) {
            return Err(Flaw::Twice(ruleset.map.name(city).into()).at(&at));
        }
        stations.insert(city);
        if stations.len() > ruleset.stations {
            return Err(Flaw::TooManyStations.at(&at));
        }
    }
    Ok(stations)
}

/// Where each card read so far was placed.
pub struct CardTally {
    ruleset: &'static Ruleset,
    player_cards: Vec<(Card, Path)>,
    infection_cards: Vec<(City, Path)>,
    /// In the whole game.
    epidemics: u8,
    /// Resolved, drawn or stacked.
    epidemics_placed: usize,
}

impl CardTally {
    pub fn new(ruleset: &'static Ruleset, epidemics: u8) -> Self {
        Self {
            ruleset,
            player_cards: Vec::new(),
            infection_cards: Vec::new(),
            epidemics,
            epidemics_placed: 0,
        }
    }

    pub fn place_epidemics(&mut self, count: u8, at: &Path) -> Result<(), Fault> {
        self.epidemics_placed += usize::from(count);
        if self.epidemics_placed > self.epidemics.into() {
            let found = self.epidemics_placed;
            let in_game = self.epidemics;
            return Err(Flaw::TooManyEpidemics { found, in_game }.at(at));
        }
        Ok(())
    }

    pub fn players(&mut self, written: &[WrittenPlayer]) -> Result<Vec<Seated>, Fault> {
        let field = Path::of("players");
        if !self.ruleset.players.contains(&written.len()) {
            return Err(Flaw::PlayerCount {
                found: written.len(),
                most: *self.ruleset.players.end(),
            }
            .at(&field));
        }
        let mut players: Vec<Seated> = Vec::new();
        for (player, at) in items(written, &field) {
            let role = name(&self.ruleset.names.roles, &player.role, &at.field("role"))?;
            if players.iter().any(|other| other.role == role) {
                return Err(Flaw::RoleTwice(role.name()).at(&at.field("role")));
            }
            let city = match &player.city {
                Some(city) => name(&self.ruleset.names.cities, city, &at.field("city"))?,
                None => self.ruleset.home,
            };
            let hand = self.open_cards(
                player.hand.as_deref().unwrap_or_default(),
                &at.field("hand"),
            )?;
            let at = at.field("stored");
            let stored = player
                .stored
                .as_ref()
                .map(|event| name(&self.ruleset.names.events, event, &at))
                .transpose()?;
            if let Some(event) = stored {
                if !role.card().stores_an_event {
                    return Err(Flaw::StoredByOther(role.name()).at(&at));
                }
                self.place(Card::Event(event), &at)?;
            }
            players.push(Seated {
                name: player.name.clone(),
                role,
                city,
                hand,
                stored,
            });
        }
        Ok(players)
    }

    /// Player cards in the deck, where epidemics may be.
    pub fn deck_cards(&mut self, written: &[String], at: &Path) -> Result<Vec<Card>, Fault> {
        items(written, at)
            .map(|(card, at)| self.place(name(&self.ruleset.names.cards, card, &at)?, &at))
            .collect()
    }

    /// Player cards in a hand or the discard pile.
    pub fn open_cards(&mut self, written: &[String], at: &Path) -> Result<Vec<Card>, Fault> {
        let read = |(card, at): (&String, Path)| match name(&self.ruleset.names.cards, card, &at)? {
            Card::Epidemic => Err(Flaw::EpidemicOutsideDeck.at(&at)),
            card => self.place(card, &at),
        };
        items(written, at).map(read).collect()
    }

    pub fn infection_cards(&mut self, written: &[String], at: &Path) -> Result<Vec<City>, Fault> {
        let read = |(city, at): (&String, Path)| {
            let city = name(&self.ruleset.names.cities, city, &at)?;
            match claim(&mut self.infection_cards, city, &at) {
                Some(first) => Err(Flaw::InfectionCardTwice {
                    city: self.ruleset.map.name(city),
                    first,
                }
                .at(&at)),
                None => Ok(city),
            }
        };
        items(written, at).map(read).collect()
    }

    /// The player cards placed nowhere, epidemics last.
    pub fn spare_player_cards(&self) -> Vec<Card> {
        let placed = self.player_cards.iter().map(|(card, _)| *card).collect();
        let epidemics = (self.epidemics_placed..self.epidemics.into()).map(|_| Card::Epidemic);
        (self.ruleset.cards() - placed)
            .sorted(self.ruleset.map)
            .chain(epidemics)
            .collect()
    }

    pub fn spare_infection_cards(&self) -> Vec<City> {
        let placed = self.infection_cards.iter().map(|(city, _)| *city).collect();
        (self.ruleset.map.cities() - placed).iter().collect()
    }

    fn place(&mut self, card: Card, at: &Path) -> Result<Card, Fault> {
        if card == Card::Epidemic {
            return self.place_epidemics(1, at).map(|()| card);
        }
        ensure(self.ruleset.cards().contains(card), Flaw::Impossible, at)?;
        if let Some(first) = claim(&mut self.player_cards, card, at) {
            return Err(Flaw::CardTwice {
                card: card.name(self.ruleset.map),
                first,
            }
            .at(at));
        }
        Ok(card)
    }
}

/// Notes that `card` is at `at`, and returns where else it already was.
fn claim<T: PartialEq>(placed: &mut Vec<(T, Path)>, card: T, at: &Path) -> Option<Path> {
    let first = placed
        .iter()
        .find(|(other, _)| *other == card)
        .map(|(_, first)| first.clone());
    placed.push((card, at.clone()));
    first
}
