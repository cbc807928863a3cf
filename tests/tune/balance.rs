//! Measures how often `quick` wins with each part of Fieldwork, and keeps the table from which the
//! set-up screen estimates a mix's difficulty.

use std::collections::BTreeMap;

use cordon::testing::{
    bots::classic::*,
    engine::{Game, Path},
    fieldwork::WrittenNumbers,
    *,
};
use rayon::prelude::*;

use crate::{asset, field_network};

const FIRST_SEED: u64 = 1_000_000;

#[derive(Clone)]
struct Row {
    name: String,
    conditions: Conditions,
    /// The first seat gets it, besides its hand.
    extra: Option<Event>,
}

struct Played {
    roles: Vec<Role>,
    won: bool,
    /// The first seat's ability, its extra event, or an action against the challenge.
    used: bool,
}

fn rows(numbers: Numbers) -> Vec<Row> {
    let row = |name: String, change: &dyn Fn(&mut Conditions)| {
        let mut conditions = Conditions {
            roles: vec![None; Cell::PLAYERS],
            epidemics: Cell::EPIDEMICS,
            events: true,
            fieldwork: Fieldwork {
                numbers,
                ..Fieldwork::default()
            },
        };
        change(&mut conditions);
        Row {
            name,
            conditions,
            extra: None,
        }
    };
    let mut rows = vec![row(Cell::Base.name(), &|_| {})];
    for &role in &Role::ALL[Role::IN_BASE_GAME..] {
        rows.push(row(role.name().into(), &|game| game.roles[0] = Some(role)));
    }
    for &event in &Event::ALL[Event::IN_BASE_GAME..] {
        rows.push(Row {
            extra: Some(event),
            ..row(event.name().into(), &|_| {})
        });
    }
    rows.push(row(Cell::Roles.name(), &|game| game.fieldwork.roles = true));
    rows.push(row(Cell::Events.name(), &|game| {
        game.fieldwork.events = true
    }));
    for challenge in Challenge::ALL {
        rows.push(row(Cell::Challenge(challenge).name(), &|game| {
            game.fieldwork.challenges.insert(challenge)
        }));
    }
    rows.push(row("all challenges".into(), &|game| {
        game.fieldwork.challenges = Challenge::ALL.into_iter().collect()
    }));
    rows.extend([2, 3, 5].map(|count| {
        row(Cell::Players(count).name(), &|game| {
            game.roles = vec![None; count]
        })
    }));
    rows.extend([4, 6, 7].map(|count| {
        row(Cell::Epidemics(count).name(), &|game| {
            game.epidemics = count
        })
    }));
    rows
}

impl Row {
    fn start(&self, seed: u64) -> Position {
        let mut scenario = self.conditions.deal(seed);
        let fieldwork = self.conditions.fieldwork;
        if self.conditions.roles[0].is_some() {
            scenario.fieldwork.get_or_insert_default().numbers = Some(fieldwork.numbers.into());
        }
        let dealt = scenario.position().unwrap();
        let Some(event) = self.extra else {
            return dealt;
        };
        let started = Classic::unrecorded(&dealt, None).position();
        let mut snapshot = serde_json::to_value(Snapshot::from(&started)).unwrap();
        snapshot["players"][0]["hand"]
            .as_array_mut()
            .unwrap()
            .push(event.name().into());
        let ruleset = dealt
            .ruleset()
            .with_fieldwork(fieldwork, dealt.ruleset().events.with(event));
        serde_json::from_value::<Snapshot>(snapshot)
            .unwrap()
            .position(ruleset)
            .unwrap()
    }

    fn play(&self, network: &Network, seed: u64) -> Played {
        let mut game = Classic::unrecorded(&self.start(seed), None);
        let advisor = Advisor {
            network,
            ..Advisor::quick()
        };
        let mut used = false;
        while game.table().turn.outcome().is_none() {
            for chosen in advisor.advise(game.table()) {
                used |= match chosen {
                    Move::Play(Play {
                        source: Source::Role(role, _),
                        ..
                    }) => Some(role) == self.conditions.roles[0],
                    Move::Travel(Trip {
                        by: Transport::Role(role, _),
                        ..
                    }) => Some(role) == self.conditions.roles[0],
                    Move::Play(Play {
                        source: Source::Common(_),
                        ..
                    }) => !self.conditions.fieldwork.challenges.is_empty(),
                    Move::End => game.table().actions_to_pass_on() > 0,
                    _ => self.extra.is_some() && chosen.event() == self.extra,
                };
                game.play(chosen).unwrap();
            }
        }
        let view = game.view();
        Played {
            roles: view.players.iter().map(|player| player.role).collect(),
            won: view.turn.outcome() == Some(Outcome::Won),
            used,
        }
    }
}

/// Prints one line, and returns the percentage won.
fn report<'a>(name: &str, games: impl Iterator<Item = &'a Played> + Clone) -> f64 {
    let count = games.clone().count() as f64;
    let share = |wanted: fn(&&Played) -> bool| games.clone().filter(wanted).count() as f64 / count;
    let (won, used) = (share(|game| game.won), share(|game| game.used));
    let error = 196.0 * (won * (1.0 - won) / count).sqrt();
    println!(
        "{name}: {:.1}% ± {error:.1} of {count}, used in {:.0}%",
        100.0 * won,
        100.0 * used
    );
    (1000.0 * won).round() / 10.0
}

/// `arguments` are the names of the rows that are wanted, if not all, and numbers to try in place of
/// the usual ones, such as `vaccines=4`. With any of those, nothing is written.
pub fn measure(games: u64, arguments: &[String]) {
    let arguments = arguments
        .iter()
        .filter(|argument| !argument.starts_with("--"));
    let (tried, wanted): (Vec<_>, Vec<_>) = arguments.partition(|argument| argument.contains('='));
    let fields: Vec<_> = tried
        .iter()
        .map(|number| number.replace('=', ": Some(") + ")")
        .collect();
    let numbers: WrittenNumbers = ron::from_str(&format!("({})", fields.join(", "))).unwrap();
    let (file, network) = (asset("balance.json"), field_network());
    let mut table: BTreeMap<String, f64> =
        serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
    for row in rows(numbers.read(&Path::default()).unwrap()) {
        if !wanted.is_empty() && !wanted.contains(&&row.name) {
            continue;
        }
        // So that each base role is in as many games as a new one.
        let is_base = row.name == Cell::Base.name();
        let count = if is_base {
            games * Role::IN_BASE_GAME as u64 / Cell::PLAYERS as u64
        } else {
            games
        };
        let played: Vec<_> = (FIRST_SEED..FIRST_SEED + count)
            .into_par_iter()
            .map(|seed| row.play(&network, seed))
            .collect();
        table.insert(row.name.clone(), report(&row.name, played.iter()));
        for role in Ruleset::base().roles.iter().filter(|_| is_base) {
            report(
                role.name(),
                played.iter().filter(|game| game.roles.contains(role)),
            );
        }
    }
    if tried.is_empty() {
        std::fs::write(file, serde_json::to_string_pretty(&table).unwrap() + "\n").unwrap();
    }
}
