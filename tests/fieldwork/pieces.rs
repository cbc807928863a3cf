//! Checkpoints and vaccines, in the one outbreak function.

use super::*;

fn algiers_is_drawn(cubes: &str, fields: &str) -> TestGame {
    let mut game = table(&format!(
        r#"cubes: [{cubes}], infection_deck: ["Algiers", {CALM}], {DRAWS}, {fields}"#
    ));
    game.pass(1);
    game
}

#[test]
fn a_checkpoint_holds_the_cube_that_would_have_tipped_cairo() {
    let game = algiers_is_drawn(NORTH_AFRICA, CHECKPOINT);
    assert_eq!(game.outbreaks(), ["Algiers"]);
    assert_eq!(
        game.cubes(Black),
        "Algiers 3, Cairo 3, Istanbul 1, Madrid 1, Paris 1"
    );
    assert_eq!(game.held(), ["black from Algiers to Cairo"]);
    assert_eq!(game.view().supply(Black), 24 - 9 - 1);
}

#[test]
fn uncleared_it_goes_on_before_the_next_turns_cards_and_the_way_back_is_held() {
    let mut game = algiers_is_drawn(NORTH_AFRICA, CHECKPOINT);
    let told = game.0.history.journal().len();
    game.pass(1);
    assert_eq!(game.outbreaks(), ["Algiers", "Cairo"]);
    assert_eq!(game.held(), ["black from Cairo to Algiers"]);
    let first = |wanted: fn(&Happening) -> bool| {
        game.0.history.journal()[told..]
            .iter()
            .position(|entry| wanted(&entry.what))
            .unwrap()
    };
    assert!(
        first(|what| matches!(what, Happening::BrokeOut { .. }))
            < first(|what| matches!(what, Happening::Turned(_)))
    );
}

