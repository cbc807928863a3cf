//! The three challenges, and the larger games.

use cordon::testing::engine::{Chance, Game};

use super::*;

fn dealt(seed: u64, challenge: &str) -> View {
    read(&format!(
        r#"(seed: {seed}, deal: true, fieldwork: (challenges: ["{challenge}"]))"#
    ))
    .unwrap()
    .history
    .view()
}

#[test]
fn bridges_join_hubs_of_different_colours_and_leave_the_deal_alone() {
    for seed in 0..20 {
        let (view, base) = (
            dealt(seed, "Air Bridges"),
            read(&format!("(seed: {seed}, deal: true)"))
                .unwrap()
                .history
                .view(),
        );
        assert_eq!(
            (view.links.pairs().len(), view.players, view.cubes),
            (Numbers::USUAL.bridges.into(), base.players, base.cubes)
        );
        for [one, other] in view.links.pairs().iter().map(|link| link.ends()) {
            assert!(
                world()
                    .neighbours(one)
                    .len()
                    .min(world().neighbours(other).len())
                    >= 5
            );
            assert!(
                world().colour(one) != world().colour(other)
                    && !world().neighbours(one).contains(other)
            );
        }
    }
}

#[test]
fn pawns_drive_a_bridge_and_outbreaks_cross_it() {
    let mut game = playing(
        "Researcher",
        r#"city: "Paris""#,
        r#"bridges: [("Paris", "Delhi")], cubes: [("Delhi", "black", 3)], infection_deck: ["Delhi", "Lima"]"#,
    );
    game.play("drive Delhi").pass(1);
    assert_eq!(game.view().cubes[Black][city("Paris")], 1);
}

#[test]
fn a_card_that_infects_one_end_sends_a_cube_across_which_can_be_cleared() {
    let infected = |cubes: u8| {
        let mut game = table(&format!(
            r#"fieldwork: (challenges: ["Air Bridges"]), bridges: [("Atlanta", "Delhi")], cubes: [("Delhi", "black", {cubes})], infection_deck: ["Delhi", {CALM}], {DRAWS}"#
        ));
        game.pass(1);
        game
    };
    assert_eq!(
        (infected(1).held(), infected(1).view().supply(Black)),
        (vec!["black from Delhi to Atlanta".into()], 21)
    );
    assert_eq!(
        infected(1).restored().pass(1).cubes(Black),
        "Atlanta 1, Delhi 2"
    );
    assert_eq!(
        infected(1).play("clear Delhi").pass(1).cubes(Black),
        "Delhi 2"
    );
    // An outbreak crosses at once instead.
    assert_eq!(
        (
            infected(3).held().len(),
            infected(3).view().cubes[Black][city("Atlanta")]
        ),
        (0, 1)
    );
}

#[test]
fn each_epidemic_opens_more_bridges() {
    let mut game = table(
        r#"fieldwork: (challenges: ["Air Bridges"]), bridges: [], player_deck: ["Epidemic", "Epidemic"]"#,
    );
    assert_eq!(
        game.pass(1).view().links.pairs().len(),
        2 * usize::from(Numbers::USUAL.new_bridges)
    );
}

const EVERY_THIRD: &str =
    r#"fieldwork: (challenges: ["Silent Spread"], numbers: (silent_every: 3, silent_turns: 3))"#;

