//! Positions in the sandbox.

use super::*;
use crate::support::{
    players::{mixed, play_out, random_deal},
    table::read,
};

#[test]
fn any_moment_of_a_game_becomes_a_scenario_with_the_same_board_and_cards() {
    for seed in 0..6 {
        let mut history = random_deal(seed).history;
        play_out(&mut history, mixed(seed, 5));
        for view in history.journal().iter().map(|entry| entry.view).step_by(3) {
            let loaded = read(&to_text(&SandboxPosition::of(&view, 1).scenario()))
                .unwrap()
                .history
                .view();
            assert_eq!(
                (
                    loaded.stations,
                    loaded.active().hand,
                    loaded.infection_discard
                ),
                (view.stations, view.active().hand, view.infection_discard)
            );
            assert_eq!(
                (loaded.player_deck, loaded.infection_deck()),
                (view.player_deck, view.infection_deck())
            );
            assert!(loaded.cubes == view.cubes || view.phase.is_none());
        }
    }
}

#[test]
fn an_epidemic_strikes_the_bottom_card_and_puts_the_discards_back_on_top() {
    let mut sketch = SandboxPosition::empty(Ruleset::base(), 3);
    sketch.toggle_card(city("Lima"), Pile::Bottom);
    sketch.force(ForcedCard::Infection(city("Paris"))).unwrap();
    assert_eq!(names(sketch.pile(Pile::Discard).to_vec()), ["Paris"]);
    assert!(
        sketch
            .force(ForcedCard::Epidemic)
            .unwrap()
            .unwrap()
            .epidemic
    );
    assert_eq!(
        (
            sketch.cubes[Colour::Yellow][city("Lima")],
            sketch.cubes[Colour::Blue][city("Paris")],
            sketch.epidemics_resolved
        ),
        (3, 1, 1)
    );
    assert_eq!(
        names(sketch.pile(Pile::Top).iter().copied().collect::<CitySet>()),
        ["Lima", "Paris"]
    );
}

#[test]
fn a_card_that_would_lose_the_game_is_shown_and_not_kept() {
    let mut sketch = SandboxPosition::empty(Ruleset::base(), 3);
    sketch.outbreaks = 7;
    sketch.cubes[Colour::Yellow][city("Lima")] = 3;
    let before = sketch.clone();
    assert_eq!(
        sketch
            .force(ForcedCard::Infection(city("Lima")))
            .unwrap()
            .unwrap()
            .chain
            .collapse,
        Some(Collapse::Outbreaks)
    );
    assert_eq!(sketch, before);
}
