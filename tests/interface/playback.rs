//! Animation, the beat at event windows, and coming to rest.

use super::*;

const CHAIN: &str = r#"cubes: [("Algiers", "black", 1), ("Cairo", "black", 3)], player_deck: ["Epidemic", "Essen"], infection_bottom: ["Algiers"],
    infection_deck: ["Tokyo"]"#;

#[test]
fn the_screen_tells_an_epidemic_in_order_and_its_counters_keep_step() {
    let mut window = Window::animated(&mut game("Medic", "", "", CHAIN));
    window.click("Menu > Never > Back to the game > End turn > End the turn");
    assert!(window.view().outbreaks > 1, "the rules have run ahead");
    window
        .until("draws an epidemic and Essen")
        .expect("Outbreaks 0 of 8");
    window
        .until("Epidemic, Increase")
        .until("Epidemic, Infect: the bottom infection card is Algiers");
    assert_eq!(cubes_on_show(&window.frames(1).app), 4);
    window
        .until("Outbreak 1 of 8, in Algiers")
        .expect("Outbreaks 1 of 8");
    assert_eq!(cubes_on_show(&window.frames(1).app), 9);
    window
        .until("Outbreak 2 of 8, in Cairo, set off by Algiers")
        .until("Epidemic, Intensify");
    window
        .until("Infection card 1 of 2")
        .until("Infection card 2 of 2")
        .until("Player 2's turn")
        .settle();
}

#[test]
fn one_click_skips_to_the_next_choice_and_makes_no_move() {
    for skip in ["Skip", "Miami"] {
        let mut window = Window::animated(&mut game("Medic", r#"hand: ["Airlift"]"#, "", CHAIN));
        window
            .click("End turn > End the turn")
            .click(skip)
            .expect("Player 2's turn")
            .made("end; continue; continue");
    }
}

#[test]
fn windows_pass_by_themselves_unless_someone_says_wait() {
    let mut window = Window::animated(&mut game(
        "Medic",
        "",
        r#"hand: ["Airlift", "Government Grant"]"#,
        "",
    ));
    window
        .click("End turn > End the turn")
        .settle()
        .made("end; continue; continue");
    window
        .click("End turn > End the turn")
        .until("Sydney gets")
        .click("Wait, event!")
        .settle()
        .expect("Before infection card 2 of 2");
    window
        .click("Airlift card > Lima > Play the event")
        .settle()
        .expect("Before infection card 2 of 2");
    window
        .click("Continue")
        .settle()
        .made("end; continue; continue; end; continue; play Airlift Researcher to Lima; continue");
}

#[test]
fn clicking_an_event_while_cards_turn_stops_at_the_next_window() {
    let mut window = Window::animated(&mut game("Medic", "", r#"hand: ["Airlift"]"#, ""));
    window
        .click("End turn > End the turn > Airlift card")
        .settle()
        .made("end")
        .expect("Before infection card 1 of 2");
}

#[test]
fn being_asked_at_every_window_is_an_option() {
    let mut window = playing("Medic", "", r#"hand: ["Airlift"]"#, "");
    window
        .click("Menu > Stop every time > Back to the game > End turn > End the turn")
        .made("end");
    window
        .click("Continue")
        .made("end; continue")
        .click("Continue")
        .expect("Player 2's turn");
}

#[test]
fn a_click_made_while_a_pawn_is_still_gliding_counts() {
    let mut window = Window::animated(&mut game("Medic", "", "", ""));
    window
        .click("Lima > Santiago")
        .made("drive Chicago; drive Mexico City; drive Lima; drive Santiago");
}
