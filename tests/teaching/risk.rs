//! The risk figures, against hand arithmetic and against games played on by the rules.

use super::*;
use crate::support::continuations::{STOPS, compare_with_continuations, midgame, stopped};

fn near(a: f64, b: f64) -> bool {
    (a - b).abs() < 1e-9
}

#[test]
fn stacking_in_a_file_is_secret() {
    let risk = table(r#"cubes: [("Santiago", "yellow", 3)], infection_deck: ["Santiago"]"#)
        .view()
        .risk();
    assert!(
        near(risk.calm.drawn[city("Santiago")], 2.0 / 48.0)
            && near(risk.calm.any_outbreak, 2.0 / 48.0)
    );
    assert!(near(risk.epidemic, 1.0 - (53.0 / 57.0) * (52.0 / 56.0)));
}

#[test]
fn forecast_resilient_population_and_a_quiet_night_are_known() {
    let fields = r#"players: [(role: "Medic", hand: ["Forecast", "One Quiet Night", "Resilient Population"]), (role: "Scientist")],
        cubes: [("Osaka", "red", 3), ("Lima", "yellow", 3)], infection_deck: ["Osaka", "Paris", "Essen", "Milan", "Cairo", "Delhi"], infection_discard: ["Lima"]"#;
    let mut game = table(fields);
    let risk = game
        .play("play Forecast; order Paris, Osaka, Essen, Milan, Cairo, Delhi")
        .view()
        .risk();
    assert!(
        near(risk.calm.outbreak[city("Osaka")], 1.0) && near(risk.calm.drawn[city("Essen")], 0.0)
    );
    assert!(risk.stormy.outbreak[city("Lima")] > 0.9);
    assert!(near(
        game.play("play Resilient Population Lima")
            .view()
            .risk()
            .stormy
            .drawn[city("Lima")],
        0.0
    ));
    assert_eq!(
        game.play("play One Quiet Night").view().risk().calm,
        Outlook::default()
    );
}

#[test]
fn in_a_window_only_the_rest_of_the_step_is_described() {
    let mut game = table(r#"players: [(role: "Medic", hand: ["Airlift"]), (role: "Scientist")]"#);
    let risk = game.play("end; continue").view().risk();
    assert!(
        near(risk.calm.drawn[city("Lima")], 1.0 / 47.0)
            && near(risk.calm.drawn[city("Osaka")], 0.0)
    );
}

#[test]
fn the_figures_match_a_sample_of_real_continuations() {
    for seed in [1, 5] {
        let gaps = compare_with_continuations(&midgame(seed), 2500);
        // Hundreds of figures are compared, so a few lie three standard errors out by chance.
        assert!(
            gaps.figures > 40 && gaps.widest_in_errors < 4.5,
            "seed {seed}: {gaps:?}"
        );
    }
}

#[test]
fn they_match_from_every_kind_of_stop_too() {
    for (stop, is_the_moment) in STOPS {
        let gaps = compare_with_continuations(&stopped(is_the_moment), 1200);
        // After a Forecast nearly every figure is certain, and those must match exactly.
        assert!(
            gaps.figures >= 2 && gaps.widest_in_errors < 4.5,
            "{stop}: {gaps:?}"
        );
    }
}

#[test]
fn an_epidemic_that_is_drawn_and_waiting_is_certain() {
    let game = table(
        r#"players: [(role: "Quarantine Specialist", hand: ["Airlift"]), (role: "Scientist")],
        player_deck: ["Epidemic", "Epidemic"], infection_bottom: ["Miami"], moves: ["end"]"#,
    );
    let risk = game.view().risk();
    assert_eq!((risk.epidemic, risk.calm_comes_first), (1.0, false));
    assert!(
        near(risk.stormy.any_outbreak, 44.0 / 47.0),
        "{}",
        risk.stormy.any_outbreak
    );
}

#[test]
fn no_infection_comes_after_a_draw_that_loses_the_game() {
    let game = table(r#"cubes: [("Lima", "yellow", 3)], player_deck_size: 1"#);
    assert_eq!(game.view().risk(), Risk::default());
}
