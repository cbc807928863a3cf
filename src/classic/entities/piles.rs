//! Decks, discard piles and hands. Each is an entity that holds its cards, bottom first.

use std::marker::PhantomData;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    classic::{
        Card, MAX_PLAYERS, Seat,
        rules::{
            Pile,
            pieces::{self, End},
        },
    },
    engine::placement::{At, Holds, Placed},
    outbreak::City,
};

#[derive(Component, Clone, Copy)]
pub struct PlayerCard(pub Card);

#[derive(Component, Clone, Copy)]
pub struct InfectionCard(pub City);

/// Which pile an entity is.
#[derive(Component, Clone, Copy)]
pub struct CardPile(pub Pile);

const SHARED_PILES: [Pile; 6] = [
    Pile::Deck,
    Pile::Discard,
    Pile::Resolving,
    Pile::Removed,
    Pile::FaceDown,
    Pile::Waiting,
];

/// The piles of one kind of card. It counts as changed whenever one of them does.
#[derive(Resource)]
pub struct Piles<C: Component> {
    entities: [Entity; SHARED_PILES.len() + 2 * MAX_PLAYERS],
    /// The sizes of the deck's layers, bottom first. The players know which cards lie in each, or
    /// how many epidemics, but not in what order.
    pub layers: Vec<usize>,
    card: PhantomData<C>,
}

impl<C: Component> Piles<C> {
    /// Spawns the piles, with a hand and a store for each of `seats`, and `cards` out of the game.
    pub fn spawn(ecs: &mut World, seats: usize, cards: impl Iterator<Item = C>) {
        let mut piles = Self {
            entities: [Entity::PLACEHOLDER; _],
            layers: Vec::new(),
            card: PhantomData,
        };
        let own = Seat::all(seats).flat_map(|seat| [Pile::Hand(seat), Pile::Stored(seat)]);
        for pile in SHARED_PILES.into_iter().chain(own) {
            piles.entities[Self::slot(pile)] =
                ecs.spawn((CardPile(pile), Holds::<C>::default())).id();
        }
        for card in cards {
            ecs.spawn((card, At::<C>::new(piles.entity(Pile::Removed))));
        }
        ecs.insert_resource(piles);
    }

    fn slot(pile: Pile) -> usize {
        match pile {
            Pile::Deck => 0,
            Pile::Discard => 1,
            Pile::Resolving => 2,
            Pile::Removed => 3,
            Pile::FaceDown => 4,
            Pile::Waiting => 5,
            Pile::Hand(seat) => SHARED_PILES.len() + 2 * seat.index(),
            Pile::Stored(seat) => SHARED_PILES.len() + 2 * seat.index() + 1,
        }
    }

    pub fn entity(&self, pile: Pile) -> Entity {
        self.entities[Self::slot(pile)]
    }

    /// Splits the deck's cards into its layers, all bottom first.
    pub fn split<'a>(&self, mut deck: &'a [Entity]) -> impl Iterator<Item = &'a [Entity]> {
        self.layers.iter().map(move |&size| {
            deck.split_off(..size)
                .expect("the layers add up to the deck")
        })
    }
}

/// Moves the cards of one kind.
#[derive(SystemParam)]
pub struct Cards<'w, 's, C: Component> {
    piles: ResMut<'w, Piles<C>>,
    cards: Placed<'w, 's, C>,
}

impl<C: Component + Copy> Cards<'_, '_, C> {
    pub(super) fn pile(&self, pile: Pile) -> &[Entity] {
        self.cards.at(self.piles.entity(pile))
    }

    /// Not for the deck, whose layers must be kept.
    pub(super) fn put(&mut self, card: Entity, pile: Pile) {
        self.piles.set_changed();
        self.cards.put(card, self.piles.entity(pile));
    }

    pub(super) fn find(&self, pile: Pile, wanted: impl Fn(C) -> bool) -> Entity {
        let found = self.cards.find(self.piles.entity(pile), wanted);
        found.expect("no rule moves a card that is not there")
    }

    /// Moves the card at one end of the deck to the pile that `to` names for it.
    pub(super) fn take(&mut self, end: End, to: impl FnOnce(C) -> Pile) -> Option<C> {
        let deck = self.pile(Pile::Deck);
        let (card, layer) = match end {
            End::Top => (*deck.last()?, self.piles.layers.len() - 1),
            End::Bottom => (*deck.first()?, 0),
        };
        self.piles.layers[layer] -= 1;
        if self.piles.layers[layer] == 0 {
            self.piles.layers.remove(layer);
        }
        let face = self.cards.get(card);
        self.put(card, to(face));
        Some(face)
    }

    /// Puts cards from other piles on the deck as one layer, the first of them lowest.
    pub(super) fn stack(&mut self, layer: impl ExactSizeIterator<Item = Entity>) {
        if layer.len() > 0 {
            self.piles.layers.push(layer.len());
        }
        layer.for_each(|card| self.put(card, Pile::Deck));
    }

    /// Puts a card from another pile under the deck, as a layer of its own.
    pub(super) fn tuck(&mut self, card: Entity) {
        self.piles.layers.insert(0, 1);
        self.cards.put_beneath(card, self.piles.entity(Pile::Deck));
    }

    pub(super) fn top_layer(&self) -> impl Iterator<Item = C> {
        let size = self.piles.layers.last().copied().unwrap_or(0);
        let cards = self.pile(Pile::Deck).iter().rev().take(size);
        cards.map(|&card| self.cards.get(card))
    }

    pub(super) fn face(&self, card: Entity) -> C {
        self.cards.get(card)
    }

    pub(super) fn all(&self) -> impl Iterator<Item = (Entity, C)> {
        self.cards.all()
    }

    /// Deals every card afresh, each pile bottom first. `layers` are the deck's.
    pub(super) fn rearrange(
        &mut self,
        cards: &[(Entity, Pile)],
        layers: impl Iterator<Item = usize>,
    ) {
        let places: Vec<_> = cards
            .iter()
            .map(|&(card, pile)| (card, self.piles.entity(pile)))
            .collect();
        self.cards.rearrange(&places);
        self.piles.layers.clear();
        self.piles.layers.extend(layers.filter(|&size| size > 0));
    }
}

pub type PlayerCards<'w, 's> = Cards<'w, 's, PlayerCard>;

impl pieces::PlayerCards for PlayerCards<'_, '_> {
    fn move_card(&mut self, card: Card, from: Pile, to: Pile) {
        assert!(
            from != Pile::Deck && to != Pile::Deck,
            "only a draw touches the deck"
        );
        self.put(self.find(from, |held| held.0 == card), to);
    }
}

impl pieces::PlayerDeck for PlayerCards<'_, '_> {
    fn size(&self) -> usize {
        self.pile(Pile::Deck).len()
    }

    fn draw(&mut self, to: impl FnOnce(Card) -> Pile) -> Card {
        self.take(End::Top, |card| to(card.0))
            .expect("nobody draws from an empty deck")
            .0
    }

    fn epidemics_drawn(&self) -> u8 {
        self.pile(Pile::Resolving).len() as u8
    }

    fn finish_epidemic(&mut self) {
        self.put(self.find(Pile::Resolving, |_| true), Pile::Removed);
    }
}
