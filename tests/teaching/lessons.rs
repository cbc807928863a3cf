//! The built-in lessons: their answers, and that each puzzle can go either way.

use cordon::testing::engine::History;

use super::*;

/// Whether some turn from here ends with the puzzle `solved`, or not.
fn can_end(lesson: &Lesson, game: &History<Classic>, solved: bool) -> bool {
    if let Some(verdict) = lesson.judge(&game.view()) {
        return verdict.solved == solved;
    }
    game.legal_moves().into_iter().any(|chosen| {
        let mut next = game.branch(usize::MAX);
        next.play(chosen).unwrap();
        can_end(lesson, &next, solved)
    })
}

#[test]
fn every_puzzle_can_be_solved_and_is_failed_by_doing_nothing() {
    for lesson in (0..LESSON_FILES.len()).map(Lesson::built_in) {
        let mut game = lesson.puzzle().history;
        assert!(can_end(&lesson, &game, true), "{}", lesson.title);
        game.play(Move::End).unwrap();
        assert_eq!(
            lesson.judge(&game.view()),
            Some(Verdict {
                solved: false,
                outbreaks: lesson.outbreaks() as u8
            }),
            "{}",
            lesson.title
        );
    }
}

#[test]
fn the_answers_are_those_that_the_explanations_give() {
    let answers: [&[&str]; 8] = [
        &["Bogotá"],
        &["Algiers", "Baghdad", "Cairo", "Istanbul", "Riyadh"],
        &["Atlanta", "Miami", "Washington"],
        &["Bangkok", "Ho Chi Minh City", "Hong Kong", "Santiago"],
        &["Madrid", "São Paulo"],
        &["Beijing", "Hong Kong", "Seoul", "Shanghai"],
        &["Cairo", "Lima"],
        &["Khartoum", "Lagos"],
    ];
    for (lesson, answer) in (0..LESSON_FILES.len()).map(Lesson::built_in).zip(answers) {
        assert_eq!(
            (names(lesson.cities()), lesson.outbreaks()),
            (answer.to_vec(), answer.len()),
            "{}",
            lesson.title
        );
    }
}

#[test]
fn an_edited_copy_gets_its_own_answer() {
    let edited = LESSON_FILES[0]
        .1
        .replace(r#"("Miami", "yellow", 2)"#, r#"("Miami", "yellow", 3)"#);
    let lesson = Lesson::of(crate::support::table::read(&edited).unwrap())
        .ok()
        .unwrap();
    assert_eq!(names(lesson.cities()), ["Bogotá", "Miami"]);
}
