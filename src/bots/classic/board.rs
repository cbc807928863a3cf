//! The part of a game that a turn's moves can change, as bit sets: small enough to copy by the
//! million. It holds no rule. It is a second set of pieces for [the same ones](crate::classic::rules).

use crate::{
    classic::{
        Card, CardSet, CityList, Event, EventSet, MAX_PLAYERS, Move, Role, Ruleset, Seat, Table,
        Tracks, Turn, View,
        rules::{self, Pieces, Pile, pieces},
    },
    outbreak::{City, CitySet, Colour, FULL, LinkChanges, PerCity, PerColour},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub ruleset: &'static Ruleset,
    pub turn: Turn,
    pub tracks: Tracks,
    pub links: LinkChanges,
    pub pawns: Pawns,
    pub stations: CitySet,
    pub cubes: Cubes,
    pub cured: PerColour<bool>,
    pub cards: Cards,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pawns {
    pub count: u8,
    /// By seat.
    pub roles: [Role; MAX_PLAYERS],
    pub cities: [City; MAX_PLAYERS],
    /// By role.
    seats: [Option<Seat>; Role::ALL.len()],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cubes {
    /// By colour: the cities with at least one cube, at least two, and three.
    pub stacks: [[CitySet; FULL as usize]; Colour::CLASSIC.len()],
    pub supply: [u8; Colour::CLASSIC.len()],
}

/// The player cards that can still be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cards {
    /// By seat.
    pub hands: [CardSet; MAX_PLAYERS],
    pub stored: [Option<Event>; MAX_PLAYERS],
    discarded: EventSet,
}

/// What the rules ask about the infection cards.
#[derive(Clone, Copy)]
pub struct InfectionFacts {
    pub discard: CitySet,
    pub deck_is_empty: bool,
    pub shown: CityList,
}

/// A board as the rules read it.
#[derive(Clone, Copy)]
pub struct BoardTable<'a> {
    pub board: &'a Board,
    pub infections: InfectionFacts,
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
            tracks: Tracks {
                outbreaks: view.outbreaks,
                epidemics: view.epidemics,
                epidemics_resolved: view.epidemics_resolved,
            },
            links: view.links,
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
            pawns,
            stations,
            cubes,
            cured,
            cards,
            ..
        } = self;
        rules::steps::spend(chosen, turn);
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
                    pawns,
                    stations,
                    cubes,
                    player_cards: cards,
                    infection_cards,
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

    /// The same for boards that differ only in the turn. Two others agree once in 2^64 or so.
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
        let links = self.links.pairs().iter();
        links.fold(print, |print, (a, b)| {
            mix(print, (a.index() << 8 | b.index()) as u64)
        })
    }
}

impl Pawns {
    #[inline]
    pub fn seat(&self, role: Role) -> Option<Seat> {
        self.seats[role as usize]
    }

    /// Where a role stands, if it is in the game.
    #[inline]
    pub fn city_of(&self, role: Role) -> Option<City> {
        self.seat(role).map(|seat| self.cities[seat.index()])
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Role, City)> + Clone {
        (0..self.count.into()).map(|seat: usize| (self.roles[seat], self.cities[seat]))
    }
}

impl pieces::Pawns for Pawns {
    #[inline]
    fn move_pawn(&mut self, seat: Seat, to: City) {
        self.cities[seat.index()] = to;
    }
}

impl pieces::Stations for CitySet {
    #[inline]
    fn place_station(&mut self, city: City, from: Option<City>) {
        *self = from.map_or(*self, |from| self.without(from)).with(city);
    }
}

impl pieces::CureMarkers for PerColour<bool> {
    fn cure(&mut self, colour: Colour) {
        self[colour] = true;
    }
}

impl Cubes {
    #[inline]
    fn set(&mut self, colour: Colour, city: City, count: u8) {
        for (cities, least) in self.stacks[colour as usize].iter_mut().zip(1..) {
            *cities = if count >= least {
                cities.with(city)
            } else {
                cities.without(city)
            };
        }
    }
}

impl pieces::Cubes for Cubes {
    #[inline]
    fn count(&self, colour: Colour, city: City) -> u8 {
        self.stacks[colour as usize]
            .iter()
            .map(|cities| u8::from(cities.contains(city)))
            .sum()
    }

