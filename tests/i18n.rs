//! The Fluent files and the code agree.

use std::{collections::BTreeSet, fs};

use cordon::testing::*;

use crate::support::{
    files_under,
    pieces::piece_messages,
    players::{mixed, play_out, random_deal},
    project_file,
    table::world,
};

fn text_under(folder: &str) -> String {
    files_under(&project_file(folder))
        .iter()
        .map(|file| fs::read_to_string(file).unwrap())
        .collect()
}

/// Each message's id and the variables that it uses.
fn messages(locale: Locale) -> Vec<(String, BTreeSet<String>)> {
    let mut messages: Vec<(String, BTreeSet<String>)> = Vec::new();
    for line in text_under(&format!("assets/i18n/{}", locale.tag()))
        .lines()
        .filter(|line| !line.starts_with('#'))
    {
        if let Some((id, _)) = line.split_once(" =").filter(|_| !line.starts_with(' ')) {
            messages.push((id.into(), BTreeSet::new()));
        }
        let variables = line
            .split("{ $")
            .skip(1)
            .map(|rest| rest.split(' ').next().unwrap().to_owned());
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
        .scan(0, |offset, part| {
            Some(std::mem::replace(offset, *offset + part.len()))
        })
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
    let messages = messages(Locale::English);
    let code = text_under("src");
    let mut checked = 0;
    for call in calls(&code) {
        let Some(id) = call
            .split(',')
            .nth(1)
            .and_then(|id| id.trim().strip_prefix('"')?.strip_suffix('"'))
        else {
            continue;
        };
        let (_, variables) = messages
            .iter()
            .find(|(known, _)| known == id)
            .unwrap_or_else(|| panic!("no message {id}"));
        variables.iter().for_each(|variable| {
            assert!(
                call.contains(&format!("{variable} =")),
                "{id} needs {variable}"
            )
        });
        checked += 1;
    }
    assert!(checked > 300, "{checked}");
}

#[test]
fn every_message_is_used() {
    let code = text_under("src");
    let pieces = piece_messages();
    let built = |id: &str| {
        id.match_indices('-').any(|(end, _)| {
            code.contains(&format!("\"{}-{{}}\"", &id[..end]))
                || code.contains(&format!("\"{}-{{}}-{{}}\"", &id[..end]))
        })
    };
    let unused: Vec<_> = messages(Locale::English)
        .into_iter()
        .map(|(id, _)| id)
        .filter(|id| !code.contains(&format!("\"{id}\"")) && !built(id))
        .filter(|id| !pieces.iter().any(|(needed, _)| needed == id))
        .collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn every_role_event_colour_and_outcome_has_its_words() {
    let w = Words::ENGLISH;
    let mut texts: Vec<_> = Role::ALL
        .iter()
        .flat_map(|&role| [w.role(role), w.ability(role)])
        .collect();
    texts.extend(
        Event::ALL
            .iter()
            .flat_map(|&event| [w.event(event), w.effect(event)]),
    );
    texts.extend(Colour::CLASSIC.map(|colour| w.disease(colour)));
    texts.extend(
        [
            Outcome::Won,
            Outcome::Outbreaks,
            Outcome::Cubes,
            Outcome::Cards,
        ]
        .map(|outcome| w.outcome(outcome)),
    );
    // A missing message comes back as its id, which is in lower case.
    texts
        .iter()
        .for_each(|text| assert!(text.starts_with(char::is_uppercase), "{text}"));
    assert_eq!(
        Colour::CLASSIC.map(|colour| w.colour(colour)),
        Colour::CLASSIC.map(Colour::name)
    );
}

#[test]
fn the_log_of_whole_games_is_made_of_sentences() {
    let names = ["Ann", "Ben", "Cal", "Dee"].map(String::from);
    for seed in 0..60 {
        let mut history = random_deal(seed).history;
        play_out(&mut history, mixed(seed, 2));
        let narrator = Narrator {
            words: Words::ENGLISH,
            names: &names,
            private_hands: seed % 2 == 0,
        };
        for line in history
            .journal()
            .iter()
            .filter_map(|entry| narrator.line(entry))
        {
            assert!(
                line.text.starts_with(char::is_uppercase) && !line.text.contains(['{', '$', '\n']),
                "{}",
                line.text
            );
        }
    }
}

#[test]
fn every_language_has_every_message_and_asks_for_no_variable_that_english_does_not() {
    let english = messages(Locale::English);
    let leaving_out = LESSON_FILES
        .iter()
        .filter(|(_, text)| text.contains("leaves_out"))
        .count();
    for locale in [Locale::Spanish, Locale::Japanese] {
        let (lessons, others): (Vec<_>, Vec<_>) = messages(locale)
            .into_iter()
            .partition(|(id, _)| !english.iter().any(|(known, _)| known == id));
        assert_eq!(
            (others.len(), lessons.len()),
            (english.len(), 5 * LESSON_FILES.len() + leaving_out),
            "{locale:?}"
        );
        for ((id, variables), (english_id, given)) in others.iter().zip(&english) {
            assert!(
                id == english_id && variables.is_subset(given),
                "{locale:?}: {id}"
            );
            assert_ne!(&Words::of(locale).message(id, []), id);
        }
        for lesson in (0..LESSON_FILES.len()).map(Lesson::built_in) {
            let (title, text) = lesson.told_in(Words::of(locale));
            assert!(
                title != lesson.title
                    && text.summary != lesson.text.summary
                    && text.question != lesson.text.question
                    && text.explanation != lesson.text.explanation
                    && text.puzzle != lesson.text.puzzle
            );
        }
        assert_eq!(
            Words::of(locale).reference().len(),
            english
                .iter()
                .filter(|(id, _)| id.starts_with("rule-"))
                .count()
        );
    }
}

#[test]
fn every_city_and_country_has_a_japanese_name() {
    let words = Words::of(Locale::Japanese);
    let boards = text_under("assets/boards") + &text_under("assets/maps");
    let cities = boards
        .lines()
        .filter(|line| line.contains("colour:") || line.contains("needs:"))
        .filter_map(|line| line.split('"').nth(1));
    let names: Vec<_> = cities
        .map(|city| words.place(city))
        .chain(world().cities().iter().map(|city| words.country(city)))
        .collect();
    assert_eq!(names.len(), 48 + 24 + 24 + 48);
    names.iter().for_each(|name| {
        assert!(
            !name.contains(|letter: char| letter.is_ascii_lowercase()),
            "{name}"
        )
    });
}

#[test]
#[cfg(feature = "window")]
fn both_fonts_have_every_character_of_every_language() {
    use skrifa::MetadataProvider;
    let letters: BTreeSet<_> = (text_under("assets/i18n")
        + &text_under("assets/lessons")
        + &text_under("src/window/screens/sheets"))
        .chars()
        .filter(|&letter| letter != '\n')
        .collect();
    assert!(letters.len() > 500);
    for font in window::FONTS.map(|bytes| skrifa::FontRef::new(bytes).unwrap()) {
        assert_eq!(
            letters
                .iter()
                .filter(|&&letter| font.charmap().map(letter).is_none())
                .collect::<String>(),
            ""
        );
    }
}

#[test]
fn the_first_language_of_the_system_that_is_spoken_is_chosen() {
    let preferred = |tags: &[&str]| Locale::preferred(tags.iter().map(|&tag| tag.into()));
    assert_eq!(
        [
            preferred(&["fr-FR", "es-419", "en"]),
            preferred(&["ja_JP.UTF-8"]),
            preferred(&["C", "est"]),
            preferred(&[])
        ],
        [
            Locale::Spanish,
            Locale::Japanese,
            Locale::English,
            Locale::English
        ]
    );
}

#[test]
fn every_piece_has_the_messages_that_its_declaration_calls_for() {
    let code = text_under("src/classic");
    let refusals = code
        .split("Refusal::Own(\"")
        .skip(1)
        .map(|rest| (rest.split('"').next().unwrap().to_owned(), Vec::new()));
    let needed: Vec<_> = piece_messages().into_iter().chain(refusals).collect();
    for locale in Locale::ALL {
        let messages = messages(locale);
        let mut faults = Vec::new();
        for (id, given) in &needed {
            match messages.iter().find(|(known, _)| known == id) {
                None => faults.push(format!("{id} is missing")),
                Some((_, used))
                    if used
                        .iter()
                        .all(|variable| given.contains(&variable.as_str())) => {}
                Some(_) => faults.push(format!("{id} is given only {given:?}")),
            }
        }
        assert_eq!(faults, [""; 0], "{locale:?}");
    }
}
