//! Games with other content than the base game's.

use std::collections::BTreeSet;

use cordon::testing::{
    bots::classic::Advisor,
    engine::{Game, History},
};

use super::*;
use crate::support::{
    model::play_on_both,
    players::{advised, mixed},
};

/// A ring of towns, each also linked to the one opposite. A quarter of it has each colour.
fn ring(towns: usize) -> &'static Map {
    let name = |town: usize| format!("Town {:02}", town % towns);
    let facts = |town| CityFacts {
        name: name(town),
        colour: Colour::CLASSIC[town * 4 / towns],
        at: (20.0 * town as f32, 100.0),
        population: town as u32,
        country: String::new(),
        number: None,
    };
    let links =
        (0..towns).flat_map(|town| [1, towns / 2].map(|step| (name(town), name(town + step))));
    let links: Vec<_> = links.collect();
    let map = Map::new(
        (1600.0, 680.0),
        Land::Blank,
        (0..towns).map(facts).collect(),
        [&links, &[]],
    );
    Box::leak(Box::new(map.unwrap()))
}

fn base() -> Content {
    Content::clone(Ruleset::base())
}

fn on(map: &'static Map) -> Content {
    Content {
        map,
        home: map.find("Town 00").unwrap(),
        ..base()
    }
}

fn small() -> Content {
    Content {
        players: 2..=2,
        first_hand: [2; _],
        epidemics: 1..=2,
        cards_to_cure: 2,
        hand_limit: 5,
        first_infections: &[3, 2, 1],
        cubes_per_colour: 12,
        stations: 2,
        last_outbreak: 4,
        ..on(ring(16))
    }
}

fn large() -> Content {
    Content {
        players: 2..=5,
        epidemics: 4..=7,
        ..base()
    }
}

fn dealt(ruleset: &'static Ruleset, seed: u64) -> History<Classic> {
    let roles = deal_roles(ruleset, seed, &vec![None; *ruleset.players.end()]);
    let players = roles
        .into_iter()
        .map(|role| WrittenPlayer::new(role, None))
        .collect();
    let scenario = Scenario::dealt(seed, *ruleset.epidemics.end(), players);
    History::new(scenario.position_in(ruleset).unwrap())
}

/// Plays whole games, every other one by the computer, and returns them. Each is told in words,
/// and restored from a snapshot at its middle.
fn play_games(content: Content, games: u64) -> Vec<History<Classic>> {
    let ruleset = Ruleset::new(content).unwrap();
    let play = |seed| {
        let mut history = dealt(ruleset, seed);
        if seed % 2 == 0 {
            play_on_both(&mut history, advised(Advisor::with_beam(8)));
        } else {
            play_on_both(&mut history, mixed(seed, 1));
        }
        let mut middle = history.branch(history.moves().len() / 2);
        let text = ron::to_string(&Snapshot::from(&middle.position())).unwrap();
        let restored = ron::from_str::<Snapshot>(&text)
            .unwrap()
            .position(ruleset)
            .unwrap();
        assert_eq!(Classic::start(&restored).view(), middle.view());
        assert!((0.0..=1.0).contains(&middle.view().risk().epidemic));
        history
    };
    (0..games).map(play).collect()
}

fn endings(games: &[History<Classic>]) -> BTreeSet<&'static str> {
    games
        .iter()
        .map(|game| game.outcome().unwrap().name())
        .collect()
}

#[test]
fn a_game_on_a_small_map_is_played_by_that_maps_numbers() {
    let games = play_games(small(), 40);
    assert!(
        endings(&games).is_superset(&["won", "outbreaks", "cards"].into()),
        "{:?}",
        endings(&games)
    );
    for game in &games {
        let start = game.branch(0).view();
        assert_eq!(start.map().name(start.active().city), "Town 00");
        assert_eq!(start.player_deck_size(), 16 + 5 - 4 + 2);
        assert_eq!(
            Colour::CLASSIC
                .map(|colour| start.supply(colour))
                .iter()
                .sum::<u8>(),
            48 - 6
        );
        assert_eq!(
            game.view().outbreaks == 4,
            game.outcome() == Some(Outcome::Outbreaks)
        );
        assert!(game.view().stations.len() <= 2);
        for entry in game.journal() {
            if let Happening::Cured { cards, .. } = entry.what {
                assert_eq!(
                    cards.len(),
                    if entry.view.active().role == Role::Scientist {
                        1
                    } else {
                        2
                    }
                );
            }
            if let (Happening::Travelled { .. }, Some(line)) = (
                &entry.what,
                Classic::line(Words::ENGLISH, game.start(), entry),
            ) {
                assert!(line.text.contains("Town"), "{}", line.text);
            }
        }
    }
}

#[test]
fn moves_and_refusals_name_the_cities_of_the_games_own_map() {
    let mut history = dealt(Ruleset::new(small()).unwrap(), 0);
    let mut answer = |typed| {
        play_typed(&mut history, typed)
            .err()
            .map(|error| Words::ENGLISH.move_error(&error))
    };
    assert_eq!(
        answer("drive town 02").unwrap(),
        "Town 00 is not linked to Town 02."
    );
    assert!(answer("drive Miami").unwrap().contains("Miami"));
    assert_eq!(answer("drive town 08"), None);
}

