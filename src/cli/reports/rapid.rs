//! Rapid Response, as `cordon replay` prints it.

use serde_json::{Map, Value, json};

use super::{Reported, WORDS, or_none};
use crate::{
    i18n::say,
    rapid::{Crisis, Face, Phase, Position, Rapid, Room, Step, Supply, Timer, View},
};

/// In seconds, or in turns.
fn time_left(view: &View) -> f64 {
    f64::from(view.turn.time_left)
        / if matches!(view.timer, Timer::Seconds(_)) {
            10.0
        } else {
            1.0
        }
}

impl Reported for Rapid {
    fn state(view: &View, position: &Position) -> Value {
        let kit = view.kit;
        let (city_deck, crisis_deck) = position.decks();
        let die = |&(face, owner): &(Face, crate::engine::Seat)| json!({"face": face.name(), "owner": view.players[owner.index()].role.name()});
        let rooms = Room::ALL.map(|room| {
            (
                room.name().into(),
                view.assigned[room as usize].iter().map(die).collect(),
            )
        });
        let crisis = if let Step::Crisis(crisis) = view.turn.step {
            Some(crisis)
        } else {
            view.crisis
        };
        json!({
            "phase": view.phase().map(Phase::name),
            "turn": view.turn.number,
            "active": view.active().role.name(),
            "time_left": time_left(view),
            "rerolls_left": view.turn.rerolls,
            "dice": Vec::from_iter(view.hand.own().map(Face::name)),
            "hq": view.hq.map(Face::name),
            "players": Vec::from_iter(view.players.iter().map(|player| json!({"role": player.role.name(), "room": player.room.name()}))),
            "rooms": Map::from_iter(rooms),
            "bay": Vec::from_iter(view.bay.iter().map(Supply::name)),
            "plane": kit.name(view.plane),
            "cities": Vec::from_iter(view.face_up.iter().map(|&city| kit.name(city))),
            "covers": Vec::from_iter(view.covers.iter().map(|&(city, supply)| json!({"city": kit.name(city), "supply": supply.name()}))),
            "city_deck": Vec::from_iter(city_deck.iter().map(|&city| kit.name(city))),
            "crisis": crisis.map(Crisis::name),
            "crisis_deck": Vec::from_iter(crisis_deck.iter().map(|crisis| crisis.name())),
            "tokens": view.tokens,
            "reserve": view.reserve,
            "waste": view.waste,
        })
    }

    fn summary(view: &View) -> Vec<String> {
        let role = WORDS.rapid_role(view.active().role);
        let phase = view.phase().map_or("", Phase::name);
        let turn = say!(
            WORDS,
            "rapid-replay-turn",
            number = view.turn.number,
            role = role,
            phase = phase,
            left = time_left(view)
        );
        let cities =
            or_none(WORDS.list(view.face_up.iter().map(|&city| view.kit.name(city).into())));
        vec![
            view.outcome()
                .map_or(turn, |outcome| WORDS.rapid_outcome(outcome)),
            say!(
                WORDS,
                "rapid-replay-tracks",
                tokens = view.tokens,
                waste = view.waste,
                deck = view.deck
            ),
            say!(
                WORDS,
                "rapid-replay-plane",
                city = view.kit.name(view.plane),
                cities = cities
            ),
            say!(
                WORDS,
                "rapid-replay-bay",
                crates = or_none(WORDS.crates(view.bay))
            ),
        ]
    }
}
