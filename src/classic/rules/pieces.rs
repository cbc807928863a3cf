//! What the rules may change: one small trait for each kind of piece.
//!
//! No rule lives behind these. They move what they are told to, and may panic if it is not there.

use crate::{
    classic::{Card, CityList, Field, Seat, Turn},
    outbreak::{City, Colour, LinkChanges, Map, PerCity},
};

/// A place for cards. Infection cards are never in a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pile {
    Deck,
    Discard,
    Hand(Seat),
    Stored(Seat),
    /// Epidemics drawn and not yet finished.
    Resolving,
    /// Infection cards that were drawn unseen, and those of them that have been turned up.
    FaceDown,
    Waiting,
    /// Out of the game.
    Removed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Top,
    Bottom,
}

pub trait Pawns {
    fn move_pawn(&mut self, seat: Seat, to: City);
}

pub trait Stations {
    /// Takes it from another city, or else from the supply.
    fn place_station(&mut self, city: City, from: Option<City>);
}

pub trait Cubes {
    fn count(&self, colour: Colour, city: City) -> u8;
    fn counts(&self, colour: Colour) -> PerCity<u8>;
    fn supply(&self, colour: Colour) -> u8;
    fn add(&mut self, colour: Colour, city: City, count: u8);
    fn remove(&mut self, colour: Colour, city: City, count: u8);
    /// Takes one from the supply, for a checkpoint.
    fn hold(&mut self, colour: Colour);
    fn return_held(&mut self, colour: Colour);
}

pub trait CureMarkers {
    fn cure(&mut self, colour: Colour);
}

/// The player cards that are not in the deck.
pub trait PlayerCards {
    fn move_card(&mut self, card: Card, from: Pile, to: Pile);
}

pub trait PlayerDeck {
    fn size(&self) -> usize;
    /// Moves the top card to the pile that `to` names for it.
    fn draw(&mut self, to: impl FnOnce(Card) -> Pile) -> Card;
    /// Drawn and not yet finished.
    fn epidemics_drawn(&self) -> u8;
    /// Takes one of those out of the game.
    fn finish_epidemic(&mut self);
}

/// What an ability may do to the infection cards.
pub trait InfectionCards {
    /// Takes a card of the discard pile out of the game.
    fn remove_discard(&mut self, card: City);
    /// Shows everyone the cards at one end of the deck, the outermost first, and leaves them there.
    fn show(&mut self, end: End, count: usize) -> CityList;
    /// Puts the cards that were shown back in this order, top first.
    fn put_back(&mut self, cards: CityList);
    /// Turns up the oldest face-down card, which then waits.
    fn turn_up(&mut self) -> Option<City>;
    fn discard_waiting(&mut self, card: City);
}

pub trait InfectionDeck: InfectionCards {
    fn is_empty(&self) -> bool;
    /// Shuffles the discard pile onto the deck. The cards to go `beneath` the rest are not
    /// shuffled, and the first is lowest. Returns how many cards went back.
    fn restack(&mut self, beneath: &[City]) -> usize;
    /// Discards a card from the deck, if it has one.
    fn turn_card(&mut self, end: End) -> Option<City>;
    /// Draws the top card unseen, and gives away only its colour.
    fn draw_face_down(&mut self, map: &Map) -> Option<Colour>;
}

/// Everything that an [`Ability`](crate::classic::ability::Ability) may change.
pub struct Pieces<'a> {
    pub turn: &'a mut Turn,
    pub links: &'a mut LinkChanges,
    pub field: &'a mut Field,
    pub pawns: &'a mut dyn Pawns,
    pub stations: &'a mut dyn Stations,
    pub cubes: &'a mut dyn Cubes,
    pub player_cards: &'a mut dyn PlayerCards,
    pub infection_cards: &'a mut dyn InfectionCards,
    /// The infection cards that it has let everyone see.
    pub shown: CityList,
}
