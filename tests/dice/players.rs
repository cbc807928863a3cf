//! The dice games' strong players and their coaches.

use cordon::testing::{
    bots::{
        self, Bot,
        express::{Eve, Solver, TurnEnd},
        rapid::{Advice, Click, Conditions, Crew, Dice, Errand, Purpose, Sequel, clicks},
    },
    engine::Game,
    express::{self, Express},
    rapid::{self, Handful, Rapid},
    *,
};

use crate::support::dice::{crew, solo};

fn conditions(level: rapid::Level, players: usize, crises: bool) -> Conditions {
    Conditions {
        level,
        players,
        crises,
        click: 35,
    }
}

#[test]
fn every_click_of_rapid_response_leads_where_the_players_model_says() {
    let mut checked = 0;
    for seed in 0..7 {
        let (record, _) =
            bots::rapid::play(seed, conditions(rapid::Level::Normal, 4, true), Bot::Quick);
        let mut game = Rapid::start(record.history.start());
        for (number, chosen) in record.history.moves().enumerate() {
            let view = game.view();
            let is_sampled = view.phase() == Some(rapid::Phase::Actions) && number % 9 == 0;
            for sequel in if is_sampled {
                Sequel::all(&view)
            } else {
                Vec::new()
            } {
                let mut trial = Rapid::start(&game.position());
                for chosen in view.plan(sequel.gesture, Handful::default()).unwrap() {
                    trial.play(chosen).unwrap();
                }
                if sequel.clicks == 2 {
                    trial.play(rapid::Move::Roll).unwrap();
                }
                let (mut real, model) = (trial.view(), sequel.view);
                match sequel.dice {
                    Dice::Aloft(dice) => {
                        // The model leaves a Distraction that has been put off until a roll to the rules.
                        let aside = real.active().distracted && !model.active().distracted;
                        assert_eq!(real.hand.len() + u8::from(aside), model.hand.len() + dice);
                        assert!(real.hand.contains(model.hand));
                        real.hand = model.hand;
                        real.players[real.turn.active.index()].distracted &= !aside;
                    }
                    Dice::Waste(dice) => {
                        assert!(real.waste - model.waste <= dice);
                        (real.waste, real.turn.step) = (model.waste, model.turn.step);
                    }
                }
                assert_eq!(real, model, "{:?}", sequel.gesture);
                checked += 1;
            }
            game.play(chosen).unwrap();
        }
    }
    assert!(checked > 2000, "{checked}");
}

#[test]
fn the_express_players_model_of_the_city_rolls_agrees_with_the_rules() {
    let mut checked = 0;
    for seed in 0..40 {
        let (record, _) = bots::express::play(seed, express::Level::Introductory, Bot::Quick);
        let mut game = Express::start(record.history.start());
        for chosen in record.history.moves() {
            let before = game.view();
            game.take_journal();
            game.play(chosen).unwrap();
            let journal = game.take_journal();
            let eve = match (chosen, before.turn.step) {
                (express::Move::Keep(faces), _) => {
                    match before.faces(true).chain(faces).collect::<Vec<_>>()[..] {
                        [a, b] if [a, b] != [express::Face::White; 2] => {
                            Eve::keeping(&before, [a, b])
                        }
                        _ => continue,
                    }
                }
                (_, express::Step::Event(_)) => {
                    Some(Eve::calm(bots::express::after(&before, chosen)))
                }
                _ => continue,
            };
            let cities = journal.iter().filter_map(|entry| match entry.what {
                express::Happening::CityRolled { city, .. } => Some(city),
                _ => None,
            });
            let facts = |view: express::View| {
                (
                    view.pawn,
                    view.cubes,
                    view.research,
                    view.marker,
                    view.outbreaks,
                    view.turn.last_infected,
                )
            };
            let real = Some(game.view()).filter(|view| view.outcome().is_none());
            assert_eq!(
                eve.and_then(|eve| eve.infected(cities)).map(facts),
                real.map(facts)
            );
            checked += 1;
        }
    }
    assert!(checked > 300, "{checked}");
}

