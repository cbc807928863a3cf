//! Risk, what-ifs and the sandbox know of Fieldwork's pieces.

use super::*;
use crate::support::players::{field_deal, mixed};

#[test]
fn risk_counts_what_is_due_what_is_kept_out_and_the_season() {
    let risk = |fields: &str| {
        table(&format!(
            r#"infection_deck: ["Algiers", "Lima"], infection_piles: [1, 1], {fields}"#
        ))
        .view()
        .risk()
        .calm
    };
    let full = format!("cubes: [{NORTH_AFRICA}]");
    let with = [
        "",
        CHECKPOINT,
        r#"vaccines: ["Cairo"]"#,
        r#"cordons: [(city: "Algiers")]"#,
    ];
    assert_eq!(
        with.map(|pieces| risk(&format!("{full}, {pieces}")).expected_outbreaks),
        [2.0, 1.0, 1.0, 1.0]
    );
    let held = |turns| {
        format!(
            r#"cubes: [("Cairo", "black", 3)], {CHECKPOINT}, held: [(colour: "black", from: "Algiers", to: "Cairo", turns: {turns})]"#
        )
    };
    assert_eq!(
        [0, 1].map(|turns| risk(&held(turns)).outbreak[city("Cairo")]),
        [1.0, 0.0]
    );
    let season =
        |colour| format!(r#"cubes: [("Algiers", "black", 2)], season: (colour: "{colour}")"#);
    assert_eq!(
        ["black", "red"].map(|colour| risk(&season(colour)).any_outbreak),
        [1.0, 0.0]
    );
    let hidden = table(
        r#"cubes: [("Cairo", "black", 3)], silent: [(card: "Delhi", among: ["Cairo", "Delhi"])],
        infection_deck: ["Lima", "Tokyo", "Cairo"], infection_piles: [1, 1, 1]"#,
    );
    assert_eq!(hidden.view().risk().calm.outbreak[city("Cairo")], 0.5);
}

#[test]
fn what_ifs_try_each_kind_of_piece_in_a_game_with_fieldwork_only() {
    let labels = |fields: &str| {
        let view = table(&format!(
            r#"cubes: [("Paris", "blue", 3), ("Delhi", "blue", 3), ("Essen", "blue", 2)], {fields}"#
        ))
        .view();
        let what_ifs = Story::of_one_cube(&view, city("Paris"), None).what_ifs();
        what_ifs
            .iter()
            .map(|tried| tried.change.label(Words::ENGLISH))
            .collect::<Vec<_>>()
            .join("; ")
    };
    let all = labels(r#"bridges: [("Paris", "Delhi")], season: (colour: "blue")"#);
    for change in [
        "A vaccine in",
        "A checkpoint at",
        "No air bridge Delhi–Paris",
        "Out of season",
    ] {
        assert!(all.contains(change), "{all}");
    }
    assert!(!labels("").contains("vaccine"));
}

#[test]
fn any_moment_of_any_mix_opens_in_the_sandbox_with_its_pieces() {
    for seed in 0..32 {
        let mut history = field_deal(seed).history;
        let mut choose = mixed(seed, 2);
        while let Some(chosen) = choose(&history.view()) {
            let view = history.view();
            if chosen == Move::End {
                let text = to_text(&SandboxPosition::of(&view, seed).scenario());
                let loaded = read(&text)
                    .unwrap_or_else(|error| panic!("{}: {text}", Words::ENGLISH.file_error(&error)))
                    .history
                    .view();
                assert_eq!(
                    (loaded.field, loaded.links, loaded.cubes, loaded.ruleset),
                    (view.field, view.links, view.cubes, view.ruleset)
                );
                assert_eq!(
                    (loaded.infection_deck_size(), loaded.player_deck),
                    (view.infection_deck_size(), view.player_deck)
                );
            }
            history.play(chosen).unwrap();
        }
    }
}

#[test]
fn a_comparison_credits_a_test_a_city_that_is_full_for_the_season_and_a_card_saved() {
    use bots::classic::{Merit, Model};
    let game = playing(
        "Researcher",
        r#"hand: ["Lima"]"#,
        r#"season: (colour: "blue"), silent: [(card: "Cairo", turns: 2)], cubes: [("Atlanta", "blue", 2)]"#,
    );
    let after = |moves: &[&str]| {
        Model::of(&game.view()).after(&Vec::from_iter(
            moves
                .iter()
                .map(|text| Move::read(text, game.view().ruleset).unwrap()),
        ))
    };
    assert_eq!(
        Merit::all(&after(&["test", "treat blue"]), &after(&["direct Lima"])),
        [
            Merit::Defuses(CitySet::of(city("Atlanta"))),
            Merit::Contains(2),
            Merit::FewerCubes(1),
            Merit::MoreCards(1)
        ]
    );
}

#[test]
fn a_reason_names_the_coming_season() {
    let game = playing(
        "Researcher",
        "",
        r#"season: (colour: "blue", mild: true), cubes: [("Atlanta", "blue", 2)]"#,
    );
    assert_eq!(
        bots::classic::reason(&game.view(), &[Move::Treat(Blue)], &[], Words::ENGLISH),
        "It brings blue in Atlanta down from 2 to 1, ahead of its season."
    );
}

#[test]
fn the_debrief_counts_a_held_cube() {
    let game = table(&format!(
        r#"{CHECKPOINT}, held: [(colour: "black", from: "Algiers", to: "Cairo")]"#
    ));
    assert_eq!(
        Debrief::of(game.0.history.journal()).turns[0].cubes[Black],
        1
    );
}
