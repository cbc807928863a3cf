//! The record of games won and lost.

use super::*;

fn counts(window: &Window, practice: bool, wanted: impl Fn(&GameResult) -> bool) -> [usize; 2] {
    finish_writing(&window.app);
    Results::load(&window.home()).count(Kind::Classic, practice, wanted)
}

fn lose(window: &mut Window) -> &mut Window {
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
        (counts(&window, false, medic), counts(&window, true, medic)),
        ([0, 1], [0, 0])
    );
    lose(window.click("Same deal again"));
    assert_eq!(
        (counts(&window, false, medic), counts(&window, true, medic)),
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
            counts(&window, true, |_| true),
            counts(&window, false, |_| true)
        ),
        ([1, 0], [0, 0])
    );
}
