//! How near each cure is, and whether enough cards are left for it.

use super::{Card, CardSet, View};
use crate::outbreak::Colour;

/// The prospects of one cure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CureOutlook {
    /// Cards of the colour in hands and in the deck. Everyone can count these from the
    /// discard pile, so the figure gives no private hand away.
    pub cards_left: usize,
    /// The fewest cards with which anyone in this team can cure.
    pub cards_needed: usize,
}

impl CureOutlook {
    pub fn is_possible(self) -> bool {
        self.cards_left >= self.cards_needed
    }
}

impl View {
    pub fn cure_outlook(&self, colour: Colour) -> CureOutlook {
        let in_play = self
            .players
            .iter()
            .fold(self.player_deck, |cards, player| cards | player.hand);
        let needs = self
            .players
            .iter()
            .map(|player| self.ruleset.cure_cost(player.role));
        CureOutlook {
            cards_left: in_play.of_colour(self.map(), colour).len(),
            cards_needed: needs.min().expect("a game has players"),
        }
    }

    /// Whether losing one more card of `colour` would make its cure impossible.
    pub fn has_no_card_to_spare(&self, colour: Colour) -> bool {
        let outlook = self.cure_outlook(colour);
        !self.cured[colour] && outlook.cards_left == outlook.cards_needed
    }

    /// A cure that losing all of `cards` would make impossible.
    pub fn cure_lost_with_all(&self, cards: CardSet) -> Option<Colour> {
        Colour::CLASSIC.into_iter().find(|&colour| {
            let outlook = self.cure_outlook(colour);
            let spare = outlook.cards_left.checked_sub(outlook.cards_needed);
            let lost = cards.of_colour(self.map(), colour).len();
            !self.cured[colour] && spare.is_some_and(|spare| lost > spare)
        })
    }

    /// The cure that losing `card` would make impossible.
    pub fn cure_lost_with(&self, card: Card) -> Option<Colour> {
        self.cure_lost_with_all(CardSet::of(card))
    }
}
