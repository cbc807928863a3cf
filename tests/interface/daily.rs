//! The daily deal.

use super::{results::lose, *};

#[test]
fn the_first_try_is_taken_up_again_scored_and_starts_a_streak_and_the_second_is_practice() {
    let mut window = Window::menu();
    window
        .click("Daily deal")
        .expect("No streak yet")
        .click("Play this deal")
        .settle();
    let drive = window.view().legal_moves()[0];
    window.perform(drive);
    assert_eq!(
        Daily::of::<Classic>(&window.record().setup),
        Some(Daily::today())
    );
    let mut window = window.restart();
    window
        .settle()
        .click("Daily deal > Play this deal")
        .settle()
        .made(&crate::support::table::written(&drive));
    lose(&mut window)
        .expect("lost unaided, 0 points. Par is")
        .click("Copy for a friend")
        .expect("Copied")
        .click("Your streak")
        .expect("A streak of one day")
        .click("Play it again, as practice");
    assert!(window.record().notes.practice && window.moves().is_empty());
}

#[test]
fn a_friends_line_opens_the_same_deal_and_a_line_with_no_date_says_so() {
    let (mut window, name) = (Window::menu(), "Paste their line, or type a date");
    window
        .click("Daily deal")
        .type_into(name, "hello")
        .expect("There is no date in that")
        .replace_all(name, "9000-01-01")
        .refuses("Play this deal", "has not come yet")
        .replace_all(name, "Cordon 2020-02-29: won unaided, 790 points.")
        .click("Play this deal");
    assert_eq!(window.record().setup.seed, Some(20_200_229));
}

#[test]
fn each_dice_game_has_its_own_deal_score_and_streak() {
    let mut window = Window::menu();
    window
        .click("Daily deal")
        .type_into(
            "Paste their line, or type a date",
            "Cordon Rapid 2020-02-29",
        )
        .click("Play this deal");
    assert_eq!(
        rapid_record(&window.app).unwrap().setup.seed,
        Some(20_200_229)
    );
    window.click("Menu > Main menu > Daily deal > Infection Express > Play this deal");
    while express_record(&window.app)
        .unwrap()
        .history
        .outcome()
        .is_none()
    {
        let view = express_record(&window.settle().app).unwrap().history.view();
        if let Some(&chosen) = cordon::testing::express::legal_moves(&view).last() {
            super::express::perform(&mut window, &view, chosen);
        }
    }
    window
        .settle()
        .expect("Cordon Express")
        .expect("lost unaided, 0 points. Par is")
        .click("Your streak")
        .expect("A streak of one day");
    window.click("Classic").expect("No streak yet");
}
