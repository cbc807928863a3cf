//! The coach, and the judgement that it shares with Hint.

use super::*;

#[test]
fn the_coach_doubts_a_missed_win_most_and_points_at_the_start_of_that_turn() {
    let mut game = table(&format!(
        r#"outbreaks: 6, cubes: [("Lima", "yellow", 3)], player_deck_size: 6, {ONE_CARD_SHORT}"#
    ));
    game.play("drive Miami; end; drive Chicago; end");
    let critiques = Advisor::quick().critiques(&played_turns(&game.0.history));
    let missed = critiques
        .iter()
        .find(|doubt| doubt.turn.start.turn.number == 1)
        .unwrap();
    assert_eq!(
        (
            missed.turn.after_moves,
            missed.chances[0],
            missed.instead.len()
        ),
        (0, 1.0, 2)
    );
    assert!(
        critiques.is_sorted_by(|a, b| a.chances[0] - a.chances[1] >= b.chances[0] - b.chances[1])
    );
    assert_eq!(played_turns(&game.0.history)[1].after_moves, 2);
}

#[test]
fn on_the_last_turn_the_coach_counts_only_a_win() {
    let critiques = |fields: &str| {
        let mut game = table(&format!("player_deck_size: 0, {fields}"));
        game.play("end");
        Advisor::quick().critiques(&played_turns(&game.0.history))
    };
    assert_eq!(critiques(ONE_CARD_SHORT)[0].chances, [1.0, 0.0]);
    assert!(
        critiques(r#"cured: ["red", "black", "yellow"], cubes: [("Atlanta", "blue", 3)]"#)
            .is_empty()
    );
}

#[test]
fn the_coach_has_no_word_against_a_game_that_followed_the_hint() {
    let mut history = random_deal(7).history;
    play_out(&mut history, advised(Advisor::strong()));
    let turns = played_turns(&history);
    assert!(turns.len() > 10 && Advisor::strong().critiques(&turns).is_empty());
}

#[test]
fn a_difference_within_the_noise_is_no_mistake() {
    let start = Model::of(
        &table(
            r#"cubes: [("Miami", "yellow", 3), ("Bogotá", "yellow", 3)], outbreaks: 5,
        infection_discard: ["Miami", "Bogotá"], epidemics: 6"#,
        )
        .view(),
    );
    let after =
        |moves: &[&str]| start.after(&moves.iter().map(|typed| parse(typed)).collect::<Vec<_>>());
    let treated = after(&[
        "drive Miami",
        "treat yellow",
        "drive Bogotá",
        "treat yellow",
    ]);
    let better = |other| Advisor::strong().compare([treated, other]).better;
    assert_eq!(
        (better(treated), better(after(&["drive Chicago"]))),
        (None, Some(0))
    );
    let next_door = [["drive Washington"], ["drive Chicago"]].map(|moves| after(&moves));
    assert_eq!(Advisor::strong().compare(next_door).better, None);
}

#[test]
fn a_desperate_position_gets_less_than_its_chance_of_lasting_the_turn() {
    let view = table(r#"outbreaks: 7, epidemics: 6, epidemics_resolved: 2, infection_deck: ["Lima", "Cairo", "Delhi", "Tokyo", "Lagos"], infection_piles: [5],
        cubes: [("Lima", "yellow", 3), ("Cairo", "black", 3), ("Delhi", "black", 2), ("Tokyo", "red", 2), ("Lagos", "yellow", 2)]"#).view();
    let chance = Advisor::strong().assess(Model::of(&view)).chance();
    // Three of the ten pairs of cards spare both Lima and Cairo.
    assert!(chance > 0.0 && chance < 0.3, "{chance}");
}

#[test]
fn what_sets_two_turns_apart_is_named_for_each() {
    let start = Model::of(&table(r#"cubes: [("Miami", "yellow", 3)], players: [(role: "Scientist", hand: ["Essen", "Milan"]), (role: "Researcher", hand: ["Paris"])]"#).view());
    let treated = start.after(&["drive Miami", "treat yellow"].map(parse));
    let shared = start.after(&[parse("take Paris from Researcher")]);
    assert_eq!(
        Merit::all(&treated, &shared),
        [
            Merit::Defuses(CitySet::of(city("Miami"))),
            Merit::FewerCubes(1)
        ]
    );
    assert_eq!(
        Merit::all(&shared, &treated),
        [Merit::NearerCure(Colour::Blue, 1)]
    );
}
