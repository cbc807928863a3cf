//! Whole games of every mix.

use cordon::testing::{
    bots::classic::{Advisor, reason, rough_chance},
    engine::Game,
};

use super::*;
use crate::support::{
    model::play_on_both,
    players::{advised, field_deal, mixed},
};

#[test]
fn every_mix_plays_alike_on_the_entities_and_the_model_and_survives_a_save() {
    for seed in 0..128 {
        let mut record = field_deal(seed);
        play_on_both(&mut record.history, mixed(seed, 1 + seed as usize % 3));
        let mut reopened = read(&record.to_save()).unwrap();
        assert!(!reopened.notes.history_lost, "seed {seed}");
        assert_eq!(reopened.history.position(), record.history.position());
    }
}

#[test]
fn no_cube_and_no_infection_card_is_lost_and_every_story_ends_on_the_real_board() {
    for seed in 0..96 {
        let mut game = Classic::start(field_deal(seed).history.start());
        let mut choose = mixed(seed, 2);
        while let Some(chosen) = choose(&game.view()) {
            game.play(chosen).unwrap();
            let (view, locations) = (game.view(), game.locations());
            let off_the_map = |colour| {
                locations
                    .iter()
                    .filter(|&&at| at == Location::Cube(colour, None))
                    .count() as u8
            };
            assert!(
                Colour::CLASSIC.into_iter().all(|colour| off_the_map(colour)
                    == view.supply(colour) + view.field.held_of(colour))
            );
            let cards =
                view.infection_deck_size() + view.infection_discard.len() + view.field.silent.len();
            assert_eq!(cards + view.infection_removed().len(), 48, "seed {seed}");
            let journal = game.take_journal();
            for (index, story) in journal
                .iter()
                .enumerate()
                .filter_map(|(index, entry)| Some((index, Story::of_card(entry)?)))
            {
                let (steps, after) = (
                    story.outbreaks(),
                    &journal[index + 1 + story.outbreaks()].view,
                );
                assert_eq!(
                    (story.cubes_after(steps), story.field_after(steps)),
                    (after.cubes, after.field),
                    "seed {seed}"
                );
                assert_eq!(story.tally(steps).unwrap().2, after.supply(story.colour));
                assert!(
                    story
                        .what_ifs()
                        .iter()
                        .all(|tried| SandboxPosition::before(&tried.story, 0).view().is_ok()),
                    "seed {seed}"
                );
            }
        }
    }
}

#[test]
fn the_computer_plays_every_mix_and_tells_each_step_in_every_language() {
    let names = ["Ann", "Ben", "Cal", "Dee", "Eve"].map(String::from);
    let is_a_sentence = |text: &str| {
        !text.contains(['{', '$', '\n']) && !text.contains("-log") && !text.contains("-why")
    };
    for seed in 0..32 {
        let (mut history, words) = (
            field_deal(seed).history,
            Words::of(Locale::ALL[seed as usize % 3]),
        );
        let mut choose = advised(Advisor::with_beam(8));
        play_on_both(&mut history, |view| {
            let chosen = choose(view)?;
            assert!(
                chosen.target().is_none() || is_a_sentence(&reason(view, &[chosen], &[], words))
            );
            Some(chosen)
        });
        let narrator = Narrator {
            words,
            names: &names,
            private_hands: false,
        };
        for line in history
            .journal()
            .iter()
            .filter_map(|entry| narrator.line(entry))
        {
            assert!(is_a_sentence(&line.text), "{}", line.text);
        }
    }
}

#[test]
fn the_computer_stops_a_loss_with_each_kind_of_piece() {
    let brink = format!(
        r#"outbreaks: 6, cubes: [{NORTH_AFRICA}], infection_deck: ["Algiers", "Lima"], infection_piles: [1, 1],
        player_deck: ["Essen", "Paris"], player_piles: [(cards: 2, epidemics: 0), (cards: 40, epidemics: 4)], actions_left: 1"#
    );
    let held = format!(
        r#"{CHECKPOINT}, held: [(colour: "black", from: "Algiers", to: "Cairo")], outbreaks: 7, cubes: [("Cairo", "black", 3)], actions_left: 1"#
    );
    let silent = r#"silent: [(card: "Atlanta", tested: true)], outbreaks: 7, cubes: [("Atlanta", "blue", 3)], actions_left: 1"#;
    for (role, about, fields) in [
        ("Vaccinator", r#"city: "Riyadh""#, &*brink),
        ("Researcher", r#"hand: ["Cordon Sanitaire"]"#, &brink),
        ("Researcher", r#"hand: ["Ring Vaccination"]"#, &brink),
        ("Researcher", r#"hand: ["Mutual Aid"]"#, &brink),
        ("Researcher", r#"city: "Algiers""#, &held),
        ("Port Officer", "", &held),
        ("Researcher", "", silent),
    ] {
        let mut game = playing(role, about, fields);
        assert_eq!(
            playing(role, about, fields).pass(1).outcome(),
            Some(Outcome::Outbreaks)
        );
        let mut choose = advised(Advisor::quick());
        while game.view().turn.number == 1
            && let Some(chosen) = choose(&game.view())
        {
            game.0.history.play(chosen).unwrap();
        }
        assert_eq!(game.outcome(), None, "{role} with {about}");
    }
}

#[test]
fn the_computer_tests_when_the_answer_decides_where_to_go() {
    let game = playing("Researcher", "", r#"outbreaks: 7, actions_left: 3, cubes: [("Chicago", "blue", 3), ("Washington", "blue", 3)],
        silent: [(card: "Chicago")], infection_deck: ["Lima", "Tokyo", "Washington"], infection_piles: [1, 1, 1]"#.replace(r#"(card: "Chicago")"#, r#"(card: "Chicago", among: ["Chicago", "Washington"])"#).as_str());
    assert_eq!(Advisor::quick().advise(&game.view()), [parse("test")]);
}

#[test]
fn every_challenge_and_epidemic_lowers_the_estimate() {
    for players in 2..=5 {
        let chances =
            [4, 5, 6, 7].map(|epidemics| rough_chance(players, epidemics, Fieldwork::default()));
        assert!(
            chances.is_sorted_by(|easier, harder| easier > harder),
            "{chances:?}"
        );
    }
    let mut mix = Fieldwork {
        roles: true,
        events: true,
        ..Fieldwork::default()
    };
    for challenge in Challenge::ALL {
        let before = rough_chance(4, 5, mix);
        mix.challenges.insert(challenge);
        assert!(rough_chance(4, 5, mix) < before);
    }
}
