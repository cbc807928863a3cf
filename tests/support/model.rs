//! Plays one game on the entities and on the computer's model, and compares them at every move.

use std::collections::{HashSet, VecDeque};

use cordon::testing::{
    bots::classic::{Draws, Model},
    engine::History,
    *,
};

/// The cards that the entities turned up.
#[derive(Default)]
struct Script {
    player: VecDeque<Card>,
    infection: VecDeque<City>,
    bridges: VecDeque<Link>,
    face_down: Option<Colour>,
}

impl Draws for Script {
    fn player_card(&mut self, _: DeckPile, _: CardSet) -> Card {
        self.player.pop_front().unwrap()
    }

    fn infection_card(&mut self, layer: CitySet) -> City {
        let card = self
            .infection
            .pop_front()
            .filter(|&city| layer.contains(city));
        card.expect("the card comes from the layer that the model expects")
    }

    fn bridge(&mut self, pairs: &[Link]) -> Link {
        self.bridges
            .pop_front()
            .filter(|link| pairs.contains(link))
            .unwrap()
    }

    fn colour(&mut self, _: CitySet, _: &Map) -> Colour {
        self.face_down.take().unwrap()
    }
}

/// Plays to the end. Every listed move must pass the check, and read back as it is written.
pub fn play_on_both(history: &mut History<Classic>, mut choose: impl FnMut(&View) -> Option<Move>) {
    let mut model = Model::of(&history.view());
    let mut listed = Vec::new();
    let seed = history.start().seed();
    while let Some(chosen) = choose(&history.view()) {
        let view = history.view();
        let legal = view.legal_moves();
        model.legal_moves(&mut listed);
        assert_eq!(listed.len(), legal.len(), "seed {seed}");
        assert_eq!(
            HashSet::<&Move>::from_iter(&listed),
            HashSet::from_iter(&legal),
            "seed {seed}"
        );
        assert!(
            legal.iter().all(|&legal| view.check(legal).is_ok()),
            "seed {seed}"
        );
        let here = view.active().city;
        assert_eq!(
            Colour::ALL.map(|colour| model.table().cubes(colour, here)),
            Colour::ALL.map(|colour| view.cubes(colour, here))
        );
        let written = chosen.written(view.map());
        assert_eq!(Move::read(&written, view.ruleset), Ok(chosen), "{written}");

        let known = history.journal().len();
        history.play(chosen).unwrap();
        let mut script = Script::default();
        for (before, entry) in history.journal()[known - 1..]
            .iter()
            .zip(&history.journal()[known..])
        {
            match entry.what {
                Happening::Drew(cards) => script.player.extend(cards),
                Happening::Turned(city) | Happening::Struck(city) => {
                    script.infection.push_back(city)
                }
                Happening::Played { shown, .. } => script.infection.extend(shown),
                Happening::Field(News::Surfaced(Exposure { city, .. }))
                    if !before.view.field.known_cases().contains(city) =>
                {
                    script.infection.push_back(city)
                }
                Happening::Field(News::DrewFaceDown(colour)) => script.face_down = Some(colour),
                Happening::Field(News::Bridged(links)) => script.bridges.extend(links),
                _ => {}
            }
        }
        model.play(chosen, &mut script);
        assert_eq!(
            model,
            Model::of(&history.view()),
            "seed {seed}, after {written}"
        );
    }
}
