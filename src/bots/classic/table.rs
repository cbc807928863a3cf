//! A board as the rules read it.

use super::Board;
use crate::{
    classic::{
        CardSet, CityList, Event, EventSet, Field, MAX_PLAYERS, Move, Role, Ruleset, Seat, Table,
        Turn,
        rules::pieces::{self, End},
    },
    outbreak::{City, CitySet, Colour},
};

/// What the rules ask about the infection cards.
#[derive(Clone, Copy)]
pub struct InfectionFacts {
    pub discard: CitySet,
    pub deck_is_empty: bool,
    pub shown: CityList,
}

#[derive(Clone, Copy)]
pub struct BoardTable<'a> {
    pub board: &'a Board,
    pub infections: InfectionFacts,
}

/// Stands in for the infection cards where only the board matters.
struct Untouched;

impl pieces::InfectionCards for Untouched {
    fn remove_discard(&mut self, _: City) {}
    fn show(&mut self, _: End, _: usize) -> CityList {
        CityList::new()
    }
    fn put_back(&mut self, _: CityList) {}
    fn turn_up(&mut self) -> Option<City> {
        None
    }
    fn discard_waiting(&mut self, _: City) {}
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
    fn field(&self) -> &Field {
        &self.board.field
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
