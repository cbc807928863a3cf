//! The chain theatre, the preview and the risk overlay.

use super::*;

const CHAIN: &str = r#"cubes: [("Algiers", "black", 3), ("Cairo", "black", 3), ("Lima", "yellow", 3)], infection_deck: ["Lima", "Algiers"]"#;

fn chain(setting: &str) -> Window {
    let mut window = playing("Medic", "", "", CHAIN);
    window.click(&format!(
        "Menu > {setting} > Back to the game > End turn > End the turn"
    ));
    window
}

#[test]
fn it_opens_always_for_chains_or_never() {
    assert_eq!(Settings::default().theatre, Showing::Chains);
    chain("Every outbreak")
        .expect("Infection card: Lima")
        .click("Back to the game")
        .expect("Infection card: Algiers");
    chain("Chains only")
        .expect("One card, 2 outbreaks")
        .click("Back to the game")
        .expect("Player 2's turn")
        .made("end");
    assert_eq!(chain("Never").screen(), Screen::Playing);
}

#[test]
fn it_steps_scrubs_and_plays_with_the_cubes_of_each_step() {
    let mut window = chain("Chains only");
    let cubes = |window: &mut Window| cubes_on_show(&window.frames(1).app);
    assert_eq!(
        cubes(window.click("Pause").expect("no room for a fourth")),
        12
    );
    assert_eq!(
        cubes(window.click("Next").expect("Cairo is already full")),
        15
    );
    assert_eq!(
        cubes(
            window
                .key(KeyCode::PageDown, Key::PageDown)
                .expect("only breaks out once")
        ),
        19
    );
    window
        .refuses("Next", "last step")
        .key(KeyCode::ArrowLeft, Key::ArrowLeft)
        .expect("Cairo is already full");
    let track = window.widget("Steps of the chain").rect;
    window
        .drag(track.center(), Vec2::new(track.min.x, track.center().y))
        .expect("no room for a fourth");
    window.click("Play").until("so it ends here").settle();
}

#[test]
fn reaching_the_last_step_leaves_its_caption_uncovered_until_next_is_clicked_again() {
    let mut window = chain("Chains only");
    assert!(
        !window
            .click("Pause > Next > Next")
            .expect("so it ends here")
            .shows("last step")
    );
    let next = window.widget("Next");
    assert!(!next.enabled);
    window
        .click_at(next.rect.center(), MouseButton::Left)
        .frames(3)
        .expect("last step");
}

#[test]
fn a_what_if_plays_with_a_click_and_leaves_the_game_alone() {
    let mut window = chain("Chains only");
    window
        .click("One cube fewer in Cairo")
        .expect("One card, one outbreak")
        .click("Back to what happened")
        .expect("One card, 2 outbreaks");
    assert_eq!(window.click("Back to the game").view().outbreaks, 3);
}

#[test]
fn a_past_chain_reopens_from_the_log_and_the_debrief() {
    chain("Never")
        .click("Log > Watch this chain")
        .expect("Infection card: Algiers");
    let mut window = playing("Medic", "", "", &format!("{CHAIN}, outbreaks: 5"));
    window
        .click("End turn > End the turn")
        .expect("2 outbreaks from Algiers, on turn 1");
    window
        .click("Watch the longest chain > Next > Next")
        .expect("eighth outbreak")
        .click("Back to the game")
        .expect("The game is lost");
}

#[test]
fn presenter_mode_enlarges_the_theatre_and_everything_still_fits() {
    let mut window = chain("Chains only");
    window
        .click("Back to the game")
        .settle()
        .click("Log > Watch this chain");
    let usual = window.resize(1280.0, 720.0).widget("Next").rect.height();
    assert!(
        window
            .click("Presenter mode")
            .settle()
            .widget("Next")
            .rect
            .height()
            > 1.25 * usual
    );
    assert!(
        window
            .widgets()
            .iter()
            .all(|widget| widget.rect.max.cmple(Vec2::new(1281.0, 721.0)).all())
    );
}

#[test]
fn a_chain_saves_as_png_and_svg() {
    let mut window = chain("Chains only");
    let tools = ["Save slide", "Worksheet", "Sandbox", "Presenter*"];
    assert_eq!(
        tools.map(|tool| window.find(tool)),
        [const { None }; 4],
        "they stay out of play"
    );
    window
        .click("Back to the game")
        .settle()
        .click("Log > Watch*");
    let starts = ["Save slide", "Handout"]
        .map(|button| std::fs::read(window.save_as(button)).unwrap()[1..4].to_vec());
    assert_eq!(starts, [b"PNG", b"PDF"]);
}

#[test]
fn hovering_over_a_full_city_says_what_one_more_cube_would_do() {
    let mut window = playing("Medic", "", "", CHAIN);
    assert!(!window.hover("Paris").shows("One more"));
    window
        .hover("Cairo")
        .expect("One more black cube: 2 outbreaks.");
}

#[test]
fn a_full_city_under_quarantine_is_not_said_to_be_about_to_break_out() {
    playing("Scientist", r#"city: "Lima""#, "", CHAIN).expect("Lima is full");
    let mut window = playing("Quarantine Specialist", r#"city: "Lima""#, "", CHAIN);
    assert!(!window.shows("Lima is full"));
    window
        .hover("Lima")
        .expect("no cube can come: quarantine keeps it out");
}

#[test]
fn the_risk_falls_as_a_city_is_treated_and_can_be_turned_off() {
    let mut window = playing(
        "Scientist",
        r#"city: "Santiago""#,
        "",
        r#"cubes: [("Santiago", "yellow", 3)]"#,
    );
    window
        .click("Risk")
        .expect("next infections (0.04 on average)")
        .hover("Santiago")
        .expect("drawn 4%, outbreak 4%");
    window
        .click("Treat")
        .expect("next infections (0.00 on average)")
        .click("An epidemic > Being drawn")
        .expect("48 cards, in unknown order");
    assert!(!window.click("Risk").shows("Chance of an epidemic"));
}
