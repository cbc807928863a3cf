//! A chain told, changed and drawn.

use super::*;
use crate::support::players::{mixed, play_out, random_deal};

const CHAIN: &str = r#"cubes: [("Algiers", "black", 3), ("Cairo", "black", 3), ("Istanbul", "black", 2), ("Baghdad", "black", 3)]"#;

fn story(fields: &str, first: &str) -> Story {
    Story::of_full_city(&table(fields).view(), city(first)).unwrap()
}

#[test]
fn each_step_has_one_sentence_and_each_outbreak_a_cause() {
    let story = story(CHAIN, "Algiers");
    let words = Words::ENGLISH;
    assert_eq!(
        story.caption(words, 2),
        "Cairo breaks out, and Baghdad and Istanbul are already full, so they will break out too."
    );
    assert_eq!(story.reason(words, 3), "filled by Algiers, tipped by Cairo");
    assert_eq!(story.tree(), [(0, 0), (1, 1), (2, 2), (3, 2)]);
    assert!((0..=4).all(|step| story.caption(words, step).matches('.').count() == 1));
    assert_eq!(
        [0, 1].map(|step| story.tally(step)),
        [Some((0, 8, 13)), Some((1, 8, 10))]
    );
}

#[test]
fn the_story_of_every_card_ends_on_the_board_that_the_game_reached() {
    let mut chains = 0;
    for seed in 0..40 {
        let mut history = random_deal(seed).history;
        play_out(&mut history, mixed(seed, 3));
        for (index, story) in history
            .journal()
            .iter()
            .enumerate()
            .filter_map(|(index, entry)| Some((index, Story::of_card(entry)?)))
        {
            assert_eq!(
                story.cubes_after(story.outbreaks()),
                history.journal()[index + 1 + story.outbreaks()].view.cubes
            );
            chains += usize::from(story.outbreaks() > 1);
        }
    }
    assert!(chains > 10, "{chains}");
}

#[test]
fn every_what_if_plays_out_by_the_rules_as_it_was_listed() {
    let what_ifs = story(CHAIN, "Algiers").what_ifs();
    let listed: Vec<_> = what_ifs
        .iter()
        .map(|tried| (tried.change.label(Words::ENGLISH), tried.story.outbreaks()))
        .collect();
    assert_eq!(listed[0], ("One cube fewer in Algiers".into(), 0));
    assert!(
        listed.contains(&("One cube fewer in Cairo".into(), 1))
            && listed
                .iter()
                .any(|(label, _)| label.starts_with("Quarantine")),
        "{listed:?}"
    );
    for tried in what_ifs {
        let mut sketch = SandboxPosition::before(&tried.story, 1);
        sketch
            .force(ForcedCard::Infection(city("Algiers")))
            .unwrap();
        assert_eq!(
            usize::from(sketch.outbreaks),
            tried.story.outbreaks(),
            "{:?}",
            tried.change
        );
    }
}

#[test]
fn a_chain_across_the_edge_is_laid_out_in_one_piece() {
    let story = story(
        r#"cubes: [("Tokyo", "red", 3), ("San Francisco", "red", 3)]"#,
        "Tokyo",
    );
    let [low, high] = story.bounds();
    assert!(story.crosses_the_edge() && high.0 - low.0 < world().size().0 / 2.0);
    assert!(story.place(city("San Francisco")).0 > story.place(city("Tokyo")).0);
}

#[test]
fn a_worksheet_has_the_question_and_none_of_the_answer() {
    let svg = |sheet| Picture::of(&story(CHAIN, "Algiers"), sheet, Words::ENGLISH).to_svg();
    let slide = svg(Sheet::Answered);
    let worksheet = svg(Sheet::Worksheet);
    for answer in ["4 outbreaks", "2. Cairo", "#c85200"] {
        assert!(
            slide.contains(answer) && !worksheet.contains(answer),
            "{answer}"
        );
    }
    assert!(
        worksheet.contains("Infection card: Algiers") && worksheet.contains("How many outbreaks")
    );
}

#[test]
fn the_debrief_follows_the_game_turn_by_turn() {
    let mut game = table(&format!(
        r#"{CHAIN}, infection_deck: ["Lima", "Paris"], player_deck: ["Essen", "Milan", "Epidemic", "Tokyo"], infection_bottom: ["Algiers"]"#
    ));
    let debrief = Debrief::of(game.play("end; end").0.history.journal());
    assert_eq!(
        debrief.turns[..3]
            .iter()
            .map(|turn| turn.epidemics)
            .collect::<Vec<_>>(),
        [0, 0, 1]
    );
    assert_eq!(
        debrief.turns[..2]
            .iter()
            .map(|turn| turn.cubes[Colour::Yellow])
            .collect::<Vec<_>>(),
        [0, 1]
    );
    let (turn, longest) = debrief.longest_chain.unwrap();
    assert_eq!(
        (
            turn,
            longest.city(),
            debrief.turns.last().unwrap().outbreaks
        ),
        (2, city("Algiers"), game.view().outbreaks)
    );
}

#[test]
fn japanese_breaks_between_characters_but_never_before_a_stop() {
    let fit = |row: &str| row.chars().count() <= 4;
    assert_eq!(wrap("感染爆発。次へ", fit), ["感染爆", "発。次へ"]);
    assert_eq!(
        wrap("to be or not", |row| row.len() <= 6),
        ["to be", "or not"]
    );
}