#[test]
fn five_seats_play_with_seven_epidemics() {
    let games = play_games(large(), 16);
    assert!(endings(&games).len() >= 2);
    for game in &games {
        let start = game.branch(0).view();
        assert_eq!(
            start
                .players
                .iter()
                .map(|player| player.hand.len())
                .collect::<Vec<_>>(),
            [2; 5]
        );
        assert_eq!(
            (start.player_piles.len(), start.player_deck_size()),
            (7, 53 - 10 + 7)
        );
        for view in game.journal().iter().map(|entry| entry.view) {
            let seat = (start.turn.active.index() + usize::from(view.turn.number) - 1) % 5;
            assert_eq!(view.turn.active.index(), seat);
        }
    }
    assert!(games.iter().any(|game| game.turn() > 10));
}

#[test]
fn the_rate_stays_at_four_after_a_seventh_epidemic() {
    let text = r#"(epidemics: 7, epidemics_resolved: 6, player_deck: ["Epidemic", "Lima"])"#;
    let scenario: Scenario = ron_options().from_str(text).unwrap();
    let mut game = Classic::start(
        &scenario
            .position_in(Ruleset::new(large()).unwrap())
            .unwrap(),
    );
    game.play(Move::End).unwrap();
    assert_eq!(
        (game.view().epidemics_resolved, game.view().infection_rate()),
        (7, 4)
    );
}

#[test]
fn a_game_can_fill_every_limit_at_once() {
    let content = Content {
        players: 2..=5,
        epidemics: 4..=7,
        ..on(ring(MAX_CITIES))
    };
    let games = play_games(content, 6);
    assert!(
        games
            .iter()
            .all(|game| game.branch(0).view().player_deck_size() == 64 + 5 - 10 + 7)
    );
}

#[test]
fn content_that_makes_no_game_is_refused_with_the_reason() {
    let refusal = |content| Ruleset::new(content).unwrap_err();
    assert_eq!(
        refusal(Content {
            players: 2..=6,
            ..base()
        }),
        Unplayable::OutOfRange("players")
    );
    assert_eq!(
        refusal(Content {
            epidemics: 4..=8,
            ..base()
        }),
        Unplayable::OutOfRange("epidemics")
    );
    assert_eq!(
        refusal(Content {
            cubes_per_colour: 17,
            ..base()
        }),
        Unplayable::OutOfRange("cubes_per_colour")
    );
    assert_eq!(
        refusal(Content {
            roles: &[Role::Medic],
            ..base()
        }),
        Unplayable::TooFewRoles
    );
    assert_eq!(
        refusal(Content {
            map: ring(16),
            home: city("Tokyo"),
            ..base()
        }),
        Unplayable::BadCity
    );
    assert_eq!(refusal(on(ring(8))), Unplayable::TooFewCities);
    assert_eq!(refusal(on(ring(16))), Unplayable::TooFewCitiesOf(Blue));
    assert_eq!(
        refusal(Content {
            first_hand: [8; _],
            ..small()
        }),
        Unplayable::TooFewCards
    );
}

#[test]
fn the_base_ruleset_is_frozen() {
    let ruleset = Ruleset::base();
    assert_eq!(Ruleset::new(base()), Ok(ruleset));
    let roles: Vec<_> = ruleset.roles.iter().map(|role| role.name()).collect();
    assert_eq!(
        roles.join(", "),
        "Contingency Planner, Dispatcher, Medic, Operations Expert, Quarantine Specialist, Researcher, Scientist"
    );
    let events: Vec<_> = ruleset.events.iter().map(Event::name).collect();
    assert_eq!(
        events.join(", "),
        "Airlift, Forecast, Government Grant, One Quiet Night, Resilient Population"
    );
}

#[test]
fn pawns_outbreaks_and_quarantine_follow_links_that_have_changed() {
    let changed = |mut game: TestGame| {
        let position = game
            .position()
            .with_link_toggled(city("Atlanta"), city("Lima"));
        game.0.history = History::new(position.with_link_toggled(city("Santiago"), city("Lima")));
        game
    };
    let fields = r#"cubes: [("Lima", "yellow", 3)], infection_deck: ["Lima", "Osaka"]"#;
    let mut game = changed(playing("Medic", "", fields));
    game.play("drive Lima").refuses(
        "drive Santiago",
        No::NotLinked(city("Lima"), city("Santiago")),
    );
    assert_eq!(
        game.play("end").cubes(Yellow),
        "Atlanta 1, Bogotá 1, Lima 3, Mexico City 1"
    );
    play_on_both(&mut game.0.history, mixed(0, 1));
    assert_eq!(
        changed(playing("Quarantine Specialist", "", fields))
            .play("end")
            .cubes(Yellow),
        "Lima 3"
    );
}
