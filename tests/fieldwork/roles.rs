//! The five roles.

use super::*;

#[test]
fn the_port_officer_sets_a_checkpoint_on_a_link_of_the_pawns_city() {
    let mut game = playing("Port Officer", r#"city: "Algiers""#, "");
    game.refuses(
        "checkpoint Baghdad",
        No::NotLinked(city("Algiers"), city("Baghdad")),
    )
    .play("checkpoint Cairo")
    .refuses("checkpoint Cairo", No::Own("checkpoint-there"));
    assert_eq!(
        (game.field().checkpoints[0], game.actions()),
        (Link::between(city("Cairo"), city("Algiers")), 3)
    );
    playing("Medic", "", "").refuses("checkpoint Miami", No::NeedsRole(Role::PortOfficer));
}

#[test]
fn a_new_checkpoint_takes_two_cubes_from_each_end() {
    let mut game = playing(
        "Port Officer",
        r#"city: "Algiers""#,
        &format!("cubes: [{NORTH_AFRICA}]"),
    );
    assert_eq!(
        game.play("checkpoint Cairo").cubes(Black),
        "Algiers 1, Cairo 1"
    );
}

#[test]
fn vaccinated_cities_lose_a_cube_before_the_vaccinators_turns_only() {
    let vaccinated = |role| {
        playing(
            role,
            "",
            &format!(r#"cubes: [{NORTH_AFRICA}], vaccines: ["Cairo"]"#),
        )
    };
    assert_eq!(
        [1, 2].map(|turns| vaccinated("Vaccinator").pass(turns).cubes(Black)),
        ["Algiers 3, Cairo 3", "Algiers 3, Cairo 2"]
    );
    assert_eq!(
        vaccinated("Medic").pass(2).cubes(Black),
        "Algiers 3, Cairo 3"
    );
}

#[test]
fn the_contact_tracer_goes_to_any_city_in_the_infection_discards() {
    let mut game = playing("Contact Tracer", "", r#"infection_discard: ["Tokyo"]"#);
    game.refuses("follow Seoul", No::NotInInfectionDiscard(city("Seoul")))
        .play("follow Tokyo");
    assert_eq!((game.city_of(0), game.actions()), ("Tokyo", 3));
}

#[test]
fn with_none_left_the_oldest_checkpoint_that_holds_no_cube_moves() {
    let out = |held: &str| {
        playing(
            "Port Officer",
            "",
            &format!(
                r#"fieldwork: (numbers: (checkpoints: 2)), checkpoints: [("Lima", "Santiago"), ("Essen", "Paris")], held: [{held}]"#
            ),
        )
    };
    let first = r#"(colour: "red", from: "Lima", to: "Santiago")"#;
    let left =
        |mut game: TestGame| names(game.play("checkpoint Miami").field().checkpoints[0].ends());
    assert_eq!(
        [left(out("")), left(out(first))],
        [["Essen", "Paris"], ["Lima", "Santiago"]]
    );
    out(&format!(
        r#"{first}, (colour: "red", from: "Paris", to: "Essen")"#
    ))
    .refuses("checkpoint Miami", No::Own("checkpoint-all-full"));
}

#[test]
fn the_port_officer_clears_from_anywhere() {
    let mut game = playing(
        "Port Officer",
        "",
        &format!(r#"{CHECKPOINT}, held: [(colour: "black", from: "Algiers", to: "Cairo")]"#),
    );
    game.refuses(
        "clear Cairo",
        No::NothingHeld(city("Atlanta"), city("Cairo")),
    )
    .play("clear Cairo and Algiers");
    assert_eq!((game.held().len(), game.actions()), (0, 3));
}

#[test]
fn the_vaccinator_reaches_one_link_and_moves_the_oldest_when_none_is_left() {
    let mut game = playing(
        "Vaccinator",
        "",
        r#"fieldwork: (numbers: (vaccines: 2)), vaccines: ["Lima"]"#,
    );
    game.refuses(
        "vaccinate Bogotá",
        No::NotLinked(city("Atlanta"), city("Bogotá")),
    )
    .play("vaccinate Atlanta")
    .refuses("vaccinate Atlanta", No::Vaccinated(city("Atlanta")))
    .play("vaccinate Miami");
    assert_eq!(
        (names(game.field().vaccines), game.actions()),
        (vec!["Atlanta", "Miami"], 2)
    );
}

#[test]
fn traced_cards_go_back_beneath_the_shuffled_ones_the_first_lowest() {
    let mut game = playing(
        "Contact Tracer",
        "",
        r#"player_deck: ["Epidemic", "Lima"], infection_bottom: ["Lagos"],
        infection_discard: ["Miami", "Tokyo", "Atlanta", "Essen"]"#,
    );
    game.play("trace")
        .refuses("trace", No::Own("trace-done"))
        .play("drive Miami; trace; drive Bogotá");
    game.play("end");
    assert_eq!(game.infection_deck()[1..4], ["Miami", "Atlanta", "Osaka"]);
    let layers = game.view().infection_deck_layers();
    assert_eq!(
        [names(layers[1]), names(layers[2])],
        [["Atlanta"], ["Miami"]]
    );
    assert!(game.field().traced.is_empty());
}

#[test]
fn only_a_discard_can_be_traced_and_only_so_many() {
    playing("Contact Tracer", "", "").refuses("trace", No::NotInInfectionDiscard(city("Atlanta")));
    let mut game = playing(
        "Contact Tracer",
        r#"hand: ["Resilient Population"]"#,
        r#"fieldwork: (numbers: (traced: 1)), infection_discard: ["Atlanta", "Lima"], traced: ["Lima"]"#,
    );
    game.refuses("trace", No::Own("trace-no-mark"))
        .play("play Resilient Population Lima; trace");
    assert_eq!(names(game.field().traced), ["Atlanta"]);
}

#[test]
fn the_surge_coordinators_unused_actions_become_three_five_or_six_for_the_next_player_alone() {
    let next = |moves: &str| playing("Surge Coordinator", "", "").play(moves).actions();
    let drives = [
        "",
        "drive Miami; drive Atlanta;",
        "drive Miami; drive Atlanta; drive Miami;",
        "drive Miami; drive Atlanta; drive Miami; drive Atlanta;",
    ];
    assert_eq!(
        drives.map(|drives| next(&format!("{drives} end"))),
        [10, 9, 7, 4]
    );
    assert_eq!(next("end; end"), 4);
    let mut waiting = playing("Surge Coordinator", r#"hand: ["Airlift"]"#, "");
    assert_eq!(
        waiting
            .play("end")
            .restored()
            .play("continue; continue")
            .restored()
            .actions(),
        10
    );
}

#[test]
fn volunteers_treat_the_most_numerous_colour_before_every_turn() {
    let mut game = playing(
        "Community Organiser",
        "",
        r#"volunteers: ["Cairo"],
        cubes: [("Atlanta", "blue", 1), ("Atlanta", "red", 2), ("Cairo", "black", 1), ("Cairo", "yellow", 1)]"#,
    );
    game.play("organise")
        .refuses("organise", No::Own("organise-done"));
    let here = |game: &TestGame| {
        [
            (Blue, "Atlanta"),
            (Red, "Atlanta"),
            (Yellow, "Cairo"),
            (Black, "Cairo"),
        ]
        .map(|(colour, name)| game.view().cubes[colour][city(name)])
    };
    assert_eq!(here(game.pass(1)), [1, 1, 0, 1]);
    assert_eq!(here(game.pass(1)), [0, 1, 0, 0]);
}

#[test]
fn a_volunteer_with_nothing_to_do_goes_to_the_worst_linked_city_that_no_cordon_closes() {
    let after = |fields: &str| {
        let cubes = r#"volunteers: ["Cairo"], cubes: [("Algiers", "black", 1), ("Baghdad", "black", 2), ("Riyadh", "black", 2)]"#;
        table(&format!("{cubes}, {fields}")).pass(1).cubes(Black)
    };
    assert_eq!(after(""), "Algiers 1, Baghdad 1, Riyadh 2");
    assert_eq!(
        after(r#"cordons: [(city: "Baghdad")]"#),
        "Algiers 1, Baghdad 2, Riyadh 1"
    );
}

#[test]
fn vaccinating_removes_one_cube_and_tracing_two() {
    let fields = format!(r#"cubes: [{NORTH_AFRICA}], infection_discard: ["Algiers"]"#);
    let after = |role, typed| {
        playing(role, r#"city: "Algiers""#, &fields)
            .play(typed)
            .cubes(Black)
    };
    assert_eq!(after("Vaccinator", "vaccinate Cairo"), "Algiers 3, Cairo 2");
    assert_eq!(after("Contact Tracer", "trace"), "Algiers 1, Cairo 3");
}

#[test]
fn an_outbreak_sends_its_citys_volunteer_home() {
    let mut game = playing(
        "Community Organiser",
        "",
        r#"volunteers: ["Lima", "Santiago"], cubes: [("Lima", "yellow", 3)], infection_deck: ["Lima", "Tokyo"]"#,
    );
    assert_eq!(names(game.pass(1).field().volunteers), ["Santiago"]);

    let (journal, words) = (game.0.history.journal(), Words::ENGLISH);
    let narrator = Narrator {
        words,
        names: &["Ann", "Ben"].map(String::from),
        private_hands: false,
    };
    let log = journal.iter().filter_map(|entry| narrator.line(entry));
    let said = "The volunteer in Lima has to leave.";
    assert_eq!(log.filter(|line| line.text.ends_with(said)).count(), 1);
    let story = journal.iter().find_map(Story::of_card).unwrap();
    assert!(story.caption(words, 1).ends_with(said));
}
