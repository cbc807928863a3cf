//! Maps of one's own: typed, read from a CSV, ready made, and redrawn.

use std::path::Path;

use super::*;
use crate::support::{
    players::{mixed, play_out},
    table::read,
};

const SCHOOL: &str = r#"map: (cities: [
    (name: "Library", colour: "red", x: 300, y: 200, links: ["Canteen", "gym"]),
    (name: "Canteen"), (name: "Gym", links: ["Library"]), (name: "Office"),
])"#;

fn links(map: &Map) -> Vec<String> {
    let from = |a| {
        map.neighbours(a)
            .iter()
            .filter(move |&b| a < b)
            .map(move |b| format!("{}-{}", map.name(a), map.name(b)))
    };
    map.cities().iter().flat_map(from).collect()
}

fn open(file: &str, bytes: &[u8]) -> Result<&'static Map, String> {
    let record = Document::parse(Path::new(file), bytes).and_then(Document::into_record::<Classic>);
    record
        .map(|record| record.history.view().map())
        .map_err(|error| Words::ENGLISH.file_error(&error))
}

fn closest(map: &Map) -> f32 {
    let places: Vec<_> = map.cities().iter().map(|city| map.facts(city).at).collect();
    let gaps = (1..places.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
    gaps.map(|(a, b)| (places[a].0 - places[b].0).hypot(places[a].1 - places[b].1))
        .fold(f32::MAX, f32::min)
}

#[test]
fn a_typed_map_has_its_links_both_ways_and_its_defaults() {
    let view = read(&format!("({SCHOOL})")).unwrap().history.view();
    let (map, named) = (view.map(), |name| view.map().find(name).unwrap());
    assert_eq!(links(map), ["Canteen-Library", "Gym-Library"]);
    assert_eq!(
        [map.colour(named("Library")), map.colour(named("Gym"))],
        [Colour::Red, Colour::Blue]
    );
    assert_eq!(
        (map.facts(named("Library")).at, view.active().city),
        ((300.0, 200.0), named("Library"))
    );
    assert!(closest(map) > 60.0);
}

#[test]
fn a_bad_map_is_refused_with_its_line_and_the_reason() {
    let many = (0..65)
        .map(|city| format!(r#"(name: "c{city}")"#))
        .collect::<Vec<_>>()
        .join(",");
    for (cities, reason) in [
        (r#"(name: "A")"#, "from 2 to 64"),
        (&many, "from 2 to 64"),
        (r#"(name: "A"), (name: "B, C")"#, "no comma"),
        (r#"(name: "A"), (name: "a")"#, "listed twice"),
        (
            r#"(name: "A"), (name: "airlift")"#,
            r#"taken for "Airlift""#,
        ),
        (r#"(name: "A"), (name: "A to Medic")"#, "taken for"),
        (r#"(name: "Gym"), (name: "B", links: ["Gim"])"#, "Gym"),
        (r#"(name: "A"), (name: "B", links: ["b"])"#, "itself"),
        (r#"(name: "A"), (name: "B", x: 1601)"#, "from 0 to 1600"),
        (r#"(name: "A"), (name: "B", colour: "green")"#, "colour"),
    ] {
        let message =
            open("m.ron", format!("(\nmap: (cities: [{cities}]))").as_bytes()).unwrap_err();
        assert!(
            message.starts_with("m.ron, line 2:") && message.contains(reason),
            "{message}"
        );
    }
    let refused = |fields| open("m.ron", format!("({fields}, {SCHOOL})").as_bytes()).unwrap_err();
    assert!(refused("deal: true").contains("lacks 2 blue, 5 yellow, 5 black and 4 red"));
    assert!(refused("version: 1").contains("version"));
}

#[test]
fn a_csv_is_the_same_map_however_a_spreadsheet_saves_it() {
    let utf16: Vec<_> = "\u{feff}Café\tGym\r\nGym\t図書室\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [
        "Café,Gym\nGym,図書室".as_bytes(),
        "\u{feff}From;TO\r\n\r\nCafé;Gym\r\n;\r\nGym;図書室\r\n図書室;gym\r\n".as_bytes(),
        "Source\tTarget\t\nCafé\t Gym \t\n\"Gym\"\t図書室\t\n".as_bytes(),
        "sep=;\n\"Café\"; \"Gym\"\rGym;図書室".as_bytes(),
        "to,from\nGym,Café\n図書室,Gym".as_bytes(),
        &utf16,
    ] {
        assert_eq!(
            links(open("links.CSV", bytes).unwrap()),
            ["Café-Gym", "Gym-図書室"]
        );
    }
    assert_eq!(
        links(open("links.csv", b"Caf\xe9;Ba\xf1o").unwrap()),
        ["Baño-Café"]
    );
}

#[test]
fn a_bad_row_of_a_csv_is_named() {
    let long: String = (1..70).map(|city| format!("c0,c{city}\n")).collect();
    for (text, line, reason) in [
        ("A,B\n\n\nC\n", 4, r#""C" must have two names"#),
        ("from,to\nA,B,C\n", 2, "It has 3"),
        ("A,B\nB;C\nC,D", 2, r#""B;C""#),
        ("A,B\nB,b\n", 2, "itself"),
        ("A,B\nB,\"Rome, Italy\"\n", 2, "no comma"),
        ("A;B\nB;Rome, Italy\n", 2, "no comma"),
        ("A,B\nB,C\nEpidemic,A\n", 3, "taken for"),
        (&long, 64, "at most 64"),
    ] {
        let message = open("l.csv", text.as_bytes()).unwrap_err();
        assert!(
            message.starts_with(&format!("l.csv, line {line}:")) && message.contains(reason),
            "{message}"
        );
    }
    assert!(
        open("l.csv", b"from,to\n")
            .unwrap_err()
            .contains("no links")
    );
}

#[test]
fn every_ready_network_is_in_one_piece_with_room_for_each_city_at_every_size() {
    for (shape, size) in Shape::ALL
        .into_iter()
        .flat_map(|shape| (2..=64).map(move |size| (shape, size)))
    {
        let mut written = shape.draw(size, 5);
        let (map, home) = written.read().unwrap();
        let is_connected = map
            .cities()
            .iter()
            .all(|city| usize::from(map.distances().between[home][city]) < size);
        assert!(
            map.cities().len() == size && is_connected && closest(map) >= NEAREST,
            "{shape:?} {size}"
        );
        assert_eq!(
            Ruleset::of_map(&written)
                .unwrap()
                .check_for_a_whole_game()
                .is_ok(),
            size >= 20
        );
        if size % 16 == 0 {
            written
                .cities
                .iter_mut()
                .for_each(|city| (city.x, city.y) = (None, None));
            assert!(
                closest(written.read().unwrap().0) >= 45.0,
                "{shape:?} {size} laid out: {}",
                closest(written.read().unwrap().0)
            );
        }
    }
    let counts = [
        Shape::Line,
        Shape::Ring,
        Shape::Grid,
        Shape::Star,
        Shape::Hubs,
    ];
    assert_eq!(
        counts.map(|shape| links(shape.draw(32, 1).read().unwrap().0).len()),
        [31, 32, 52, 31, 61]
    );
    assert_ne!(Shape::Hubs.draw(32, 1), Shape::Hubs.draw(32, 2));
}

#[test]
fn whole_games_on_a_map_with_awkward_names_save_as_version_2_and_open_again() {
    let mut map = Shape::SmallWorld.draw(24, 3);
    let names = [
        "Bos",
        "Boston",
        "1",
        "10",
        "To",
        "With",
        "From Rome",
        "東京",
        "Tokyo",
        "Medic",
    ];
    let renamed = |name: &String| {
        (0..names.len())
            .find(|&at| short_name(at) == *name)
            .map_or(name.clone(), |at| names[at].into())
    };
    for city in &mut map.cities {
        city.name = renamed(&city.name);
        city.links = city
            .links
            .as_ref()
            .map(|links| links.iter().map(renamed).collect());
    }
    for seed in 0..12 {
        let players = [Role::OperationsExpert, Role::Researcher, Role::Dispatcher]
            .map(|role| WrittenPlayer::new(role, None));
        let setup = Scenario {
            map: Some(map.clone()),
            ..Scenario::dealt(seed, 4, players.into())
        };
        let mut record = Record::<Classic>::new(setup).unwrap();
        play_out(&mut record.history, mixed(seed, 2));
        for view in record
            .history
            .journal()
            .iter()
            .map(|entry| entry.view)
            .step_by(9)
        {
            for legal in view.legal_moves() {
                assert_eq!(
                    Move::read(&legal.written(view.map()), view.ruleset),
                    Ok(legal)
                );
            }
        }
        let save = record.to_save();
        let again = read(&save).unwrap();
        assert!(
            GameResult::of(&AnyRecord::Classic(read(&save).unwrap().into()))
                .unwrap()
                .practice
        );
        assert!(
            save.contains("version: 2")
                && !again.notes.history_lost
                && again.history.view() == record.history.view()
        );
    }
}

#[test]
fn a_game_on_two_cities_runs_to_its_end() {
    for seed in 0..40 {
        let text =
            format!(r#"(seed: {seed}, map: (cities: [(name: "A", links: ["B"]), (name: "B")]))"#);
        let mut record = read(&text).unwrap();
        let view = record.history.view();
        assert!(
            view.risk().epidemic > 0.0 && !bots::classic::Advisor::quick().advise(&view).is_empty()
        );
        play_out(&mut record.history, mixed(seed, 2));
        assert!(record.history.outcome().is_some());
    }
}

#[test]
fn redrawing_the_world_keeps_each_piece_with_its_city() {
    let mut position = SandboxPosition::empty(Ruleset::base(), 1);
    position.cubes[Colour::Yellow][city("Lima")] = 3;
    position.cubes[Colour::Red][city("Osaka")] = 2;
    position.toggle_card(city("Lima"), Pile::Top);
    type Named<'a> = &'a dyn Fn(&str) -> City;
    let mut change = |change: &dyn Fn(Named) -> Redraw| {
        let map = position.ruleset.map;
        position = position
            .redrawn(&change(&|name| map.find(name).unwrap()))?
            .0;
        Ok::<_, Fault>(())
    };
    change(&|city| Redraw::Rename(city("Lima"), " Aaa ".into())).unwrap();
    change(&|city| Redraw::Delete(city("Osaka"))).unwrap();
    change(&|city| Redraw::Delete(city("Atlanta"))).unwrap();
    change(&|_| Redraw::Add(Some((100.0, 600.0)), None)).unwrap();
    change(&|city| Redraw::Link(city("Aaa"), city("A1"))).unwrap();
    change(&|city| Redraw::Link(city("Santiago"), city("Aaa"))).unwrap();
    assert!(change(&|city| Redraw::Rename(city("A1"), "paris".into())).is_err());
    assert!(change(&|city| Redraw::Move(city("Paris"), (110.0, 610.0))).is_err());

    let mut record = read(&to_text(&position.scenario())).unwrap();
    let view = record.history.view();
    let (map, lima) = (view.map(), view.map().find("Aaa").unwrap());
    let linked: Vec<_> = map
        .neighbours(lima)
        .iter()
        .map(|city| map.name(city))
        .collect();
    assert_eq!(linked, ["A1", "Bogotá", "Mexico City"]);
    assert_eq!(
        (view.cubes[Colour::Yellow][lima], view.supply(Colour::Red)),
        (3, 24)
    );
    assert_eq!(
        (
            map.cities().len(),
            map.land(),
            record.history.position().infection_deck()[0]
        ),
        (47, Land::World, lima)
    );
    assert!(map.wraps(
        map.find("Tokyo").unwrap(),
        map.find("San Francisco").unwrap()
    ));
}
