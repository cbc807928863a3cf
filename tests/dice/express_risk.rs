//! Express's risk figures in every phase, against turns played on by the rules.

use cordon::testing::{
    engine::Game,
    express::{Express, Happening, Move, Phase},
};

use crate::support::dice::solo;

const GAMES: u32 = 1500;
const CUBES: &str = r#"cubes: [("Seattle", "blue", 3), ("Boise", "blue", 3), ("Miami", "green", 3), ("Dallas", "green", 2)]"#;

/// The chance of an epidemic; then, without one and with one, the cities rolled and the chance of
/// an outbreak. Each comes with the number of turns that it rests on.
fn observed(fields: &str) -> [(f64, f64); 5] {
    let mut sums = [(0.0, 0.0); 5];
    for seed in 0..GAMES {
        let mut game = Express::start(solo(&format!("seed: {seed}, {fields}")).0.history.start());
        game.take_journal();
        let mut journal = Vec::new();
        let has_ended = |journal: &[Happening]| {
            journal
                .iter()
                .any(|what| matches!(what, Happening::RoleRolled(_) | Happening::Ended(_)))
        };
        while !has_ended(&journal) {
            let board = game.view().board;
            let liking = |chosen: &Move| {
                let typed = chosen.written(board);
                (
                    ["end", "reroll", "role Medic"].contains(&typed.as_str()),
                    typed.contains(','),
                )
            };
            game.play(game.legal_moves().into_iter().max_by_key(liking).unwrap())
                .unwrap();
            journal.extend(game.take_journal().into_iter().map(|entry| entry.what));
        }
        let count = |wanted: fn(&Happening) -> bool| {
            journal.iter().filter(|what| wanted(what)).count() as f64
        };
        let epidemics = count(|what| matches!(what, Happening::CityRolled { epidemic: true, .. }));
        let mut add = |figure: usize, value: f64| {
            sums[figure] = (sums[figure].0 + value, sums[figure].1 + 1.0)
        };
        add(0, epidemics);
        if count(|what| matches!(what, Happening::EventRolled(_))) == 0.0 {
            let first = 1 + 2 * epidemics as usize;
            add(
                first,
                count(|what| {
                    matches!(
                        what,
                        Happening::CityRolled {
                            epidemic: false,
                            ..
                        }
                    )
                }),
            );
            add(
                first + 1,
                count(|what| matches!(what, Happening::BrokeOut { .. })).min(1.0),
            );
        }
    }
    sums.map(|(sum, turns)| (sum / f64::max(turns, 1.0), turns))
}

#[test]
fn the_figures_match_real_turns_from_every_phase() {
    let steep = "board: (rates: [1, 2, 4, 1, 1], epidemics: [1]), marker: 0";
    let gentle = "board: (rates: [1, 3, 3, 2, 2], epidemics: [3]), marker: 0";
    let dice = r#"dice: [(face: "black", kept: true), (face: "blue"), (face: "white")]"#;
    let whites =
        r#"dice: [(face: "white", kept: true), (face: "white", kept: true), (face: "red")]"#;
    let blues = whites.replace("white", "blue");
    for (phase, fields) in [
        (Phase::Actions, steep.into()),
        (Phase::Actions, gentle.into()),
        (
            Phase::Research,
            format!("marker: 1, actions_left: 0, {dice}"),
        ),
        (
            Phase::Event,
            format!(r#"event: "Breakthrough", actions_left: 0, {whites}"#),
        ),
        (
            Phase::Cap,
            format!(r#"level: "standard", actions_left: 0, research: (blue: 4, red: 4), {blues}"#),
        ),
        (Phase::Role, String::from("marker: 6, actions_left: 0")),
    ] {
        let fields = format!(r#"phase: "{}", {CUBES}, {fields}"#, phase.name());
        let view = solo(&fields).view();
        let risk = view.risk();
        let [epidemic, calm_rolls, calm, _, stormy] = observed(&fields);
        for (said, (seen, turns)) in [
            (risk.epidemic, epidemic),
            (risk.calm.any_outbreak, calm),
            (risk.stormy.any_outbreak, stormy),
        ] {
            let error = (said * (1.0 - said) / turns).sqrt();
            assert!(
                turns == 0.0 || (said - seen).abs() <= 4.0 * error,
                "{fields}: {said} against {seen}"
            );
        }
        // A city that is rolled twice counts once in the figure.
        let rolled: f64 = risk.calm.drawn.values().sum();
        assert!(
            (0.88..1.04).contains(&(rolled / calm_rolls.0)),
            "{fields}: {rolled} against {calm_rolls:?}"
        );
    }
}