/// The seventh card, which ends the third turn, is Cairo.
fn silent(about: &str) -> TestGame {
    let deck = CALM.replacen(r#""Seoul""#, r#""Cairo", "Seoul""#, 1);
    playing(
        "Researcher",
        about,
        &format!("{EVERY_THIRD}, infection_deck: [{deck}], {DRAWS}"),
    )
}

#[test]
fn every_third_turn_ends_with_a_card_that_lands_three_turns_later() {
    let mut game = silent("");
    assert!(game.pass(2).field().silent.is_empty());
    assert_eq!(
        game.pass(1).field().silent[..],
        [SilentCard {
            colour: Black,
            city: None,
            is_tested: false,
            cubes: 1,
            turns: 2
        }]
    );
    assert_eq!(
        (game.pass(2).cubes(Black), game.infection_discard().len()),
        (String::new(), 10)
    );
    game.pass(1);
    assert_eq!(
        game.infection_discard()[10..],
        ["Cairo", "Kinshasa", "Johannesburg"]
    );
    assert_eq!(
        (game.cubes(Black), game.field().silent.len()),
        ("Cairo 3".into(), 1)
    );
}

#[test]
fn a_card_gathers_a_cube_a_turn_until_it_is_tested() {
    let landed = [0, 1, 2].map(|delay| {
        let mut game = silent("");
        game.pass(3 + delay).play("test").pass(1);
        game.restored().pass(2 - delay).cubes(Black)
    });
    assert_eq!(landed, ["Cairo 1", "Cairo 2", "Cairo 3"]);
}

#[test]
fn gathered_cubes_that_do_not_fit_make_one_outbreak_which_risk_and_the_theatre_know_of() {
    let mut game = table(&format!(
        r#"silent: [(card: "Essen", cubes: 2, tested: true)], cubes: [("Essen", "blue", 2)], infection_deck: [{CALM}], {DRAWS}"#
    ));
    assert_eq!(game.view().risk().calm.outbreak[city("Essen")], 1.0);
    assert_eq!(game.pass(1).outbreaks(), ["Essen"]);
    assert_eq!(
        game.cubes(Blue),
        "Essen 3, London 1, Milan 1, Paris 1, St. Petersburg 1"
    );
    let story = game
        .0
        .history
        .journal()
        .iter()
        .find_map(Story::of_card)
        .unwrap();
    assert_eq!((story.gathered, story.outbreaks()), (Some(2), 1));
    assert_eq!(
        story.caption(Words::ENGLISH, 0),
        "The card of Essen gathered 2 blue cubes face down. The city already had 2, so it overflows."
    );
    let mut replayed =
        TestGame(read(&to_text(&SandboxPosition::before(&story, 1).scenario())).unwrap());
    assert_eq!(replayed.pass(1).outbreaks()[0], "Essen");
}

#[test]
fn the_computer_goes_to_a_station_to_test_and_plans_no_further_until_it_has_seen_the_card() {
    let game = playing(
        "Researcher",
        r#"city: "Miami""#,
        r#"silent: [(card: "Cairo", turns: 2)], infection_deck: ["Delhi"], infection_piles: [1], cubes: [("Cairo", "black", 2), ("Delhi", "black", 2)]"#,
    );
    let plan = bots::classic::Advisor::quick().advise(&game.view());
    assert_eq!(plan.last().unwrap().written(game.view().map()), "test");
}

#[test]
fn one_quiet_night_adds_no_cube_to_a_face_down_card() {
    let mut game = silent(r#"hand: ["One Quiet Night"]"#);
    game.pass(3).play("play One Quiet Night").pass(1);
    assert_eq!(game.field().silent[0].cubes, 1);
}

#[test]
fn one_quiet_night_puts_the_face_down_card_off_but_not_the_one_after() {
    let mut game = silent(r#"hand: ["One Quiet Night"]"#);
    game.pass(2).play("play One Quiet Night").pass(1);
    assert!(game.field().silent.is_empty());
    assert_eq!(game.pass(1).field().silent.len(), 1);
    assert_eq!(game.field().silent_draw_in, 1);
}

#[test]
fn a_test_at_a_station_shows_the_card_and_a_pawn_in_its_city_isolates_it() {
    let mut game = playing(
        "Researcher",
        r#"city: "Miami""#,
        r#"silent: [(card: "Chicago")]"#,
    );
    game.refuses("test", No::NoStation(city("Miami")))
        .play("drive Atlanta; test");
    assert!(!game.0.history.undo());
    game.refuses("test", No::Own("test-nothing"))
        .refuses("isolate", No::Own("isolate-nothing"));
    let mut game = game.restored();
    game.play("drive Chicago; isolate");
    assert_eq!(
        (game.infection_discard(), game.actions()),
        (vec!["Chicago"], 0)
    );
    assert_eq!(game.pass(1).cubes(Blue), "");
    playing("Researcher", "", r#"silent: [(card: "Atlanta")]"#)
        .refuses("isolate", No::Own("isolate-nothing"));
}

#[test]
fn a_waiting_card_takes_no_part_in_intensify() {
    for tested in [false, true] {
        let mut game = table(&format!(
            r#"silent: [(card: "Cairo", turns: 2, tested: {tested})], player_deck: ["Epidemic", "Lima"], infection_bottom: ["Lagos"]"#
        ));
        game.pass(1);
        assert!(
            !game.infection_deck().contains(&"Cairo")
                && !game.infection_discard().contains(&"Cairo")
        );
    }
}

#[test]
fn nothing_that_the_table_gets_tells_one_face_down_card_from_another() {
    let told = |card: &str, other: &str| {
        let mut game = table(&format!(
            r#"{EVERY_THIRD}, silent_draw_in: 0, cubes: [{NORTH_AFRICA}],
            infection_deck: ["Lima", "Tokyo", "{card}", "{other}", "Essen"], infection_piles: [5]"#
        ));
        game.pass(1);
        let (history, names) = (&game.0.history, ["Ann", "Ben"].map(String::from));
        let narrator = Narrator {
            words: Words::ENGLISH,
            names: &names,
            private_hands: false,
        };
        let log: Vec<_> = history
            .journal()
            .iter()
            .filter_map(|entry| narrator.line(entry))
            .collect();
        let view = history.view();
        let hint = bots::classic::Advisor::quick().advise(&view);
        (
            history.journal().to_vec(),
            log,
            view.risk(),
            hint,
            SandboxPosition::of(&view, 1),
        )
    };
    let one = told("Cairo", "Delhi");
    assert_eq!(one, told("Delhi", "Cairo"));
    // One of the two is left, with Essen, and both of the next cards are those.
    let drawn = ["Cairo", "Delhi", "Essen"].map(|name| one.2.calm.drawn[city(name)]);
    assert_eq!(drawn, [0.5, 0.5, 1.0]);
}

#[test]
fn a_card_is_worked_out_once_its_fellows_are_seen_and_reshuffling_tries_each() {
    let mut game = table(
        r#"silent: [(card: "Cairo", turns: 3)], infection_deck: ["Delhi", "Essen"], infection_piles: [2]"#,
    );
    assert_eq!(
        (
            names(game.view().suspects.all()),
            game.view().infection_deck_size()
        ),
        (vec!["Cairo", "Delhi"], 47)
    );
    let (position, mut chance) = (game.position(), Chance::new(0));
    let others: Vec<_> = (0..20).map(|_| position.reshuffled(&mut chance)).collect();
    assert!(
        others
            .iter()
            .all(|other| Classic::start(other).view() == game.view())
    );
    assert_eq!(
        names(
            others
                .iter()
                .flat_map(Position::silent_cards)
                .collect::<CitySet>()
        ),
        ["Cairo", "Delhi"]
    );
    let view = game.pass(1).view();
    assert_eq!(
        (
            names(view.suspects.worked_out()),
            view.infection_deck().len()
        ),
        (vec!["Cairo"], 45)
    );
}

const BLUE_SEASON: &str = r#"season: (colour: "blue"), fieldwork: (numbers: (season_cubes: 2))"#;

#[test]
fn in_its_season_a_city_is_full_with_two_and_one_with_three_keeps_them() {
    let mut game = table(&format!(
        r#"{BLUE_SEASON}, cubes: [("Essen", "blue", 2), ("London", "blue", 3), ("Lima", "yellow", 2)], infection_deck: ["Essen", "Lima"]"#
    ));
    assert_eq!(game.pass(1).outbreaks(), ["Essen", "London"]);
    assert_eq!(
        game.cubes(Blue),
        "Essen 2, London 3, Madrid 1, Milan 1, New York 1, Paris 2, St. Petersburg 1"
    );
    assert_eq!(game.cubes(Yellow), "Lima 3");
}

#[test]
fn an_epidemic_in_season_gives_an_empty_city_two_and_no_outbreak() {
    let game = table(&format!(r#"{BLUE_SEASON}, cubes: [("Milan", "blue", 1)]"#));
    let struck = |name| Story::new(game.view().setting(Blue), city(name), Blue, true);
    assert_eq!(
        [struck("Essen"), struck("Milan")]
            .map(|story| (story.chain.first.added, story.outbreaks())),
        [(2, 0), (1, 1)]
    );
    let mut game = table(&format!(
        r#"{BLUE_SEASON}, player_deck: ["Epidemic", "Lima"], infection_bottom: ["Essen"], players: [(role: "Medic", hand: ["Airlift"]), (role: "Scientist")]"#
    ));
    assert_eq!(
        (game.play("end").cubes(Blue), game.outbreaks().len()),
        ("Essen 2".into(), 0)
    );
}

#[test]
fn four_turns_of_a_season_follow_two_mild_ones_and_the_game_starts_mild() {
    let mut game = table(&format!(
        r#"season: (colour: "red", turns: 1), infection_deck: [{CALM}], {DRAWS}"#
    ));
    let mut next = || {
        game = game.pass(1).restored();
        let season = game.field().season.unwrap();
        (season.current(), season.turns, game.view().capacity(Blue))
    };
    assert_eq!(
        [(); 4].map(|()| next()),
        [
            (None, 2, 3),
            (None, 1, 3),
            (Some(Blue), 4, 2),
            (Some(Blue), 3, 2)
        ]
    );
    let starts = (0..20).map(|seed| dealt(seed, "Seasons"));
    assert!(starts.clone().all(|view| {
        view.outbreaks == 0
            && view.field.season.unwrap().is_mild
            && Colour::CLASSIC
                .map(|colour| view.supply(colour))
                .iter()
                .sum::<u8>()
                == 96 - 18
    }));
    assert_eq!(
        starts
            .map(|view| view.field.season.unwrap().colour)
            .collect::<std::collections::BTreeSet<_>>()
            .len(),
        4
    );
}

#[test]
fn five_players_get_two_cards_each_and_the_rate_stays_at_four_after_a_seventh_epidemic() {
    let roles = [
        "Medic",
        "Scientist",
        "Researcher",
        "Dispatcher",
        "Operations Expert",
    ]
    .map(|role| format!(r#"(role: "{role}")"#));
    let view = read(&format!(
        "(deal: true, epidemics: 7, players: [{}])",
        roles.join(", ")
    ))
    .unwrap()
    .history
    .view();
    assert!(
        view.players.iter().all(|player| player.hand.len() == 2)
            && view.ruleset.fieldwork.is_none()
    );
    assert_eq!(
        (
            view.player_piles.len(),
            view.player_deck_size(),
            Classic::level(&view)
        ),
        (7, 53 - 10 + 7, "extreme")
    );
    assert_eq!(
        table("epidemics: 7, epidemics_resolved: 7")
            .view()
            .infection_rate(),
        4
    );
    assert_eq!(
        [6, 7].map(|epidemics| view.ruleset.infection_track(epidemics).len()),
        [7, 8]
    );
}
