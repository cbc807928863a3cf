//! Which of the legal moves are worth a thought. It knows what an ability's picks are for, and
//! nothing of any one ability.

use super::{Board, BoardTable};
use crate::{
    classic::{
        Move, Seat, Table, Target,
        ability::CityUse,
        rules::{
            self, Shortlist,
            cubes::{disease, shields},
            pieces::Cubes,
        },
    },
    outbreak::{City, CitySet, FULL},
};

/// Where a pawn is tried, when it could be sent to any city.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// Fewer boards to score, but the way to any other city then takes a flight and a drive.
    Landmarks,
    Anywhere,
}

struct Promising<'a>(&'a BoardTable<'a>, Reach);

impl Promising<'_> {
    /// Stations, pawns and full cities.
    fn landmarks(&self) -> CitySet {
        let stacks = self.0.board.in_its_season().cubes.stacks;
        stacks
            .iter()
            .fold(self.0.stations() | self.0.occupied(), |cities, stacks| {
                cities | stacks[2]
            })
    }

    fn destinations(&self) -> CitySet {
        match self.1 {
            Reach::Landmarks => self.landmarks(),
            Reach::Anywhere => self.0.board.ruleset.map.cities(),
        }
    }
}

impl Shortlist for Promising<'_> {
    const SKIPS_DEARER_WAYS: bool = true;
    const SKIPS_OTHER_ORDERS: bool = true;
    const CURES: usize = 3;

    fn flights(&self, cities: CitySet) -> CitySet {
        let hands = self.0.seats().map(|seat| self.0.hand(seat).cities());
        cities & hands.fold(self.destinations(), |wanted, cards| wanted | cards)
    }

    fn fares(&self, _: CitySet) -> CitySet {
        spare_card(self.0.board, self.0.turn().active)
            .into_iter()
            .collect()
    }

    fn picks(&self, purpose: CityUse, cities: CitySet) -> CitySet {
        let board = self.0.board;
        let worst_first = |cities: CitySet, most| {
            let mut cities: Vec<_> = cities.iter().collect();
            cities.sort_by_key(|&city| harm(board, city));
            cities.into_iter().rev().take(most).collect()
        };
        match purpose {
            CityUse::Linked => cities,
            CityUse::Destination => cities & self.destinations(),
            CityUse::Target => cities & self.landmarks() | worst_first(cities, TARGETS),
            CityUse::StationSite => {
                cities & (self.0.occupied() | board.ruleset.map.distances().hubs)
            }
            CityUse::StationSource => cities & idlest_station(board).into_iter().collect(),
            CityUse::InfectionDiscard => worst_first(cities, 1),
        }
    }
}

/// Besides the landmarks, so many of the most endangered cities are tried as a target.
const TARGETS: usize = 6;

/// The player on turn has an action left.
pub fn list_actions(table: &BoardTable, reach: Reach, found: &mut Vec<Move>) {
    rules::list_actions(table, &Promising(table, reach), found);
}

/// The actions that can be taken on the spot.
pub fn list_deeds(table: &BoardTable, found: &mut Vec<Move>) {
    rules::list_deeds(table, &Promising(table, Reach::Landmarks), found);
}

/// The cities with a cube, a station or a pawn, or whose card is in a hand.
pub fn places_of_work(table: &BoardTable) -> CitySet {
    let cards = table.seats().map(|seat| table.hand(seat).cities());
    let cubes = table.board.cubes.stacks.iter().map(|stacks| stacks[0]);
    let places = table.stations() | table.occupied();
    cards
        .chain(cubes)
        .fold(places, |places, more| places | more)
}

/// The events that act on `target`.
pub fn list_events(table: &BoardTable, target: Target, reach: Reach, found: &mut Vec<Move>) {
    let held = table
        .held_events()
        .iter()
        .filter(|event| event.card().ability.target == target);
    rules::plays::list_events(table, held.collect(), &Promising(table, reach), found);
}

/// The station that the team would miss least: far from any pawn and from cubes, and near another.
pub fn idlest_station(board: &Board) -> Option<City> {
    let within = &board.ruleset.map.distances().within;
    let pawns: CitySet = board.pawns.iter().map(|(_, city)| city).collect();
    let worth = |&station: &City| {
        let [here, near, around, ..] = within[station];
        let stacks = board.cubes.stacks.as_flattened().iter();
        let cubes: usize = stacks.map(|&cities| (cities & around).len()).sum();
        let is_alone = (board.stations & around).len() == 1;
        cubes + 6 * ((pawns & here).len() + (pawns & near).len() + usize::from(is_alone))
    };
    board.stations.iter().min_by_key(worth)
}

/// The city card that a player would miss least.
pub fn spare_card(board: &Board, seat: Seat) -> Option<City> {
    let map = board.ruleset.map;
    let hand = board.cards.hands[seat.index()];
    let worth = |&card: &City| {
        let colour = map.colour(card);
        if board.cured[colour] {
            0
        } else {
            hand.of_colour(map, colour).len()
        }
    };
    hand.cities().iter().min_by_key(worth)
}

/// How unwelcome a city's infection card is.
pub fn harm(board: &Board, city: City) -> usize {
    let map = board.ruleset.map;
    let colour = map.colour(city);
    let state = disease(
        board.ruleset,
        board.cured[colour],
        board.cubes.supply(colour),
    );
    // A pawn that shields only its own city will have left it before long.
    let shields = shields(
        |city| board.links.neighbours(map, city),
        board.pawns.iter(),
        state,
    );
    if shields.eradicated || shields.quarantine.contains(city) {
        return 0;
    }
    let links = board.links.neighbours(map, city);
    let full_neighbours = links & board.cubes.stacks[colour as usize][2];
    let cubes = board.cubes.count(colour, city);
    let early = FULL - board.field.capacity(board.ruleset.numbers(), colour);
    1 + usize::from(cubes + early * cubes.min(1)) * (8 + links.len() + 4 * full_neighbours.len())
}
