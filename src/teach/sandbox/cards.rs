//! Stacking the sandbox's decks.

use super::{Pile, SandboxPosition};
use crate::{
    classic::{CARDS_PER_DRAW, Card, CardSet, DeckPile, Fault, Scenario, Table},
    outbreak::{City, CitySet},
    teach::Story,
};

impl SandboxPosition {
    /// Shuffles every hand back into the deck, where hands are not to be seen.
    pub fn without_hands(mut self) -> Self {
        self.players
            .iter_mut()
            .for_each(|player| player.hand = CardSet::default());
        self
    }

    /// Takes player cards out of the game, from wherever they are.
    pub fn take_out(&mut self, cards: CardSet) {
        for card in cards.sorted(self.ruleset.map) {
            self.toggle_player_card(card);
        }
        self.player_top.retain(|&card| !cards.contains(card));
        self.player_removed = self.player_removed | cards;
    }

    /// Stacks the next draw and the infection cards after it, as piles that the players know of.
    pub fn foretell(&mut self, drawn: Vec<Card>, turned: &[City]) {
        self.player_top = drawn;
        self.player_piles.clear();
        self.infection[Pile::Top as usize] = turned.to_vec();
        self.infection_piles = turned.iter().copied().map(CitySet::of).collect();
        let deck = self.view().map_or(0, |view| view.player_deck_size()) as u8;
        let cards = self.player_top.len() as u8;
        let epidemics = self.epidemics - self.epidemics_resolved;
        self.player_piles = vec![
            DeckPile {
                cards,
                epidemics: 0,
            },
            DeckPile {
                cards: deck.saturating_sub(cards),
                epidemics,
            },
        ];
    }

    pub fn pile(&self, pile: Pile) -> &[City] {
        &self.infection[pile as usize]
    }

    /// Moves an infection card to the end of `pile`, or back among the shuffled ones if it is there.
    pub fn toggle_card(&mut self, city: City, pile: Pile) {
        let there = self.pile(pile).contains(&city);
        self.pick_up(city);
        self.infection[pile as usize].extend((!there).then_some(city));
    }

    /// Takes an infection card from wherever it is.
    pub(super) fn pick_up(&mut self, city: City) {
        self.infection
            .iter_mut()
            .for_each(|cards| cards.retain(|&card| card != city));
        self.infection_removed.remove(city);
        self.field.traced.retain(|&card| card != city);
        if let Some(index) = self.silent.iter().position(|&card| card == city) {
            self.silent.remove(index);
            self.field.silent.remove(index);
        }
    }

    /// Stacks a player card under those already stacked, from wherever it is, or takes it back if it is one of them.
    pub fn toggle_player_card(&mut self, card: Card) {
        if card != Card::Epidemic {
            if self.player_top.contains(&card) {
                return self.player_top.retain(|&stacked| stacked != card);
            }
            self.player_discard.retain(|&discarded| discarded != card);
            self.player_removed = self.player_removed - CardSet::of(card);
            for player in &mut self.players {
                player.hand = player.hand - CardSet::of(card);
                player.stored.take_if(|event| Card::Event(*event) == card);
            }
        }
        self.player_top.push(card);
    }

    /// With a lesson's cards on top: no epidemic by chance, and unless an infection card is stacked,
    /// the one that does most harm.
    pub fn for_a_lesson(&self) -> Result<Scenario, Fault> {
        let (mut position, view) = (self.clone(), self.view()?);
        let cities = self.ruleset.map.cities();
        if position.pile(Pile::Top).is_empty() {
            let harm = |&city: &City| Story::of_one_cube(&view, city, None).outbreaks();
            cities
                .iter()
                .max_by_key(harm)
                .into_iter()
                .for_each(|city| position.toggle_card(city, Pile::Top));
        }
        // The turn's other infection cards are those that do least.
        let stacked = |position: &Self| {
            position
                .infection
                .iter()
                .flatten()
                .copied()
                .collect::<CitySet>()
        };
        let mut calm: Vec<_> = (view.infection_deck() - stacked(&position))
            .iter()
            .collect();
        calm.sort_by_key(|&city| {
            let near = view.links(city).with(city).iter();
            let colour = self.ruleset.map.colour(city);
            (
                self.cubes[colour][city],
                near.map(|near| self.cubes[colour][near]).sum::<u8>(),
            )
        });
        let rate = usize::from(self.ruleset.infection_rate(self.epidemics_resolved));
        let lacking = rate.saturating_sub(position.pile(Pile::Top).len());
        calm.into_iter()
            .take(lacking)
            .for_each(|city| position.toggle_card(city, Pile::Top));
        let spare = view
            .player_deck
            .sorted(view.map())
            .filter(|card| card.city().is_some() && !self.player_top.contains(card));
        position
            .player_top
            .extend(spare.take(CARDS_PER_DRAW.saturating_sub(self.player_top.len())));
        Ok(position.scenario())
    }
}
