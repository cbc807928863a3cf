//! The classic game, as `cordon replay` prints it.

use serde_json::{Value, json};

use super::{Reported, WORDS, by_colour, cubes, disease, or_none};
use crate::{
    classic::{Card, Classic, Event, Phase, Position, Seated, View, world},
    i18n::say,
    outbreak::{City, Colour},
};

impl Reported for Classic {
    fn state(view: &View, position: &Position) -> Value {
        let cities = |cities: &[City]| {
            cities
                .iter()
                .map(|&city| world().name(city))
                .collect::<Vec<_>>()
        };
        let cards = |cards: &[Card]| cards.iter().map(|card| card.name()).collect::<Vec<_>>();
        let player = |seated: &Seated| json!({"role": seated.role.name(), "city": world().name(seated.city), "hand": cards(&seated.hand), "stored": seated.stored.map(Event::name)});
        json!({
            "phase": view.phase.map(Phase::name),
            "active": view.active().role.name(),
            "actions_left": view.turn.actions_left,
            "outbreaks": view.outbreaks,
            "epidemics_resolved": view.epidemics_resolved,
            "infection_rate": view.infection_rate(),
            "cubes": cubes(world(), &view.cubes),
            "stations": cities(&Vec::from_iter(view.stations)),
            "diseases": by_colour(Colour::CLASSIC, |colour| view.disease(colour).name()),
            "players": Vec::from_iter(position.players().iter().map(player)),
            "player_deck": cards(&position.player_deck()),
            "infection_deck": cities(&position.infection_deck()),
            "player_discard": cards(&view.player_discard),
            "infection_discard": cities(&view.infection_discard),
        })
    }

    fn summary(view: &View) -> Vec<String> {
        let mut lines = vec![
            match view.turn.outcome() {
                Some(outcome) => WORDS.outcome(outcome),
                None => say!(
                    WORDS,
                    "replay-turn",
                    number = view.turn.number,
                    role = WORDS.role(view.active().role),
                    phase = view.phase.map_or("", |phase| phase.name()),
                    actions = view.turn.actions_left,
                ),
            },
            say!(
                WORDS,
                "replay-tracks",
                outbreaks = view.outbreaks,
                rate = view.infection_rate(),
                draws = view.draws_left()
            ),
            say!(
                WORDS,
                "replay-stations",
                cities = or_none(WORDS.cities(view.stations))
            ),
        ];
        lines.extend(
            Colour::CLASSIC
                .map(|colour| disease(world(), colour, view.disease(colour), &view.cubes[colour])),
        );
        lines.extend(view.players.iter().map(|player| {
            let stored = player
                .stored
                .map(|event| say!(WORDS, "replay-stored", event = WORDS.event(event)));
            let cards = or_none(
                WORDS.list(
                    player
                        .hand
                        .iter()
                        .map(|card| WORDS.card(card))
                        .chain(stored),
                ),
            );
            say!(
                WORDS,
                "replay-player",
                role = WORDS.role(player.role),
                city = WORDS.city(player.city),
                cards = cards
            )
        }));
        lines
    }
}
