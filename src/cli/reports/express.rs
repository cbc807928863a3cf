//! Express, as `cordon replay` prints it.

use serde_json::{Value, json};

use super::{Reported, WORDS, by_colour, cubes, disease};
use crate::{
    express::{Express, Phase, Position, Role, Step, View},
    i18n::say,
    outbreak::Colour,
};

impl Reported for Express {
    fn state(view: &View, _: &Position) -> Value {
        let map = view.board.map;
        let turn = view.turn;
        json!({
            "phase": view.phase().map(Phase::name),
            "event": if let Step::Event(event) = turn.step { Some(event.name()) } else { None },
            "turn": turn.number,
            "role": turn.role.map(Role::name),
            "dispatch": turn.dispatch,
            "city": map.name(view.pawn),
            "last_infected": turn.last_infected.map(|city| map.name(city)),
            "actions_left": turn.actions_left,
            "outbreaks": view.outbreaks,
            "marker": view.marker,
            "infection_rate": view.infection_rate(),
            "cubes": cubes(map, &view.cubes),
            "diseases": by_colour(Colour::EXPRESS, |colour| view.disease(colour).name()),
            "research": by_colour(Colour::EXPRESS, |colour| view.research[colour]),
            "dice": Vec::from_iter(view.dice.iter().map(|die| json!({"face": die.face.name(), "kept": die.kept}))),
        })
    }

    fn summary(view: &View) -> Vec<String> {
        let map = view.board.map;
        let phase = view.phase().map_or("", Phase::name);
        let turn = say!(
            WORDS,
            "express-replay-turn",
            number = view.turn.number,
            role = WORDS.express_role(view.turn.role),
            city = map.name(view.pawn),
            phase = phase
        );
        let tracks = WORDS.list(
            Colour::EXPRESS
                .map(|colour| format!("{} {}", WORDS.colour(colour), view.research[colour])),
        );
        let mut lines = vec![
            view.outcome()
                .map_or(turn, |outcome| WORDS.express_outcome(outcome)),
            say!(
                WORDS,
                "express-replay-tracks",
                outbreaks = view.outbreaks,
                marker = view.marker,
                rate = view.infection_rate()
            ),
            say!(WORDS, "express-replay-research", tracks = tracks),
        ];
        lines.extend(
            Colour::EXPRESS
                .map(|colour| disease(map, colour, view.disease(colour), &view.cubes[colour])),
        );
        lines
    }
}
