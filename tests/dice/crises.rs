//! Each crisis card of Rapid Response.

use cordon::testing::rapid::*;

use super::rapid::{FOR_PARIS, at, bay, filled, hand};
use crate::support::dice::{Scripted, crew};

/// Time runs out with `crises` on top of the deck, and no city to come.
fn struck(crises: &str, dice: &str, fields: &str) -> Scripted<Rapid> {
    let mut game = at(
        "Analyst",
        "food",
        dice,
        &format!(
            "crisis_deck: {:?}, city_deck: [], {fields}",
            crises.split(", ").collect::<Vec<_>>()
        ),
    );
    game.play("clock 0");
    game
}

#[test]
fn one_is_drawn_before_the_timer_starts_and_one_after_each_new_city() {
    assert_eq!(
        crew("deal: true, crises: true")
            .0
            .history
            .position()
            .decks()
            .1
            .len(),
        14
    );
    assert!(crew("deal: true").0.history.position().decks().1.is_empty());
    let mut game = crew(r#"cities: [], crisis_deck: ["Urgent food"]"#);
    assert_eq!(
        game.play("clock 0").view().covers.len(),
        1,
        "the new city is there to be covered"
    );
}

#[test]
fn distraction_takes_one_unassigned_die_from_each_until_time_next_runs_out() {
    let mut game = struck("Distraction", "food, food, food, food, food, plane", "");
    assert_eq!(
        game.refuses("end", "crisis is waiting").reloaded().legal(),
        ["forgo food", "forgo plane"]
    );
    assert_eq!(game.play("forgo plane; end; roll").view().hand.len(), 5);
    assert_eq!(game.play("end; roll").view().hand.len(), 5);
    assert_eq!(game.play("clock 0; end; roll").view().hand.len(), 6);
    assert_eq!(
        hand(&struck("Distraction", "food, plane", "")),
        "food, plane",
        "a spent die will do"
    );
}

#[test]
fn turbulence_and_extreme_winds_cost_one_more_until_then() {
    let mut game = struck(
        "Turbulence, Extreme Winds",
        "food, food, water, plane, plane, plane",
        "",
    );
    game.refuses("move power with food", "2 dice")
        .play("move power with food, water; clock 0; move food with food");
    game.refuses("fly Madrid with plane", "2 plane dice")
        .play("fly Madrid with plane, plane; clock 0; fly London with plane");
}

#[test]
fn equipment_failure_returns_every_assigned_die_and_a_drill_every_pawn() {
    assert_eq!(
        struck("Equipment Failure", "", &filled("power", 4))
            .view()
            .filled(Room::Power),
        0
    );
    assert_eq!(
        struck("Safety Drill", "", "").view().active().room,
        Room::CargoBay
    );
}

#[test]
fn evacuation_moves_six_cities_away_and_the_players_break_a_tie() {
    let plane = |game: &Scripted<Rapid>| game.view().kit.name(game.view().plane);
    assert_eq!(
        plane(&struck("Evacuation", "", r#"cities: ["Paris", "Atlanta"]"#)),
        "Bogotá"
    );
    for tied in [r#"cities: ["Paris", "Madrid"]"#, r#"cities: ["London"]"#] {
        let mut game = struck("Evacuation", "", tied);
        assert_eq!(game.legal(), ["evacuate Bogotá", "evacuate Riyadh"]);
        assert_eq!(plane(game.play("evacuate Riyadh")), "Riyadh");
    }
}

#[test]
fn a_spill_returns_a_crate_of_the_players_choice() {
    assert_eq!(
        bay(struck("Supply Spill", "", FOR_PARIS)
            .refuses("spill vaccine", "own choices")
            .play("spill food")),
        "first aid, water, power"
    );
    assert_eq!(
        struck("Supply Spill", "", "").view().phase(),
        Some(Phase::Actions)
    );
}

#[test]
fn urgent_deliveries_come_first_latest_first_and_earn_no_token() {
    let mut game = at(
        "Analyst",
        "cargo bay",
        "plane, plane",
        &format!(
            r#"{FOR_PARIS} plane: "Paris", covers: [(city: "Paris", supply: "vaccine"), (city: "Paris", supply: "water")]"#
        ),
    );
    game.play("assign plane; activate; assign plane")
        .refuses("activate", "lacks vaccine");
    assert_eq!(
        (bay(&game), game.view().tokens, game.view().face_up.len()),
        ("first aid, food, power".into(), 3, 1)
    );
    assert_eq!(
        struck("Urgent vaccine, Urgent water", "", "")
            .play("clock 0")
            .view()
            .cover(game.view().plane),
        Some(Supply::Water)
    );
    assert_eq!(
        struck("Urgent food", "", r#"cities: ["Paris", "Madrid", "Tokyo"]"#).legal(),
        ["cover Paris", "cover Madrid"]
    );
}
