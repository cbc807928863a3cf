//! A seeded mutation fuzzer for the scenario, save and move readers.
//!
//! Whatever opens must also play on, save, and open again as the same game.

use cordon::testing::bots::classic::{Advisor, Network};
use std::{ops::Range, panic::catch_unwind, path::Path, sync::LazyLock};

use cordon::testing::{engine::Chance, *};

use super::{files_under, project_file};

const FRAGMENTS: &str = "( ) [ ] { } , : \" \\ ' // /* */ #![ “ ” r#\" \n \r \0 \u{feff} \u{301} é 長 ℀ - . _ 0 1 2 3 4 6 7 8 255 256 -1 1e9 \
    0x10 9223372036854775807 18446744073709551616 true false None Some( [] () [[]] \"\" \"Epidemic\" \"Lima\" \"Airlift\" \"Medic\" \"red\" \
    deal: version: moves: snapshot: setup: resumed_from: with to from Actions HandLimit Draw Over(Won) Over(Cubes) \
    Window(BeforeIntensify) Window(BetweenEpidemics) Window(BeforeInfection)";

#[derive(Debug, Default)]
pub struct Tally {
    pub opened: usize,
    pub refused: usize,
    pub moves_read: usize,
    /// The seed and text of each input that panicked.
    pub findings: Vec<String>,
}

pub fn fuzz(seeds: Range<u64>) -> Tally {
    let samples = ["tests/fixtures", "assets/scenarios"]
        .into_iter()
        .flat_map(|folder| files_under(&project_file(folder)));
    let samples: Vec<_> = samples
        .filter(|file| !file.ends_with("settings.ron") && !file.ends_with("results/game.ron"))
        .map(|file| std::fs::read_to_string(file).unwrap())
        .collect();
    let moves: Vec<_> = samples
        .iter()
        .flat_map(|text| text.split('"'))
        .filter(|text| try_move(text))
        .collect();
    let mut tally = Tally::default();
    for seed in seeds {
        let mut chance = Chance::new(seed);
        let file = mutate(&samples[chance.below(samples.len())], &mut chance);
        let typed = mutate(moves[chance.below(moves.len())], &mut chance);
        let file = &file;
        let typed = String::from_utf8_lossy(&typed);
        match catch_unwind(|| (try_file(file, chance), try_move(&typed))) {
            Ok((opened, read)) => {
                *(if opened {
                    &mut tally.opened
                } else {
                    &mut tally.refused
                }) += 1;
                tally.moves_read += usize::from(read);
            }
            Err(_) => tally.findings.push(format!(
                "seed {seed}: {typed:?}\n{}",
                String::from_utf8_lossy(file)
            )),
        }
    }
    tally
}

fn mutate(sample: &str, chance: &mut Chance) -> Vec<u8> {
    let fragments: Vec<_> = FRAGMENTS.split(' ').collect();
    let mut tokens: Vec<&[u8]> = sample
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric())
        .collect();
    for _ in 0..=chance.below(3) {
        let at = chance.below(tokens.len());
        let other = chance.below(tokens.len());
        let fragment = fragments[chance.below(fragments.len())];
        let value = |token: &&[u8]| {
            token.first().is_some_and(u8::is_ascii_digit)
                || [&b"true"[..], b"false"].contains(token)
        };
        match chance.below(10) {
            0 => tokens[at] = b"",
            1 => tokens.insert(at, fragment.as_bytes()),
            2 => tokens[at] = fragment.as_bytes(),
            3 => tokens.swap(at, other),
            4 => tokens.truncate(at + 1),
            5 => tokens[at..]
                .iter_mut()
                .take_while(|token| **token != b"\n")
                .for_each(|token| *token = b""),
            // Most changes break the syntax, so these keep it and change only a value.
            _ => {
                if let Some(token) = tokens[at..].iter_mut().find(|token| value(token)) {
                    let like: &[&str] = if token[0].is_ascii_digit() {
                        &["0", "1", "2", "3", "4", "5", "6", "7", "8", "255"]
                    } else {
                        &["true", "false"]
                    };
                    *token = like[chance.below(like.len())].as_bytes();
                }
            }
        }
    }
    let mut bytes = tokens.concat();
    if let (0, Some(byte)) = (
        chance.below(12),
        Some(chance.below(bytes.len())).and_then(|at| bytes.get_mut(at)),
    ) {
        *byte = chance.below(256) as u8;
    }
    bytes
}

fn try_file(bytes: &[u8], chance: Chance) -> bool {
    match Document::parse(Path::new("fuzz.ron"), bytes).and_then(Document::into_game) {
        Ok(AnyRecord::Classic(record)) => {
            let mut advised = record.history.branch(usize::MAX);
            let moves = Advisor::new(Network::built_in(), 2).advise(&advised.view());
            assert_eq!(
                (advised.play_all(&moves), moves.is_empty()),
                (Ok(()), record.history.outcome().is_some())
            );
            play_on(*record, chance)
        }
        Ok(AnyRecord::Express(record)) => play_on(*record, chance),
        Ok(AnyRecord::Rapid(record)) => play_on(*record, chance),
        Err(error) => {
            let message = Words::ENGLISH.file_error(&error);
            assert!(
                message.starts_with("fuzz.ron") && message.len() < 600,
                "{message}"
            );
            return false;
        }
    }
    true
}

fn play_on<G: Savable>(mut record: Record<G>, mut chance: Chance) {
    for _ in 0..chance.below(60) {
        let legal = record.history.legal_moves();
        legal
            .get(chance.below(legal.len()))
            .into_iter()
            .for_each(|&chosen| record.history.play(chosen).unwrap());
    }
    let mut opened = Document::parse(Path::new("fuzz.ron"), record.to_save().as_bytes())
        .and_then(Document::into_record::<G>)
        .unwrap();
    assert!(opened.history.position() == record.history.position());
}

/// Whether any of the three games reads it.
fn try_move(typed: &str) -> bool {
    fn reads<G: Savable>(typed: &str, view: &G::View) -> bool {
        let read = G::read_move(typed, view);
        match &read {
            Ok(chosen) => assert!(G::read_move(&G::write_move(*chosen, view), view) == read),
            Err(error) => {
                assert!(
                    !Words::ENGLISH
                        .move_error(&MoveError::Unreadable(error.clone()))
                        .is_empty()
                )
            }
        }
        read.is_ok()
    }
    static VIEWS: LazyLock<(View, express::View, rapid::View)> = LazyLock::new(|| {
        (
            super::table::table("").view(),
            super::dice::solo("").view(),
            super::dice::crew("").view(),
        )
    });
    reads::<Classic>(typed, &VIEWS.0)
        | reads::<express::Express>(typed, &VIEWS.1)
        | reads::<rapid::Rapid>(typed, &VIEWS.2)
}