#[test]
fn the_chain_goes_round_through_istanbul() {
    let game = algiers_is_drawn(
        &format!(r#"{NORTH_AFRICA}, ("Istanbul", "black", 3)"#),
        CHECKPOINT,
    );
    assert_eq!(game.outbreaks(), ["Algiers", "Istanbul", "Cairo"]);
    assert_eq!(game.held(), ["black from Algiers to Cairo"]);
}

#[test]
fn a_vaccine_keeps_a_chain_out_and_stays() {
    let game = algiers_is_drawn(NORTH_AFRICA, r#"vaccines: ["Cairo"]"#);
    assert_eq!(
        (game.outbreaks(), names(game.field().vaccines)),
        (vec!["Algiers"], vec!["Cairo"])
    );
}

#[test]
fn a_vaccinated_city_breaks_out_on_its_own_card() {
    let mut game = table(
        r#"cubes: [("Cairo", "black", 3)], vaccines: ["Cairo"], infection_deck: ["Cairo", "Lima"]"#,
    );
    assert_eq!(game.pass(1).outbreaks(), ["Cairo"]);
}

#[test]
fn an_epidemic_takes_the_oldest_vaccine_before_it_strikes() {
    let mut game = table(
        r#"vaccines: ["Paris", "Lima"], cubes: [("Essen", "blue", 1)], player_deck: ["Epidemic", "Miami"], infection_bottom: ["Essen"], infection_discard: ["Tokyo"]"#,
    );
    game.play("end");
    assert_eq!(names(game.field().vaccines), ["Lima"]);
    assert!(game.view().cubes[Blue][city("Paris")] > 0);
}

#[test]
fn the_reasons_for_keeping_a_cube_out_come_in_their_order() {
    let reason = |fields: &str| {
        let view = table(&format!("cubes: [{NORTH_AFRICA}], {fields}")).view();
        let chain = Story::of_one_cube(&view, city("Algiers"), None).chain;
        let contact = chain
            .contacts()
            .find(|contact| contact.city == city("Cairo"))
            .unwrap();
        let Effect::Blocked(shield) = contact.effect else {
            panic!("{contact:?}")
        };
        shield.name()
    };
    let layers = [
        CHECKPOINT,
        r#"vaccines: ["Cairo"]"#,
        r#"cordons: [(city: "Cairo")]"#,
        r#"players: [(role: "Quarantine Specialist", city: "Riyadh"), (role: "Medic")]"#,
    ];
    assert_eq!(
        [1, 2, 3, 4].map(|count| reason(&layers[..count].join(", "))),
        ["checkpoint", "vaccine", "cordon", "quarantine"]
    );
}

const HELD: &str = r#"checkpoints: [("Algiers", "Cairo")], held: [(colour: "black", from: "Algiers", to: "Cairo")]"#;

#[test]
fn a_full_checkpoint_lets_other_cubes_pass() {
    let view = table(&format!("cubes: [{NORTH_AFRICA}], {HELD}")).view();
    assert_eq!(
        Story::of_one_cube(&view, city("Algiers"), None).outbreaks(),
        2
    );
}

#[test]
fn a_pawn_at_either_end_clears_it_and_the_checkpoint_stays() {
    for (here, there) in [("Algiers", "Cairo"), ("Cairo", "Algiers")] {
        let mut game = playing("Medic", &format!(r#"city: "{here}""#), HELD);
        game.refuses(
            "clear Istanbul",
            No::NothingHeld(city(here), city("Istanbul")),
        )
        .refuses(
            &format!("clear {there} and {here}"),
            No::Own("clear-not-from-afar"),
        )
        .play(&format!("clear {there}; drive {there}"));
        assert_eq!(
            (
                game.actions(),
                game.view().supply(Black),
                game.field().checkpoints.len()
            ),
            (2, 24, 1)
        );
    }
}

#[test]
fn a_held_cube_counts_as_on_the_board() {
    let cured = |fields: &str| {
        playing(
            "Researcher",
            r#"city: "Algiers""#,
            &format!(r#"cured: ["black"], {HELD}, {fields}"#),
        )
    };
    assert_eq!(cured("").view().disease(Black), Disease::Cured);
    assert_eq!(cured("").pass(1).cubes(Black), "Cairo 1");
    let eradicates = |game: &mut TestGame| {
        game.0
            .history
            .journal()
            .iter()
            .any(|entry| entry.what == Happening::Eradicated(Black))
    };
    assert!(eradicates(cured("").play("clear Cairo")));
    assert!(eradicates(cured(r#"vaccines: ["Cairo"]"#).pass(1)));
}

#[test]
fn holding_a_cube_that_the_supply_lacks_loses_the_game() {
    let far = [
        "Tehran", "Delhi", "Mumbai", "Chennai", "Kolkata", "Moscow", "Karachi",
    ]
    .map(|city| format!(r#"("{city}", "black", 3)"#));
    let game = algiers_is_drawn(
        &format!(r#"("Algiers", "black", 3), {}"#, far.join(", ")),
        CHECKPOINT,
    );
    assert_eq!(
        (game.outcome(), game.held().len()),
        (Some(Outcome::Cubes), 0)
    );
}

#[test]
fn several_go_on_in_the_order_in_which_they_were_held() {
    let mut game = table(
        r#"cubes: [("Lima", "yellow", 3), ("Essen", "blue", 3)], checkpoints: [("Essen", "Paris"), ("Lima", "Santiago")],
        held: [(colour: "yellow", from: "Santiago", to: "Lima"), (colour: "blue", from: "Paris", to: "Essen")]"#,
    );
    assert_eq!(game.pass(1).outbreaks(), ["Lima", "Essen"]);
}

#[test]
fn one_quiet_night_puts_a_held_cube_off_and_cannot_stop_a_step_that_it_has_begun() {
    let holding = || playing("Medic", r#"hand: ["One Quiet Night"]"#, HELD);
    let mut game = holding();
    assert_eq!(game.play("end; play One Quiet Night").held().len(), 1);
    assert_eq!(game.pass(1).cubes(Black), "Cairo 1");
    let mut late = holding();
    late.play("end; continue");
    assert_eq!(late.cubes(Black), "Cairo 1");
    assert_eq!(
        late.restored()
            .play("play One Quiet Night")
            .infection_discard()
            .len(),
        2
    );
}
