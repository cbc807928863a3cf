//! Positions that other versions of the game got wrong.

use super::*;

#[test]
fn a_chain_crosses_colours_while_an_eradicated_card_does_nothing() {
    let mut game = table(
        r#"epidemics_resolved: 3, eradicated: ["red"], infection_deck: ["Seoul", "Paris", "Algiers"],
           cubes: [("Algiers", "black", 3), ("Cairo", "black", 3), ("Paris", "blue", 1)]"#,
    );
    game.play("end");
    assert_eq!(
        (game.cubes(Red), game.cubes(Blue), game.view().outbreaks),
        (String::new(), "Paris 2".into(), 2)
    );
    assert_eq!(
        game.cubes(Black),
        "Algiers 3, Baghdad 1, Cairo 3, Istanbul 2, Khartoum 1, Madrid 1, Paris 1, Riyadh 1"
    );
}

#[test]
fn a_loop_of_three_breaks_out_once_each() {
    let mut game = table(
        r#"cubes: [("Atlanta", "blue", 3), ("Washington", "blue", 3), ("Miami", "blue", 3)], infection_deck: ["Atlanta", "Tokyo"]"#,
    );
    assert_eq!(game.play("end").view().outbreaks, 3);
    assert_eq!(
        game.cubes(Blue),
        "Atlanta 3, Bogotá 1, Chicago 1, Mexico City 1, Miami 3, Montréal 1, New York 1, Washington 3"
    );
}

#[test]
fn an_epidemic_on_two_cubes_is_one_outbreak() {
    let mut game = table(
        r#"cubes: [("Lima", "yellow", 2)], player_deck: ["Epidemic", "Airlift"], infection_bottom: ["Lima"]"#,
    );
    assert_eq!(
        (game.play("end").view().outbreaks, game.cubes(Yellow)),
        (1, "Bogotá 1, Lima 3, Mexico City 1, Santiago 1".into())
    );
}

#[test]
fn a_cure_with_no_cubes_out_eradicates() {
    let mut game = playing(
        "Scientist",
        r#"hand: ["Tokyo", "Seoul", "Beijing", "Bangkok"]"#,
        r#"infection_deck: ["Tokyo", "Lima"]"#,
    );
    game.play("cure red with Tokyo, Seoul, Beijing, Bangkok; end");
    assert_eq!(
        (game.view().disease(Red), game.cubes(Red)),
        (Disease::Eradicated, String::new())
    );
}

#[test]
fn an_airlifted_medic_clears_cured_cubes_for_free() {
    let mut game = playing(
        "Medic",
        r#"hand: ["Airlift"]"#,
        r#"cured: ["blue"], cubes: [("Paris", "blue", 2)]"#,
    );
    assert_eq!(
        (
            game.play("play Airlift Medic to Paris").cubes(Blue),
            game.actions()
        ),
        (String::new(), 4)
    );
}

#[test]
fn anothers_event_leaves_the_turn_as_it_was() {
    let mut game = table(
        r#"actions_left: 2, players: [(role: "Medic"), (role: "Scientist", hand: ["Government Grant"])]"#,
    );
    assert_eq!(
        (
            game.play("play Government Grant Lima").active(),
            game.actions()
        ),
        (Role::Medic, 2)
    );
}

#[test]
fn two_discards_are_followed_by_one_infection_step() {
    let mut game = playing("Medic", &format!("hand: [{SEVEN_CARDS}]"), "");
    assert_eq!(
        (
            game.play("end; discard Lima").phase(),
            game.infection_discard().len()
        ),
        (Phase::Discard, 0)
    );
    game.play("discard Cairo");
    assert_eq!(
        (
            game.infection_discard().len(),
            game.active(),
            game.actions()
        ),
        (2, Role::Scientist, 4)
    );
}

