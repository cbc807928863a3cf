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
        window
            .click("Bogotá > Continue")
            .settle()
            .click("History > Step back > Step back > Back to the game");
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
fn a_hand_shows_only_while_its_peek_is_held() {
    let mut window = Window::of(&mut private(r#"hand: ["Paris"]"#, r#"hand: ["Lima"]"#, ""));
    assert!(!window.shows("Paris") && !window.shows("Lima"));
    assert!(
        !window
            .hover("Peek for Player 2")
            .press()
            .expect("Lima")
            .shows("Paris")
    );
    assert!(!window.release().shows("Lima"));
}

#[test]
fn a_draw_stays_face_down_until_its_owner_peeks() {
    let mut window = Window::animated(&mut private("", "", r#"player_deck: ["Paris", "Lima"]"#));
    assert!(
        !window
            .click("End turn > End the turn")
            .frames(14)
            .expect("draws two cards")
            .shows("Paris")
    );
    window
        .hover("Peek for Player 1")
        .press()
        .frames(60)
        .expect("Player 1 draws")
        .expect("Paris");
}

#[test]
fn cards_are_used_by_letting_go_over_them() {
    let mut window = Window::of(&mut private(
        r#"hand: ["Karachi"]"#,
        r#"hand: ["Airlift"]"#,
        "",
    ));
    window
        .slide("Peek for Player 2", "Airlift card")
        .click("Lima > Play the event");
    window
        .click("Chennai > Direct flight: needs Chennai")
        .expect("does not hold the Chennai card")
        .click("Cancel");
    window
        .slide("Peek for Player 1", "Karachi card")
        .click("Direct flight: needs Karachi");
    window.made("play Airlift Researcher to Lima; direct Karachi");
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
        .slide("Peek for Player 2", "Lima card")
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
    window.click("Card 9 of Player 1 > Discard > Card 8 of Player 1 > Discard > Cure");
    (1..=4).for_each(|card| _ = window.click(&format!("Card {card} of Player 1")));
    window
        .click("Discover the cure")
        .made("discard Tokyo; discard Delhi; cure blue with Atlanta, Essen, London, Paris");
}
