//! A name that the window shows, in any language, is a name that a file may use.

use cordon::testing::{
    engine::{Chance, Lexicon},
    express::Express,
    rapid::Rapid,
};

use super::*;
use crate::support::{dice, project_file};

/// Each name as it is shown, and as files spell it.
type Shown = Vec<(String, &'static str)>;

/// Checks that each of `things` is found under the name that `shown` gives it.
fn found<T: Copy + PartialEq>(
    lexicon: &Lexicon<T>,
    things: impl IntoIterator<Item = T>,
    spelling: impl Fn(T) -> &'static str,
    shown: impl Fn(T) -> String,
) -> Shown {
    let check = |thing| {
        let name = shown(thing);
        assert!(
            lexicon.find(&name) == Ok(thing),
            "{name} is not {}",
            spelling(thing)
        );
        (name, spelling(thing))
    };
    things.into_iter().map(check).collect()
}

/// Those of each game.
fn names(words: Words) -> [Shown; 3] {
    let classic = &Ruleset::base().names;
    let board = dice::solo("").view().board;
    let kit = dice::crew("").view().kit;
    let cards = Ruleset::base()
        .cards()
        .sorted(world())
        .chain([Card::Epidemic]);
    let classic = [
        found(Kind::names(), Kind::ALL, Kind::name, |kind| {
            words.game(kind)
        }),
        found(
            &classic.cities,
            world().cities(),
            |city| world().name(city),
            |city| words.city(city),
        ),
        found(
            &classic.cards,
            cards,
            |card| card.name(world()),
            |card| words.card(card),
        ),
        found(&classic.events, Event::ALL, Event::name, |event| {
            words.event(event)
        }),
        found(&classic.roles, Role::ALL, Role::name, |role| {
            words.role(role)
        }),
        found(
            Challenge::names(),
            Challenge::ALL,
            Challenge::name,
            |challenge| words.challenge(challenge),
        ),
        found(&classic.colours, Colour::CLASSIC, Colour::name, |colour| {
            words.colour(colour)
        }),
        found(&classic.colours, Colour::CLASSIC, Colour::name, |colour| {
            words.disease(colour)
        }),
    ];
    let express = {
        use express::{COLOURS, Event, Face, Level, Role};
        [
            found(
                &board.cities,
                board.map.cities(),
                |city| board.map.name(city),
                |city| words.on(board.map).city(city),
            ),
            found(&COLOURS, Colour::EXPRESS, Colour::name, |colour| {
                words.colour(colour)
            }),
            found(Face::names(), Face::ALL, Face::name, |face| {
                words.message(&format!("colour-{}", face.name()), [])
            }),
            found(Role::names(), Role::ALL, Role::name, |role| {
                words.express_role(Some(role))
            }),
            found(Event::names(), Event::ALL, Event::name, |event| {
                words.express_event(event)
            }),
            found(Level::names(), Level::ALL, Level::name, |level| {
                words.level(level.name())
            }),
        ]
    };
    let rapid = {
        use rapid::{City, Crisis, Face, Level, Role, Room, Supply};
        let named = Crisis::ALL
            .into_iter()
            .filter(|crisis| crisis.urgent().is_none());
        [
            found(
                &kit.names,
                City::all(),
                |city| kit.name(city),
                |city| words.place(kit.name(city)),
            ),
            found(Room::names(), Room::ALL, Room::name, |room| {
                words.room(room)
            }),
            found(Face::names(), Face::ALL, Face::name, |face| {
                words.face(face)
            }),
            found(Supply::names(), Supply::ALL, Supply::name, |supply| {
                words.face(supply.face())
            }),
            found(Role::names(), Role::ALL, Role::name, |role| {
                words.rapid_role(role)
            }),
            found(Crisis::names(), named, Crisis::name, |crisis| {
                words.crisis(crisis)
            }),
            found(Level::names(), Level::ALL, Level::name, |level| {
                words.level(level.name())
            }),
        ]
    };
    [classic.concat(), express.concat(), rapid.concat()]
}

/// Rewording a name would shut out files that use the old one.
#[test]
fn every_name_is_found_in_every_language_and_those_of_version_2_are_still_shown() {
    let shown: Shown = Locale::ALL
        .into_iter()
        .flat_map(|locale| names(Words::of(locale)).concat())
        .collect();
    let released = std::fs::read_to_string(project_file("tests/fixtures/v2/names.tsv")).unwrap();
    for (spelling, name) in released.lines().map(|row| row.split_once('\t').unwrap()) {
        assert!(
            shown
                .iter()
                .any(|known| (known.0.as_str(), known.1) == (name, spelling)),
            "{name}"
        );
    }
    assert!(released.lines().count() > 150);
}

/// Returns how many moves were changed by translating the names in them.
fn read_translated<G: Savable>(mut record: Record<G>, names: &Shown, seed: u64) -> usize {
    let mut names = names.clone();
    names.sort();
    names.dedup();
    names.sort_by_key(|(_, spelling)| std::cmp::Reverse(spelling.len()));
    let (mut chance, mut changed) = (Chance::new(seed), 0);
    for _ in 0..80 {
        let (view, legal) = (record.history.view(), record.history.legal_moves());
        for &chosen in &legal {
            let written = G::write_move(chosen, &view);
            let translate = |typed: String, (name, spelling): &(String, &str)| {
                typed.replace(&format!(" {spelling}"), &format!(" {name}"))
            };
            let typed = names.iter().fold(written.clone(), translate);
            assert!(G::read_move(&typed, &view) == Ok(chosen), "{typed}");
            changed += usize::from(typed != written);
        }
        let Some(&chosen) = legal.get(chance.below(legal.len().max(1))) else {
            break;
        };
        record.history.play(chosen).unwrap();
    }
    changed
}

#[test]
fn moves_may_use_them() {
    for locale in [Locale::Spanish, Locale::Japanese] {
        let [classic, express, mut rapid] = names(Words::of(locale));
        // A room and a die may share a spelling and not a translation.
        rapid.retain(|(_, spelling)| rapid::Supply::names().find(spelling).is_err());
        for seed in 0..6 {
            let dealt = format!("seed: {seed}, deal: true");
            let changed = [
                read_translated(random_deal(seed), &classic, seed),
                read_translated::<Express>(dice::solo(&dealt).0, &express, seed),
                read_translated::<Rapid>(dice::crew(&dealt).0, &rapid, seed),
            ];
            assert!(changed.iter().all(|&count| count > 0), "{changed:?}");
        }
    }
    let mut crew = dice::crew(r#"dice: ["水", "飛行機", "agua"]"#);
    crew.play("reroll 水, agua");
    assert_eq!(
        crew.0.written(crew.0.history.moves()),
        ["reroll water, water"]
    );
}

#[test]
fn a_board_may_use_them_and_a_slip_is_answered_in_its_own_language() {
    let view = dice::solo(r#"board: (home: "シアトル")"#).view();
    assert_eq!(view.board.map.name(view.pawn), "Seattle");
    let game = table(r#"cubes: [("東京", "negro", 2), ("Pekín", "黒", 1)]"#);
    assert_eq!(game.cubes(Colour::Black), "Beijing 1, Tokyo 2");
    assert!(message(r#"(stations: ["Pekim"])"#).contains(r#"Did you mean "Pekín"?"#));
}