    fn counts(&self, colour: Colour) -> PerCity<u8> {
        let mut counts = PerCity::filled(0);
        self.stacks[colour as usize]
            .into_iter()
            .flatten()
            .for_each(|city| counts[city] += 1);
        counts
    }

    #[inline]
    fn supply(&self, colour: Colour) -> u8 {
        self.supply[colour as usize]
    }

    #[inline]
    fn add(&mut self, colour: Colour, city: City, count: u8) {
        self.supply[colour as usize] -= count;
        self.set(colour, city, self.count(colour, city) + count);
    }

    #[inline]
    fn remove(&mut self, colour: Colour, city: City, count: u8) {
        self.supply[colour as usize] += count;
        self.set(colour, city, self.count(colour, city) - count);
    }
}

impl Cards {
    #[inline]
    pub fn receive(&mut self, card: Card, pile: Pile) {
        match (pile, card) {
            (Pile::Hand(seat), _) => self.hands[seat.index()].insert(card),
            (Pile::Stored(seat), _) => self.stored[seat.index()] = card.event(),
            (Pile::Discard, Card::Event(event)) => self.discarded.insert(event),
            _ => {}
        }
    }
}

impl pieces::PlayerCards for Cards {
    #[inline]
    fn move_card(&mut self, card: Card, from: Pile, to: Pile) {
        match (from, card) {
            (Pile::Hand(seat), _) => self.hands[seat.index()].remove(card),
            (Pile::Stored(seat), _) => self.stored[seat.index()] = None,
            (Pile::Discard, Card::Event(event)) => self.discarded.remove(event),
            _ => {}
        }
        self.receive(card, to);
    }
}

/// Stands in for the infection cards where only the board matters.
struct Untouched;

impl pieces::InfectionCards for Untouched {
    fn remove_discard(&mut self, _: City) {}
    fn show_top(&mut self) {}
    fn put_back(&mut self, _: CityList) {}
}

impl BoardTable<'_> {
    /// The board after a legal move, but for what that does to the decks.
    #[inline]
    pub fn after(&self, chosen: Move) -> Board {
        let mut after = *self.board;
        after.make(self, chosen, &mut Untouched);
        after
    }

    /// Another board, with the same infection cards.
    #[inline]
    pub fn with<'b>(&self, board: &'b Board) -> BoardTable<'b> {
        BoardTable {
            board,
            infections: self.infections,
        }
    }
}

impl Table for BoardTable<'_> {
    #[inline]
    fn ruleset(&self) -> &'static Ruleset {
        self.board.ruleset
    }

    #[inline]
    fn turn(&self) -> Turn {
        self.board.turn
    }

    #[inline]
    fn player_count(&self) -> usize {
        usize::from(self.board.pawns.count).min(MAX_PLAYERS)
    }

    #[inline]
    fn role(&self, seat: Seat) -> Role {
        self.board.pawns.roles[seat.index()]
    }

    #[inline]
    fn seat_of(&self, role: Role) -> Option<Seat> {
        self.board.pawns.seat(role)
    }

    #[inline]
    fn city(&self, seat: Seat) -> City {
        self.board.pawns.cities[seat.index()]
    }

    #[inline]
    fn hand(&self, seat: Seat) -> CardSet {
        self.board.cards.hands[seat.index()]
    }

    #[inline]
    fn stored(&self, seat: Seat) -> Option<Event> {
        self.board.cards.stored[seat.index()]
    }

    #[inline]
    fn links(&self, city: City) -> CitySet {
        self.board.links.neighbours(self.board.ruleset.map, city)
    }

    #[inline]
    fn stations(&self) -> CitySet {
        self.board.stations
    }

    #[inline]
    fn cubes(&self, colour: Colour, city: City) -> u8 {
        pieces::Cubes::count(&self.board.cubes, colour, city)
    }

    #[inline]
    fn is_cured(&self, colour: Colour) -> bool {
        self.board.cured[colour]
    }

    fn discarded_events(&self) -> EventSet {
        self.board.cards.discarded
    }

    fn infection_discard(&self) -> CitySet {
        self.infections.discard
    }

    fn infection_deck_is_empty(&self) -> bool {
        self.infections.deck_is_empty
    }

    fn shown_cards(&self) -> CityList {
        self.infections.shown
    }
}
