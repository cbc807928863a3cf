//! A seeded mutation fuzzer for every kind of file, and for moves.
//!
//! Whatever opens must also be usable, and come back the same once it is written again.

use cordon::testing::bots::classic::Advisor;
use std::{collections::BTreeMap, ops::Range, panic::catch_unwind, path::Path, sync::LazyLock};

use cordon::testing::{engine::Chance, *};

use super::{
    files_under,
    players::{field_deal, mixed},
    project_file,
};

const FRAGMENTS: &str = "( ) [ ] { } , : \" \\ ' // /* */ #![ “ ” r#\" \n \r \0 \u{feff} \u{301} é 長 ℀ - . _ 0 1 2 3 4 6 7 8 255 256 -1 1e9 \
    0x10 9223372036854775807 18446744073709551616 true false None Some( [] () [[]] \"\" \"Epidemic\" \"Lima\" \"Airlift\" \"Medic\" \"red\" \
    \u{2028} \u{3000} r\" \"東京\" \"negro\" player_piles: (cards:1) Fast lesson: \
    deal: version: moves: snapshot: setup: resumed_from: with to from Actions HandLimit Draw Over(Won) Over(Cubes) \
    Window(BeforeIntensify) Window(BetweenEpidemics) Window(BeforeInfection)";

#[derive(Debug, Default)]
pub struct Tally {
    pub opened: BTreeMap<Sort, usize>,
    pub refused: usize,
    pub moves_read: usize,
    /// The seed and text of each input that panicked.
    pub findings: Vec<String>,
}

/// The sort of file that a sample is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
    Game,
    Lesson,
    Links,
    Settings,
    Result,
}

impl Sort {
    fn of(file: &Path) -> Self {
        match file.parent() {
            _ if file.ends_with("settings.ron") => Self::Settings,
            _ if file.ends_with("experiment.ron") => Self::Lesson,
            _ if is_csv(file) => Self::Links,
            Some(folder) if folder.ends_with("results") => Self::Result,
            Some(folder) if folder.ends_with("lessons") => Self::Lesson,
            _ => Self::Game,
        }
    }

    /// Returns whether it opened.
    fn try_file(self, bytes: &[u8], home: &Home, chance: Chance) -> bool {
        let tried = match self {
            Self::Game => try_game(bytes, chance),
            Self::Lesson => try_game(bytes, chance).map(|()| try_lesson(bytes)),
            Self::Links => Document::parse(Path::new("fuzz.csv"), bytes)
                .and_then(Document::into_record::<Classic>)
                .map(|record| play_on(record, chance)),
            Self::Settings => try_settings(bytes, home),
            Self::Result => try_result(bytes, home),
        };
        for (error, locale) in tried
            .as_ref()
            .err()
            .into_iter()
            .flat_map(|error| Locale::ALL.map(|locale| (error, locale)))
        {
            let message = Words::of(locale).cause(&error.cause);
            assert!(
                (5..400).contains(&message.chars().count()) && !message.contains("{$"),
                "{message}"
            );
        }
        tried.is_ok()
    }
}

