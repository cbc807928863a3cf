//! A position being painted in the sandbox. It is checked, and played, as a scenario.

mod cards;
mod field;
mod writing;

pub use field::FieldPiece;

use super::Story;
use crate::{
    classic::{
        Card, CardSet, Classic, DeckPile, Fault, Field, ForcedCard, Happening, Player, Ruleset,
        Scenario, View,
    },
    engine::{Game, reading::list},
    outbreak::{City, CitySet, Colour, LinkChanges, PerCity, PerColour},
};

/// The places in which an infection card can be put.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pile {
    Top,
    Bottom,
    Discard,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SandboxPosition {
    pub ruleset: &'static Ruleset,
    pub seed: u64,
    /// The first is on turn.
    pub players: Vec<Player>,
    pub actions_left: u8,
    pub cubes: PerColour<PerCity<u8>>,
    pub stations: CitySet,
    pub links: LinkChanges,
    pub field: Field,
    /// What each of the field's silent cards is.
    silent: Vec<City>,
    pub cured: PerColour<bool>,
    pub outbreaks: u8,
    pub epidemics: u8,
    pub epidemics_resolved: u8,
    /// Stacked, top first.
    pub player_top: Vec<Card>,
    player_discard: Vec<Card>,
    player_removed: CardSet,
    /// As the table knew them, top first. They are written for as long as the deck fits them.
    player_piles: Vec<DeckPile>,
    /// By [`Pile`], each in the order in which its cards are turned or were discarded.
    infection: [Vec<City>; 3],
    infection_removed: CitySet,
    /// Likewise, of the stacked infection cards.
    infection_piles: Vec<CitySet>,
}

impl SandboxPosition {
    /// An empty board.
    pub fn empty(ruleset: &'static Ruleset, seed: u64) -> Self {
        let position = Scenario::default()
            .position_in(ruleset)
            .expect("the default scenario is sound");
        Self::of(&Classic::start(&position).view(), seed)
    }

    /// A scenario's start, with the cards that it stacks.
    pub fn of_scenario(scenario: &Scenario, start: &View) -> Self {
        let mut position = Self::of(start, scenario.seed.unwrap_or(0));
        let names = &start.ruleset.names;
        for (pile, written) in [
            (Pile::Top, &scenario.infection_deck),
            (Pile::Bottom, &scenario.infection_bottom),
        ] {
            position.infection[pile as usize] = list(written)
                .iter()
                .flat_map(|city| names.cities.find(city))
                .collect();
        }
        position.player_top = list(&scenario.player_deck)
            .iter()
            .flat_map(|card| names.cards.find(card))
            .collect();
        position
    }

    /// The pieces and stacked cards, on another map. Other cards go back into their decks.
    pub(super) fn moved_to(
        &self,
        ruleset: &'static Ruleset,
        same: impl Fn(City) -> Option<City>,
    ) -> Self {
        let mut moved = Self {
            actions_left: self.actions_left,
            stations: self.stations.iter().filter_map(&same).collect(),
            cured: self.cured,
            outbreaks: self.outbreaks,
            epidemics: self.epidemics,
            epidemics_resolved: self.epidemics_resolved,
            infection: (self.infection.each_ref())
                .map(|pile| pile.iter().copied().filter_map(&same).collect()),
            ..Self::empty(ruleset, self.seed)
        };
        let card = |&card: &Card| {
            card.city()
                .map_or(Some(card), |city| same(city).map(Card::City))
        };
        moved.player_top = self.player_top.iter().filter_map(card).collect();
        let player = |player: &Player| Player {
            role: player.role,
            city: same(player.city).unwrap_or(ruleset.home),
            ..Player::default()
        };
        moved.players = self.players.iter().map(player).collect();
        for (old, new) in self
            .ruleset
            .map
            .cities()
            .iter()
            .filter_map(|city| Some((city, same(city)?)))
        {
            Colour::CLASSIC
                .into_iter()
                .for_each(|colour| moved.cubes[colour][new] = self.cubes[colour][old]);
        }
        moved.take_field_from(self, same);
        moved
    }

