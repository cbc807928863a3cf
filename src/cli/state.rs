//! One line of `cordon replay --json`. Its keys are promised to stay.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{
    classic::{Card, Classic, Event, Move, Outcome, Phase, Seated, world},
    outbreak::{City, Colour},
    table::History,
};

type Name = &'static str;

#[derive(Serialize)]
pub struct State {
    #[serde(rename = "move")]
    made: Option<String>,
    phase: Option<Name>,
    active: Name,
    actions_left: u8,
    outcome: Option<Name>,
    outbreaks: u8,
    epidemics_resolved: u8,
    infection_rate: u8,
    cubes: BTreeMap<Name, BTreeMap<Name, u8>>,
    stations: Vec<Name>,
    diseases: BTreeMap<Name, Name>,
    players: Vec<PlayerState>,
    player_deck: Vec<Name>,
    infection_deck: Vec<Name>,
    player_discard: Vec<Name>,
    infection_discard: Vec<Name>,
    legal: Vec<String>,
}

#[derive(Serialize)]
struct PlayerState {
    role: Name,
    city: Name,
    hand: Vec<Name>,
    stored: Option<Name>,
}

fn cities(cities: impl IntoIterator<Item = City>) -> Vec<Name> {
    cities.into_iter().map(|city| world().name(city)).collect()
}

fn cards(cards: &[Card]) -> Vec<Name> {
    cards.iter().map(|card| card.name()).collect()
}

impl State {
    pub fn new(made: Option<Move>, history: &mut History<Classic>) -> Self {
        let (view, position) = (history.view(), history.position());
        let cubes_in = |city| {
            let counts = Colour::ALL.map(|colour| (colour.name(), view.cubes[colour][city]));
            let counts: BTreeMap<_, _> = counts.into_iter().filter(|&(_, count)| count > 0).collect();
            (!counts.is_empty()).then(|| (world().name(city), counts))
        };
        let player = |seated: &Seated| PlayerState {
            role: seated.role.name(),
            city: world().name(seated.city),
            hand: cards(&seated.hand),
            stored: seated.stored.map(Event::name),
        };
        Self {
            made: made.map(|made| made.to_string()),
            phase: view.phase.map(Phase::name),
            active: view.active().role.name(),
            actions_left: view.turn.actions_left,
            outcome: view.turn.outcome().map(Outcome::name),
            outbreaks: view.outbreaks,
            epidemics_resolved: view.epidemics_resolved,
            infection_rate: view.infection_rate(),
            cubes: world().cities().iter().filter_map(cubes_in).collect(),
            stations: cities(view.stations),
            diseases: Colour::ALL.map(|colour| (colour.name(), view.disease(colour).name())).into(),
            players: position.players().iter().map(player).collect(),
            player_deck: cards(&position.player_deck()),
            infection_deck: cities(position.infection_deck()),
            player_discard: cards(&view.player_discard),
            infection_discard: cities(view.infection_discard),
            legal: history.legal_moves().iter().map(Move::to_string).collect(),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("names and numbers always serialise")
    }
}
