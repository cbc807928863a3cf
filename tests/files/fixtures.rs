//! Files of each released format version. They are never edited, and must always open whole.

use super::*;
use crate::support::project_file;

fn fixture(name: &str) -> TestGame {
    TestGame(
        Document::read(&project_file(&format!("tests/fixtures/{name}")))
            .unwrap()
            .into_record::<Classic>()
            .unwrap(),
    )
}

#[test]
fn a_version_1_scenario_with_every_field() {
    let mut game = fixture("v1/scenario.ron");
    assert_eq!(
        (game.0.notes.title.as_deref(), game.0.hands_are_private()),
        (Some("Every field"), true)
    );
    assert_eq!(
        (game.phase(), game.city_of(0), game.stations()),
        (Phase::Window, "Lima", vec!["Atlanta", "Bogotá"])
    );
    assert_eq!(
        (game.cubes(Colour::Yellow), game.view().outbreaks),
        ("Bogotá 1, Lima 3, Mexico City 1, Santiago 1".into(), 3)
    );
    assert_eq!(
        (
            game.view().player_deck_size(),
            game.position().players()[0].name.as_deref()
        ),
        (18, Some("Team A"))
    );
}

#[test]
fn a_version_1_save_inside_an_epidemic() {
    let mut game = fixture("v1/save.ron");
    let notes = Notes {
        title: Some("Inside an epidemic".into()),
        practice: true,
        branched_on_turn: Some(1),
        ..Notes::default()
    };
    assert_eq!(
        (&game.0.notes, game.view().turn.step),
        (&notes, Step::Window(Window::BeforeIntensify))
    );
    assert_eq!(game.0.history.moves().len(), 3);
    assert_eq!(game.play("continue").view().epidemics_resolved, 2);
}

#[test]
fn a_version_1_save_of_a_whole_game() {
    let game = fixture("v1/won.ron");
    assert_eq!(
        (game.outcome(), game.0.notes.history_lost),
        (Some(Outcome::Won), false)
    );
}

#[test]
fn a_version_1_save_that_starts_from_a_stored_position() {
    let game = fixture("v1/resumed.ron");
    assert_eq!(
        (
            game.0.notes.history_lost,
            game.0.history.moves().len(),
            game.phase()
        ),
        (true, 1, Phase::Reorder)
    );
}

#[test]
fn version_1_settings() {
    let settings = Settings::load(&Home::at(project_file("tests/fixtures/v1"))).unwrap();
    assert_eq!(
        (settings.speed, settings.ask_at_every_window),
        (Speed::Fast, true)
    );
}

#[test]
fn version_1_settings_with_every_field_and_results() {
    let home = Home::at(project_file("tests/fixtures/v1/home"));
    let settings = Settings::load(&home).unwrap();
    assert_eq!(
        (
            settings.theatre,
            settings.risk,
            settings.presenter,
            settings.handover,
            &settings.lessons_solved[0][..]
        ),
        (Showing::Always, false, true, false, "A chain")
    );
    assert_eq!(
        (settings.language, settings.scale, settings.volume),
        (Some(Locale::Japanese), Some(150), 30)
    );
    assert!(
        settings.full_screen
            && settings.light
            && settings.reduced_motion
            && !settings.tips
            && settings.muted
    );
    assert_eq!(
        Results::load(&home).count(Kind::Classic, Ledger::Unaided, |finish| finish.level
            == "standard"
            && finish.roles[1] == "Quarantine Specialist"),
        [0, 1]
    );
}

#[test]
fn version_2_settings_with_music() {
    let settings = Settings::load(&Home::at(project_file("tests/fixtures/v2"))).unwrap();
    assert_eq!((settings.volume, settings.music), (60, 10));
}

#[test]
fn version_1_scenario_with_a_computer_and_no_events() {
    let game = fixture("v1/computer.ron");
    assert_eq!(
        game.view()
            .seats()
            .map(|seat| game.0.setup.is_computer(seat))
            .collect::<Vec<_>>(),
        [false, true]
    );
    assert_eq!(
        (
            game.view().player_deck.events().len(),
            game.view().player_deck_size()
        ),
        (0, 48 - 8 + 4)
    );
}

