//! What the five events do. They are played in the actions stage, at no action.

use crate::classic::{Card, CityList, FORECAST_CARDS, Happening, Play, piles::Pile, table::Table};

pub fn play(table: &mut Table, play: Play) {
    let (view, event) = (table.view(), play.event());
    let seat = view.holder(event).unwrap_or(view.turn.active);
    if view.player(seat).stored == Some(event) {
        table
            .player_cards
            .shift(Card::Event(event), Pile::Stored(seat), Pile::Removed);
    } else {
        table
            .player_cards
            .shift(Card::Event(event), Pile::Hand(seat), Pile::Discard);
    }
    match play {
        Play::Airlift { pawn, to } => table.move_pawn(view.seat_of(pawn).unwrap_or(seat), to),
        Play::Forecast => {
            let deck = table.infection_cards.list(Pile::Deck);
            stack_in_view(table, deck.into_iter().rev().take(FORECAST_CARDS).collect());
            table.turn.forecasting = true;
            table.reveal();
        }
        Play::GovernmentGrant { city, from } => table.place_station(city, from),
        Play::OneQuietNight => table.turn.quiet_night = true,
        Play::ResilientPopulation(city) => {
            table
                .infection_cards
                .shift(city, Pile::Discard, Pile::Removed)
        }
    }
    table.record(Happening::Played { seat, play });
    table.clear_medics_city();
}

pub fn order(table: &mut Table, cards: CityList) {
    stack_in_view(table, cards);
    table.turn.forecasting = false;
    table.record(Happening::Ordered(cards));
}

/// Puts `cards`, given top first, on the infection deck. Everyone has seen them, so each is a
/// known layer of its own.
fn stack_in_view(table: &mut Table, cards: CityList) {
    for card in cards.into_iter().rev() {
        table.infection_cards.stack_layer(&[card], Pile::Deck);
    }
}
