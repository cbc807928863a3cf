//! Both decks as the table knows them. A hidden card is decided only as it is drawn.

use tinyvec::ArrayVec;

use super::pieces::Cards;
use crate::{
    bots::Sampler,
    classic::{
        Card, CardSet, CityList, DeckPile, MAX_EPIDEMICS, MAX_LISTED_CARDS, Suspects, Table, View,
        rules::{
            Pile,
            pieces::{self, End},
        },
    },
    outbreak::{City, CitySet, Colour, Link, Map},
};

/// The setup's, one for each epidemic, and three sets of shown or traced cards.
const MAX_LAYERS: usize = 1 + MAX_EPIDEMICS + 3 * MAX_LISTED_CARDS;

/// Decides which of the cards that could come does.
pub trait Draws {
    fn player_card(&mut self, pile: DeckPile, cards: CardSet) -> Card;
    fn infection_card(&mut self, layer: CitySet) -> City;
    fn bridge(&mut self, pairs: &[Link]) -> Link;

    /// That of a card drawn face down.
    fn colour(&mut self, layer: CitySet, map: &Map) -> Colour {
        map.colour(self.infection_card(layer))
    }
}

impl Draws for Sampler {
    #[inline(always)]
    fn player_card(&mut self, pile: DeckPile, cards: CardSet) -> Card {
        let epidemic = self.below(pile.cards.into()) < pile.epidemics.into();
        let place = self.below(cards.len());
        if epidemic {
            return Card::Epidemic;
        }
        let card = match place.checked_sub(cards.cities().len()) {
            None => cards.cities().iter().nth(place).map(Card::City),
            Some(place) => cards.events().iter().nth(place).map(Card::Event),
        };
        card.expect("a pile that is not all epidemics holds some card")
    }

    #[inline(always)]
    fn infection_card(&mut self, layer: CitySet) -> City {
        layer
            .iter()
            .nth(self.below(layer.len()))
            .expect("no layer is empty")
    }

