//! What the table knows, and what it must not.

use super::*;

#[test]
fn the_order_of_the_hidden_decks_is_not_in_the_view() {
    let one = table(r#"seed: 1, player_deck: ["Epidemic", "Lima"], infection_deck: ["Paris"]"#);
    let other = table(
        r#"seed: 2, player_deck: ["Tokyo"], infection_deck: ["Cairo"], infection_bottom: ["Paris"]"#,
    );
    assert_eq!(one.view(), other.view());
}

#[test]
fn the_table_remembers_what_epidemics_put_back_and_what_forecast_showed() {
    let fields = r#"player_deck: ["Epidemic", "Essen"], infection_bottom: ["Lagos"], infection_discard: ["Paris"], infection_deck: ["Lima", "Cairo", "Delhi", "Milan", "Tokyo"]"#;
    let mut game = playing("Medic", r#"hand: ["Forecast"]"#, fields);
    let layers = |game: &TestGame| {
        ["Paris", "Lagos", "Lima", "Tokyo"].map(|name| game.view().infection_layers[city(name)])
    };
    assert_eq!(layers(&game), [0, 1, 1, 1]);
    assert_eq!(layers(game.play("end")), [2, 2, 1, 1]);
    assert_eq!(
        layers(game.play("play Forecast; order Cairo, Delhi, Lima, Lagos, Milan, Paris")),
        [2, 4, 5, 1]
    );
}

#[test]
fn the_table_knows_how_far_into_its_pile_the_player_deck_is() {
    let mut game = TestGame(read("(deal: true, seed: 5)").unwrap());
    let piles = |game: &TestGame| {
        game.view()
            .player_piles
            .iter()
            .map(|pile| (pile.cards, pile.epidemics))
            .collect::<Vec<_>>()
    };
    assert_eq!(piles(&game), [(12, 1), (12, 1), (12, 1), (13, 1)]);
    let drawn = game.position().player_deck()[..2].contains(&Card::Epidemic);
    assert_eq!(piles(game.play("end"))[3], (11, u8::from(!drawn)));
}

#[test]
fn losing_the_last_spare_card_of_a_colour_is_foreseen() {
    let discards = r#"player_discard: ["Atlanta", "Chicago", "Essen", "London", "Madrid", "Milan", "Montreal"]"#;
    let team = |second| {
        table(&format!(
            r#"players: [(role: "Medic", hand: ["Paris"]), (role: "{second}")], {discards}"#
        ))
        .view()
    };
    assert_eq!(team("Researcher").cure_lost_with(card("Paris")), Some(Blue));
    assert_eq!(team("Researcher").cure_lost_with(card("Lima")), None);
    assert_eq!(team("Scientist").cure_lost_with(card("Paris")), None);
}