    /// What the table knows at some moment. The layers that it knows to be on top of the
    /// infection deck stay there; no hidden order is carried over.
    pub fn of(view: &View, seed: u64) -> Self {
        let mut players = view.players.to_vec();
        players.rotate_left(view.turn.active.index());
        let held = players.iter().flat_map(|player| {
            player
                .hand
                .sorted(view.map())
                .chain(player.stored.map(Card::Event))
        });
        let mut chance = crate::engine::Chance::before_the_game(seed);
        let mut shuffled = |layer: CitySet| {
            let mut cards: Vec<_> = layer.iter().collect();
            chance.shuffle(&mut cards);
            cards
        };
        let mut face_down = Vec::new();
        for &suspects in &view.suspects.0 {
            face_down.push(shuffled(suspects - face_down.iter().copied().collect())[0]);
        }
        let (field, removed) = (view.field, view.infection_removed());
        let view = &view.supposing(&face_down);
        let bottom = view.seen_at_the_bottom();
        let layers = view
            .infection_deck_layers()
            .into_iter()
            .skip(bottom.len() + 1);
        let infection_piles: Vec<_> = layers.filter(|layer| !layer.is_empty()).rev().collect();
        let top = infection_piles
            .iter()
            .copied()
            .flat_map(&mut shuffled)
            .collect();
        Self {
            ruleset: view.ruleset,
            seed,
            actions_left: view.turn.actions_left,
            cubes: view.cubes,
            stations: view.stations,
            links: view.links,
            field,
            silent: view
                .field
                .silent
                .iter()
                .filter_map(|card| card.city)
                .collect(),
            cured: view.cured,
            outbreaks: view.outbreaks.min(view.ruleset.last_outbreak - 1),
            epidemics: view.epidemics,
            epidemics_resolved: view.epidemics_resolved,
            player_top: Vec::new(),
            player_piles: view.player_piles.iter().rev().copied().collect(),
            infection_piles,
            player_removed: view.ruleset.cards()
                - view.player_deck
                - held.chain(view.player_discard).collect(),
            player_discard: view.player_discard.to_vec(),
            infection: [top, bottom, view.infection_discard.to_vec()],
            infection_removed: removed,
            players,
        }
    }

    /// The board just before a story's card, with that card on top of the deck.
    pub fn before(story: &Story, seed: u64) -> Self {
        let setting = &story.setting;
        let mut position = Self::empty(
            Ruleset::for_map(setting.map, setting.stations.first()),
            seed,
        );
        position.cubes = setting.cubes;
        position.stations = setting.stations;
        position.cured[story.colour] = setting.disease != crate::classic::Disease::Active;
        position.outbreaks = setting
            .outbreaks_left
            .map_or(0, |left| setting.last_outbreak - left.max(1));
        if !setting.pawns.is_empty() {
            position.players = setting
                .pawns
                .iter()
                .map(|&(role, city)| Player {
                    role,
                    city,
                    ..Player::default()
                })
                .collect();
        }
        position.take_field_of(setting);
        if let Some(cubes) = story.gathered {
            position.add_silent_card(story.city(), cubes);
        } else if story.held.is_none() {
            position.toggle_card(
                story.city(),
                if story.epidemic {
                    Pile::Bottom
                } else {
                    Pile::Top
                },
            );
        }
        position
    }

    /// The position as the rules load it, or what is impossible about it.
    pub fn view(&self) -> Result<View, Fault> {
        Ok(Classic::start(&self.scenario().position_in(self.ruleset)?).view())
    }

    /// Turns a card by the real rules, and keeps the result unless it loses the game.
    pub fn force(&mut self, forced: ForcedCard) -> Result<Option<Story>, Fault> {
        let mut after = self.clone();
        match forced {
            ForcedCard::Infection(city) => {
                after.pick_up(city);
                after.infection[Pile::Top as usize].insert(0, city);
            }
            ForcedCard::Epidemic if after.player_top.first() == Some(&Card::Epidemic) => {}
            ForcedCard::Epidemic => after.player_top.insert(0, Card::Epidemic),
        }
        let mut game = Classic::start(&after.scenario().position_in(self.ruleset)?);
        game.force(forced);
        let journal = game.take_journal();
        let view = game.view();
        let deck = game.position().infection_deck();
        if view.turn.outcome().is_none() {
            let returned = journal.iter().find_map(|entry| {
                if let Happening::Intensified { cards } = entry.what {
                    Some(cards)
                } else {
                    None
                }
            });
            let returned = &deck[..returned.unwrap_or(0)];
            after.infection.iter_mut().for_each(|cards| {
                cards.retain(|card| deck.contains(card) && !returned.contains(card))
            });
            after.infection[Pile::Top as usize].splice(..0, returned.iter().copied());
            after.infection[Pile::Discard as usize] = view.infection_discard.to_vec();
            after
                .player_top
                .drain(..usize::from(forced == ForcedCard::Epidemic));
            *self = Self {
                cubes: view.cubes,
                links: view.links,
                field: view.field,
                outbreaks: view.outbreaks,
                epidemics_resolved: view.epidemics_resolved,
                ..after
            };
        }
        Ok(Story::latest(&journal))
    }
}
