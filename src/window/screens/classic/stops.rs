//! The event windows that are worth waiting in: those in which an event could change what the
//! next cards do. With private hands that is judged on what the whole table knows.

use crate::{
    classic::{
        Entry, Event, Happening, HeldCube, Phase, Table, Target, View, Window,
        ability::{Ask, CityUse},
    },
    outbreak::{City, CitySet, Colour, spread},
    storage::Record,
    teach::{MapGameView, Story},
};

pub fn matters(record: &Record, played: &[Entry]) -> bool {
    let Some(Entry {
        what: Happening::Paused(window),
        view,
    }) = played.last()
    else {
        return false;
    };
    let known = View {
        phase: Some(Phase::Window),
        ..match record.hands_are_private() {
            true => view.with_possible_hands(),
            false => *view,
        }
    };
    let people = view.seats().filter(|&seat| !record.setup.is_computer(seat));
    let mut held = people
        .map(|seat| known.player(seat))
        .flat_map(|player| player.hand.events().iter().chain(player.stored))
        .filter(|&event| known.check_event(event).is_ok());
    match window {
        Window::BeforeIntensify => held.next().is_some(),
        Window::BetweenEpidemics => {
            held.any(|event| could_help(event, view) || edits_the_discards(event))
        }
        Window::BeforeInfection => {
            held.any(|event| could_help(event, view))
                && (follows_an_epidemic(played) || !at_stake(view).is_empty())
        }
    }
}

/// The cities whose card could be next, and would set off an outbreak or lose the game.
pub fn at_stake(view: &View) -> CitySet {
    let discards = || view.infection_discard.iter().copied().collect();
    let next = view.infection_deck_layers().pop().unwrap_or_else(discards);
    // What earlier turns left comes before the step's own cards.
    let due = view
        .silent_suspects()
        .take(1)
        .filter(|(card, _)| card.turns == 0);
    let waiting = due.flat_map(|(card, cities)| set_off_by(view, cities, card.cubes));
    let held = view.field.held.into_iter().filter(|cube| cube.turns == 0);
    let tips =
        |cube: &HeldCube| Story::of_held_cube(view.setting(cube.colour), *cube).outbreaks() > 0;
    let cards = set_off_by(view, next, 1).chain(waiting);
    cards.chain(held.filter(tips).map(|cube| cube.to)).collect()
}

/// Those of `cities` whose card, with so many `cubes`, would set off an outbreak or lose the game.
pub fn set_off_by(view: &View, cities: CitySet, cubes: u8) -> impl Iterator<Item = City> {
    cities.iter().filter(move |&city| {
        let chain = spread(view.spread_context(view.map().colour(city)), city, cubes);
        !chain.outbreaks.is_empty() || chain.collapse.is_some()
    })
}

fn follows_an_epidemic(played: &[Entry]) -> bool {
    let latest = played.iter().rev().find_map(|entry| match entry.what {
        Happening::Intensified { .. } => Some(true),
        Happening::Turned(_) | Happening::TurnBegan => Some(false),
        _ => None,
    });
    latest == Some(true)
}

fn uses(event: Event) -> impl Iterator<Item = CityUse> {
    event.card().ability.asks.iter().filter_map(Ask::city_use)
}

fn edits_the_discards(event: Event) -> bool {
    uses(event).any(|used| used == CityUse::InfectionDiscard)
}

/// Whether it could change what the next infection card does. A station never can, and a pawn only
/// if it keeps cubes out.
fn could_help(event: Event, view: &View) -> bool {
    let guards = |colour| {
        let shields = view.spread_context(colour).shields;
        !shields.eradicated && !(shields.quarantine | shields.medic).is_empty()
    };
    let helps = |used| match used {
        CityUse::Target | CityUse::Linked => true,
        CityUse::Destination => Colour::CLASSIC.into_iter().any(guards),
        CityUse::StationSite | CityUse::StationSource | CityUse::InfectionDiscard => false,
    };
    let acts_on_the_cards = event.card().ability.target == Target::Infections;
    (acts_on_the_cards && uses(event).next().is_none()) || uses(event).any(helps)
}
