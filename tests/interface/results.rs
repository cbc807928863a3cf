//! The record of games won and lost.

use super::*;

fn counts(window: &Window, ledger: Ledger, wanted: impl Fn(&GameResult) -> bool) -> [usize; 2] {
    finish_writing(&window.app);
    Results::load(&window.home()).count(Kind::Classic, ledger, wanted)
}

pub fn lose(window: &mut Window) -> &mut Window {
    while window.settle().view().turn.outcome().is_none() {
        let idle = window
            .view()
            .legal_moves()
            .into_iter()
            .find(|chosen| matches!(chosen, Move::End | Move::Discard(_) | Move::Continue));
        window.perform(idle.unwrap());
    }
    window
}

#[test]
fn a_finished_game_counts_once_by_level_and_role_and_outlives_its_save() {
    let mut window = Window::menu();
    window
        .click("Your record")
        .expect("No finished games yet")
        .keys("Esc");
    lose(
        window.click(
            "New game > Heroic > Medic for player 1 > Scientist for player 2 > Start the game",
        ),
    );
    let medic =
        |finish: &GameResult| finish.level == "heroic" && finish.roles == ["Medic", "Scientist"];
    assert_eq!(
        (
            counts(&window, Ledger::Unaided, medic),
            counts(&window, Ledger::Practice, medic)
        ),
        ([0, 1], [0, 0])
    );
    lose(window.click("Same deal again"));
    assert_eq!(
        (
            counts(&window, Ledger::Unaided, medic),
            counts(&window, Ledger::Practice, medic)
        ),
        ([0, 1], [0, 1])
    );
    window
        .click("Main menu > Saved games > Open game 2 > See the board > Menu > Save > Saved games");
    delete_games(&window.home().list().games).ok();
    std::fs::write(
        window.home().results().join("torn.ron"),
        "(version: 1, game:",
    )
    .unwrap();
    let mut window = window.restart();
    let texts = window
        .click("Your record")
        .expect("1 result could not be read")
        .expect("torn.ron, line 1: The file is cut off")
        .painted()
        .texts;
    let before = |label: &str| {
        texts[..texts.iter().position(|text| text == label).unwrap()]
            .iter()
            .rev()
            .take(2)
            .cloned()
            .collect::<Vec<_>>()
    };
    assert_eq!(
        [before("Heroic"), before("Medic"), before("Dispatcher")],
        [["0", "1"], ["0", "1"], ["–", "–"]]
    );
}

#[test]
fn a_written_position_is_practice_and_winning_it_twice_by_undo_counts_once() {
    let mut window = playing(
        "Scientist",
        r#"hand: ["Essen", "London", "Milan", "Paris"]"#,
        "",
        r#"cured: ["yellow", "black", "red"]"#,
    );
    window.click("Cure > Discover the cure > See the board > Undo > Redo");
    assert_eq!(
        (
            counts(&window, Ledger::Practice, |_| true),
            counts(&window, Ledger::Unaided, |_| true)
        ),
        ([1, 0], [0, 0])
    );
}

#[test]
fn a_game_with_a_hint_counts_apart_even_after_a_restart() {
    let mut window = Window::menu();
    window
        .click("Quick start")
        .settle()
        .click("Hint")
        .frames(3)
        .click("Close");
    let mut window = window.restart();
    lose(window.click("Continue")).expect("A hint was shown in one turn");
    let all = [Ledger::Unaided, Ledger::Aided].map(|ledger| counts(&window, ledger, |_| true));
    assert_eq!(all, [[0, 0], [0, 1]]);
}

#[test]
fn a_hint_in_express_is_noted_too() {
    let mut window = Window::menu();
    window.visit("game-express setup-start").settle();
    let hinted = |window: &Window| {
        express_record(&window.app)
            .unwrap()
            .notes
            .hinted_turns
            .len()
    };
    assert_eq!(hinted(&window), 0);
    assert_eq!(hinted(window.visit("express-hint")), 1);
}