    fn bridge(&mut self, pairs: &[Link]) -> Link {
        pairs[self.below(pairs.len())]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decks {
    pub infection: InfectionDeck,
    pub player: PlayerDeck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InfectionDeck {
    /// Bottom first.
    pub layers: ArrayVec<[CitySet; MAX_LAYERS]>,
    pub discard: CitySet,
    /// A face-down card stays in its layer until it is turned up or worked out. So one that might be
    /// it is drawn a little more often here than it would be.
    pub suspects: Suspects,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerDeck {
    pub cards: CardSet,
    /// Bottom first.
    pub piles: ArrayVec<[DeckPile; MAX_EPIDEMICS]>,
    epidemics_drawn: u8,
}

impl Decks {
    pub fn of(view: &View) -> Self {
        let mut infection = InfectionDeck {
            layers: ArrayVec::new(),
            discard: view.infection_discard(),
            suspects: view.suspects,
        };
        for layer in view.infection_deck_layers() {
            infection.stack(layer);
        }
        let player = PlayerDeck {
            cards: view.player_deck,
            piles: view.player_piles,
            epidemics_drawn: view.epidemics_drawn,
        };
        Self { infection, player }
    }
}

impl PlayerDeck {
    pub fn size(&self) -> usize {
        self.piles.iter().map(|pile| usize::from(pile.cards)).sum()
    }
}

impl InfectionDeck {
    /// A written position may have more layers than fit. The deepest are then treated as one.
    fn make_room(&mut self) {
        if self.layers.len() == MAX_LAYERS {
            let deepest = self.layers.remove(0);
            self.layers[0] = self.layers[0] | deepest;
        }
    }

    /// Takes out these cards, and the face-down ones that can be worked out.
    fn leave_out(&mut self, cards: CitySet) {
        let gone = cards | self.suspects.worked_out();
        self.layers
            .iter_mut()
            .for_each(|layer| *layer = *layer - gone);
        self.layers.retain(|layer| !layer.is_empty());
    }

    fn stack(&mut self, layer: CitySet) {
        self.make_room();
        self.layers.extend((!layer.is_empty()).then_some(layer));
    }

    fn stack_shown(&mut self, cards: CityList) {
        for card in cards.into_iter().rev() {
            self.stack(CitySet::of(card));
        }
    }

    /// Top first, if they have been shown.
    pub fn top_cards(&self) -> CityList {
        self.layers
            .iter()
            .rev()
            .copied()
            .flatten()
            .take(MAX_LISTED_CARDS)
            .collect()
    }
}

/// The infection deck, with what decides its cards.
pub struct InfectionDrawer<'a, D>(pub &'a mut InfectionDeck, pub &'a mut D);

impl<D: Draws> InfectionDrawer<'_, D> {
    #[inline]
    fn take(&mut self, end: End) -> Option<City> {
        let Self(deck, draws) = self;
        let index = if end == End::Bottom {
            0
        } else {
            deck.layers.len().saturating_sub(1)
        };
        let layer = deck.layers.get_mut(index)?;
        let card = draws.infection_card(*layer);
        layer.remove(card);
        if layer.is_empty() {
            deck.layers.remove(index);
        }
        if !deck.suspects.0.is_empty() {
            deck.suspects.rule_out(card);
            deck.leave_out(CitySet::EMPTY);
        }
        Some(card)
    }
}

impl<D: Draws> pieces::InfectionCards for InfectionDrawer<'_, D> {
    fn remove_discard(&mut self, card: City) {
        self.0.discard.remove(card);
    }

    fn show(&mut self, end: End, count: usize) -> CityList {
        let cards: CityList = (0..count).map_while(|_| self.take(end)).collect();
        match end {
            End::Top => self.0.stack_shown(cards),
            End::Bottom => cards.into_iter().rev().for_each(|card| {
                self.0.make_room();
                self.0.layers.insert(0, CitySet::of(card));
            }),
        }
        cards
    }

    fn turn_up(&mut self) -> Option<City> {
        let Self(deck, draws) = self;
        let card = draws.infection_card(*deck.suspects.0.first()?);
        deck.suspects.turn_up(card);
        deck.leave_out(CitySet::of(card));
        Some(card)
    }

    fn discard_waiting(&mut self, card: City) {
        self.0.discard.insert(card);
    }

    fn put_back(&mut self, cards: CityList) {
        let beneath = self.0.layers.len() - cards.len();
        self.0.layers.truncate(beneath);
        self.0.stack_shown(cards);
    }
}

impl<D: Draws> pieces::InfectionDeck for InfectionDrawer<'_, D> {
    fn is_empty(&self) -> bool {
        self.0.layers.is_empty()
    }

    fn restack(&mut self, beneath: &[City]) -> usize {
        let discards = std::mem::take(&mut self.0.discard);
        beneath
            .iter()
            .for_each(|&card| self.0.stack(CitySet::of(card)));
        self.0.stack(discards - beneath.iter().copied().collect());
        discards.len()
    }

    fn draw_face_down(&mut self, map: &Map) -> Option<Colour> {
        let Self(deck, draws) = self;
        let layer = *deck.layers.last()?;
        let colour = draws.colour(layer, map);
        deck.suspects.add(layer & map.cities_of(colour));
        deck.leave_out(CitySet::EMPTY);
        Some(colour)
    }

    #[inline]
    fn turn_card(&mut self, end: End) -> Option<City> {
        let card = self.take(end)?;
        self.0.discard.insert(card);
        Some(card)
    }
}

/// The player deck, with what decides its cards and the hands that they go to.
pub struct PlayerDrawer<'a, D>(pub &'a mut PlayerDeck, pub &'a mut D, pub &'a mut Cards);

impl<D: Draws> pieces::PlayerDeck for PlayerDrawer<'_, D> {
    fn size(&self) -> usize {
        self.0.size()
    }

    #[inline]
    fn draw(&mut self, to: impl FnOnce(Card) -> Pile) -> Card {
        let Self(deck, draws, cards) = self;
        let pile = deck
            .piles
            .last_mut()
            .expect("nobody draws from an empty deck");
        let card = draws.player_card(*pile, deck.cards);
        let epidemic = u8::from(card == Card::Epidemic);
        pile.cards -= 1;
        pile.epidemics -= epidemic;
        if pile.cards == 0 {
            deck.piles.pop();
        }
        deck.epidemics_drawn += epidemic;
        deck.cards.remove(card);
        cards.receive(card, to(card));
        card
    }

    fn epidemics_drawn(&self) -> u8 {
        self.0.epidemics_drawn
    }

    fn finish_epidemic(&mut self) {
        self.0.epidemics_drawn -= 1;
    }
}
