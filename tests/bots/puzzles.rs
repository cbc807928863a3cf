//! The puzzles of one turn.

use super::*;

/// Makes `moves` and lets the cards fall, on the real rules.
fn solves(puzzle: &TurnPuzzle, moves: &[Move]) -> bool {
    let mut history = puzzle.start.history.branch(usize::MAX);
    history.play_all(moves).unwrap();
    loop {
        if let Some(solved) = puzzle.is_solved(&history.view()) {
            return solved;
        }
        let passive = history
            .legal_moves()
            .into_iter()
            .find(|chosen| matches!(chosen, Move::Discard(_) | Move::Continue));
        history.play(passive.unwrap()).unwrap();
    }
}

#[test]
fn all_thirty_are_proved_rise_in_difficulty_and_are_not_solved_by_doing_nothing() {
    let prove = |puzzle: &std::sync::Arc<TurnPuzzle>| {
        let proof = Proof::of(&puzzle.start.history.view(), puzzle.goal).unwrap();
        assert!(
            solves(puzzle, &proof.shortest) && !solves(puzzle, &[Move::End]),
            "{:?}",
            puzzle.number
        );
        let header = format!(
            "// {} of its {} possible turns",
            proof.solutions, proof.turns
        );
        assert!(PUZZLE_FILES[usize::from(puzzle.number.unwrap()) - 1].starts_with(&header));
        proof.difficulty()
    };
    let difficulties: Vec<_> = TurnPuzzle::built_in().iter().map(prove).collect();
    assert!(
        difficulties.len() == 30 && difficulties.is_sorted(),
        "{difficulties:?}"
    );
    let wins = TurnPuzzle::built_in()
        .iter()
        .filter(|puzzle| puzzle.goal == Goal::Win);
    assert_eq!(wins.count(), 15);
}

#[test]
fn neither_player_walks_into_the_certain_loss_of_any_of_them() {
    for puzzle in TurnPuzzle::built_in() {
        for advisor in [Advisor::quick(), Advisor::strong()] {
            assert!(
                solves(puzzle, &advisor.advise(&puzzle.start.history.view())),
                "{:?}",
                puzzle.number
            );
        }
    }
}

#[test]
fn a_goal_that_rests_on_hidden_cards_has_no_proof() {
    assert_eq!(
        Proof::of(&table("actions_left: 1").view(), Goal::Survive),
        None
    );
}
