//! Whether to spend an action only to learn what a face-down card is. A search sees the cubes that a
//! test saves but not its answer, so each answer is supposed in its turn.

use super::{Advisor, Draws, Model, Network, Sampler, pruning, search::Search};
use crate::{
    classic::{Card, CardSet, DeckPile, Move, Phase, Target},
    outbreak::{City, CitySet, Link},
};

/// Of the searches that are compared.
const BEAM: usize = 12;

/// Has this card come up.
struct Supposing(City);

impl Draws for Supposing {
    fn player_card(&mut self, pile: DeckPile, cards: CardSet) -> Card {
        Sampler(0).player_card(pile, cards)
    }

    fn infection_card(&mut self, layer: CitySet) -> City {
        match layer.contains(self.0) {
            true => self.0,
            false => Sampler(0).infection_card(layer),
        }
    }

    fn bridge(&mut self, pairs: &[Link]) -> Link {
        pairs[0]
    }
}

impl Advisor<'_> {
    /// The start of `turn` and then such an action, if that does better where it can first be taken.
    pub(super) fn enquire(&self, start: &Model, turn: &[Move]) -> Option<Vec<Move>> {
        let suspects = *start.decks.infection.suspects.0.first()?;
        let card = start
            .board
            .field
            .silent
            .iter()
            .find(|card| card.city.is_none())?;
        let at_risk = start.board.overflowed_by(card.colour, card.cubes);
        (!(suspects & at_risk).is_empty()).then_some(())?;
        let (made, model, enquiry) = (0..turn.len()).find_map(|made| {
            let model = start.after(&turn[..made]);
            let mut deeds = Vec::new();
            if model.phase() == Some(Phase::Actions) && model.board.turn.actions_left > 0 {
                pruning::list_deeds(&model.table(), &mut deeds);
            }
            let found = deeds
                .into_iter()
                .find(|deed| deed.target() == Some(Target::Infections));
            Some((made, model, found?))
        })?;
        let chance = |model: &Model| {
            let search = Search::run(self, model, BEAM);
            Network::chance(search.judged(model, BEAM)[0].score)
        };
        let knowing = |city| {
            let mut model = model;
            model.play(enquiry, &mut Supposing(city));
            chance(&model)
        };
        let informed = suspects.iter().map(knowing).sum::<f32>() / suspects.len() as f32;
        (informed > chance(&model)).then(|| [&turn[..made], &[enquiry]].concat())
    }
}
