//! Infection Express, line by line.

use cordon::testing::{Colour::*, Disease, Outcome, express::*};

use crate::support::dice::{Scripted, solo};

/// `colours` and `numbers` script the dice. After them, every city roll is Miami, Atlanta,
/// New Orleans and so on, in turn.
fn rolling(fields: &str, colours: &str, numbers: &str) -> Scripted<Express> {
    let colours: Vec<_> = colours.split_whitespace().chain(["green"; 8]).collect();
    let numbers: Vec<u8> = numbers
        .split_whitespace()
        .map(|face| face.parse().unwrap())
        .chain([6, 5, 4, 3, 2, 1])
        .collect();
    solo(&format!(
        "colour_dice: {colours:?}, number_dice: {numbers:?}, {fields}"
    ))
}

fn event(fields: &str, number: &str) -> Scripted<Express> {
    let mut game = rolling(fields, "white white blue", number);
    game.play("end; keep white, white");
    game
}

#[test]
fn the_board_has_24_cities_41_links_and_its_track() {
    let board = solo("").view().board;
    let links: usize = board
        .map
        .cities()
        .iter()
        .map(|city| board.map.neighbours(city).len())
        .sum();
    assert_eq!(
        (
            board.map.cities().len(),
            links / 2,
            board.map.name(board.home),
            board.map.name(board.city(Red, 5))
        ),
        (24, 41, "Atlanta", "New York")
    );
    assert_eq!(
        (
            &board.epidemics[..],
            board.death(),
            [0, 6, 7, 10, 11, 15].map(|space| board.rate(space))
        ),
        (&[3, 7, 11, 15][..], 16, [2, 2, 3, 3, 4, 4])
    );
}

#[test]
fn setup_rolls_again_for_white_black_a_repeat_and_a_short_supply() {
    let game = rolling(
        "deal: true",
        "white black blue blue blue blue blue blue red red blue yellow yellow",
        "1 1 2 3 4 5 1 2 5 1 2",
    );
    assert_eq!(
        game.cubes(Blue),
        "Billings 2, Boise 3, Portland 3, Salt Lake City 1, Seattle 3"
    );
    assert_eq!(
        (game.cubes(Red), game.cubes(Yellow)),
        (
            "Chicago 2, Detroit 2".into(),
            "Los Angeles 1, San Francisco 1".into()
        )
    );
    assert_eq!(
        (
            game.city(),
            game.view().turn.role,
            game.view().turn.actions_left
        ),
        ("Atlanta", None, 4)
    );
}

#[test]
fn a_seed_always_deals_the_same_board() {
    assert_eq!(
        solo("deal: true, seed: 2013").cubes(Blue),
        "Portland 3, Seattle 1"
    );
}

