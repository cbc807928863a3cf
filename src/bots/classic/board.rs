//! The part of a game that a turn's actions can change, small enough to copy by the million.
//!
//! This and the model are the one place where the effects of moves are written a second time. A
//! property test holds them to the rules.

use super::atlas::atlas;
use crate::{
    classic::{
        CUBES_PER_COLOUR, Card, CardSet, Event, HAND_LIMIT, Move, Play, Role, Transport, View,
    },
    outbreak::{City, CitySet, Colour},
};

pub const NOBODY: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    /// By colour: the cities with at least one cube, at least two, and three.
    pub stacks: [[CitySet; 3]; 4],
    pub stations: CitySet,
    pub hands: [CardSet; 4],
    pub cities: [City; 4],
    pub roles: [Role; 4],
    /// By role, or [`NOBODY`].
    pub seats: [u8; Role::ALL.len()],
    pub supply: [u8; 4],
    pub cured: [bool; 4],
    pub stored: Option<Event>,
    /// The events in the discard pile, as bits.
    pub used_events: u8,
    pub players: u8,
    pub active: u8,
    pub actions: u8,
    pub outbreaks: u8,
    pub redeployed: bool,
    pub quiet_night: bool,
}

impl Board {
    pub fn of(view: &View) -> Self {
        let player = |seat: usize| view.players.get(seat).copied().unwrap_or_default();
        let stack = |colour, least| {
            atlas()
                .map
                .cities()
                .iter()
                .filter(|&city| view.cubes[colour][city] >= least)
                .collect()
        };
        Self {
            stacks: Colour::CLASSIC.map(|colour| [1, 2, 3].map(|least| stack(colour, least))),
            stations: view.stations,
            hands: std::array::from_fn(|seat| player(seat).hand),
            cities: std::array::from_fn(|seat| player(seat).city),
            roles: std::array::from_fn(|seat| player(seat).role),
            seats: Role::ALL
                .map(|role| view.seat_of(role).map_or(NOBODY, |seat| seat.index() as u8)),
            supply: Colour::CLASSIC.map(|colour| view.supply(colour)),
            cured: Colour::CLASSIC.map(|colour| view.cured[colour]),
            stored: view.players.iter().find_map(|player| player.stored),
            used_events: view
                .player_discard
                .iter()
                .filter_map(|card| card.event())
                .map(|event| 1 << event as u8)
                .sum(),
            players: view.players.len() as u8,
            active: view.turn.active.index() as u8,
            actions: view.turn.actions_left,
            outbreaks: view.outbreaks,
            redeployed: view.turn.redeployed,
            quiet_night: view.turn.quiet_night,
        }
    }

    pub fn everyone(&self) -> std::ops::Range<usize> {
        0..self.players.into()
    }

    pub fn seat(&self, role: Role) -> Option<usize> {
        Some(self.seats[role as usize])
            .filter(|&seat| seat != NOBODY)
            .map(Into::into)
    }

    /// The seat that plays after `seat`.
    pub fn after(&self, seat: u8) -> u8 {
        if seat + 1 == self.players {
            0
        } else {
            seat + 1
        }
    }

    /// How many other turns come between this one and the next of `seat`.
    pub fn turns_until(&self, seat: u8) -> u8 {
        seat + if seat > self.active { 0 } else { self.players } - self.active - 1
    }

    pub fn height(&self, colour: usize, city: City) -> u8 {
        self.stacks[colour]
            .iter()
            .map(|cities| u8::from(cities.contains(city)))
            .sum()
    }

    pub fn is_won(&self) -> bool {
        self.cured == [true; 4]
    }

    pub fn is_eradicated(&self, colour: usize) -> bool {
        self.cured[colour] && self.supply[colour] == CUBES_PER_COLOUR
    }

    pub fn quarantined(&self) -> CitySet {
        self.seat(Role::QuarantineSpecialist)
            .map_or(CitySet::EMPTY, |seat| atlas().within[self.cities[seat]][1])
    }

    pub fn holder(&self, event: Event) -> Option<usize> {
        if self.stored == Some(event) {
            return self.seat(Role::ContingencyPlanner);
        }
        self.everyone()
            .find(|&seat| self.hands[seat].contains(Card::Event(event)))
    }

    pub fn over_the_limit(&self) -> Option<usize> {
        self.everyone()
            .find(|&seat| self.hands[seat].len() > HAND_LIMIT)
    }

