//! The save format, history and branches.

use super::*;

#[test]
fn a_save_at_any_move_opens_as_the_same_game_with_its_history() {
    let mut steps = std::collections::HashSet::new();
    for seed in 0..16 {
        let mut record = random_deal(seed);
        let mut choose = mixed(seed, 3 + seed as usize % 2 * 200);
        while let Some(chosen) = choose(&record.history.view()) {
            record.history.play(chosen).unwrap();
            let mut opened = open(record.to_save().as_bytes()).unwrap();
            assert_eq!(
                (opened.history.position(), &opened.notes),
                (record.history.position(), &record.notes)
            );
            assert_eq!(
                opened.history.journal().len(),
                record.history.journal().len()
            );
            steps.insert(record.history.view().turn.step);
        }
    }
    assert!(
        steps.contains(&Step::Window(Window::BeforeIntensify)) && steps.contains(&Step::HandLimit),
        "{steps:?}"
    );
}

#[test]
fn names_and_titles_come_back_as_they_were_typed() {
    let name = "\"), snapshot: (\\ \n <b>名前</b> “x”y // \u{a0}";
    let players = vec![
        WrittenPlayer::new(Role::Medic, Some(name.into())),
        WrittenPlayer::new(Role::Scientist, None),
    ];
    let mut record = Record::<Classic>::new(Scenario {
        private_hands: Some(true),
        ..Scenario::dealt(u64::MAX, 6, players)
    })
    .unwrap();
    record.notes.title = Some(name.into());
    let mut opened = open(record.to_save().as_bytes()).unwrap();
    assert_eq!(
        (opened.history.position(), &opened.notes),
        (record.history.position(), &record.notes)
    );
    assert!(opened.hands_are_private());
}

#[test]
fn moves_that_no_longer_replay_leave_the_stored_position() {
    let mut game = table(r#"cubes: [("Miami", "yellow", 2)]"#);
    let save = game.play("drive Miami; treat yellow; end").0.to_save();
    let illegal = save.replace("treat yellow", "treat red");
    let different = save.replace("treat yellow", "drive Atlanta");
    let bad_setup = save.replacen("\"yellow\", 2", "\"yellow\", 7", 1);
    for changed in [illegal, different, bad_setup] {
        assert_ne!(changed, save);
        let mut opened = TestGame(open(changed.as_bytes()).unwrap());
        assert_eq!(
            (
                opened.position(),
                opened.0.notes.history_lost,
                opened.0.history.moves().len()
            ),
            (game.position(), true, 0)
        );

        let mut again = open(opened.play("drive Chicago").0.to_save().as_bytes()).unwrap();
        assert_eq!(
            (again.history.position(), again.history.moves().len()),
            (opened.position(), 1),
            "its history starts there"
        );
    }
}

#[test]
fn a_damaged_snapshot_is_reported_with_its_line() {
    let save = table("").play("drive Miami").0.to_save();
    for (sound, damaged, cause) in [
        ("city: \"Miami\"", "city: \"Maimi\"", "is not a city"),
        ("active: 0", "active: 3", "No game can reach this"),
    ] {
        let line = 1 + save.lines().position(|line| line.contains(sound)).unwrap();
        let message = message(&save.replace(sound, damaged));
        assert!(
            message.starts_with(&format!("lesson.ron, line {line}: ")) && message.contains(cause),
            "{message}"
        );
    }
}

#[test]
fn a_branch_keeps_the_original_and_is_practice_only_past_a_revealed_card() {
    let mut game = table("");
    let original = game
        .play("drive Miami; end; drive Chicago; drive Montreal")
        .position();
    let harmless = game.0.branch(3);
    let informed = game.0.branch(1);
    assert_eq!(
        (
            harmless.notes.practice,
            harmless.notes.branched_on_turn,
            harmless.history.moves().len()
        ),
        (false, Some(2), 3)
    );
    assert_eq!(
        (informed.notes.practice, informed.notes.branched_on_turn),
        (true, Some(1))
    );
    assert!(informed.branch(1).notes.practice, "the mark stays");
    assert_eq!(game.position(), original);
}

#[test]
fn each_moment_belongs_to_the_last_choice_before_it() {
    let mut game = table("");
    let history = &game.play("drive Miami; end; drive Chicago").0.history;
    let moves_at = |wanted: fn(&Happening) -> bool| {
        history.moves_before(
            history
                .journal()
                .iter()
                .rposition(|entry| wanted(&entry.what))
                .unwrap(),
        )
    };
    assert_eq!(moves_at(|what| matches!(what, Happening::Began)), 0);
    assert_eq!(moves_at(|what| matches!(what, Happening::Drew(_))), 1);
    assert_eq!(moves_at(|what| matches!(what, Happening::TurnBegan)), 2);
    assert_eq!(
        moves_at(|what| matches!(what, Happening::Travelled { .. })),
        3
    );
}
