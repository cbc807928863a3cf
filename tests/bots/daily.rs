//! The daily deal.

use super::*;

fn day(date: &str) -> Daily {
    Daily::named_in(date).unwrap()
}

#[test]
fn a_date_gives_one_deal_for_good_and_the_deal_gives_back_its_date() {
    let daily = day("2027-01-31");
    let mut scenario = daily.scenario();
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
    assert_eq!(Daily::of(&scenario), Some(daily));
    assert_eq!(
        Daily::of(&Scenario {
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
    assert_eq!(Daily::score(&game.view()), 400 + 300 + 15 * (2 + 3));
    assert_eq!(
        Daily::score(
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
        .map(|today| results.streak(day(today)));
    assert_eq!(streaks, [1, 3, 3, 0]);
}