#[test]
fn a_teammate_given_an_eighth_card_discards_and_the_turn_resumes() {
    let mut game = table(&format!(
        r#"players: [(role: "Researcher", hand: ["Paris", "Milan"]), (role: "Medic", hand: [{SEVEN_CARDS}])]"#
    ));
    game.play("give Paris to Medic")
        .refuses("discard Milan", No::WithinLimit)
        .play("discard Lima");
    assert_eq!(
        (
            game.active(),
            game.phase(),
            game.actions(),
            game.hand(1).len()
        ),
        (Role::Researcher, Phase::Actions, 3, 7)
    );
}

#[test]
fn the_fourth_cure_wins_with_the_last_action_and_an_empty_deck() {
    let fields = r#"actions_left: 1, player_deck_size: 0, cured: ["yellow", "black", "red"]"#;
    let mut game = playing(
        "Scientist",
        r#"hand: ["Essen", "London", "Milan", "Paris"]"#,
        fields,
    );
    assert_eq!(
        game.play("cure blue with Essen, London, Milan, Paris")
            .outcome(),
        Some(Outcome::Won)
    );
}

#[test]
fn airlift_is_refused_before_intensify() {
    let mut game = playing(
        "Medic",
        r#"hand: ["Airlift", "Resilient Population"]"#,
        r#"player_deck: ["Epidemic", "Lima"]"#,
    );
    game.play("end")
        .refuses("play Airlift Medic to Lima", No::InsideEpidemic);
    assert_eq!(
        game.play("continue; play Airlift Medic to Lima").city_of(0),
        "Lima"
    );
}

#[test]
fn a_game_restored_between_two_epidemics_carries_on() {
    let mut game = playing(
        "Medic",
        r#"hand: ["Airlift"]"#,
        r#"player_deck: ["Epidemic", "Epidemic"]"#,
    );
    let mut restored = game.play("end").restored();
    assert_eq!(
        (restored.phase(), restored.view().epidemics_resolved),
        (Phase::Window, 1)
    );
    assert_eq!(
        restored
            .play("play Airlift Medic to Lima")
            .view()
            .epidemics_resolved,
        2
    );
    assert_eq!(
        game.play("play Airlift Medic to Lima").position(),
        restored.position()
    );
}

#[test]
fn the_quarantine_specialist_does_not_affect_the_setup() {
    let players = r#"players: [(role: "Quarantine Specialist"), (role: "Medic")]"#;
    let deal = |seed| TestGame(read(&format!("(deal: true, seed: {seed}, {players})")).unwrap());
    let view = (0..)
        .map(deal)
        .find(|game| game.infection_discard()[0] == "Chicago")
        .unwrap()
        .view();
    assert_eq!(
        (
            view.cubes[Blue][city("Chicago")],
            Colour::CLASSIC
                .map(|colour| 24 - view.supply(colour))
                .iter()
                .sum::<u8>()
        ),
        (3, 18)
    );
}

#[test]
fn forecast_cards_are_drawn_in_the_order_given() {
    let mut game = playing(
        "Medic",
        r#"hand: ["Forecast"]"#,
        r#"infection_deck: ["Cairo", "Paris", "Tokyo", "Essen", "Lima", "Lagos"]"#,
    );
    game.play("play Forecast; order Lima, Paris, Cairo, Tokyo, Essen, Lagos; end");
    assert_eq!(game.infection_discard(), ["Lima", "Paris"]);
}

#[test]
fn a_loss_in_a_chain_turns_no_further_card() {
    let mut game = table(
        r#"outbreaks: 6, cubes: [("Algiers", "black", 3), ("Cairo", "black", 3)], infection_deck: ["Algiers"]"#,
    );
    assert_eq!(
        (game.play("end").outcome(), game.infection_discard()),
        (Some(Outcome::Outbreaks), vec!["Algiers"])
    );
    assert_eq!(
        game.cubes(Black),
        "Algiers 3, Cairo 3, Istanbul 1, Madrid 1, Paris 1"
    );
}