#[test]
fn the_express_search_reaches_every_board_that_no_other_outdoes() {
    fn explore(view: express::View, found: &mut Vec<express::View>) {
        let same = |other: &express::View| {
            (other.pawn, other.cubes, other.cured) == (view.pawn, view.cubes, view.cured)
        };
        if !found.iter().any(same) {
            found.push(view);
        }
        for action in express::legal_moves(&view)
            .into_iter()
            .filter(|&action| action != express::Move::End)
        {
            explore(bots::express::after(&view, action), found);
        }
    }
    for role in ["Medic", "Dispatcher"] {
        let view = solo(&format!(
            r#"role: "{role}", research: (green: 5), cubes: [("Miami", "green", 3), ("Atlanta", "green", 1), ("Washington", "red", 2)]"#
        ))
        .view();
        let mut boards = Vec::new();
        explore(view, &mut boards);
        let outdoes = |a: &express::View, b: &express::View| {
            let fewer = |colour| {
                a.cubes[colour]
                    .values()
                    .zip(b.cubes[colour].values())
                    .all(|(a, b)| a <= b)
            };
            (a.pawn, a.cured) == (b.pawn, b.cured)
                && a.cubes != b.cubes
                && Colour::EXPRESS.into_iter().all(fewer)
        };
        let best = boards
            .iter()
            .filter(|board| !boards.iter().any(|other| outdoes(other, board)));
        assert_eq!(TurnEnd::all(&view).len(), best.count(), "{role}");
    }
}

#[test]
fn the_strong_crew_wins_veteran_games_that_quick_loses() {
    let wins = |bot| {
        (0..4)
            .map(|seed| {
                bots::rapid::play(seed, conditions(rapid::Level::Veteran, 3, false), bot)
                    .1
                    .won
            })
            .sum::<u64>()
    };
    assert!(wins(Bot::Strong) > wins(Bot::Quick));
}

