use super::*;

#[test]
fn the_fourth_cure_wins_without_eradication_and_nothing_is_legal_after_it() {
    let hand = r#"hand: ["Essen", "London", "Milan", "Paris", "Airlift"]"#;
    let mut game = playing(
        "Scientist",
        hand,
        r#"cured: ["yellow", "black", "red"], cubes: [("Lima", "yellow", 3)]"#,
    );
    game.play("cure blue with Essen, London, Milan, Paris")
        .refuses("play Airlift Scientist to Lima", No::GameOver);
    assert_eq!(
        (game.outcome(), game.phase(), game.legal()),
        (Some(Outcome::Won), Phase::Over, vec![])
    );
}

#[test]
fn the_eighth_outbreak_loses_before_its_cubes() {
    let mut game =
        table(r#"outbreaks: 7, cubes: [("Lima", "yellow", 3)], infection_deck: ["Lima"]"#);
    game.play("end");
    assert_eq!(
        (game.outcome(), game.view().outbreaks, game.cubes(Yellow)),
        (Some(Outcome::Outbreaks), 8, "Lima 3".into())
    );
}

#[test]
fn an_empty_supply_loses_only_when_a_cube_is_needed() {
    let mut game = table(&format!(
        r#"cubes: [{}], infection_deck: ["Atlanta", "Tokyo", "Chicago"]"#,
        blue_cubes_but(1)
    ));
    assert_eq!(
        (game.play("end").outcome(), game.view().supply(Blue)),
        (None, 0)
    );
    assert_eq!(game.play("end").outcome(), Some(Outcome::Cubes));
    assert_eq!(game.infection_discard(), ["Atlanta", "Tokyo", "Chicago"]);
}

#[test]
fn the_supply_can_run_out_inside_an_epidemic_or_an_outbreak() {
    let mut game = table(&format!(
        r#"cubes: [{}], player_deck: ["Epidemic", "Lima"], infection_bottom: ["Atlanta"]"#,
        blue_cubes_but(2)
    ));
    assert_eq!(
        (
            game.play("end").outcome(),
            game.view().cubes[Blue][city("Atlanta")]
        ),
        (Some(Outcome::Cubes), 2)
    );

    let mut game = table(&format!(
        r#"cubes: [{}], infection_deck: ["New York"]"#,
        blue_cubes_but(1)
    ));
    assert_eq!(
        (game.play("end").outcome(), game.outbreaks()),
        (Some(Outcome::Cubes), vec!["New York"])
    );
    assert_eq!(
        ["Montreal", "Washington"].map(|name| game.view().cubes[Blue][city(name)]),
        [1, 0]
    );
}

#[test]
fn a_blocked_cube_needs_no_supply() {
    let fields = format!(
        r#"cubes: [{}], infection_deck: ["Chicago", "Tokyo"]"#,
        blue_cubes_but(0)
    );
    assert_eq!(
        playing("Quarantine Specialist", "", &fields)
            .play("end")
            .outcome(),
        None
    );
}

#[test]
fn the_deck_loses_only_when_a_draw_cannot_be_made() {
    let mut game = table("player_deck_size: 2");
    assert_eq!(
        (game.play("end").outcome(), game.view().player_deck_size()),
        (None, 0)
    );
    assert_eq!(
        game.play("drive Miami; end").outcome(),
        Some(Outcome::Cards)
    );

    let mut game = table("player_deck_size: 1");
    assert_eq!(
        (
            game.play("end").outcome(),
            game.hand(0),
            game.infection_discard()
        ),
        (Some(Outcome::Cards), vec![], vec![])
    );
}
