//! The Fluent files and the code agree.

use std::{collections::BTreeSet, fs};

use cordon::testing::*;

use crate::support::{
    files_under,
    players::{mixed, play_out, random_deal},
    project_file,
};

fn text_under(folder: &str) -> String {
    files_under(&project_file(folder)).iter().map(|file| fs::read_to_string(file).unwrap()).collect()
}

/// Each message's id and the variables that it uses.
fn messages() -> Vec<(String, BTreeSet<String>)> {
    let mut messages: Vec<(String, BTreeSet<String>)> = Vec::new();
    for line in text_under("assets/words/en").lines().filter(|line| !line.starts_with('#')) {
        if let Some((id, _)) = line.split_once(" =").filter(|_| !line.starts_with(' ')) {
            messages.push((id.into(), BTreeSet::new()));
        }
        let variables = line.split("{ $").skip(1).map(|rest| rest.split(' ').next().unwrap().to_owned());
        messages
            .last_mut()
            .into_iter()
            .zip([variables])
            .for_each(|(message, variables)| message.1.extend(variables));
    }
    messages
}

/// The text of each `say!(..)` in the code.
fn calls(code: &str) -> impl Iterator<Item = &str> {
    code.split_inclusive("say!(")
        .scan(0, |offset, part| Some(std::mem::replace(offset, *offset + part.len())))
        .skip(1)
        .map(|start| {
            let mut depth = 1;
            let end = code[start..].find(|c| {
                depth += i32::from(c == '(') - i32::from(c == ')');
                depth == 0
            });
            &code[start..start + end.unwrap()]
        })
}

#[test]
fn every_message_asked_for_exists_and_is_given_its_variables() {
    let (messages, code) = (messages(), text_under("src"));
    let mut checked = 0;
    for call in calls(&code) {
        let Some(id) = call.split(',').nth(1).and_then(|id| id.trim().strip_prefix('"')?.strip_suffix('"'))
        else {
            continue;
        };
        let (_, variables) =
            messages.iter().find(|(known, _)| known == id).unwrap_or_else(|| panic!("no message {id}"));
        variables
            .iter()
            .for_each(|variable| assert!(call.contains(&format!("{variable} =")), "{id} needs {variable}"));
        checked += 1;
    }
    assert!(checked > 300, "{checked}");
}

#[test]
fn every_message_is_used() {
    let code = text_under("src");
    let built =
        |id: &str| id.match_indices('-').any(|(end, _)| code.contains(&format!("\"{}-{{}}\"", &id[..end])));
    let unused: Vec<_> = messages()
        .into_iter()
        .map(|(id, _)| id)
        .filter(|id| !code.contains(&format!("\"{id}\"")) && !built(id))
        .collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn every_role_event_colour_and_outcome_has_its_words() {
    let w = Words::ENGLISH;
    let mut texts: Vec<_> =
        Role::ALL.iter().flat_map(|&role| [w.role(role), w.role_letter(role), w.ability(role)]).collect();
    texts.extend(Event::ALL.iter().flat_map(|&event| [w.event(event), w.effect(event)]));
    texts.extend(Colour::CLASSIC.map(|colour| w.disease(colour)));
    texts.extend(
        [Outcome::Won, Outcome::Outbreaks, Outcome::Cubes, Outcome::Cards].map(|outcome| w.outcome(outcome)),
    );
    // A missing message comes back as its id, which is in lower case.
    texts.iter().for_each(|text| assert!(text.starts_with(char::is_uppercase), "{text}"));
    assert_eq!(Colour::CLASSIC.map(|colour| w.colour(colour)), Colour::CLASSIC.map(Colour::name));
}

#[test]
fn the_log_of_whole_games_is_made_of_sentences() {
    let names = ["Ann", "Ben", "Cal", "Dee"].map(String::from);
    for seed in 0..60 {
        let mut history = random_deal(seed).history;
        play_out(&mut history, mixed(seed, 2));
        let narrator = Narrator { words: Words::ENGLISH, names: &names, private_hands: seed % 2 == 0 };
        for line in history.journal().iter().filter_map(|entry| narrator.line(entry)) {
            assert!(
                line.text.starts_with(char::is_uppercase) && !line.text.contains(['{', '$', '\n']),
                "{}",
                line.text
            );
        }
    }
}
