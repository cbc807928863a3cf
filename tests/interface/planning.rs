//! Requests both ways, and trials beside the hint.

use super::*;

const FULL: &str = r#"cubes: [("Miami", "yellow", 3), ("Bogotá", "yellow", 3)]"#;
const DUE: &str = r#"cured: ["red", "black"], outbreaks: 4, infection_deck: ["Osaka", "Taipei", "Miami", "Bogotá"], infection_piles: [2, 2]"#;
const END: &str = "End turn > End the turn";

fn with_a_teammate(hand: &str, fields: &str) -> Window {
    playing(
        "Scientist",
        "",
        &format!("computer: true, hand: [{hand}]"),
        fields,
    )
}

#[test]
fn a_request_is_made_by_pointing_shown_saved_and_followed() {
    let mut window = with_a_teammate("", "");
    window
        .click("Ask Player 2 for something")
        .expect("click a city on the map")
        .click("Madrid > Go to Madrid")
        .made("")
        .expect("Player 2: Go to Madrid");
    let mut window = window.restart();
    window
        .click("Continue")
        .settle()
        .expect("Player 2: Go to Madrid")
        .click(END)
        .settle();
    if window.find("Insist").is_some() {
        window.click("Insist").settle();
    }
    assert_eq!(world().name(window.view().players[1].city), "Madrid");
    assert!(!window.shows("Go to Madrid"));
    window.click("Team").expect("ended in Madrid");
}

#[test]
fn a_card_is_pointed_at_by_keyboard_too_and_a_request_is_withdrawn() {
    let mut window = with_a_teammate(r#""Lima", "Forecast""#, "");
    window
        .keys("Q")
        .steer("Lima card")
        .keys("Enter Ctrl+Enter")
        .expect("Player 2: Keep Lima");
    window
        .keys("Q")
        .click("Forecast card > Hold Forecast")
        .keys("Q")
        .click("Cairo > Collect black");
    assert_eq!(window.record().requests().len(), 3);
    window
        .click("Withdraw “Player 2: Keep Lima”")
        .click("Team > Call off “Collect black”")
        .keys("Q Esc");
    assert_eq!(window.record().requests().len(), 1);
    window.made("").click("Miami").made("drive Miami");
}

#[test]
fn a_dear_request_is_insisted_on_put_off_or_withdrawn() {
    for (ruling, goes, open) in [
        ("Insist", true, 0),
        ("Not this turn", false, 1),
        ("Withdraw", false, 0),
    ] {
        let mut window = with_a_teammate("", &format!("{FULL}, {DUE}"));
        window
            .click("Ask Player 2 for something > Essen > Go to Essen")
            .click(END)
            .settle()
            .expect("would cut our chance of winning from")
            .made("end")
            .click(ruling);
        let city = world().name(window.settle().view().players[1].city);
        assert_eq!(
            (city == "Essen", window.record().requests().len()),
            (goes, open),
            "{ruling}"
        );
    }
}

#[test]
fn a_teammate_says_what_it_collects_and_asks_for_a_card_and_a_meeting() {
    let fields = r#"players: [(role: "Medic", hand: ["Washington"]), (role: "Scientist", computer: true, city: "Madrid", hand: ["Essen", "Milan", "Paris"])]"#;
    let mut window = Window::of(&mut table(fields));
    window
        .click("Team")
        .expect("Collecting blue: 3 of 4 cards. Hopes to meet Player 1 in Washington")
        .expect("will you keep your Washington card")
        .click("I won't")
        .expect("will you meet me in Washington")
        .click("I will")
        .expect("Player 2: Meet Player 1 in Washington")
        .click("Washington")
        .click(END)
        .settle()
        .expect("may I take your Washington card?")
        .click("Yes")
        .settle();
    assert!(window.record().requests().is_empty() && window.moves().contains("take Washington"));
}

#[test]
fn each_favour_gets_its_own_answer() {
    let mut window = Window::of(&mut table(
        r#"cured: ["yellow", "black", "red"], players: [(role: "Scientist", computer: true, hand: ["Essen", "London"]),
            (role: "Researcher", hand: ["Madrid", "Milan", "Paris"])]"#,
    ));
    let mut asked = Vec::new();
    for answer in ["Yes", "No", "Yes"] {
        let texts = window.settle().painted().texts;
        let question = texts
            .into_iter()
            .find(|text| text.contains("may I take"))
            .unwrap();
        asked.extend(
            ["Madrid", "Milan", "Paris"]
                .into_iter()
                .filter(|card| question.contains(card)),
        );
        window.made("").click(answer);
    }
    let moves = window.settle().expect("You win!").moves();
    assert_eq!(
        asked
            .iter()
            .map(|card| moves.contains(card))
            .collect::<Vec<_>>(),
        [true, false, true]
    );
}

#[test]
fn a_trial_is_set_beside_the_hint_and_taken_back_or_kept() {
    let due = r#"cured: ["red", "black"], outbreaks: 4, infection_deck: ["Miami", "Bogotá"], infection_piles: [2]"#;
    let mut window = playing(
        "Medic",
        r#"hand: ["Forecast"]"#,
        "",
        &format!("{FULL}, {due}"),
    );
    window
        .click("Hint > Why not this? > Forecast card > Play the event")
        .expect("cannot look at a deck")
        .click("Cancel > Chicago > End turn")
        .settle()
        .expect("The hint is better")
        .expect("1. Drive to Chicago")
        .expect("It does not leave")
        .made("drive Chicago")
        .keys("Esc")
        .click("Back to the hint")
        .made("")
        .click("Why not this? > Miami > Treat > Bogotá > Treat > Compare")
        .settle()
        .expect("Too close to call")
        .click("Keep my moves > End turn")
        .settle();
    assert!(
        window
            .moves()
            .starts_with("drive Miami; treat yellow; drive Bogotá; treat yellow; end")
    );
}

#[test]
fn a_hint_keeps_a_promise_or_says_that_it_costs_too_much() {
    let hinted = |fields: &str| {
        let promise = r#"requests: [(role: "Medic", wish: "go", target: "Essen")]"#;
        let mut window = playing("Medic", "", "", &format!("{FULL}, {promise}, {fields}"));
        window.click("Hint").settle();
        window
    };
    hinted(r#"infection_removed: ["Miami", "Bogotá"]"#).expect("As asked: Go to Essen");
    hinted(r#"cured: ["red", "black"], outbreaks: 4, infection_deck: ["Miami", "Bogotá"], infection_piles: [2]"#)
        .expect("“Go to Essen” would cost too much now")
        .expect("Drive to Miami");
}

#[test]
fn a_teammate_says_what_a_request_replaces_and_a_promised_card_has_a_warning() {
    with_a_teammate("", "")
        .click("Ask Player 2 for something > Lima > Go to Lima > Thanks > Ask Player 2 for something > Cairo > Go to Cairo")
        .expect("That takes the place of “Go to Lima”");
    playing(
        "Medic",
        r#"hand: ["Atlanta"]"#,
        "",
        r#"requests: [(role: "Medic", wish: "keep", target: "Atlanta")]"#,
    )
    .click("Atlanta card")
    .expect("Player 1 has agreed to keep Atlanta");
}
