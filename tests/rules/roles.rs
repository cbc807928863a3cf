use super::*;

const FOUR_BLUE: &str = r#""Essen", "London", "Milan", "Paris""#;

#[test]
fn the_scientist_cures_with_exactly_four_cards() {
    let mut game = playing(
        "Scientist",
        &format!(r#"hand: [{FOUR_BLUE}, "Madrid"]"#),
        "",
    );
    game.refuses(
        "cure blue with Essen, London, Milan, Paris, Madrid",
        No::CureNeeds {
            colour: Blue,
            needed: 4,
            offered: 5,
        },
    );
    assert_eq!(
        game.play("cure blue with Essen, London, Milan, Paris")
            .hand(0),
        ["Madrid"]
    );
}

#[test]
fn the_medic_treats_a_whole_colour() {
    let mut game = playing(
        "Medic",
        "",
        r#"cubes: [("Atlanta", "blue", 3), ("Atlanta", "red", 1)]"#,
    );
    assert_eq!(
        (game.play("treat blue").cubes(Blue), game.cubes(Red)),
        (String::new(), "Atlanta 1".into())
    );
}

#[test]
fn cured_cubes_leave_the_medics_city_on_arrival_by_any_means() {
    let board = r#"cured: ["yellow"], cubes: [("Miami", "yellow", 2), ("Miami", "red", 1), ("Lima", "yellow", 1)]"#;
    let mut game = playing("Medic", r#"hand: ["Lima"]"#, board);
    assert_eq!(
        (
            game.play("drive Miami").cubes(Yellow),
            game.cubes(Red),
            game.actions()
        ),
        ("Lima 1".into(), "Miami 1".into(), 3)
    );
    assert_eq!(
        game.play("direct Lima").view().disease(Yellow),
        Disease::Eradicated
    );

    let mut game = table(&format!(
        r#"players: [(role: "Dispatcher"), (role: "Medic")], {board}"#
    ));
    assert_eq!(
        game.play("dispatch Medic drive Miami").cubes(Yellow),
        "Lima 1"
    );
}

#[test]
fn cured_cubes_leave_the_medics_city_when_the_cure_is_found_or_the_file_is_loaded() {
    let players = format!(
        r#"players: [(role: "Scientist", hand: [{FOUR_BLUE}]), (role: "Medic", city: "Paris")]"#
    );
    let mut game = table(&format!(r#"{players}, cubes: [("Paris", "blue", 3)]"#));
    assert_eq!(
        game.play("cure blue with Essen, London, Milan, Paris")
            .view()
            .disease(Blue),
        Disease::Eradicated
    );
    let game = table(&format!(
        r#"{players}, cured: ["blue"], cubes: [("Paris", "blue", 3), ("Essen", "blue", 1)]"#
    ));
    assert_eq!(game.cubes(Blue), "Essen 1");
}

#[test]
fn the_medic_keeps_out_only_cured_diseases() {
    let board = r#"cubes: [("Santiago", "yellow", 3)], infection_deck: ["Lima", "Santiago"]"#;
    let mut game = playing(
        "Medic",
        r#"city: "Lima""#,
        &format!(r#"{board}, cured: ["yellow"]"#),
    );
    assert_eq!(game.play("end").cubes(Yellow), "Santiago 3");
    assert_eq!(
        playing("Medic", r#"city: "Lima""#, board)
            .play("end")
            .cubes(Yellow),
        "Lima 2, Santiago 3"
    );
}

#[test]
fn the_quarantine_specialist_stops_infections_epidemics_and_outbreaks() {
    let specialist = |fields| playing("Quarantine Specialist", r#"city: "Santiago""#, fields);
    let mut game =
        specialist(r#"cubes: [("Lima", "yellow", 3)], infection_deck: ["Lima", "Santiago"]"#);
    assert_eq!(
        (game.play("end").cubes(Yellow), game.view().outbreaks),
        ("Lima 3".into(), 0)
    );

    let mut game = specialist(
        r#"cubes: [("Lima", "yellow", 1)], player_deck: ["Epidemic", "Airlift"], infection_bottom: ["Lima"]"#,
    );
    assert_eq!(
        (game.play("end").cubes(Yellow), game.view().outbreaks),
        ("Lima 1".into(), 0)
    );

    let mut game = specialist(
        r#"cubes: [("Bogota", "yellow", 3), ("Lima", "yellow", 3)], infection_deck: ["Bogota", "Tokyo"]"#,
    );
    assert_eq!(game.play("end").outbreaks(), ["Bogotá"]);
    assert_eq!(
        game.cubes(Yellow),
        "Bogotá 3, Buenos Aires 1, Lima 3, Mexico City 1, Miami 1, São Paulo 1"
    );
}

#[test]
fn any_city_card_passes_from_the_researcher_but_not_to_the_researcher() {
    let mut game = table(
        r#"players: [(role: "Researcher", hand: ["Paris", "Lima", "Airlift"]), (role: "Medic", hand: ["Cairo"])]"#,
    );
    game.play("give Paris to Medic")
        .refuses("take Cairo from Medic", No::NotThisCity(city("Atlanta")))
        .refuses("give Airlift to Medic", No::OnlyCityCardsShared);
    game.play("end; continue; continue; take Lima from Researcher")
        .refuses("give Cairo to Researcher", No::NotThisCity(city("Atlanta")));
    assert_eq!(game.hand(1), ["Paris", "Lima", "Cairo"]);
    game.play("drive Miami").refuses(
        "take Sydney from Researcher",
        No::NotTogether(Role::Researcher),
    );
}

#[test]
fn the_dispatcher_moves_others_with_the_dispatchers_cards() {
    let mut game = table(
        r#"players: [(role: "Dispatcher", hand: ["Cairo", "Algiers", "Atlanta"]), (role: "Medic", city: "Lima", hand: ["Lima", "Paris"])],
           stations: ["Delhi", "Tokyo"]"#,
    );
    game.refuses("dispatch Medic direct Paris", No::NotInHand(Role::Dispatcher, card("Paris")))
        .refuses("dispatch Medic charter Delhi", No::NotInHand(Role::Dispatcher, card("Lima")))
        .refuses("dispatch Dispatcher drive Miami", No::OwnPawn)
        .play("dispatch Medic direct Cairo; dispatch Medic drive Algiers; dispatch Medic charter Delhi; dispatch Medic shuttle Tokyo");
    assert_eq!(
        (game.city_of(0), game.city_of(1), game.actions()),
        ("Atlanta", "Tokyo", 0)
    );
    assert_eq!(
        (game.hand(0), game.hand(1)),
        (vec!["Atlanta"], vec!["Paris", "Lima"])
    );
}

#[test]
fn the_dispatcher_joins_any_pawn_to_another() {
    let mut game = table(
        r#"players: [(role: "Dispatcher"), (role: "Medic", city: "Lima"), (role: "Scientist", city: "Cairo")]"#,
    );
    game.refuses("dispatch Medic join Paris", No::NoPawnToJoin(city("Paris")))
        .refuses("dispatch Medic join Lima", No::AlreadyThere(city("Lima")))
        .play("dispatch Dispatcher join Lima; dispatch Medic join Cairo");
    assert_eq!(
        [0, 1, 2].map(|seat| game.city_of(seat)),
        ["Lima", "Cairo", "Cairo"]
    );
    game.play("end").refuses(
        "dispatch Dispatcher join Cairo",
        No::NeedsRole(Role::Dispatcher),
    );
}

#[test]
fn the_operations_expert_builds_without_a_card() {
    let mut game = playing("Operations Expert", r#"city: "Lima", hand: ["Lima"]"#, "");
    assert_eq!(
        (game.play("build").stations(), game.hand(0)),
        (vec!["Atlanta", "Lima"], vec!["Lima"])
    );
}

#[test]
fn the_operations_expert_flies_from_a_station_once_a_turn() {
    let mut game = playing("Operations Expert", r#"hand: ["Paris", "Essen"]"#, "");
    game.refuses(
        "redeploy Lima with Milan",
        No::NotInHand(Role::OperationsExpert, card("Milan")),
    );
    game.play("redeploy Lima with Paris; build")
        .refuses("redeploy Cairo with Essen", No::Own("redeploy-used"));
    assert_eq!(
        (game.city_of(0), game.player_discard()),
        ("Lima", vec!["Paris"])
    );
    game.play("end").refuses(
        "redeploy Cairo with Essen",
        No::NeedsRole(Role::OperationsExpert),
    );
    game.play("end; drive Santiago")
        .refuses("redeploy Cairo with Essen", No::NoStation(city("Santiago")));
    assert_eq!(
        game.play("drive Lima; redeploy Cairo with Essen")
            .city_of(0),
        "Cairo"
    );
}

#[test]
fn the_dispatcher_cannot_use_the_operations_experts_flight() {
    let mut game = table(
        r#"players: [(role: "Dispatcher", hand: ["Paris"]), (role: "Operations Expert", hand: ["Essen"])]"#,
    );
    let trip = Trip {
        dispatched: Some(Role::OperationsExpert),
        by: Transport::Role(Role::OperationsExpert, Some(city("Paris"))),
        to: city("Lima"),
    };
    assert_eq!(
        game.0.history.play(Move::Travel(trip)),
        Err(No::NeedsRole(Role::OperationsExpert))
    );
}

#[test]
fn the_planner_stores_one_event_outside_the_limit_and_it_then_leaves_the_game() {
    let mut game = playing(
        "Contingency Planner",
        &format!("hand: [{SEVEN_CARDS}]"),
        r#"player_discard: ["Airlift", "Paris", "Forecast"]"#,
    );
    game.refuses(
        "store One Quiet Night",
        No::NotInPlayerDiscard(Event::OneQuietNight),
    )
    .play("store Airlift");
    assert_eq!(
        (game.phase(), game.actions(), game.player_discard()),
        (Phase::Actions, 3, vec!["Paris", "Forecast"])
    );
    game.refuses("store Forecast", No::AlreadyStored(Event::Airlift))
        .play("play Airlift Scientist to Lima");
    game.refuses("store Airlift", No::NotInPlayerDiscard(Event::Airlift))
        .play("store Forecast");
    playing("Medic", "", r#"player_discard: ["Airlift"]"#)
        .refuses("store Airlift", No::NeedsRole(Role::ContingencyPlanner));
}
