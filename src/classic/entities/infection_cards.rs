//! The infection cards, as the rules move them.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::piles::{Cards, InfectionCard};
use crate::{
    classic::{
        CityList, Suspects,
        rules::{
            Pile,
            pieces::{self, End},
        },
    },
    engine::Chance,
    outbreak::{City, CitySet, Colour, Map},
};

#[derive(Resource)]
pub struct Shuffler(pub Chance);

/// What the table can tell of the face-down cards.
#[derive(Resource, Default)]
pub struct Suspicion(pub Suspects);

/// The infection cards, and the chance that shuffles them.
#[derive(SystemParam)]
pub struct InfectionCards<'w, 's> {
    pub(super) cards: Cards<'w, 's, InfectionCard>,
    pub(super) shuffler: ResMut<'w, Shuffler>,
    pub(super) suspicion: ResMut<'w, Suspicion>,
}

impl InfectionCards<'_, '_> {
    fn find(&self, pile: Pile, city: City) -> Entity {
        self.cards.find(pile, |card| card.0 == city)
    }

    /// Moves a card from the deck, for everyone to see.
    fn take(&mut self, end: End, to: Pile) -> Option<City> {
        let InfectionCard(city) = self.cards.take(end, |_| to)?;
        self.suspicion.0.rule_out(city);
        Some(city)
    }

    /// Lifts cards off one end of the deck, and returns them outermost first.
    fn lift(&mut self, end: End, count: usize) -> CityList {
        (0..count)
            .map_while(|_| self.take(end, Pile::Resolving))
            .collect()
    }

    /// Everyone has seen the lifted cards, so each goes back as a layer of its own.
    fn lay_back(&mut self, end: End, cards: CityList) {
        for city in cards.into_iter().rev() {
            let card = self.find(Pile::Resolving, city);
            match end {
                End::Top => self.cards.stack([card].into_iter()),
                End::Bottom => self.cards.tuck(card),
            }
        }
    }
}

impl pieces::InfectionCards for InfectionCards<'_, '_> {
    fn remove_discard(&mut self, city: City) {
        self.cards
            .put(self.find(Pile::Discard, city), Pile::Removed);
    }

    fn show(&mut self, end: End, count: usize) -> CityList {
        let cards = self.lift(end, count);
        self.lay_back(end, cards);
        cards
    }

    fn put_back(&mut self, cards: CityList) {
        self.lift(End::Top, cards.len());
        self.lay_back(End::Top, cards);
    }

    fn turn_up(&mut self) -> Option<City> {
        let card = *self.cards.pile(Pile::FaceDown).first()?;
        let InfectionCard(city) = self.cards.face(card);
        self.cards.put(card, Pile::Waiting);
        self.suspicion.0.turn_up(city);
        Some(city)
    }

    fn discard_waiting(&mut self, city: City) {
        self.cards
            .put(self.find(Pile::Waiting, city), Pile::Discard);
    }
}

impl pieces::InfectionDeck for InfectionCards<'_, '_> {
    fn is_empty(&self) -> bool {
        self.cards.pile(Pile::Deck).is_empty()
    }

    fn restack(&mut self, beneath: &[City]) -> usize {
        for &city in beneath {
            self.cards
                .stack([self.find(Pile::Discard, city)].into_iter());
        }
        let mut discards = self.cards.pile(Pile::Discard).to_vec();
        self.shuffler.0.shuffle(&mut discards);
        self.cards.stack(discards.iter().copied());
        beneath.len() + discards.len()
    }

    fn turn_card(&mut self, end: End) -> Option<City> {
        self.take(end, Pile::Discard)
    }

    fn draw_face_down(&mut self, map: &Map) -> Option<Colour> {
        let layer: CitySet = self.cards.top_layer().map(|card| card.0).collect();
        let colour = map.colour(self.cards.take(End::Top, |_| Pile::FaceDown)?.0);
        self.suspicion.0.add(layer & map.cities_of(colour));
        Some(colour)
    }
}
