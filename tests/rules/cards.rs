//! The draw, epidemics, the hand limit and the infection step.

use super::*;

#[test]
fn two_cards_are_drawn_and_then_cities_are_infected() {
    let mut game =
        table(r#"player_deck: ["Lima", "Essen"], infection_deck: ["Paris", "Lagos", "Cairo"]"#);
    game.play("end");
    assert_eq!(
        (game.hand(0), game.infection_discard()),
        (vec!["Essen", "Lima"], vec!["Paris", "Lagos"])
    );
    assert_eq!(
        [Blue, Yellow, Black].map(|colour| game.cubes(colour)),
        ["Paris 1", "Lagos 1", ""]
    );
}

#[test]
fn the_rate_follows_the_epidemics_resolved() {
    for (resolved, rate) in [2, 2, 2, 3, 3, 4, 4].into_iter().enumerate() {
        let mut game = table(&format!("epidemics: 6, epidemics_resolved: {resolved}"));
        assert_eq!(game.play("end").infection_discard().len(), rate);
    }
}

#[test]
fn an_epidemic_increases_infects_and_intensifies() {
    let mut game = playing(
        "Medic",
        r#"hand: ["Airlift"]"#,
        r#"epidemics_resolved: 2, player_deck: ["Epidemic", "Essen"], infection_deck: ["Tokyo"],
           infection_bottom: ["Lagos", "Cairo"], infection_discard: ["Paris", "Delhi"]"#,
    );
    game.play("end");
    assert_eq!(
        (
            game.view().infection_rate(),
            game.cubes(Yellow),
            game.view().outbreaks
        ),
        (3, "Lagos 3".into(), 0)
    );
    let mut deck = game.infection_deck();
    deck[..3].sort_unstable();
    assert_eq!(
        (&deck[..4], deck[47]),
        (&["Delhi", "Lagos", "Paris", "Tokyo"][..], "Cairo")
    );
    assert!(game.infection_discard().is_empty());
    assert_eq!(
        game.hand(0),
        ["Essen", "Airlift"],
        "the epidemic is not replaced"
    );
    assert!(
        game.player_discard().is_empty(),
        "the epidemic leaves the game"
    );
}

#[test]
fn intensify_shuffles() {
    let top = |seed| {
        let fields = format!(
            r#"seed: {seed}, player_deck: ["Epidemic", "Essen"], infection_bottom: ["Lima"], infection_discard: ["Paris", "Cairo"]"#
        );
        table(&fields).play("end").infection_discard()[0]
    };
    assert_eq!(
        (0..30)
            .map(top)
            .collect::<std::collections::BTreeSet<_>>()
            .len(),
        3
    );
}

#[test]
fn an_epidemic_fills_its_city_and_breaks_out_once_if_it_had_its_own_colour() {
    for (cubes, outbreaks) in [(0, 0), (1, 1), (2, 1), (3, 1)] {
        let fields = format!(
            r#"cubes: [("Santiago", "yellow", {cubes}), ("Santiago", "red", 2)], player_deck: ["Epidemic", "Airlift"], infection_bottom: ["Santiago"]"#
        );
        let mut game = table(&fields);
        assert_eq!(game.play("end").view().outbreaks, outbreaks);
        assert_eq!(
            game.cubes(Yellow),
            if outbreaks == 1 {
                "Lima 1, Santiago 3"
            } else {
                "Santiago 3"
            }
        );
    }
}

#[test]
fn two_epidemics_resolve_in_full_one_after_the_other() {
    let fields = r#"player_deck: ["Epidemic", "Epidemic"], infection_bottom: ["Lagos", "Tokyo"], infection_discard: ["Paris"]"#;
    let mut game = playing("Medic", r#"hand: ["Airlift"]"#, fields);
    game.play("end");
    assert_eq!(
        (
            game.phase(),
            game.view().epidemics_resolved,
            game.cubes(Red)
        ),
        (Phase::Window, 1, String::new())
    );
    game.play("continue");
    assert_eq!(
        (game.view().epidemics_resolved, game.cubes(Red)),
        (2, "Tokyo 3".into())
    );
    assert_eq!(
        game.infection_deck()[0],
        "Tokyo",
        "the second epidemic puts back only its own card"
    );
}

#[test]
fn the_hand_limit_waits_for_the_epidemics() {
    let mut game = playing(
        "Medic",
        &format!("hand: [{SEVEN_CARDS}]"),
        r#"player_deck: ["Paris", "Epidemic"], infection_bottom: ["Tokyo"]"#,
    );
    game.play("end");
    assert_eq!(
        (game.phase(), game.cubes(Red), game.actions()),
        (Phase::Discard, "Tokyo 3".into(), 0)
    );
    assert_eq!(game.legal().len(), 8);
    game.refuses("continue", No::MustDiscard(Role::Medic))
        .refuses("discard Milan", No::NobodyHolds(card("Milan")));
}

#[test]
fn playing_an_event_meets_the_hand_limit() {
    let mut game = playing(
        "Medic",
        &format!("hand: [{SEVEN_CARDS}]"),
        r#"player_deck: ["Airlift", "Forecast"]"#,
    );
    assert_eq!(
        game.play("end; play Airlift Scientist to Lima").phase(),
        Phase::Discard
    );
    game.play("discard Forecast");
    assert_eq!(
        (game.active(), game.player_discard()),
        (Role::Scientist, vec!["Airlift", "Forecast"])
    );
}

#[test]
fn a_taken_card_meets_the_limit_before_any_other_action() {
    let players = format!(
        r#"players: [(role: "Medic", hand: [{SEVEN_CARDS}]), (role: "Researcher", hand: ["Paris", "Milan"])]"#
    );
    let mut game = table(&players);
    game.play("take Paris from Researcher")
        .refuses("drive Miami", No::MustDiscard(Role::Medic));
    game.refuses("end", No::MustDiscard(Role::Medic))
        .refuses("discard Milan", No::WithinLimit)
        .play("discard Paris");
    assert_eq!((game.phase(), game.actions()), (Phase::Actions, 3));
}

#[test]
fn a_written_hand_over_the_limit_starts_by_discarding() {
    let mut game = playing("Medic", &format!(r#"hand: [{SEVEN_CARDS}, "Paris"]"#), "");
    assert_eq!(game.phase(), Phase::Discard);
    assert_eq!(
        (game.play("discard Lima").phase(), game.actions()),
        (Phase::Actions, 4)
    );
}

/// Every infection card but `kept` is in the discard pile.
pub fn nearly_empty_deck(kept: &[&str]) -> String {
    let rest: Vec<_> = world()
        .cities()
        .iter()
        .map(|city| world().name(city))
        .filter(|name| !kept.contains(name))
        .collect();
    format!("infection_deck: {kept:?}, infection_discard: {rest:?}")
}

#[test]
fn an_empty_infection_deck_is_made_anew_from_its_discards() {
    let mut game = table(&format!(
        r#"player_deck: ["Lima", "Paris"], {}"#,
        nearly_empty_deck(&["Lima"])
    ));
    game.play("end");
    assert_eq!(
        (game.infection_discard().len(), game.infection_deck().len()),
        (1, 47)
    );
    assert_eq!(
        Colour::CLASSIC
            .map(|colour| game.view().supply(colour))
            .iter()
            .sum::<u8>(),
        94
    );

    let mut game = table(&format!(
        r#"player_deck: ["Epidemic", "Airlift"], {}"#,
        nearly_empty_deck(&[])
    ));
    game.play("end");
    assert_eq!(
        Colour::CLASSIC
            .map(|colour| game.view().supply(colour))
            .iter()
            .sum::<u8>(),
        93
    );
    assert_eq!(game.infection_deck().len(), 48);
}
