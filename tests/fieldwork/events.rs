//! The five events, and the draw of five from ten.

use std::collections::BTreeSet;

use super::*;

fn holding(event: &str, fields: &str) -> TestGame {
    playing("Researcher", &format!(r#"hand: ["{event}"]"#), fields)
}

#[test]
fn ring_vaccination_needs_a_cube_at_its_centre_and_takes_its_cities_in_order() {
    let mut game = holding(
        "Ring Vaccination",
        r#"cubes: [("Paris", "red", 3)], vaccines: ["Madrid"], fieldwork: (numbers: (ring: 3, ring_cubes: 2))"#,
    );
    game.refuses(
        "play Ring Vaccination Essen, Paris",
        No::Own("ring-vaccination-no-cube"),
    )
    .refuses(
        "play Ring Vaccination Paris, Cairo",
        No::NotLinked(city("Paris"), city("Cairo")),
    )
    .refuses(
        "play Ring Vaccination Paris, Essen, Essen",
        No::CityTwice(city("Essen")),
    )
    .refuses(
        "play Ring Vaccination Paris, Madrid",
        No::Vaccinated(city("Madrid")),
    )
    .refuses(
        "play Ring Vaccination Paris, Essen, Milan, London, Algiers",
        No::TooManyCities(3),
    )
    .play("play Ring Vaccination Paris, Milan, Essen");
    assert_eq!(game.cubes(Red), "Paris 1");
    assert_eq!(
        (names(game.field().vaccines), game.actions()),
        (vec!["Madrid", "Milan", "Essen"], 4)
    );
}

#[test]
fn a_cordon_stops_cubes_and_drives_both_ways_for_a_round_but_no_flight() {
    let mut game = playing(
        "Researcher",
        r#"hand: ["Cordon Sanitaire", "Miami"]"#,
        &format!(r#"cubes: [("Miami", "yellow", 3)], infection_deck: ["Miami", {CALM}], {DRAWS}"#),
    );
    game.play("play Cordon Sanitaire Miami")
        .refuses("drive Miami", No::Cordoned(city("Miami")))
        .play("direct Miami")
        .refuses("drive Bogotá", No::Cordoned(city("Miami")))
        .pass(1)
        .refuses("drive Miami", No::Cordoned(city("Miami")));
    assert_eq!(
        (game.outbreaks(), game.cubes(Yellow)),
        (vec!["Miami"], "Miami 3".into())
    );
    assert_eq!(game.pass(1).play("drive Bogotá").cubes(Yellow), "");
}

#[test]
fn a_wastewater_survey_shows_where_the_next_epidemics_strike_and_is_final() {
    let mut game = holding(
        "Wastewater Survey",
        r#"infection_bottom: ["Lagos", "Paris"], player_deck: ["Epidemic", "Lima"]"#,
    );
    let deck = game.infection_deck();
    assert_eq!(names(game.view().coming_epidemics()), [""; 0]);
    game.play("play Wastewater Survey");
    assert_eq!(
        (names(game.view().coming_epidemics()), game.infection_deck()),
        (vec!["Lagos", "Paris"], deck)
    );
    assert!(!game.0.history.undo());
    assert_eq!(names(game.pass(1).view().coming_epidemics()), ["Paris"]);
    let struck = game
        .0
        .history
        .journal()
        .iter()
        .filter_map(Story::of_card)
        .find(|story| story.epidemic);
    assert_eq!(
        (struck.unwrap().chain.first.added, game.field().forewarned),
        (2, 1)
    );
}

#[test]
fn open_data_shares_either_citys_card_along_a_link_until_the_turn_ends() {
    let mut game = playing(
        "Medic",
        r#"city: "Miami", hand: ["Open Data", "Miami", "Atlanta", "Essen"]"#,
        "",
    );
    game.refuses("give Miami to Scientist", No::NotTogether(Role::Scientist))
        .play("play Open Data; give Miami to Scientist");
    let mut game = game.restored();
    game.play("give Atlanta to Scientist")
        .refuses("give Essen to Scientist", No::NotThisCity(city("Miami")))
        .pass(1)
        .refuses("give Miami to Medic", No::NotTogether(Role::Medic));
}

#[test]
fn mutual_aid_is_kept_out_by_quarantine_the_medic_and_cordons_alone() {
    let mut game = table(
        r#"players: [(role: "Quarantine Specialist", city: "Tehran", hand: ["Mutual Aid"]), (role: "Medic", city: "Milan")],
        cured: ["black"], cubes: [("Istanbul", "black", 2), ("St Petersburg", "black", 2), ("Cairo", "black", 1)],
        vaccines: ["Cairo"], checkpoints: [("Algiers", "Istanbul")]"#,
    );
    let aid = |cities: &str| format!("play Mutual Aid black from Istanbul to {cities}");
    game.refuses(&aid("Moscow"), No::Own("mutual-aid-shielded"))
        .refuses(&aid("Milan"), No::Own("mutual-aid-shielded"))
        .refuses(&aid("St Petersburg"), No::Own("mutual-aid-no-room"))
        .refuses(&aid("Cairo, Algiers, Baghdad"), No::TooManyCities(2))
        .play(&aid("Cairo, Algiers"));
    assert_eq!(
        (game.cubes(Black), game.held().len()),
        ("Algiers 1, Cairo 2, St. Petersburg 2".into(), 0)
    );
    holding(
        "Mutual Aid",
        r#"cubes: [("Istanbul", "black", 2)], cordons: [(city: "Cairo")]"#,
    )
    .refuses(&aid("Cairo"), No::Cordoned(city("Cairo")));
}

#[test]
fn the_seed_draws_five_of_the_ten_with_those_that_are_named() {
    let mut seen = BTreeSet::new();
    for seed in 0..20 {
        let dealt = read(&format!(
            "(seed: {seed}, deal: true, fieldwork: (events: true))"
        ))
        .unwrap()
        .history
        .view();
        let base = read(&format!("(seed: {seed}, deal: true)"))
            .unwrap()
            .history
            .view();
        assert_eq!(
            (
                dealt.ruleset.events.len(),
                dealt.player_deck_size(),
                dealt.cubes
            ),
            (5, base.player_deck_size(), base.cubes)
        );
        seen.extend(dealt.ruleset.events);
        let named = holding(
            "Open Data",
            &format!("seed: {seed}, fieldwork: (events: true)"),
        )
        .view()
        .ruleset
        .events;
        assert!(named.len() == 5 && named.contains(Event::OpenData));
    }
    assert_eq!(seen.len(), 10);
}