#[test]
fn the_strong_crew_never_passes_on_a_delivery_and_makes_it_first_with_no_token_left() {
    let gesture = |fields: &str| {
        let game = crew(&format!(
            r#"players: [(role: "Analyst"), (role: "Director")], plane: "Paris", bay: ["first aid", "water", "food", "power"], time_left: 20, {fields}"#
        ));
        Crew::strong().gesture(&game.view())
    };
    let delivery = rapid::Gesture::Fill(rapid::Room::CargoBay, 1);
    assert_eq!(gesture(r#"dice: ["plane"]"#), delivery);
    let rich = r#"tokens: 0, dice: ["plane", "power", "power", "power", "power", "power"]"#;
    assert_eq!(gesture(rich), delivery);
}

#[test]
fn a_crew_that_is_ahead_of_the_clock_neither_paces_about_nor_leaves_a_ready_delivery() {
    let hurried = Conditions {
        click: 10,
        ..conditions(rapid::Level::Easy, 3, false)
    };
    let history = bots::rapid::play(701_229, hurried, Bot::Strong).0.history;
    let all = clicks(history.start(), &Vec::from_iter(history.moves()));
    let only_walks = |click: &Click| {
        click
            .moves
            .iter()
            .all(|chosen| matches!(chosen, rapid::Move::Walk(..)))
    };
    assert!(!all.windows(2).any(|pair| pair.iter().all(only_walks)));
    let delivery = rapid::Gesture::Activate(rapid::Room::CargoBay);
    let is_ready = |click: &&Click| {
        click.view.active().room == rapid::Room::CargoBay
            && Sequel::of(&click.view, delivery).is_some_and(|sequel| sequel.delivers)
    };
    let ready: Vec<_> = all.iter().filter(is_ready).collect();
    assert!(!ready.is_empty());
    assert!(
        ready
            .iter()
            .all(|click| matches!(click.moves[..], [rapid::Move::Activate(_)]))
    );
}

#[test]
fn the_strong_express_player_takes_a_win_and_does_not_roll_on_at_the_end_of_the_track() {
    let advice = |fields: &str| {
        let game = solo(fields);
        game.0
            .written(Solver::strong().advice(&game.view()))
            .join("; ")
    };
    assert_eq!(
        advice(r#"cured: ["blue", "red", "green"], research: (yellow: 5)"#),
        "cure yellow"
    );
    let dice = r#"phase: "research", actions_left: 0, cured: ["blue", "red"], research: (yellow: 4, green: 5), dice: [(face: "yellow"), (face: "white"), (face: "red")]"#;
    assert_eq!(advice(&format!("marker: 15, {dice}")), "keep yellow, white");
}

#[test]
fn the_express_coach_accounts_for_the_whole_result_and_blames_a_bad_turn_on_the_choice() {
    for (seed, bot) in [(1, Bot::Quick), (2, Bot::Random)] {
        let history = bots::express::play(seed, express::Level::Standard, bot)
            .0
            .history;
        let review = Solver::strong().review(history.start(), &Vec::from_iter(history.moves()));
        let result = f32::from(history.outcome() == Some(Outcome::Won));
        assert!((review.at_first - review.choices + review.all_luck() - result).abs() < 1e-3);
    }
    let fields = r#"outbreaks: 3, marker: 12, cured: ["blue", "red", "yellow"], colour_dice: ["green", "green", "green", "green"], number_dice: [5], cubes: [("Atlanta", "green", 3)]"#;
    let review = |fields: &str, moves: &str| {
        let mut game = solo(fields);
        assert_eq!(game.play(moves).outcome(), Some(Outcome::Outbreaks));
        Solver::strong().review(
            game.0.history.start(),
            &Vec::from_iter(game.0.history.moves()),
        )
    };
    let careless = review(
        &format!("research: (green: 5), {fields}"),
        "end; keep green, green",
    );
    assert_eq!(
        (
            careless.critiques[0].after_moves,
            careless.critiques[0].chances[0]
        ),
        (0, 1.0)
    );
    let unlucky = review(
        &format!("research: (green: 3), actions_left: 0, {fields}"),
        "end; keep green, green",
    );
    assert!(unlucky.critiques.is_empty() && unlucky.all_luck() < -0.5);
}

#[test]
fn the_rapid_coach_accounts_for_every_second_and_finds_the_slow_turn_and_the_wasted_one() {
    let history = bots::rapid::play(3, conditions(rapid::Level::Easy, 2, true), Bot::Quick)
        .0
        .history;
    let all = clicks(history.start(), &Vec::from_iter(history.moves()));
    assert!(all.iter().filter(|click| click.seconds == 3.5).count() * 10 > all.len() * 9);
    assert!(
        Errand::ALL
            .iter()
            .all(|&errand| all.iter().any(|click| click.errand == errand))
    );

    let mut game = crew(
        r#"players: [(role: "Analyst", room: "first aid"), (role: "Director")], plane: "Paris", bay: ["water", "food", "power"], dice: ["first aid", "first aid", "first aid", "first aid", "first aid", "first aid"]"#,
    );
    game.play("clock 118; end; roll; clock 60; end; roll; clock 0");
    let history = &game.0.history;
    let all = clicks(history.start(), &Vec::from_iter(history.moves()));
    assert_eq!(all.iter().map(|click| click.seconds).sum::<f32>(), 120.0);
    let critiques = Crew::strong().critiques(&all, |turn| turn < 3);
    let [slow, wasted] = &critiques[..] else {
        panic!("{} critiques", critiques.len())
    };
    assert_eq!((slow.turn, slow.slowness, slow.after_moves), (2, 51.0, 3));
    let purpose = wasted.worst.as_ref().map(|slip| slip.instead.purpose);
    assert_eq!(
        (wasted.turn, purpose),
        (
            1,
            Some(Purpose::Make(
                rapid::Supply::FirstAid,
                Some(history.view().plane)
            ))
        )
    );
}

#[test]
fn what_the_crew_says_is_true_of_its_click() {
    let history = bots::rapid::play(5, conditions(rapid::Level::Normal, 4, false), Bot::Quick)
        .0
        .history;
    let mut said = 0;
    for view in history
        .journal()
        .iter()
        .map(|entry| entry.view)
        .filter(|view| view.phase() == Some(rapid::Phase::Actions))
        .step_by(3)
    {
        let advice = Advice::strong(&view).unwrap();
        let next = Sequel::after(&view, advice.gesture, &advice.moves)
            .unwrap()
            .view;
        let is_a_reroll = matches!(advice.moves[..], [rapid::Move::Reroll(_)]);
        let holds = match advice.purpose {
            Purpose::Make(supply, city) => {
                let is_there = if is_a_reroll {
                    next.hand.count(supply.face()) > 0
                } else {
                    next.active().room == supply.room()
                };
                is_there && city.is_none_or(|city| view.needs(city)[supply] > 0)
            }
            Purpose::FindPlanes(_) => is_a_reroll && next.hand.count(rapid::Face::Plane) > 0,
            Purpose::Fly(Some(city)) => {
                next.plane.distance(city) < view.plane.distance(city)
                    || view.plane.distance(city) < view.plane.distance(next.plane)
            }
            Purpose::Deliver(city) => view.plane == city,
            Purpose::WaitIn(room) => next.active().room == room,
            _ => continue,
        };
        assert!(holds, "{advice:?}");
        said += 1;
    }
    assert!(said > 15, "{said}");
}

#[test]
fn a_seat_for_the_computer_is_saved_as_version_2_and_its_role_stays_out_of_the_record() {
    let mut game =
        crew(r#"deal: true, players: [(role: "Analyst"), (role: "Director", computer: true)]"#);
    assert!(game.0.to_save().contains("version: 2") && crew("").0.to_save().contains("version: 1"));
    let mut game = game.reloaded();
    game.play("clock 0; clock 0; clock 0; clock 0");
    let result = GameResult::of(&Rapid::into_any(game.0)).unwrap();
    assert_eq!(
        (result.roles, result.practice),
        (vec!["Analyst".to_owned()], false)
    );
}
