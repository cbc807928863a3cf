//! What a move needs of players who are not on turn, and what they have refused.

use crate::{
    classic::{Card, CardSet, Move, Seat, Table},
    engine::BitSet,
};

/// One thing that takes a player's leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Favour {
    /// To move or pick this pawn.
    Pawn(Seat),
    /// To take or play this card of theirs.
    Card(Seat, Card),
}

impl Favour {
    /// Those that a legal move needs: a card, and then a pawn.
    pub fn needed_by(table: &impl Table, chosen: Move) -> [Option<Self>; 2] {
        let pawn = |role| table.seat_of(role).map(Self::Pawn);
        match chosen {
            Move::Travel(trip) => [None, trip.dispatched.and_then(pawn)],
            Move::Take { card, from } => {
                [table.seat_of(from).map(|seat| Self::Card(seat, card)), None]
            }
            Move::Play(play) => {
                let card = |event| Some(Self::Card(table.holder(event)?, Card::Event(event)));
                [play.event().and_then(card), play.pawn().and_then(pawn)]
            }
            _ => [None; 2],
        }
    }

    pub fn seat(self) -> Seat {
        let (Self::Pawn(seat) | Self::Card(seat, _)) = self;
        seat
    }
}

/// A set of favours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Favours {
    pawns: BitSet<Seat>,
    cards: CardSet,
}

impl Favours {
    /// Every one that could be asked of these players.
    pub fn all_of(table: &impl Table, seats: BitSet<Seat>) -> Self {
        let held =
            |seat| table.hand(seat) | table.stored(seat).map(Card::Event).into_iter().collect();
        Self {
            pawns: seats,
            cards: (seats.iter().map(held)).fold(CardSet::default(), |all, more| all | more),
        }
    }

    pub fn insert(&mut self, favour: Favour) {
        match favour {
            Favour::Pawn(seat) => self.pawns.insert(seat),
            Favour::Card(_, card) => self.cards.insert(card),
        }
    }

    pub fn contains(self, favour: Favour) -> bool {
        match favour {
            Favour::Pawn(seat) => self.pawns.contains(seat),
            Favour::Card(_, card) => self.cards.contains(card),
        }
    }

    /// Whether a legal move needs any of them.
    #[inline]
    pub fn meet(self, table: &impl Table, chosen: Move) -> bool {
        let needed = || Favour::needed_by(table, chosen).into_iter().flatten();
        self != Self::default() && needed().any(|favour| self.contains(favour))
    }
}
