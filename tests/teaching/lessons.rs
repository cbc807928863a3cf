//! The built-in lessons: their answers, and that each puzzle can go either way.

use cordon::testing::bench::*;

use super::*;
use crate::support::table::read;

#[test]
fn every_puzzle_can_be_solved_and_is_failed_by_doing_nothing() {
    for lesson in (0..LESSON_FILES.len()).map(Lesson::built_in) {
        let solution = lesson.solve(&|_| true).unwrap();
        assert!(solution.is_found(), "{}: {solution:?}", lesson.title);
        let Solution::Moves(moves) = solution else {
            assert!(!lesson.text.leaves_out.is_empty());
            continue;
        };
        let mut game = lesson.start.history.branch(usize::MAX);
        game.play_all(&moves).unwrap();
        assert!(lesson.judge(&game.view()).unwrap().solved);
        let mut game = lesson.start.history.branch(usize::MAX);
        game.play(Move::End).unwrap();
        while matches!(game.view().turn.step, Step::Window(_)) {
            game.play(Move::Continue).unwrap();
        }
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
    let answers: [&[&str]; 11] = [
        &["Bogotá"],
        &["Algiers", "Baghdad", "Cairo", "Istanbul", "Riyadh"],
        &["Atlanta", "Miami", "Washington"],
        &["Bangkok", "Hong Kong", "Manila", "Santiago", "Shanghai"],
        &["Madrid", "São Paulo"],
        &["Beijing", "Hong Kong", "Seoul", "Shanghai"],
        &["Cairo", "Lima"],
        &["Khartoum", "Lagos"],
        &["Algiers", "Baghdad", "Cairo", "Istanbul"],
        &["Atlanta", "Bogotá", "Miami"],
        &["Delhi", "Essen", "Kolkata", "Paris"],
    ];
    for (lesson, answer) in (0..8).chain(12..15).map(Lesson::built_in).zip(answers) {
        let map = lesson.start.history.view().map();
        assert_eq!(
            (
                Vec::from_iter(lesson.cities().iter().map(|city| map.name(city))),
                lesson.outbreaks()
            ),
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

#[test]
fn the_check_tells_a_puzzle_from_one_that_is_impossible_or_needs_nothing() {
    let solve = |from, to| {
        let lesson = Lesson::of(read(&LESSON_FILES[0].1.replace(from, to)).unwrap());
        lesson.ok().unwrap().solve(&|_| true).unwrap()
    };
    assert!(
        matches!(solve("", ""), Solution::Moves(moves) if moves.iter().filter(|chosen| chosen.is_action()).count() == 3)
    );
    assert_eq!(
        solve("actions_left: 3", "actions_left: 2"),
        Solution::Impossible
    );
    assert_eq!(
        solve("most_outbreaks: 0", "most_outbreaks: 1"),
        Solution::Needless
    );
}

#[test]
fn the_hub_and_the_dead_end_hold_the_same_cubes() {
    let view = Lesson::built_in(3).start.history.view();
    let [yellow, red] = [Colour::Yellow, Colour::Red].map(|colour| {
        let mut cubes: Vec<_> = view
            .map()
            .cities_of(colour)
            .iter()
            .map(|city| view.cubes[colour][city])
            .collect();
        cubes.sort_unstable();
        cubes
    });
    assert_eq!(yellow, red);
}

#[test]
fn the_figures_in_the_benchs_lessons_are_what_the_trials_give() {
    let mean = |experiment: &Experiment| experiment.run_to_the_end().estimate().mean;
    let [tipping, hubs, herd, flat] =
        [8, 9, 10, 11].map(|index| Lesson::built_in(index).study.unwrap().experiment);
    let with = |experiment: &Experiment, strategy| {
        let mut other = experiment.clone();
        other.protection.strategy = strategy;
        mean(&other)
    };
    let fast = flat.with(Number::Transmission, 0.6);
    for (index, figure, places) in [
        (8, mean(&tipping.with(Number::Density, 1.5)), 1),
        (9, with(&hubs, Strategy::None), 0),
        (9, with(&hubs, Strategy::Random), 0),
        (10, with(&herd, Strategy::None), 0),
        (11, mean(&fast), 0),
    ] {
        for locale in Locale::ALL {
            let question = Lesson::built_in(index)
                .told_in(Words::of(locale))
                .1
                .question;
            assert!(
                question
                    .replace(',', ".")
                    .contains(&format!("{figure:.places$}")),
                "{figure}: {question}"
            );
        }
    }
    assert!(
        tipping.run_to_the_end().histogram[..4].iter().sum::<u32>() > 5000 && mean(&tipping) > 9.0
    );
    assert!(
        mean(&hubs) < with(&hubs, Strategy::Random) / 3.0
            && mean(&herd) < with(&herd, Strategy::None) / 8.0
    );
    assert_eq!((mean(&herd) * 2.0).round(), 4.0);
    assert_eq!(mean(&herd.with(Number::Count, 5.0)).round(), 20.0);
    let size = mean(&Experiment {
        measure: Measure::Size,
        ..flat.clone()
    });
    assert!(
        (0.35..0.6).contains(&(mean(&flat) / mean(&fast))) && size > 24.0,
        "{} {size}",
        mean(&flat)
    );
}
