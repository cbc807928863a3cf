//! The puzzles of one turn.

use cordon::testing::bots::classic::Proof;

use super::*;

fn finish(window: &mut Window) -> &mut Window {
    while window.settle().find("Try again").is_none() {
        let legal = window.view().legal_moves();
        let idle = legal
            .into_iter()
            .find(|chosen| matches!(chosen, Move::End | Move::Discard(_) | Move::Continue));
        window.perform(idle.unwrap());
    }
    window
}

#[test]
fn a_puzzle_is_failed_solved_with_the_hint_and_ticked_off_only_without_it() {
    let mut window = Window::menu();
    finish(
        window
            .click("Puzzles")
            .expect("0 of 30 solved")
            .click("Play puzzle 1"),
    )
    .expect("Not this time");
    window.click("Try again > Hint").frames(3);
    while window.find("Next step").is_some() {
        window.click("Next step").settle();
    }
    finish(&mut window)
        .expect("Solved!")
        .expect("without the hint")
        .click("Try again");
    let first = &TurnPuzzle::built_in()[0];
    for chosen in Proof::of(&window.view(), first.goal).unwrap().shortest {
        assert!(window.settle().perform(chosen));
    }
    finish(&mut window)
        .expect("Solved!")
        .click("Next puzzle")
        .expect("Puzzle 2.");
    window
        .restart()
        .click("Puzzles")
        .expect("1 of 30 solved")
        .widget("Play puzzle 2");
}

#[test]
fn a_file_with_a_goal_opens_as_a_puzzle_whose_hint_admits_a_dead_end() {
    let text = r#"(goal: "survive", outbreaks: 7, actions_left: 2, cubes: [("Miami", "yellow", 3)], player_deck: ["Essen", "Paris"],
        player_piles: [(cards: 2, epidemics: 0), (cards: 20, epidemics: 4)], infection_deck: ["Miami", "Tokyo"], infection_piles: [1, 1])"#;
    Window::opening(crate::support::window::instant_home(), text)
        .settle()
        .expect("the infection cards will be Miami and Tokyo")
        .click("Chicago > Hint")
        .expect("There is no solution from here")
        .click("Start over > Miami > Treat > End turn")
        .settle()
        .expect("Solved!");
}
