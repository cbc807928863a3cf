//! What holds of every role and event in the lists. A new one is covered as soon as it is listed.

use std::{collections::BTreeSet, fs};

use cordon::testing::{
    bots::classic::{Advisor, reason},
    *,
};

use crate::support::{
    files_under,
    model::play_on_both,
    pieces::{scenario_in_the_field, scenario_with, slug},
    players::{advised, mixed},
    project_file,
    table::read,
};

fn pairs() -> impl Iterator<Item = (Role, Event)> {
    Role::ALL
        .into_iter()
        .flat_map(|role| Event::ALL.map(|event| (role, event)))
}

fn scenario(role: Role, event: Event, seed: u64) -> String {
    match seed.is_multiple_of(3) && role != Role::ContactTracer {
        true => scenario_in_the_field(role, event, seed),
        false => scenario_with(role, event, seed),
    }
}

#[test]
fn every_declaration_can_be_written_and_read() {
    let transports = Role::ALL
        .into_iter()
        .filter_map(|role| Some(role.card().transport.as_ref()?.verb));
    let names = Role::ALL
        .map(Role::name)
        .into_iter()
        .chain(Source::all().map(Source::name))
        .chain(transports);
    let slugs: Vec<_> = names.map(slug).collect();
    assert_eq!(slugs.len(), BTreeSet::from_iter(&slugs).len(), "{slugs:?}");
    for source in Source::all() {
        let asks = source.ability().asks;
        assert!(asks.len() <= MAX_PICKS, "{source:?}");
        let own = || asks.iter().filter(|ask| !ask.repeats);
        let names: BTreeSet<_> = own().map(|ask| ask.name).chain(["player"]).collect();
        assert_eq!(
            names.len(),
            own().count() + 1,
            "{source:?} gives two asks one name"
        );
        assert!(
            asks.iter()
                .all(|ask| ask.optional.is_none() || !ask.word.is_empty()),
            "{source:?}"
        );
    }
}

#[test]
fn every_ability_is_played_alike_on_the_entities_and_the_model_and_survives_a_save() {
    let mut used = Vec::new();
    for (seed, (role, event)) in (0..).zip(pairs()) {
        let mut record = read(&scenario(role, event, seed)).unwrap();
        play_on_both(&mut record.history, mixed(seed, 1));
        let reopened = read(&record.to_save()).unwrap();
        assert!(
            reopened.history.moves().eq(record.history.moves()),
            "{role:?} with {event:?}"
        );
        used.extend(record.history.moves().filter_map(|made| match made {
            Move::Play(play) => Some(play.source),
            _ => None,
        }));
    }
    for source in Source::all() {
        assert!(used.contains(&source), "no game used {source:?}");
    }
}

#[test]
fn the_computer_plays_whole_games_with_every_piece_and_gives_its_reasons() {
    for (seed, (role, event)) in (0..).zip(pairs()) {
        let mut history = read(&scenario(role, event, seed)).unwrap().history;
        let mut choose = advised(Advisor::with_beam(8));
        play_on_both(&mut history, |view| {
            let chosen = choose(view)?;
            if matches!(chosen, Move::Play(_)) {
                let why = reason(view, &[chosen], &[], Words::ENGLISH);
                assert!(why.contains(' ') && !why.contains('{'), "{why}");
            }
            Some(chosen)
        });
    }
}

#[test]
fn neither_the_rules_nor_the_search_nor_a_game_screen_names_a_piece() {
    let variants = Role::ALL.map(|role| format!("Role::{role:?}"));
    let variants = [
        &variants[..],
        &Event::ALL.map(|event| format!("Event::{event:?}")),
    ]
    .concat();
    // A scenario's usual players, and the inputs of the networks as they were trained.
    let allowed = [
        "format/scenario.rs",
        "bots/classic/features.rs",
        "details/mod.rs",
        "details/cures.rs",
        "details/team.rs",
        "details/threats.rs",
    ];
    let folders = [
        "src/classic",
        "src/bots/classic",
        "src/window/screens/classic",
        "src/cli",
    ];
    let files: Vec<_> = folders
        .iter()
        .flat_map(|folder| files_under(&project_file(folder)))
        .collect();
    assert!(files.len() > 80);
    for file in files
        .iter()
        .filter(|file| !allowed.iter().any(|allowed| file.ends_with(allowed)))
    {
        let code = fs::read_to_string(file).unwrap();
        assert_eq!(
            variants.iter().find(|variant| code.contains(*variant)),
            None,
            "{}",
            file.display()
        );
    }
}