    /// The same for boards that differ only in the actions left. Two others agree once in 2^64 or so.
    pub fn fingerprint(&self) -> u64 {
        let mix = |a: u64, b: u64| {
            let wide =
                u128::from(a ^ 0x9e37_79b9_7f4a_7c15) * u128::from(b ^ 0xbf58_476d_1ce4_e5b9);
            wide as u64 ^ (wide >> 64) as u64
        };
        let small = |seat: usize| {
            (self.cities[seat].index() as u64) << 48
                | u64::from(self.hands[seat].event_bits()) << 56
                | u64::from(self.cured[seat]) << 63
        };
        let quarter = |index: usize| {
            let [ones, twos, threes] = self.stacks[index].map(CitySet::bits);
            mix(
                mix(ones, twos),
                mix(threes, self.hands[index].cities().bits() | small(index)),
            )
        };
        mix(
            mix(mix(quarter(0), quarter(1)), mix(quarter(2), quarter(3))),
            self.stations.bits() | self.stored.map_or(0, |event| 1 << (56 + event as u8)),
        )
    }

    pub fn set_height(&mut self, colour: usize, city: City, height: u8) {
        self.supply[colour] = self.supply[colour] + self.height(colour, city) - height;
        for (cities, least) in self.stacks[colour].iter_mut().zip(1..) {
            *cities = if height >= least {
                cities.with(city)
            } else {
                cities.without(city)
            };
        }
    }

    fn lose(&mut self, seat: usize, card: Card) {
        self.hands[seat] = self.hands[seat] - CardSet::of(card);
    }

    fn discard(&mut self, card: Card) {
        self.everyone().for_each(|seat| self.lose(seat, card));
        self.used_events |= card.event().map_or(0, |event| 1 << event as u8);
    }

    fn move_pawn(&mut self, seat: usize, to: City) {
        self.cities[seat] = to;
        if self.roles[seat] == Role::Medic {
            self.clear_medics_city();
        }
    }

    fn clear_medics_city(&mut self) {
        let Some(medic) = self.seat(Role::Medic) else {
            return;
        };
        for colour in 0..4 {
            if self.cured[colour] {
                self.set_height(colour, self.cities[medic], 0);
            }
        }
    }

    fn place_station(&mut self, city: City, from: Option<City>) {
        self.stations = from
            .map_or(self.stations, |from| self.stations.without(from))
            .with(city);
    }

    /// Makes a legal move, but for what it does to the decks.
    pub fn make(&mut self, chosen: Move) {
        let active = usize::from(self.active);
        let (here, role, seat) = (
            self.cities[active],
            self.roles[active],
            |board: &Self, role| board.seat(role).unwrap_or(active),
        );
        self.actions -= u8::from(chosen.is_action());
        match chosen {
            Move::Travel(trip) => {
                let pawn = trip.dispatched.map_or(active, |role| seat(self, role));
                trip.fare(self.cities[pawn])
                    .into_iter()
                    .for_each(|card| self.lose(active, Card::City(card)));
                self.redeployed |= matches!(trip.by, Transport::Redeploy(_));
                self.move_pawn(pawn, trip.to);
            }
            Move::Build { from } => {
                if role != Role::OperationsExpert {
                    self.lose(active, Card::City(here));
                }
                self.place_station(here, from);
            }
            Move::Treat(colour) => {
                let colour = colour as usize;
                self.set_height(
                    colour,
                    here,
                    if self.cured[colour] || role == Role::Medic {
                        0
                    } else {
                        self.height(colour, here) - 1
                    },
                );
            }
            Move::Cure { colour, cards } => {
                cards
                    .into_iter()
                    .for_each(|card| self.lose(active, Card::City(card)));
                self.cured[colour as usize] = true;
                self.clear_medics_city();
            }
            Move::Give { card, to } => {
                self.lose(active, card);
                self.hands[seat(self, to)].insert(card);
            }
            Move::Take { card, from } => {
                self.lose(seat(self, from), card);
                self.hands[active].insert(card);
            }
            Move::Store(event) => {
                (self.stored, self.used_events) =
                    (Some(event), self.used_events & !(1 << event as u8))
            }
            Move::Discard(card) => self.discard(card),
            Move::Play(play) => {
                if self
                    .stored
                    .take_if(|stored| *stored == play.event())
                    .is_none()
                {
                    self.discard(Card::Event(play.event()));
                }
                match play {
                    Play::Airlift { pawn, to } => self.move_pawn(seat(self, pawn), to),
                    Play::GovernmentGrant { city, from } => self.place_station(city, from),
                    Play::OneQuietNight => self.quiet_night = true,
                    Play::Forecast | Play::ResilientPopulation(_) => {}
                }
            }
            Move::End => self.actions = 0,
            Move::Order(_) | Move::Continue => {}
        }
    }
}
