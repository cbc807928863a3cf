//! The table: seats, decks, the chooser, discards, risk, and the group that comes back.

use super::*;

#[test]
fn seats_stay_where_they_are_from_turn_to_turn() {
    let mut window = Window::of(&mut table(
        r#"players: [(role: "Medic"), (role: "Scientist"), (role: "Researcher"), (role: "Dispatcher")]"#,
    ));
    let seats = |window: &mut Window| {
        let switches = window
            .widgets()
            .into_iter()
            .filter(|widget| widget.name.starts_with("Computer"));
        switches
            .map(|widget| (widget.name, widget.rect))
            .collect::<Vec<_>>()
    };
    let first = seats(&mut window);
    assert_eq!(first.len(), 4);
    for player in [2, 3] {
        window
            .click("End turn > End the turn")
            .expect(&format!("Player {player}'s turn"));
        assert_eq!(seats(&mut window), first);
    }
}

#[test]
fn both_decks_count_down() {
    let mut window = playing("Medic", "", "", "player_deck_size: 20");
    window
        .expect("Player deck: 20")
        .expect("Infection deck: 48")
        .click("End turn > End the turn");
    window
        .expect("Player deck: 18")
        .expect("Infection deck: 46")
        .widget("Infection discards: 2");
}

#[test]
fn the_ways_to_a_city_open_beside_the_pointer_and_never_under_it() {
    for (card, click) in [
        ("Cairo", "Cairo"),
        ("Sydney", "Sydney"),
        ("Cairo", "Cairo card"),
    ] {
        let mut window = playing(
            "Medic",
            &format!(r#"hand: ["{card}"]"#),
            "",
            "actions_left: 1",
        );
        let pointer = window.widget(click).rect.center();
        let way = window.click(click).widget("Direct flight*").rect;
        let gap = pointer.clamp(way.min, way.max).distance(pointer);
        let most = if click == card { 70.0 } else { 260.0 };
        assert!((10.0..most).contains(&gap), "{click}: {gap}");
        assert_eq!(
            window
                .move_to(way.center())
                .frames(3)
                .widget("Direct flight*")
                .rect,
            way
        );
    }
}

#[test]
fn two_discards_are_picked_together_and_confirmed_once() {
    let mut window = playing(
        "Medic",
        &format!(r#"hand: [{SEVEN_CARDS}, "Paris", "Tokyo"]"#),
        "",
        "",
    );
    window
        .click("Lima card")
        .expect("Lima, and which other?")
        .click("Paris card")
        .expect("discard Paris and Lima?")
        .click("Discard")
        .made("discard Paris; discard Lima");
}

#[test]
fn two_discards_that_only_together_lose_a_cure_are_warned_of() {
    let gone = r#"player_discard: ["Bogotá", "Buenos Aires", "Johannesburg", "Khartoum", "Kinshasa", "Miami"]"#;
    let mut window = playing(
        "Medic",
        &format!(r#"hand: [{SEVEN_CARDS}, "Paris", "Tokyo"]"#),
        "",
        gone,
    );
    assert!(!window.click("Lima card").shows("impossible"));
    window
        .click("Lagos card")
        .expect("Only 6 yellow cards are left: losing these makes");
}

#[test]
fn risk_is_off_at_first_and_then_covers_no_city_in_either_game() {
    for game in ["()", r#"(game: "express", deal: true)"#] {
        let mut window = Window::opening(crate::support::window::instant_home(), game);
        assert!(!window.settle().shows("Chance of"));
        let panel = window
            .click("Risk")
            .expect("Chance of an epidemic")
            .widget("No epidemic")
            .rect;
        let map = window.settle().widget("Map").rect;
        assert!(map.max.x <= panel.min.x);
        assert!(
            ["San Francisco", "Miami"]
                .iter()
                .all(|city| map.contains(window.widget(city).rect.center()))
        );
    }
}

#[test]
fn a_full_city_that_no_cube_can_reach_looks_safe() {
    let cubes = r#"cubes: [("Chicago", "blue", 3), ("Lima", "yellow", 3)]"#;
    let mut window = playing("Quarantine Specialist", "", "", cubes);
    assert_eq!(warned_of(&window.app), [["Lima"], ["Chicago"]]);
    assert_eq!(
        warned_of(&window.click("Bogotá").app),
        [["Chicago"], ["Lima"]]
    );
}

#[test]
fn a_new_game_starts_from_the_last_group_even_after_a_restart() {
    let mut window = Window::menu();
    window
        .click("New game > Add a player > Heroic > Computer plays Player 3")
        .type_into("Name of player 1", "Ana")
        .click("Start the game");
    let mut window = window.restart();
    window.click("New game > Start the game").expect("Ana");
    let (view, setup) = (window.view(), &window.record().setup);
    let computers: Vec<_> = view.seats().map(|seat| setup.is_computer(seat)).collect();
    assert_eq!((view.epidemics, computers), (6, vec![false, false, true]));
}

#[test]
fn a_discard_with_a_long_name_is_abbreviated_rather_than_blank() {
    playing("Medic", "", "", r#"infection_discard: ["Johannesburg"]"#)
        .resize(1280.0, 720.0)
        .expect("Johann.");
}