pub fn fuzz(seeds: Range<u64>) -> Tally {
    let samples = ["tests/fixtures", "assets/scenarios", "assets/lessons"]
        .into_iter()
        .flat_map(|folder| files_under(&project_file(folder)))
        .filter(|file| {
            is_csv(file) || file.extension().is_some_and(|extension| extension == "ron")
        });
    let samples: Vec<_> = samples
        .map(|file| (Sort::of(&file), std::fs::read_to_string(file).unwrap()))
        .chain((0..32).map(|mix| (Sort::Game, field_save(mix))))
        .collect();
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    std::fs::create_dir(home.results()).unwrap();
    let moves: Vec<_> = samples
        .iter()
        .flat_map(|(_, text)| text.split('"'))
        .filter(|text| try_move(text))
        .collect();
    let mut tally = Tally::default();
    for seed in seeds {
        let mut chance = Chance::new(seed);
        let (sort, sample) = &samples[chance.below(samples.len())];
        let file = mutate(sample, &mut chance);
        let typed = mutate(moves[chance.below(moves.len())], &mut chance);
        let file = &file;
        let typed = String::from_utf8_lossy(&typed);
        match catch_unwind(|| (sort.try_file(file, &home, chance), try_move(&typed))) {
            Ok((opened, read)) => {
                tally.refused += usize::from(!opened);
                *tally.opened.entry(*sort).or_default() += usize::from(opened);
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

/// Some turns into a game with this mix of Fieldwork.
fn field_save(mix: u64) -> String {
    let (mut record, mut choose) = (field_deal(mix), mixed(mix, 2));
    while record.history.turn() < 5
        && let Some(chosen) = choose(&record.history.view())
    {
        record.history.play(chosen).unwrap();
    }
    // The time is taken out, so that a seed always gives one mutation.
    let save = record.to_save();
    let is_the_time = |line: &&str| line.trim().starts_with("saved:");
    save.replace(
        save.lines().find(is_the_time).unwrap(),
        r#"saved: "2027-01-01T00:00:00Z","#,
    )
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

fn try_game(bytes: &[u8], chance: Chance) -> Result<(), FileError> {
    match Document::parse(Path::new("fuzz.ron"), bytes)?.into_game()? {
        AnyRecord::Classic(record) => {
            let mut advised = record.history.branch(usize::MAX);
            let moves = Advisor::with_beam(2).advise(&advised.view());
            assert_eq!(
                (advised.play_all(&moves), moves.is_empty()),
                (Ok(()), record.history.outcome().is_some())
            );
            play_on(*record, chance)
        }
        AnyRecord::Express(record) => play_on(*record, chance),
        AnyRecord::Rapid(record) => play_on(*record, chance),
    }
    Ok(())
}

/// Its answer must draw, and its puzzle start where it does.
fn try_lesson(bytes: &[u8]) {
    let record = Document::parse(Path::new("fuzz.ron"), bytes).and_then(Document::into_record);
    if let Ok(Ok(lesson)) = record.map(Lesson::of) {
        let lesson = std::sync::Arc::new(lesson);
        let start = lesson.start.history.view();
        assert!(Puzzle::Lesson(lesson.clone()).record().history.view() == start);
        for mut experiment in lesson
            .study
            .iter()
            .flat_map(|study| study.kept.iter().chain([&study.experiment]))
            .cloned()
        {
            experiment.trials = 20;
            assert_eq!(
                experiment.run_to_the_end().histogram.iter().sum::<u32>(),
                20
            );
        }
        for story in &lesson.answer {
            let picture = Picture::of(story, Sheet::Answered, Words::ENGLISH).to_svg();
            assert!(picture.trim_end().ends_with("</svg>"));
        }
    }
}

fn try_settings(bytes: &[u8], home: &Home) -> Result<(), FileError> {
    std::fs::write(home.settings(), bytes).unwrap();
    let settings = Settings::load(home)?;
    std::fs::write(home.settings(), to_text(&settings)).unwrap();
    assert_eq!(Settings::load(home), Ok(settings));
    Ok(())
}

/// It must count under one game and one of its levels.
fn try_result(bytes: &[u8], home: &Home) -> Result<(), FileError> {
    std::fs::write(home.results().join("fuzz.ron"), bytes).unwrap();
    let mut results = Results::load(home);
    results.unreadable.pop().map_or(Ok(()), Err)?;
    let ledger = results.finishes[0].ledger();
    let counts = Kind::ALL.map(|kind| {
        results.count(kind, ledger, |finish| {
            GameResult::levels(kind).contains(&finish.level.as_str())
        })
    });
    assert_eq!(counts.as_flattened().iter().sum::<usize>(), 1);
    Ok(())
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
