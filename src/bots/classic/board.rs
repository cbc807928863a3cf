//! The part of a game that a turn's moves can change, as bit sets: small enough to copy by the
//! million. It holds no rule. It is a second set of pieces for [the same ones](crate::classic::rules).

use super::{
    BoardTable,
    pieces::{Cards, Cubes, Pawns},
};
use crate::{
    classic::{
        CityList, Field, Move, Role, Ruleset, Season, Table, Tracks, Turn, View,
        rules::{self, Pieces, pieces},
    },
    outbreak::{City, CitySet, Colour, FULL, Link, LinkChanges, PerColour},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub ruleset: &'static Ruleset,
    pub turn: Turn,
    pub tracks: Tracks,
    pub links: LinkChanges,
    pub field: Field,
    pub pawns: Pawns,
    pub stations: CitySet,
    pub cubes: Cubes,
    pub cured: PerColour<bool>,
    pub cards: Cards,
}

impl Board {
    pub fn of(view: &View) -> Self {
        let player = |seat: usize| view.players.get(seat).copied().unwrap_or_default();
        let stack = |colour, least| {
            view.map()
                .cities()
                .iter()
                .filter(|&city| view.cubes[colour][city] >= least)
                .collect()
        };
        Self {
            ruleset: view.ruleset,
            turn: view.turn,
            tracks: view.tracks(),
            links: view.links,
            field: view.field,
            pawns: Pawns {
                count: view.players.len() as u8,
                roles: std::array::from_fn(|seat| player(seat).role),
                cities: std::array::from_fn(|seat| player(seat).city),
                seats: Role::ALL.map(|role| view.seat_of(role)),
            },
            stations: view.stations,
            cubes: Cubes {
                stacks: Colour::CLASSIC.map(|colour| [1, 2, 3].map(|least| stack(colour, least))),
                supply: Colour::CLASSIC.map(|colour| view.supply(colour)),
            },
            cured: view.cured,
            cards: Cards {
                hands: std::array::from_fn(|seat| player(seat).hand),
                stored: std::array::from_fn(|seat| player(seat).stored),
                discarded: view.discarded_events(),
            },
        }
    }

    /// `view`, with the pawns, cubes, stations and cures of this board.
    pub fn shown_in(&self, view: &View) -> View {
        let mut shown = View {
            turn: self.turn,
            links: self.links,
            field: self.field,
            cubes: PerColour::from_fn(|colour| pieces::Cubes::counts(&self.cubes, colour)),
            stations: self.stations,
            cured: self.cured,
            ..*view
        };
        for (player, (_, city)) in shown.players.iter_mut().zip(self.pawns.iter()) {
            player.city = city;
        }
        shown
    }

    /// The same board as its season makes it feel: a city that is full for now has three cubes.
    #[inline]
    pub fn in_its_season(mut self) -> Self {
        if let Some(colour) = self.field.season.and_then(Season::current) {
            let stacks = &mut self.cubes.stacks[colour as usize];
            for _ in self.ruleset.numbers().season_cubes..FULL {
                *stacks = [stacks[0], stacks[0], stacks[1]];
            }
        }
        self
    }

    /// The cities that so many more `cubes`, at most three, would set off.
    pub fn overflowed_by(&self, colour: Colour, cubes: u8) -> CitySet {
        let capacity = self.field.capacity(self.ruleset.numbers(), colour);
        self.cubes.stacks[colour as usize][usize::from(capacity.saturating_sub(cubes))]
    }

    #[inline]
    pub fn is_won(&self) -> bool {
        rules::reactions::is_won(self.cured)
    }

