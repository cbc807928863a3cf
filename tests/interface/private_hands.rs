use super::*;

fn private(about: &str, second: &str, fields: &str) -> TestGame {
    game(
        "Scientist",
        about,
        second,
        &format!("private_hands: true, {fields}"),
    )
}

/// Two games that differ only in their hidden cards paint the very same frames.
#[test]
fn nothing_on_screen_and_no_pause_depends_on_a_hidden_card() {
    let film = |first: &str, second: &str, drawn: &str| {
        let fields = format!(
            r#"player_deck: [{drawn}], infection_deck: ["Osaka", "Lima"], infection_bottom: ["Lagos"], cubes: [("Miami", "yellow", 1)]"#
        );
        let mut window = Window::animated(&mut private(
            &format!("hand: [{first}]"),
            &format!("hand: [{second}]"),
            &fields,
        ));
        window.film = Some(Vec::new());
        for name in [
            "Cairo",
            "Paris",
            "Atlanta",
            "Cure",
            "Share",
            "Build",
            "Card 1 of Player 1",
            "Card 2 of Player 2",
        ] {
            window.hover(name).frames(8);
        }
        window.click("Card 2 of Player 2 > Cure > Card 1 of Player 1 > Cancel > Share > Card 1 of Player 1 > Cancel > Miami > Log");
        window
            .hover("Build")
            .click("Wait, event! > End turn > End the turn")
            .settle();
        for name in ["Undo", "End turn", "Continue", "Bogotá"] {
            window.hover(name).frames(8);
        }
        window.click("Bogotá");
        while window.settle().find("Continue").is_some() {
            window.click("Continue");
        }
        window.click("History > Step back > Step back > Back to the game");
        window.click("End turn > End the turn").settle();
        window.film.unwrap()
    };
    let rich = film(
        r#""Atlanta", "Essen", "London", "Paris""#,
        r#""Airlift", "Resilient Population""#,
        r#""Epidemic", "Forecast", "Miami", "Cairo""#,
    );
    let poor = film(
        r#""Tokyo", "Lima", "Delhi", "Moscow""#,
        r#""Seoul", "Milan""#,
        r#""Epidemic", "Madrid", "Tehran", "Riyadh""#,
    );
    assert!(
        rich.len() > 500
            && rich.iter().any(|(painted, _)| painted
                .texts
                .contains(&"Player 1 draws an epidemic and a card.".into()))
    );
    for (frame, (one, other)) in rich.iter().zip(&poor).enumerate() {
        assert_eq!(
            (&one.0.texts, &one.1),
            (&other.0.texts, &other.1),
            "frame {frame}"
        );
        let difference = one
            .0
            .outlines
            .iter()
            .zip(&other.0.outlines)
            .find(|(a, b)| a != b);
        assert_eq!(
            (difference, one.0.outlines.len()),
            (None, other.0.outlines.len()),
            "frame {frame}"
        );
    }
    assert_eq!(rich.len(), poor.len());
}

#[test]
fn one_hand_shows_at_a_time_until_it_is_hidden_again() {
    let mut window = Window::of(&mut private(r#"hand: ["Paris"]"#, r#"hand: ["Lima"]"#, ""));
    let seen =
        |window: &mut Window| ["Paris card", "Lima card"].map(|card| window.find(card).is_some());
    assert_eq!(seen(&mut window), [false, false]);
    assert_eq!(seen(window.click("Peek for Player 2")), [false, true]);
    assert_eq!(seen(window.click("Show my cards")), [true, false]);
    assert_eq!(seen(window.click("Hide them")), [false, false]);
}

#[test]
fn a_turn_takes_one_handover_and_the_hand_is_hidden_before_the_table_looks_again() {
    let mut window = Window::animated(&mut private(
        r#"hand: ["Karachi", "Delhi"]"#,
        r#"hand: ["Tokyo"]"#,
        r#"player_deck: ["Paris", "Lima"]"#,
    ));
    window
        .expect("Pass to Player 1")
        .click("Show my cards > Karachi card > Direct flight: needs Karachi > Mumbai")
        .click("Delhi card > Cancel > End turn > End the turn")
        .until("Paris");
    assert!(
        !window
            .until("Infection card 1 of 2")
            .frames(2)
            .shows("Delhi")
    );
    window.settle().expect("Pass to Player 2");
    assert!(!window.shows("Tokyo") && !window.shows("Paris"));
}

#[test]
fn a_draw_stays_face_down_until_its_owner_looks() {
    let mut window = Window::animated(&mut private("", "", r#"player_deck: ["Paris", "Lima"]"#));
    window
        .click("End turn > End the turn")
        .frames(10)
        .expect("draws two cards");
    assert!(!window.shows("Paris"));
    window.click("Show my cards").expect("Paris");
}

#[test]
fn a_hand_that_is_shown_out_of_turn_is_hidden_once_its_event_is_played() {
    let mut window = Window::of(&mut private(
        r#"hand: ["Karachi"]"#,
        r#"hand: ["Airlift", "Tokyo"]"#,
        "",
    ));
    window.click("Peek for Player 2 > Airlift card > Lima > Play the event");
    assert!(!window.shows("Tokyo"));
    window
        .click("Chennai > Direct flight: needs Chennai")
        .expect("does not hold the Chennai card")
        .click("Cancel > Show my cards > Karachi card > Direct flight: needs Karachi")
        .made("play Airlift Researcher to Lima; direct Karachi");
}

#[test]
fn the_owner_picks_the_card_to_share_and_the_log_does_not_name_it() {
    let mut window = Window::of(&mut private(
        "",
        r#"hand: ["Paris", "Lima", "Airlift"]"#,
        "",
    ));
    window
        .click("Share > Card 3 of Player 2 > Pass the card")
        .expect("The picked cards do not allow that")
        .made("");
    window
        .click("Peek for Player 2 > Lima card")
        .click("Pass the card > Log")
        .made("take Lima from Researcher");
    assert!(
        !window
            .expect("Player 2 passes a card to Player 1.")
            .shows("Lima")
    );
}

#[test]
fn a_cure_and_a_discard_are_picked_face_down() {
    let mut window = Window::of(&mut private(
        &format!(r#"hand: [{SEVEN_CARDS}, "Paris", "Tokyo"]"#),
        "",
        "",
    ));
    window.click("Card 9 of Player 1 > Card 8 of Player 1 > Discard > Cure");
    (1..=4).for_each(|card| _ = window.click(&format!("Card {card} of Player 1")));
    window
        .click("Discover the cure")
        .made("discard Delhi; discard Tokyo; cure blue with Atlanta, Essen, London, Paris");
}

#[test]
fn a_cure_is_offered_by_the_size_of_the_hand_and_not_by_its_cards() {
    let offered = |hand: &str| {
        let mut game = private(&format!("hand: [{hand}]"), "", "");
        Window::of(&mut game).widget("Cure").enabled
    };
    assert!(!offered(r#""Paris", "Essen", "Milan""#));
    assert!(offered(r#""Paris", "Lima", "Cairo", "Tokyo""#));
}
