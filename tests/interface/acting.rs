use super::*;

#[test]
fn hovering_prices_each_way_and_one_click_walks_a_route_that_undoes_as_one() {
    let mut window = playing("Medic", r#"hand: ["Bogota"]"#, "", "");
    window
        .hover("Bogotá")
        .expect("Drive via Miami")
        .expect("2 actions")
        .expect("Direct flight: discard Bogotá")
        .expect("1 action");
    window
        .click("Bogotá")
        .made("drive Miami; drive Bogotá")
        .expect("2 actions left");
    window
        .click("Undo")
        .made("")
        .refuses("Undo", "Nothing to undo");
    window
        .click("Redo")
        .made("drive Miami; drive Bogotá")
        .refuses("Redo", "Nothing has been undone");
    window
        .click("Lima > Cairo")
        .made("drive Miami; drive Bogotá; drive Lima");
    window.expect("Cairo is 5 actions away, and you have 1.");
}

#[test]
fn a_move_that_spends_a_card_asks_first() {
    let mut window = playing("Medic", r#"hand: ["Karachi", "Bogota"]"#, "", "");
    window
        .click("Karachi")
        .made("")
        .click("Cancel > Karachi > Direct flight: discard Karachi")
        .made("direct Karachi");
    window
        .click("Undo")
        .right_click("Bogotá")
        .made("")
        .click("Direct flight: discard Bogotá")
        .made("direct Bogotá");
}

#[test]
fn the_card_of_the_city_underfoot_charters_or_builds() {
    let mut window = playing("Medic", r#"city: "Lima", hand: ["Lima"]"#, "", "");
    window
        .click("Lima card")
        .refuses("Fly", "click any city")
        .click("Delhi > Fly")
        .made("charter Delhi");
    window
        .click("Undo > Lima card > Build here instead")
        .made("")
        .click("Build the station")
        .made("build");
}

#[test]
fn a_seventh_station_is_picked_on_the_map() {
    let six = r#"stations: ["Atlanta", "Cairo", "Delhi", "Lima", "Paris", "Tokyo"]"#;
    let mut window = playing("Medic", r#"city: "Miami", hand: ["Miami"]"#, "", six);
    window
        .click("Build > Essen")
        .expect("Essen cannot be picked")
        .click("Cairo > Build the station")
        .made("build from Cairo");
}

#[test]
fn cubes_are_treated_by_clicking_them_or_by_the_button() {
    let mut window = playing(
        "Scientist",
        "",
        "",
        r#"cubes: [("Atlanta", "blue", 2), ("Atlanta", "red", 1), ("Miami", "yellow", 1)]"#,
    );
    window
        .click("blue cubes in Atlanta > Treat > Treat red > Treat")
        .made("treat blue; treat red; treat blue");
    window
        .click("yellow cubes in Miami")
        .made("treat blue; treat red; treat blue; drive Miami");
}

#[test]
fn a_disabled_control_says_why() {
    let mut window = playing(
        "Medic",
        r#"hand: ["Essen", "London", "Paris"]"#,
        r#"city: "Lima""#,
        "",
    );
    window
        .refuses("Cure", "Needs 5 blue cards; you have 3")
        .refuses("Treat", "Atlanta has no cubes");
    window
        .refuses("Build", "Atlanta already has a research station")
        .refuses("Share", "No teammate is in Atlanta");
    window
        .click("Lima")
        .refuses("Share", "needs the Lima card")
        .click("Santiago")
        .refuses("Build", "No actions are left");
}

#[test]
fn the_cards_for_a_cure_can_be_chosen() {
    let mut window = playing(
        "Scientist",
        r#"hand: ["Essen", "London", "Madrid", "Milan", "Paris", "Lima"]"#,
        "",
        "",
    );
    window
        .expect("5 of 4: enough to cure")
        .expect("1/4 · 12 cards");
    window
        .click("Cure > Essen card")
        .refuses("Discover the cure", "3 picked")
        .click("Lima card")
        .expect("does not fit");
    window
        .click("Paris card > Discover the cure")
        .made("cure blue with London, Madrid, Milan, Paris")
        .expect("Eradicated");
}

#[test]
fn end_turn_asks_only_if_actions_remain() {
    let mut window = playing("Medic", "", "", "");
    window
        .click("End turn")
        .made("")
        .expect("You still have 4 actions")
        .click("Cancel > Santiago > End turn");
    window
        .made("drive Chicago; drive Mexico City; drive Lima; drive Santiago; end")
        .expect("Player 2's turn");
    window.refuses("Undo", "last revealed card");
}

#[test]
fn a_waiting_player_discards_after_a_share_with_a_warning_about_the_cure() {
    let blue_gone = r#"player_discard: ["Chicago", "Madrid", "Milan", "Montreal", "New York", "Paris", "Washington"]"#;
    let hand = r#"hand: ["Essen", "London", "Lagos", "Lima", "Cairo", "Delhi", "Tokyo"]"#;
    let mut window = playing("Medic", r#"hand: ["Atlanta"]"#, hand, blue_gone);
    window
        .click("Share > Give to Player 2 > Pass the card")
        .expect("Player 2 is over the limit");
    window
        .click("Essen card")
        .expect("makes the blue cure impossible")
        .click("Lima card");
    assert!(!window.hover("Map").shows("impossible"));
    window
        .click("Discard")
        .made("give Atlanta to Researcher; discard Lima")
        .expect("3 actions left");
}

#[test]
fn a_tooltip_does_not_swallow_a_click_on_what_it_covers() {
    let mut window = Window::of(&mut table(
        r#"players: [(role: "Medic", hand: ["Paris", "Lagos", "Cairo", "Delhi", "Tokyo", "Osaka"]), (role: "Scientist")], actions_left: 0, player_deck: ["Seoul", "Taipei"]"#,
    ));
    window
        .click("End turn")
        .refuses("End turn", "must first discard")
        .frames(10)
        .jab("Paris card")
        .click("Discard");
    assert_eq!(
        window
            .record()
            .history
            .moves()
            .nth(1)
            .unwrap()
            .written(world()),
        "discard Paris"
    );
}
