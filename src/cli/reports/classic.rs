//! The classic game, as `cordon replay` prints it.

use serde_json::{Value, json};

use super::{Reported, WORDS, by_colour, cubes, disease, field, or_none};
use crate::{
    classic::{Card, Classic, Event, Phase, Position, Seated, View},
    i18n::say,
    outbreak::{City, Colour},
};

impl Reported for Classic {
    fn state(view: &View, position: &Position) -> Value {
        let cities = |cities: &[City]| {
            cities
                .iter()
                .map(|&city| view.map().name(city))
                .collect::<Vec<_>>()
        };
        let cards = |cards: &[Card]| {
            cards
                .iter()
                .map(|card| card.name(view.map()))
                .collect::<Vec<_>>()
        };
        let player = |seated: &Seated| {
            json!({
                "role": seated.role.name(),
                "city": view.map().name(seated.city),
                "hand": cards(&seated.hand),
                "stored": seated.stored.map(Event::name),
            })
        };
        let mut state = json!({
            "phase": view.phase.map(Phase::name),
            "active": view.active().role.name(),
            "actions_left": view.turn.actions_left,
            "outbreaks": view.outbreaks,
            "epidemics_resolved": view.epidemics_resolved,
            "infection_rate": view.infection_rate(),
            "cubes": cubes(view.map(), &view.cubes),
            "stations": cities(&Vec::from_iter(view.stations)),
            "diseases": by_colour(Colour::CLASSIC, |colour| view.disease(colour).name()),
            "players": Vec::from_iter(position.players().iter().map(player)),
            "player_deck": cards(&position.player_deck()),
            "infection_deck": cities(&position.infection_deck()),
            "player_discard": cards(&view.player_discard),
            "infection_discard": cities(&view.infection_discard),
        });
        if let (Some(keys), Value::Object(more)) =
            (state.as_object_mut(), field::state(view, position))
        {
            keys.extend(more);
        }
        state
    }

    fn summary(view: &View) -> Vec<String> {
        let words = WORDS.on(view.map());
        let mut lines = vec![
            match view.turn.outcome() {
                Some(outcome) => words.outcome(outcome),
                None => say!(
                    words,
                    "replay-turn",
                    number = view.turn.number,
                    role = words.role(view.active().role),
                    phase = view.phase.map_or("", |phase| phase.name()),
                    actions = view.turn.actions_left,
                ),
            },
            say!(
                words,
                "replay-tracks",
                outbreaks = view.outbreaks,
                rate = view.infection_rate(),
                draws = view.draws_left()
            ),
            say!(
                words,
                "replay-stations",
                cities = or_none(words.cities(view.stations))
            ),
        ];
        lines.extend(Colour::CLASSIC.map(|colour| {
            disease(
                view.map(),
                colour,
                view.disease(colour),
                &view.cubes[colour],
            )
        }));
        lines.extend(view.players.iter().map(|player| {
            let stored = player
                .stored
                .map(|event| say!(words, "replay-stored", event = words.event(event)));
            let cards = or_none(
                words.list(
                    player
                        .hand
                        .sorted(view.map())
                        .map(|card| words.card(card))
                        .chain(stored),
                ),
            );
            say!(
                words,
                "replay-player",
                role = words.role(player.role),
                city = words.city(player.city),
                cards = cards
            )
        }));
        lines.extend(words.field_summary(view));
        lines
    }
}
