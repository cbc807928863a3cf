//! Setting up a new game from a seed. The order of the shuffles here is promised never to change.

use std::cmp::Reverse;

use super::{Card, Position, Role, Ruleset, Seat, Seated, Step, Tracks, Turn};
use crate::{
    engine::{Chance, fill_seats},
    outbreak::{CitySet, Map},
};

/// Fills the seats that have no role with roles that nobody chose, at random.
pub fn deal_roles(ruleset: &Ruleset, seed: u64, chosen: &[Option<Role>]) -> Vec<Role> {
    fill_seats(seed, ruleset.roles, chosen)
}

/// Shuffles and deals. The first infections are left to the infect stage, so that they
/// are in the journal.
pub(super) fn deal(
    ruleset: &'static Ruleset,
    seed: u64,
    epidemics: u8,
    mut players: Vec<Seated>,
    wanted: impl Fn(&Card) -> bool,
) -> Position {
    let mut chance = Chance::new(seed);
    let mut infection_deck: Vec<_> = ruleset.map.cities().iter().collect();
    chance.shuffle(&mut infection_deck);
    let mut cards: Vec<_> = ruleset.cards().sorted(ruleset.map).filter(wanted).collect();
    chance.shuffle(&mut cards);
    let hand_size = ruleset.first_hand[players.len()];
    for player in &mut players {
        player.hand = cards.drain(..hand_size).collect();
    }
    let player_deck = stack_piles(cards, epidemics.into(), &mut chance);
    let fieldwork = ruleset.fieldwork.unwrap_or_default();
    let (links, field) = fieldwork.set_up(ruleset.map, seed);
    Position {
        ruleset,
        links,
        field,
        turn: Turn {
            step: Step::FirstInfections,
            ..Turn::first(ruleset, first_player(ruleset.map, &players))
        },
        tracks: Tracks {
            outbreaks: 0,
            epidemics,
            epidemics_resolved: 0,
        },
        chance,
        stations: players
            .iter()
            .map(|player| player.city)
            .collect::<CitySet>(),
        players,
        cubes: Default::default(),
        cured: Default::default(),
        player_deck,
        player_discard: Vec::new(),
        epidemics_drawn: 0,
        infection_deck: vec![infection_deck],
        infection_discard: Vec::new(),
        face_down: Vec::new(),
        suspects: Default::default(),
    }
}

/// One near-equal pile per epidemic, top first, with the smaller piles at the bottom.
fn stack_piles(mut cards: Vec<Card>, epidemics: usize, chance: &mut Chance) -> Vec<Vec<Card>> {
    let pile = |piles_left| {
        let mut pile: Vec<_> = cards.drain(..cards.len().div_ceil(piles_left)).collect();
        pile.insert(chance.below(pile.len() + 1), Card::Epidemic);
        pile
    };
    (1..=epidemics).rev().map(pile).collect()
}

/// Whoever holds the most populous city; on a tie, the earlier seat.
fn first_player(map: &Map, players: &[Seated]) -> Seat {
    let largest = |seat: &Seat| {
        let cities = players[seat.index()]
            .hand
            .iter()
            .filter_map(|card| card.city());
        Reverse(
            cities
                .map(|city| map.facts(city).population)
                .max()
                .unwrap_or(0),
        )
    };
    Seat::all(players.len())
        .min_by_key(largest)
        .expect("a game has players")
}
