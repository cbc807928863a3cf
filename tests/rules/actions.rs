use super::*;

#[test]
fn a_drive_follows_one_link_even_across_the_edge() {
    let mut game = table("");
    game.refuses("drive Paris", No::NotLinked(city("Atlanta"), city("Paris")));
    game.play("drive Chicago; drive San Francisco; drive Tokyo");
    assert_eq!((game.city_of(0), game.actions()), ("Tokyo", 1));
}

#[test]
fn a_turn_has_four_actions_and_waits_for_end() {
    let mut game = table("");
    game.play("drive Miami; drive Atlanta; drive Miami; drive Atlanta")
        .refuses("drive Miami", No::NoActionsLeft);
    assert_eq!(
        (game.phase(), game.legal()),
        (Phase::Actions, vec!["end".into()])
    );
    game.play("end");
    assert_eq!((game.active(), game.actions()), (Role::Researcher, 4));
    assert_eq!(game.play("end").active(), Role::Scientist);
}

#[test]
fn a_direct_flight_pays_the_card_of_the_destination() {
    let mut game = playing("Medic", r#"hand: ["Paris"]"#, "");
    game.refuses("direct Lima", No::NotInHand(Role::Medic, card("Lima")))
        .play("direct Paris");
    assert_eq!(
        (game.city_of(0), game.hand(0), game.player_discard()),
        ("Paris", vec![], vec!["Paris"])
    );
}

#[test]
fn a_charter_pays_the_card_of_the_city_left() {
    let mut game = playing("Medic", r#"hand: ["Atlanta", "Paris"]"#, "");
    game.play("charter Lagos")
        .refuses("charter Paris", No::NotInHand(Role::Medic, card("Lagos")));
    assert_eq!(
        (game.city_of(0), game.player_discard()),
        ("Lagos", vec!["Atlanta"])
    );
}

#[test]
fn a_shuttle_joins_two_stations() {
    let mut game = table(r#"stations: ["Atlanta", "Cairo"]"#);
    game.refuses("shuttle Paris", No::NoStation(city("Paris")))
        .play("shuttle Cairo; drive Algiers");
    game.refuses("shuttle Atlanta", No::NoStation(city("Algiers")));
}

#[test]
fn building_pays_the_card_of_the_city() {
    let mut game = playing("Medic", r#"hand: ["Miami", "Atlanta"]"#, "");
    game.refuses("build", No::HasStation(city("Atlanta")))
        .play("drive Washington");
    game.refuses("build", No::NotInHand(Role::Medic, card("Washington")))
        .play("drive Miami");
    game.refuses("build from Atlanta", No::StationsRemain)
        .play("build");
    assert_eq!(
        (game.stations(), game.player_discard()),
        (vec!["Atlanta", "Miami"], vec!["Miami"])
    );
}

#[test]
fn a_seventh_station_moves_one_of_the_six() {
    let mut game = playing("Medic", r#"city: "Miami", hand: ["Miami"]"#, SIX_STATIONS);
    game.refuses("build", No::NoStationLeft)
        .refuses("build from Essen", No::NoStation(city("Essen")));
    assert_eq!(
        game.play("build from Lima").stations(),
        ["Atlanta", "Cairo", "Delhi", "Miami", "Paris", "Tokyo"]
    );
}

#[test]
fn treating_removes_one_cube_or_all_of_a_cured_colour() {
    let mut game = table(
        r#"cubes: [("Atlanta", "blue", 3), ("Atlanta", "yellow", 3), ("Lima", "yellow", 1)], cured: ["yellow"]"#,
    );
    game.refuses("treat red", No::NoCubes(city("Atlanta"), Red))
        .play("treat blue; treat yellow");
    assert_eq!(
        (game.cubes(Blue), game.cubes(Yellow), game.actions()),
        ("Atlanta 2".into(), "Lima 1".into(), 2)
    );
    assert_eq!(game.view().supply(Blue), 22);
}

#[test]
fn only_the_card_of_the_shared_city_changes_hands() {
    let mut game = table(
        r#"players: [(role: "Medic", hand: ["Atlanta", "Paris", "Airlift"]), (role: "Scientist"), (role: "Dispatcher", city: "Lima")]"#,
    );
    game.refuses("give Paris to Scientist", No::NotThisCity(city("Atlanta")))
        .refuses("give Airlift to Scientist", No::OnlyCityCardsShared)
        .refuses(
            "give Atlanta to Dispatcher",
            No::NotTogether(Role::Dispatcher),
        )
        .refuses("give Atlanta to Medic", No::SharingWithSelf)
        .refuses(
            "give Atlanta to Researcher",
            No::NotInGame(Role::Researcher),
        )
        .refuses(
            "take Atlanta from Scientist",
            No::NotInHand(Role::Scientist, card("Atlanta")),
        );
    assert_eq!(game.play("give Atlanta to Scientist").hand(1), ["Atlanta"]);
    assert!(game.play("take Atlanta from Scientist").hand(1).is_empty());
    assert_eq!(game.actions(), 2);
}

#[test]
fn a_cure_takes_five_cards_of_one_uncured_colour_at_any_station() {
    let hand = r#"city: "Miami", hand: ["Cairo", "Delhi", "Moscow", "Riyadh", "Tehran", "Mumbai", "Paris"]"#;
    let mut game = playing(
        "Medic",
        hand,
        r#"cubes: [("Cairo", "black", 1)], cured: ["blue"]"#,
    );
    let cure = "cure black with Tehran, Cairo, Delhi, Moscow, Riyadh";
    game.refuses(cure, No::NoStation(city("Miami")))
        .play("drive Atlanta");
    assert_eq!(
        game.legal()
            .iter()
            .filter(|typed| typed.starts_with("cure"))
            .count(),
        6
    );
    game.refuses(
        "cure black with Cairo, Delhi, Moscow, Riyadh",
        No::CureNeeds {
            colour: Black,
            needed: 5,
            offered: 4,
        },
    )
    .refuses(
        "cure black with Cairo, Delhi, Moscow, Riyadh, Paris",
        No::WrongColour(city("Paris"), Black),
    )
    .refuses(
        "cure black with Cairo, Delhi, Moscow, Riyadh, Cairo",
        No::CardTwice(city("Cairo")),
    )
    .refuses(
        "cure black with Cairo, Delhi, Moscow, Riyadh, Algiers",
        No::NotInHand(Role::Medic, card("Algiers")),
    )
    .refuses("cure blue with Paris", No::AlreadyCured(Blue))
    .play(cure);
    assert_eq!(
        (game.view().disease(Black), game.hand(0)),
        (Disease::Cured, vec!["Paris", "Mumbai"])
    );
    assert_eq!(
        game.player_discard(),
        ["Tehran", "Cairo", "Delhi", "Moscow", "Riyadh"]
    );
}

#[test]
fn an_action_that_would_change_nothing_is_refused() {
    let mut game = playing("Medic", r#"hand: ["Atlanta"]"#, "");
    for typed in [
        "drive Atlanta",
        "direct Atlanta",
        "charter Atlanta",
        "shuttle Atlanta",
    ] {
        game.refuses(typed, No::AlreadyThere(city("Atlanta")));
    }
}

#[test]
fn cards_cannot_be_thrown_away_within_the_limit() {
    playing("Medic", r#"hand: ["Paris"]"#, "")
        .refuses("discard Paris", No::WithinLimit)
        .refuses("continue", No::NoWindow);
}