    /// Makes a legal move on a copy of `before`, up to the end of its reactions.
    #[inline]
    pub fn make(
        &mut self,
        before: &BoardTable,
        chosen: Move,
        infection_cards: &mut impl pieces::InfectionCards,
    ) {
        let Self {
            turn,
            links,
            field,
            pawns,
            stations,
            cubes,
            cured,
            cards,
            ..
        } = self;
        rules::steps::spend(before, chosen, turn);
        match chosen {
            Move::Travel(trip) => rules::travel::travel(before, trip, turn, pawns, cards),
            Move::Build { from } => rules::stations::build(before, from, stations, cards),
            Move::Treat(colour) => rules::cubes::treat(before, colour, cubes),
            Move::Cure {
                colour,
                cards: paid,
            } => rules::cards::cure(before, colour, paid, cured, cards),
            Move::Give { card, to } => rules::cards::share(before, card, None, Some(to), cards),
            Move::Take { card, from } => rules::cards::share(before, card, Some(from), None, cards),
            Move::Discard(card) => rules::cards::discard(before, card, cards),
            Move::Play(play) => {
                let mut pieces = Pieces {
                    turn,
                    links,
                    field,
                    pawns,
                    stations,
                    cubes,
                    player_cards: cards,
                    infection_cards,
                    shown: CityList::new(),
                };
                rules::plays::play(before, play, &mut pieces)
            }
            Move::Order(order) => rules::steps::reorder(order, turn, infection_cards),
            Move::End | Move::Continue => return,
        };
        if rules::reactions::may_follow(before, chosen) {
            while rules::reactions::clear_city(self.ruleset, pawns.iter(), *cured, cubes).is_some()
            {
            }
            rules::reactions::win(*cured, turn);
        }
    }

    /// The same for boards that differ only in the turn, or in the age of their pieces. Two others agree once in 2^64 or so.
    pub fn fingerprint(&self) -> u64 {
        let mix = |a: u64, b: u64| {
            let wide =
                u128::from(a ^ 0x9e37_79b9_7f4a_7c15) * u128::from(b ^ 0xbf58_476d_1ce4_e5b9);
            wide as u64 ^ (wide >> 64) as u64
        };
        let disease = |colour: Colour| {
            let [ones, twos, threes] = self.cubes.stacks[colour as usize];
            mix(
                mix(ones.bits(), twos.bits()),
                mix(threes.bits(), self.cured[colour].into()),
            )
        };
        let mut print = Colour::CLASSIC
            .into_iter()
            .fold(self.stations.bits(), |print, colour| {
                mix(print, disease(colour))
            });
        for seat in 0..self.pawns.count.into() {
            let hand = self.cards.hands[seat];
            let stored = self.cards.stored[seat].map_or(0, |event| 1 + event as u64);
            let rest =
                hand.events().bits() << 16 | stored << 8 | self.pawns.cities[seat].index() as u64;
            print = mix(print, mix(hand.cities().bits(), rest));
        }
        if self.ruleset.fieldwork.is_some() {
            let field = &self.field;
            let set = |cities: &[City]| CitySet::from_iter(cities.iter().copied()).bits();
            let link = |link: Link| mix(set(&link.ends()), 1);
            let links = field
                .checkpoints
                .iter()
                .chain(self.links.pairs())
                .copied()
                .map(link);
            let held = field
                .held
                .iter()
                .map(|cube| link(cube.link()).rotate_left(1));
            let cities = mix(
                mix(set(&field.vaccines), set(&field.volunteers)),
                mix(set(&field.traced), field.cordoned().bits()),
            );
            let silent = field
                .silent
                .iter()
                .fold(0, |all, card| all << 2 | 2 | u64::from(card.is_tested));
            let rest = silent << 1 | u64::from(self.turn.shares_along_links);
            print = mix(
                mix(print, cities),
                links.chain(held).fold(rest, u64::wrapping_add),
            );
        }
        print
    }

    /// The same, but telling apart what is left of the turn too.
    pub fn fingerprint_with_turn(&self) -> u64 {
        let left = u64::from(self.turn.actions_left) << 1 | u64::from(self.turn.transport_used);
        let rest = left | self.cards.discarded.bits() << 8;
        self.fingerprint() ^ rest.wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}
