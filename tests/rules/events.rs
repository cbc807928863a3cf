use super::{cards::nearly_empty_deck, *};

/// The second player holds the events.
fn holding(events: &str, fields: &str) -> TestGame {
    table(&format!(
        r#"players: [(role: "Scientist"), (role: "Medic", hand: [{events}])], {fields}"#
    ))
}

#[test]
fn airlift_moves_any_pawn_to_any_other_city() {
    let mut game = holding(r#""Airlift""#, "");
    game.refuses(
        "play Airlift Medic to Atlanta",
        No::AlreadyThere(city("Atlanta")),
    )
    .play("play Airlift Scientist to Lagos");
    assert_eq!(
        (game.city_of(0), game.actions(), game.player_discard()),
        ("Lagos", 4, vec!["Airlift"])
    );
    game.refuses(
        "play Airlift Medic to Lima",
        No::NobodyHolds(card("Airlift")),
    );
}

#[test]
fn government_grant_builds_anywhere_and_moves_a_seventh_station() {
    let mut game = holding(r#""Government Grant""#, "");
    game.refuses(
        "play Government Grant Atlanta",
        No::HasStation(city("Atlanta")),
    )
    .refuses(
        "play Government Grant Lima from Atlanta",
        No::StationsRemain,
    );
    assert_eq!(
        game.play("play Government Grant Lima").stations(),
        ["Atlanta", "Lima"]
    );

    let mut game = holding(r#""Government Grant""#, SIX_STATIONS);
    game.refuses("play Government Grant Essen", No::NoStationLeft)
        .play("play Government Grant Essen from Atlanta");
    assert_eq!(
        game.stations(),
        ["Cairo", "Delhi", "Essen", "Lima", "Paris", "Tokyo"]
    );
}

#[test]
fn a_pending_quiet_night_skips_one_step_with_no_window() {
    let mut game = holding(r#""One Quiet Night", "Airlift""#, "");
    game.play("play One Quiet Night; end");
    assert_eq!(
        (game.active(), game.phase(), game.infection_discard()),
        (Role::Medic, Phase::Actions, vec![])
    );
    assert_eq!(
        game.play("end; continue; continue")
            .infection_discard()
            .len(),
        2
    );
}

#[test]
fn a_quiet_night_before_the_first_card_skips_the_step_at_once() {
    let mut game = holding(r#""One Quiet Night", "Airlift""#, "");
    game.play("end; play One Quiet Night");
    assert_eq!(
        (game.active(), game.infection_discard()),
        (Role::Medic, vec![])
    );
}

#[test]
fn a_quiet_night_after_the_first_card_skips_the_next_step() {
    let mut game = holding(r#""One Quiet Night""#, "");
    assert_eq!(
        game.play("end; continue; play One Quiet Night")
            .infection_discard()
            .len(),
        2
    );
    assert_eq!(game.play("end").infection_discard().len(), 2);
    assert_eq!(game.play("end").infection_discard().len(), 4);
}

#[test]
fn a_quiet_night_does_not_stop_an_epidemic_and_cannot_be_doubled() {
    let fields = r#"player_deck: ["Epidemic", "Lima"], infection_bottom: ["Tokyo"]"#;
    let mut game = playing(
        "Contingency Planner",
        r#"hand: ["One Quiet Night"]"#,
        fields,
    );
    game.play("play One Quiet Night; store One Quiet Night")
        .refuses("play One Quiet Night", No::Own("one-quiet-night-pending"));
    assert_eq!(
        (game.play("end").cubes(Red), game.active()),
        ("Tokyo 3".into(), Role::Scientist)
    );
}

#[test]
fn forecast_shows_six_cards_and_allows_only_their_order() {
    let six = r#"infection_deck: ["Paris", "Lima", "Cairo", "Tokyo", "Essen", "Lagos", "Delhi"]"#;
    let mut game = holding(r#""Forecast", "Airlift""#, six);
    game.refuses("order Paris", No::NothingToReorder)
        .play("play Forecast");
    assert_eq!(
        (game.phase(), game.legal()),
        (
            Phase::Reorder,
            vec!["order Paris, Lima, Cairo, Tokyo, Essen, Lagos".into()]
        )
    );
    game.refuses("play Airlift Medic to Lima", No::MustReorder)
        .refuses("order Paris, Lima", No::NotTheShownCards)
        .refuses(
            "order Paris, Paris, Cairo, Tokyo, Essen, Lagos",
            No::NotTheShownCards,
        )
        .refuses(
            "order Delhi, Lima, Cairo, Tokyo, Essen, Lagos",
            No::NotTheShownCards,
        )
        .play("order Lagos, Essen, Tokyo, Cairo, Lima, Paris");
    assert_eq!(
        game.infection_deck()[..7],
        ["Lagos", "Essen", "Tokyo", "Cairo", "Lima", "Paris", "Delhi"]
    );
    assert_eq!((game.phase(), game.actions()), (Phase::Actions, 4));
}

#[test]
fn forecast_shows_as_many_cards_as_remain() {
    assert_eq!(
        holding(r#""Forecast""#, &nearly_empty_deck(&["Lima", "Paris"]))
            .play("play Forecast")
            .legal(),
        ["order Lima, Paris"]
    );
    holding(r#""Forecast""#, &nearly_empty_deck(&[]))
        .refuses("play Forecast", No::InfectionDeckEmpty);
}

#[test]
fn resilient_population_removes_a_discarded_card_for_good() {
    let fields = r#"infection_discard: ["Lima", "Paris"], player_deck: ["Epidemic", "Airlift"]"#;
    let mut game = holding(r#""Resilient Population""#, fields);
    game.refuses(
        "play Resilient Population Cairo",
        No::NotInInfectionDiscard(city("Cairo")),
    );
    game.play("play Resilient Population Lima; end");
    assert_eq!(
        (
            game.infection_deck().len(),
            game.infection_deck().contains(&"Lima")
        ),
        (47, false)
    );
}

#[test]
fn resilient_population_drawn_with_an_epidemic_can_remove_its_card() {
    let mut game =
        table(r#"player_deck: ["Epidemic", "Resilient Population"], infection_bottom: ["Lagos"]"#);
    assert_eq!(
        game.play("end").legal(),
        ["continue", "play Resilient Population Lagos"]
    );
    game.play("play Resilient Population Lagos");
    assert_eq!(
        (game.cubes(Yellow), game.view().outbreaks, game.active()),
        ("Lagos 3".into(), 0, Role::Researcher)
    );
}

#[test]
fn a_window_opens_before_each_infection_card_and_only_for_a_playable_event() {
    let mut game = holding(r#""Airlift""#, "");
    for turned in [0, 1] {
        game.play(if turned == 0 { "end" } else { "continue" })
            .refuses("drive Miami", No::InWindow)
            .refuses("end", No::InWindow);
        assert_eq!(
            (game.phase(), game.infection_discard().len(), game.active()),
            (Phase::Window, turned, Role::Scientist)
        );
    }
    assert_eq!(game.play("continue").active(), Role::Medic);

    let mut game = holding(r#""Resilient Population""#, "");
    game.refuses("play Resilient Population Lima", No::InfectionDiscardEmpty);
    assert_eq!(
        (game.play("end").phase(), game.infection_discard().len()),
        (Phase::Window, 1)
    );
}

#[test]
fn a_window_stays_open_only_while_another_event_is_playable() {
    let mut game = holding(r#""Airlift", "Government Grant""#, "");
    assert_eq!(
        (
            game.play("end; play Airlift Medic to Lima").phase(),
            game.infection_discard().len()
        ),
        (Phase::Window, 0)
    );
    assert_eq!(
        game.play("play Government Grant Lima").active(),
        Role::Medic
    );
}

#[test]
fn an_event_can_be_played_before_the_draw_and_during_anothers_discard() {
    let players = format!(
        r#"players: [(role: "Scientist", hand: [{SEVEN_CARDS}]), (role: "Medic", hand: ["Airlift", "Government Grant"])]"#
    );
    let mut game = table(&format!("{players}, actions_left: 0"));
    game.play("play Government Grant Lima; end; play Airlift Medic to Lima");
    assert_eq!(
        (game.phase(), game.city_of(1), game.hand(0).len()),
        (Phase::Discard, "Lima", 9)
    );
}

#[test]
fn a_stored_event_opens_windows_like_any_other() {
    assert_eq!(
        playing("Contingency Planner", r#"stored: "Forecast""#, "")
            .play("end")
            .legal(),
        ["continue", "play Forecast"]
    );
}
