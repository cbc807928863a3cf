//! The contract between a game's rules and everything that drives them.

/// One thing that happened, and what the table knew just after it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry<H, V> {
    pub what: H,
    pub view: V,
}

/// Whether a move showed the players something that they did not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secrets {
    Kept,
    Revealed,
}

/// A game in progress. The same position and moves always give the same game.
pub trait Game: Sized + Send + Sync + 'static {
    /// A checked moment from which play can start.
    type Position: Clone + PartialEq + Send + Sync;
    type Move: Copy + PartialEq + Send + Sync;
    type Refusal: std::fmt::Debug;
    /// What the table knows: nothing in it depends on the order of a hidden deck.
    type View: Copy + Send + Sync;
    type Happening: Send + Sync;

    /// Lays out `position` and runs the rules until someone has a choice.
    fn start(position: &Self::Position) -> Self;

    /// The only way to change a game: makes the move and runs on to the next choice, or refuses it and
    /// changes nothing.
    fn play(&mut self, chosen: Self::Move) -> Result<Secrets, Self::Refusal>;

    fn view(&self) -> Self::View;

    /// The number of the turn, counted from one, and how the game ended if it has.
    fn standing(view: &Self::View) -> (u16, Option<super::Outcome>);

    /// Every move that `play` would accept.
    fn legal_moves(&self) -> Vec<Self::Move>;

    /// The present moment, hidden decks included. Starting from it gives the same game.
    fn position(&mut self) -> Self::Position;

    /// What has happened since the last call, oldest first.
    fn take_journal(&mut self) -> Vec<Entry<Self::Happening, Self::View>>;
}

/// One condition of a move.
#[inline]
pub fn require<R>(holds: bool, otherwise: R) -> Result<(), R> {
    if holds { Ok(()) } else { Err(otherwise) }
}
