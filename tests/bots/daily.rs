//! The daily deal.

use cordon::testing::{express::Express, rapid::Rapid};

use super::*;
use crate::support::dice::{crew, open, solo};

fn day(date: &str) -> Daily {
    Daily::named_in(date).unwrap()
}

#[test]
fn a_date_gives_one_deal_for_good_and_the_deal_gives_back_its_date() {
    let daily = day("2027-01-31");
    let mut scenario = Classic::deal(daily);
    assert_eq!(
        (scenario.seed, scenario.epidemics),
        (Some(20_270_131), Some(5))
    );
    assert_eq!(
        daily
            .roles()
            .iter()
            .map(|role| role.name())
            .collect::<Vec<_>>(),
        ["Contingency Planner", "Quarantine Specialist", "Dispatcher"]
    );
    scenario.set_computer(Seat::default(), true);
    assert_eq!(Daily::of::<Classic>(&scenario), Some(daily));
    assert_eq!(
        Daily::of::<Classic>(&Scenario {
            epidemics: Some(4),
            ..scenario
        }),
        None
    );
}

#[test]
fn a_friends_line_is_read_however_it_arrives() {
    for line in [
        "Cordon 2027-01-31: won unaided, 790 points. Par is 805.",
        "> [12:04] Ana: Cordon 2027\u{2011}01\u{2011}31.",
        "Ｃｏｒｄｏｎ　２０２７－０１－３１：自力で勝利",
        "2027/01/31",
    ] {
        assert_eq!(Daily::named_in(line), Some(day("2027-01-31")), "{line}");
    }
    for line in ["", "31-01-2027", "2027-02-30", "0001-01-01", "20270131"] {
        assert_eq!(Daily::named_in(line), None, "{line}");
    }
}

#[test]
fn a_win_scores_for_what_it_had_to_spare_and_a_loss_for_its_cures() {
    let mut game = table(&format!(
        "outbreaks: 5, player_deck_size: 6, {ONE_CARD_SHORT}"
    ));
    game.play("take Paris from Researcher; cure blue with Essen, London, Milan, Paris");
    assert_eq!(Classic::score(&game.view()), 400 + 300 + 15 * (2 + 3));
    assert_eq!(
        Classic::score(
            &table(&format!("player_deck_size: 0, {ONE_CARD_SHORT}"))
                .play("end")
                .view()
        ),
        300
    );
}

#[test]
fn a_streak_counts_first_tries_that_were_finished_on_time() {
    let result = |(date, played, practice): (&str, &str, bool)| {
        let text = format!(
            r#"(version: 2, game: "classic", level: "standard", roles: [], outcome: "cards", practice: {practice},
                daily: (date: "{date}", score: 0, played: "{played}"))"#
        );
        ron_options().from_str(&text).unwrap()
    };
    let finishes = [
        ("2026-12-28", "2026-12-28", false),
        ("2026-12-29", "2027-01-01", false),
        ("2026-12-30", "2026-12-31", false),
        ("2026-12-31", "2026-12-31", false),
        ("2027-01-01", "2027-01-01", false),
        ("2027-01-02", "2027-01-02", true),
    ];
    let results = Results {
        finishes: finishes.map(result).into(),
        unreadable: Vec::new(),
    };
    let streaks = ["2026-12-28", "2027-01-01", "2027-01-02", "2027-01-03"]
        .map(|today| results.streak(Kind::Classic, day(today)));
    assert_eq!(streaks, [1, 3, 3, 0]);
    assert_eq!(results.streak(Kind::Express, day("2027-01-01")), 0);
}

#[test]
fn the_dice_games_have_a_deal_for_good_that_a_save_is_still_known_by() {
    let daily = day("2027-01-31");
    let mut record = daily.record::<Rapid>();
    let view = record.history.view();
    let roles = view.players.iter().map(|player| player.role.name());
    let cities = view.face_up.iter().map(|&city| view.kit.name(city));
    assert_eq!(
        Vec::from_iter(roles.chain(cities)).join(", "),
        "Analyst, Recycler, Director, Lagos, Mexico City"
    );
    record.setup.set_computer(Seat::default(), true);
    let reopened = open::<Rapid>(&record.to_save()).unwrap().0;
    assert_eq!(Daily::of::<Rapid>(&reopened.setup), Some(daily));
    record.setup.seconds = Some(240);
    assert_eq!(Daily::of::<Rapid>(&record.setup), None);

    let reopened = open::<Express>(&daily.record::<Express>().to_save())
        .unwrap()
        .0;
    assert_eq!(Daily::of::<Express>(&reopened.setup), Some(daily));
    assert_eq!(
        Daily::of::<Express>(&solo("deal: true, seed: 20270131").0.setup),
        None
    );
}

#[test]
fn the_dice_games_score_for_cures_cities_and_what_a_win_had_to_spare() {
    let mut game =
        solo(r#"cured: ["blue", "red", "green"], research: (yellow: 5), outbreaks: 1, marker: 10"#);
    assert_eq!(Express::score(&game.view()), 300);
    assert_eq!(
        Express::score(&game.play("cure yellow").view()),
        400 + 300 + 15 * (2 + 5)
    );
    let mut game = crew(
        r#"level: "normal", city_deck: [], plane: "Paris", players: [(role: "Analyst"), (role: "Director")], bay: ["first aid", "water", "food", "power"], dice: ["plane"], tokens: 1, time_left: 47"#,
    );
    assert_eq!(Rapid::score(&game.view()), 600);
    assert_eq!(
        Rapid::score(&game.play("assign plane; activate").view()),
        700 + 300 + 15 * (2 + 4)
    );
}

#[test]
fn a_friends_line_names_its_game() {
    let lines = [
        "Cordon 2027-01-31",
        "cordon  EXPRESS 2027-01-31",
        "Ｃｏｒｄｏｎ　Ｒａｐｉｄ　２０２７",
        "2027-01-31",
    ];
    assert_eq!(
        lines.map(Daily::game_named_in),
        [
            Some(Kind::Classic),
            Some(Kind::Express),
            Some(Kind::Rapid),
            None
        ]
    );
}
