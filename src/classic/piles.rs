//! Decks, discard piles and hands: each card entity knows its pile and its height in it.

use bevy::{ecs::system::SystemParam, prelude::*};
use tinyvec::ArrayVec;

use super::{Seat, pieces::Face};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pile {
    Deck,
    Discard,
    Hand(Seat),
    Stored(Seat),
    /// Epidemics drawn and not yet finished.
    Resolving,
    /// Out of the game.
    Removed,
}

/// Where a card is. The heights in one pile run from zero at the bottom, without gaps.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub pile: Pile,
    pub height: u8,
    /// In a deck: the players know that this card and those above lie over all the rest.
    pub starts_layer: bool,
}

impl Place {
    /// Writes `card` at this height of `stack`, which grows to hold it.
    pub fn put<T: Default>(self, card: T, stack: &mut Stack<T>) {
        let height = usize::from(self.height);
        stack.set_len(stack.len().max(height + 1));
        stack[height] = card;
    }

    /// Cards for one pile, given bottom first.
    pub fn pile<T: Send + Sync>(
        pile: Pile,
        cards: impl IntoIterator<Item = T>,
    ) -> Vec<(Face<T>, Self)> {
        let place = |(card, height)| {
            (
                Face(card),
                Self {
                    pile,
                    height,
                    starts_layer: false,
                },
            )
        };
        cards.into_iter().zip(0..).map(place).collect()
    }

    /// Cards for a deck, given as its known layers, top first.
    pub fn deck<T: Copy + Send + Sync>(layers: &[Vec<T>]) -> Vec<(Face<T>, Self)> {
        let cards = layers
            .iter()
            .rev()
            .flat_map(|layer| layer.iter().rev().enumerate());
        let place = |((depth, &card), height)| {
            (
                Face(card),
                Self {
                    pile: Pile::Deck,
                    height,
                    starts_layer: depth == 0,
                },
            )
        };
        cards.zip(0..).map(place).collect()
    }
}

/// A deck's layers, gathered from its cards in any order. Each bit is a height.
#[derive(Default)]
pub struct Layers {
    cards: u64,
    starts: u64,
}

impl Layers {
    pub fn note(&mut self, place: Place) {
        self.cards |= 1 << place.height;
        self.starts |= u64::from(place.starts_layer) << place.height;
    }

    /// The heights in each layer, bottom first.
    pub fn heights(mut self) -> impl Iterator<Item = u64> {
        std::iter::from_fn(move || {
            let above = self.starts & self.cards & self.cards.checked_sub(1)?;
            let layer = self.cards & !above & above.wrapping_sub(1);
            self.cards -= layer;
            Some(layer)
        })
    }
}

/// Room for the larger deck, 59 cards.
pub type Stack<T> = ArrayVec<[T; 64]>;

/// Every card of one kind.
#[derive(SystemParam)]
pub struct Piles<'w, 's, T: Send + Sync + 'static, Other: Send + Sync + 'static> {
    cards: Query<'w, 's, (&'static Face<T>, &'static mut Place), Without<Face<Other>>>,
}

impl<T, Other> Piles<'_, '_, T, Other>
where
    T: Copy + Default + PartialEq + Send + Sync,
    Other: Send + Sync,
{
    /// In no particular order.
    pub fn all(&self) -> impl Iterator<Item = (T, Place)> {
        self.cards.iter().map(|(face, place)| (face.0, *place))
    }

    /// The cards of `pile`, bottom first.
    pub fn list(&self, pile: Pile) -> Stack<T> {
        self.stack(pile, |card, _| card)
    }

    /// The deck bottom first, each card with its layer, counted from 1 at the bottom.
    fn layered_deck(&self) -> impl Iterator<Item = (T, u8)> + use<T, Other> {
        let deck = self.stack(Pile::Deck, |card, place| {
            (card, place.starts_layer || place.height == 0)
        });
        deck.into_iter().scan(0, |layer, (card, starts_layer)| {
            *layer += u8::from(starts_layer);
            Some((card, *layer))
        })
    }

    /// The deck as its layers, top first.
    pub fn layers(&self) -> Vec<Vec<T>> {
        let deck: Vec<_> = self.layered_deck().collect();
        let layers = deck.chunk_by(|a, b| a.1 == b.1).rev();
        layers
            .map(|layer| layer.iter().rev().map(|&(card, _)| card).collect())
            .collect()
    }

    fn stack<U: Default>(&self, pile: Pile, item: impl Fn(T, Place) -> U) -> Stack<U> {
        let mut items: [U; 64] = std::array::from_fn(|_| U::default());
        let mut count = 0;
        for (card, place) in self.all().filter(|(_, place)| place.pile == pile) {
            items[usize::from(place.height)] = item(card, place);
            count += 1;
        }
        Stack::from_array_len(items, count)
    }

    /// Moves `card` from one pile to the top of another. Of cards that look alike, the highest.
    pub fn shift(&mut self, card: T, from: Pile, to: Pile) {
        self.lay(card, from, to, false);
    }

    /// Moves the top card of `from`, if there is one, to the top of `to`.
    pub fn shift_top(&mut self, from: Pile, to: impl FnOnce(T) -> Pile) -> Option<T> {
        let (card, _) = self
            .all()
            .filter(|(_, place)| place.pile == from)
            .max_by_key(|(_, place)| place.height)?;
        self.shift(card, from, to(card));
        Some(card)
    }

    /// Puts `cards`, given bottom first, on the deck as one layer.
    pub fn stack_layer(&mut self, cards: &[T], from: Pile) {
        for (index, &card) in cards.iter().enumerate() {
            self.lay(card, from, Pile::Deck, index == 0);
        }
    }

    fn lay(&mut self, card: T, from: Pile, to: Pile, starts_layer: bool) {
        let (mut taken, mut height) = (None, 0);
        self.all().for_each(|(held, place)| {
            if held == card && place.pile == from {
                taken = taken.max(Some(place.height));
            }
            height += u8::from(place.pile == to);
        });
        let (Some(taken), height) = (taken, height.saturating_sub(u8::from(from == to))) else {
            return;
        };
        self.cards
            .iter_mut()
            .filter(|(_, place)| place.pile == from)
            .for_each(|(_, mut place)| {
                if place.height == taken {
                    *place = Place {
                        pile: to,
                        height,
                        starts_layer,
                    };
                } else if place.height > taken {
                    place.height -= 1;
                }
            });
    }
}