#[test]
fn four_actions_move_along_links_and_treat_one_cube_cured_or_not() {
    let mut game = solo(r#"cubes: [("Miami", "green", 3)], cured: ["green"]"#);
    game.refuses("drive Boston", "not linked")
        .refuses("treat green", "no green cubes")
        .refuses("fly Miami", "cannot fly");
    game.play("drive Miami; treat green; drive Washington; drive Miami")
        .refuses("treat green", "No actions");
    assert_eq!(
        (game.cubes(Green), game.legal()),
        ("Miami 2".into(), vec!["end".into()])
    );
}

#[test]
fn a_cure_spends_a_full_track_anywhere_and_the_fourth_wins_at_once() {
    let mut game =
        solo(r#"city: "Boise", research: (blue: 5, red: 5, yellow: 4), cured: ["green"]"#);
    game.refuses("cure yellow", "Needs 5 yellow points; you have 4")
        .play("cure blue")
        .refuses("cure blue", "already cured");
    assert_eq!(
        (game.points(), game.view().turn.actions_left, game.outcome()),
        ([0, 4, 5, 0], 3, None)
    );
    assert_eq!(
        solo(r#"research: (red: 5), cured: ["blue", "yellow", "green"]"#)
            .play("cure red")
            .outcome(),
        Some(Outcome::Won)
    );
}

#[test]
fn black_must_be_kept_up_to_two_and_a_cured_colour_cannot_be() {
    let mut game = rolling(
        r#"cured: ["red"], cubes: [("Boston", "red", 1)]"#,
        "black red white",
        "",
    );
    assert_eq!(
        game.play("pass").legal(),
        ["keep white, black", "keep black"]
    );
    game.refuses("keep white", "black die must")
        .refuses("keep black, red", "cured")
        .refuses("keep black, blue", "does not have");
    assert_eq!(
        rolling("", "black black black", "").play("end").legal(),
        ["keep black, black"]
    );
}

#[test]
fn kept_dice_are_final_and_all_the_others_are_rolled_again() {
    let mut game = rolling("", "blue red white black black", "");
    assert_eq!(game.play("end; keep blue").legal(), ["keep black"]);
    game.refuses("keep black, black", "Only two")
        .play("keep black");
    assert_eq!((game.points(), game.view().marker), ([1, 0, 0, 0], 1));
}

#[test]
fn a_roll_with_nothing_to_keep_is_made_again() {
    assert_eq!(
        rolling(r#"cured: ["red"]"#, "red red red red blue red", "")
            .play("end")
            .legal(),
        ["keep blue"]
    );
}

#[test]
fn two_blacks_go_two_spaces_or_to_the_next_icon_whichever_is_further() {
    let moved = |from: u8, blacks: &str, keep: &str| {
        rolling(&format!("marker: {from}"), blacks, "")
            .play(&format!("end; keep {keep}"))
            .view()
            .marker
    };
    assert_eq!(
        [0, 2, 3, 6].map(|from| moved(from, "black black red", "black, black")),
        [3, 4, 7, 8]
    );
    assert_eq!(
        [0, 2].map(|from| moved(from, "black red red", "black, red")),
        [1, 3]
    );
}

#[test]
fn landing_on_or_passing_an_icon_is_one_epidemic_and_leaving_it_is_none() {
    let struck = |from: u8, dice: &str, keep: &str| {
        rolling(&format!("marker: {from}"), &format!("{dice} blue"), "1")
            .play(&format!("end; keep {keep}"))
            .cubes(Blue)
    };
    assert_eq!(
        [
            struck(2, "black red red", "black, red"),
            struck(2, "black black red", "black, black"),
            struck(3, "black red red", "black, red")
        ],
        ["Seattle 3", "Seattle 3", "Seattle 1"]
    );
}

#[test]
fn an_epidemic_fills_an_infected_city_and_has_one_outbreak() {
    let mut game = rolling(
        r#"marker: 2, cubes: [("Seattle", "blue", 1)]"#,
        "black red red blue",
        "1",
    );
    assert_eq!(
        (
            game.play("end; keep black, red").cubes(Blue),
            game.view().outbreaks
        ),
        ("Billings 1, Portland 1, Seattle 3".into(), 1)
    );
}

#[test]
fn kept_colours_are_points_up_to_five_and_one_white_is_nothing() {
    assert_eq!(
        rolling("research: (blue: 4)", "blue blue red", "")
            .play("end; keep blue, blue")
            .points(),
        [5, 0, 0, 0]
    );
    let mut game = rolling("", "white red red", "");
    assert_eq!(
        (
            game.play("end; keep white, red").points(),
            game.cubes(Green)
        ),
        ([0, 0, 1, 0], "Atlanta 1, Miami 1".into())
    );
}

#[test]
fn infections_follow_the_track_as_it_now_stands_and_may_repeat() {
    let mut game = rolling("marker: 6", "black red red blue red red red", "1 1 1 2");
    assert_eq!(
        game.play("end; keep black, red").cubes(Red),
        "Chicago 2, Detroit 1"
    );
}

#[test]
fn outbreaks_chain_and_a_city_breaks_out_once() {
    let mut game = rolling(
        r#"cubes: [("Seattle", "blue", 3), ("Portland", "blue", 3)]"#,
        "red red red blue",
        "1",
    );
    assert_eq!(
        (
            game.play("end; keep red, red").cubes(Blue),
            game.view().outbreaks
        ),
        (
            "Billings 1, Boise 1, Portland 3, San Francisco 1, Seattle 3".into(),
            2
        )
    );
}

#[test]
fn the_role_is_rolled_last_and_a_six_is_a_choice() {
    let after = |number: u8| {
        rolling("", "red red red", &format!("1 2 {number}"))
            .play("end; keep red, red")
            .view()
            .turn
            .role
    };
    assert_eq!([1, 2, 3, 4, 5].map(after), Role::ALL.map(Some));
    let mut game = rolling("", "red red red", "1 2 6");
    assert_eq!(
        game.play("end; keep red, red")
            .refuses("drive Miami", "role must be chosen")
            .legal()
            .len(),
        5
    );
    assert_eq!(
        (
            game.play("role medic").view().turn.role,
            game.view().turn.number
        ),
        (Some(Role::Medic), 2)
    );
}

#[test]
fn the_scientist_cures_with_four() {
    assert!(
        solo(r#"role: "Scientist", research: (red: 4)"#)
            .play("cure red")
            .view()
            .cured[Red]
    );
}

#[test]
fn emergency_response_flies_home_or_to_the_last_city_that_a_roll_changed() {
    let mut game = rolling(
        r#"city: "Boise", cured: ["yellow"], cubes: [("Boston", "red", 3)]"#,
        "red red red red yellow",
        "6 1 2",
    );
    game.play("end; keep red, red")
        .refuses("fly San Francisco", "cannot fly")
        .refuses("fly Detroit", "cannot fly");
    assert_eq!(
        (
            game.play("fly Boston; fly Atlanta").city(),
            game.view().turn.actions_left
        ),
        ("Atlanta", 2)
    );
}

#[test]
fn the_researcher_may_roll_each_first_black_once_more_before_keeping() {
    let mut game = rolling(r#"role: "Researcher""#, "black black blue black red", "");
    game.play("end; reroll; reroll")
        .refuses("reroll", "only once");
    assert_eq!(
        game.view().faces(false).collect::<Vec<_>>(),
        [Face::Black, Face::Red, Face::Blue]
    );
    rolling(r#"role: "Researcher""#, "blue red red black red", "")
        .play("end; keep blue")
        .refuses("reroll", "before any die is kept");
    rolling("", "black red red", "")
        .play("end")
        .refuses("reroll", "Only the Researcher");
}

#[test]
fn the_medic_clears_a_colour_and_a_cured_one_for_free() {
    let mut game = solo(
        r#"role: "Medic", actions_left: 1, cubes: [("Atlanta", "green", 3), ("Atlanta", "red", 2)], cured: ["red"]"#,
    );
    assert_eq!(
        (
            game.play("treat green; treat red").cubes(Green),
            game.cubes(Red)
        ),
        (String::new(), String::new())
    );
}

#[test]
fn the_dispatcher_flies_to_any_city_with_one_rolled_number() {
    let mut game = rolling(r#"role: "Dispatcher""#, "", "3");
    assert_eq!(
        game.play("fly Boise; fly Pittsburgh")
            .refuses("fly Seattle", "cannot fly")
            .view()
            .turn
            .actions_left,
        2
    );
}

#[test]
fn airlift_goes_anywhere_or_stays_and_a_quiet_night_skips_one_step() {
    assert_eq!(
        ["Seattle", "Atlanta"].map(|to| event("", "1").play(&format!("airlift {to}")).city()),
        ["Seattle", "Atlanta"]
    );
    let mut game = event("", "2 1");
    assert_eq!(game.cubes(Green), "");
    assert_eq!(
        game.play("end; keep green, green").cubes(Green),
        "Atlanta 1, Miami 1"
    );
}

#[test]
fn resilient_population_removes_a_cube_or_all_of_a_cured_colour() {
    let cubes = r#"cubes: [("Boise", "blue", 3), ("Boston", "red", 3), ("Detroit", "red", 1)], cured: ["red"]"#;
    assert_eq!(
        event(cubes, "3")
            .refuses("remove blue from Boston", "no blue")
            .play("remove blue from Boise")
            .cubes(Blue),
        "Boise 2"
    );
    assert_eq!(
        event(cubes, "3").play("remove red from Boston").cubes(Red),
        "Detroit 1"
    );
    assert_eq!(
        event("", "3").view().turn.number,
        2,
        "with no cube out, there is nothing to choose"
    );
}

#[test]
fn breakthrough_adds_a_point_to_an_uncured_track() {
    assert_eq!(
        event(r#"cured: ["red"]"#, "4")
            .refuses("breakthrough red", "already cured")
            .play("breakthrough yellow")
            .points(),
        [0, 1, 0, 0]
    );
}

#[test]
fn quarantine_keeps_cubes_and_outbreaks_out_for_this_turn_only() {
    let mut game = event(
        r#"cubes: [("Miami", "green", 3), ("Atlanta", "green", 3)]"#,
        "5 6 5 1 6",
    );
    game.play("quarantine Miami");
    assert_eq!(
        (game.view().outbreaks, game.cubes(Green).contains("Miami 3")),
        (1, true)
    );
    assert!(game.play("end; keep green, green").view().outbreaks > 1);
}

#[test]
fn reemergence_brings_back_each_eradicated_disease() {
    let game = event(
        r#"cured: ["blue", "red", "yellow"], cubes: [("Denver", "yellow", 1)]"#,
        "6 2",
    );
    assert_eq!(
        [Blue, Red, Yellow].map(|colour| game.cubes(colour)),
        ["Portland 1", "Detroit 1", "Denver 1"]
    );
    assert_eq!(game.view().disease(Blue), Disease::Cured);
}

#[test]
fn a_disease_cured_after_its_last_cube_left_is_eradicated_but_never_on_standard() {
    let rolled = |level: &str| {
        rolling(
            &format!(r#"level: "{level}", research: (blue: 5)"#),
            "red red red blue",
            "1",
        )
        .play("cure blue; end; keep red, red")
        .cubes(Blue)
    };
    assert_eq!(["introductory", "standard"].map(rolled), ["", "Seattle 1"]);
}

#[test]
fn the_three_losses() {
    let lost = |fields: &str, dice: &str, keep: &str| {
        rolling(fields, dice, "")
            .play(&format!("end; keep {keep}"))
            .outcome()
    };
    assert_eq!(
        lost(
            r#"outbreaks: 3, cubes: [("Miami", "green", 3)]"#,
            "red red red",
            "red, red"
        ),
        Some(Outcome::Outbreaks)
    );
    assert_eq!(
        lost("marker: 15", "black red red", "black, red"),
        Some(Outcome::Infection)
    );
    assert_eq!(
        lost("marker: 14", "black black red", "black, black"),
        Some(Outcome::Infection)
    );
    let all_out = ["Seattle", "Boise", "Boston", "Denver"]
        .map(|city| format!(r#"("{city}", "green", 3)"#))
        .join(",");
    assert_eq!(
        lost(&format!("cubes: [{all_out}]"), "red red red", "red, red"),
        Some(Outcome::Cubes)
    );
}

#[test]
fn standard_gives_up_points_beyond_seven_from_colours_of_choice() {
    let mut game = rolling(
        r#"level: "standard", research: (blue: 4, yellow: 3)"#,
        "red red red",
        "",
    );
    game.play("end; keep red, red")
        .refuses("forgo green", "no point")
        .play("forgo yellow");
    assert_eq!(game.view().phase(), Some(Phase::Cap));
    assert_eq!(
        (game.play("forgo red").points(), game.view().turn.number),
        ([4, 2, 1, 0], 2)
    );
    assert_eq!(
        event(r#"level: "standard", research: (blue: 4, yellow: 3)"#, "4")
            .play("breakthrough blue")
            .view()
            .phase(),
        Some(Phase::Cap)
    );
}

#[test]
fn undo_never_crosses_a_roll_and_a_save_changes_no_die() {
    let mut game = solo("seed: 5");
    assert!(
        game.play("drive Miami").0.history.can_undo() && !game.play("end").0.history.can_undo()
    );
    let mut again = game.reloaded();
    let keep = game.legal().pop().unwrap();
    assert_eq!(
        (again.view().dice, again.play(&keep).view()),
        (game.view().dice, game.play(&keep).view())
    );
}

#[test]
fn the_odds_are_those_of_the_dice() {
    let near = |a: f64, b: f64| assert!((a - b).abs() < 1e-9, "{a} is not {b}");
    let view = solo(r#"cubes: [("Seattle", "blue", 3), ("Miami", "green", 2)], marker: 2"#).view();
    let risk = view.risk();
    let city = |name| view.board.cities.find(name).unwrap();
    near(risk.calm.outbreak[city("Seattle")], 47.0 / 576.0);
    near(risk.calm.outbreak[city("Miami")], 1.0 / 576.0);
    near(risk.epidemic, 91.0 / 216.0);
    near(
        solo(r#"role: "Researcher""#).view().black_odds(None)[0],
        (35.0_f64 / 36.0).powi(3),
    );
}

#[test]
fn the_odds_match_a_sample_of_real_turns() {
    const GAMES: u32 = 3000;
    let fields = r#"marker: 5, role: "Researcher", cured: ["red", "yellow"], cubes: [("Seattle", "blue", 3), ("Boise", "blue", 2), ("Miami", "green", 3), ("Dallas", "green", 2)]"#;
    let view = solo(fields).view();
    let mut blacks = [0.0; 3];
    let mut calm = [0.0; 2];
    for seed in 0..GAMES {
        let mut game = solo(&format!("seed: {seed}, {fields}"));
        let mut events = false;
        game.play("end");
        while game.view().phase() == Some(Phase::Research) {
            game.play(
                &game
                    .legal()
                    .into_iter()
                    .max_by_key(|chosen| (chosen == "reroll", chosen.contains(',')))
                    .unwrap(),
            );
        }
        for entry in game.0.history.journal() {
            events |= matches!(entry.what, Happening::EventRolled(_));
        }
        let moved = usize::from(game.view().marker - 5);
        blacks[moved] += 1.0;
        if moved < 2 && !events {
            calm[usize::from(game.view().outbreaks > 0)] += 1.0;
        }
    }
    let mut pairs: Vec<_> = view
        .black_odds(None)
        .into_iter()
        .zip(blacks.map(|count| count / f64::from(GAMES)))
        .collect();
    pairs.push((view.risk().calm.any_outbreak, calm[1] / (calm[0] + calm[1])));
    assert!(
        pairs.iter().all(|(said, seen)| (said - seen).abs() < 0.025),
        "{pairs:?}"
    );
}