#[test]
fn a_version_1_save_with_a_turn_by_the_computer() {
    let game = fixture("v1/teammate.ron");
    assert_eq!(
        (game.0.notes.history_lost, game.view().turn.number),
        (false, 2)
    );
    assert_eq!(
        [1, 2].map(|turn| game.0.computer_played(turn)),
        [true, false]
    );
}

#[test]
fn a_version_2_scenario_and_its_save_with_piles_and_translated_names() {
    for name in ["v2/scenario.ron", "v2/save.ron"] {
        let game = fixture(name);
        let view = game.view();
        let piles: Vec<_> = view
            .player_piles
            .iter()
            .map(|pile| (pile.cards, pile.epidemics))
            .collect();
        assert_eq!(piles, [(9, 1), (10, 1), (10, 1), (3, 0)]);
        assert_eq!(
            (game.city_of(0), game.hand(0), game.cubes(Colour::Black)),
            ("Seoul", vec!["Tokyo", "Airlift"], "Cairo 3".into())
        );
        assert_eq!(
            (
                view.infection_deck_layers()[1].len(),
                game.0.history.moves().len()
            ),
            (3, 1)
        );
    }
}

#[test]
fn a_version_2_scenario_and_its_save_with_all_of_fieldwork() {
    for name in ["v2/fieldwork-scenario.ron", "v2/fieldwork-save.ron"] {
        let view = fixture(name).view();
        assert_eq!(
            (view.players.len(), view.epidemics, view.turn.number),
            (5, 7, 2)
        );
        assert_eq!(
            (
                view.ruleset.numbers().silent_turns,
                view.field.forewarned,
                view.field.silent_draw_in
            ),
            (4, 1, 1)
        );
        let (field, cities) = (view.field, |cities: &[City]| {
            Vec::from_iter(cities.iter().map(|&city| world().name(city)))
        });
        assert_eq!(
            [&field.vaccines[..], &field.volunteers, &field.traced].map(cities),
            [
                vec!["Riyadh", "Montréal", "Khartoum"],
                vec!["Lagos"],
                vec!["Algiers"]
            ]
        );
        assert_eq!(
            [
                view.links.pairs().len(),
                field.checkpoints.len(),
                field.held.len(),
                field.cordons.len()
            ],
            [1, 2, 2, 1]
        );
        assert_eq!(
            Vec::from_iter(field.silent.iter().map(|card| (
                card.is_tested,
                card.cubes,
                card.turns
            ))),
            [(true, 2, 0), (false, 2, 2)]
        );
        assert_eq!(
            field
                .season
                .map(|season| (season.current(), season.coming(), season.turns)),
            Some((None, Colour::Blue, 1))
        );
    }
}

#[test]
fn version_2_map_and_experiment() {
    use cordon::testing::bench::*;
    let lesson = Lesson::of(fixture("v2/experiment.ron").0).ok().unwrap();
    let (view, study) = (lesson.start.history.view(), lesson.study.unwrap());
    let (map, experiment) = (view.map(), &study.experiment);
    let named = |name| map.find(name).unwrap();
    assert_eq!(
        (
            view.active().city,
            map.land(),
            lesson.text.leaves_out.as_str()
        ),
        (named("Gym"), Land::Usa, "Time.")
    );
    assert!(map.wraps(named("Office"), named("Canteen")));
    let expected = Experiment {
        model: Model::Sir,
        transmission: 0.5,
        recovery: 0.25,
        protection: Protection::of(vec![named("Gym")]),
        measure: Measure::Peak,
        trials: 200,
        seed: 9,
        ..Experiment::on(map)
    };
    assert_eq!(
        (experiment, study.sweep, study.goal),
        (
            &expected,
            Number::Recovery,
            Some(Goal {
                cities: 1,
                mean: 1.5
            })
        )
    );
    let curves = study
        .kept
        .iter()
        .map(|kept| (kept.model, kept.protection.strategy, kept.transmission));
    assert!(curves.eq([
        (Model::Sir, Strategy::Hubs, 0.5),
        (Model::Chain, Strategy::None, 0.5)
    ]));
    assert_eq!(fixture("v2/links.csv").view().map().cities().len(), 5);
}
