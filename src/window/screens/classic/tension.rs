//! How near the classic game is to a loss, from what the whole table can see.

use crate::{classic::View, outbreak::Colour, window::shell::sound::nearness};

/// With this many turns' cards left, the deck is no worry.
const PLENTY_OF_DRAWS: u8 = 8;

pub fn of(view: &View) -> f32 {
    let safe_outbreaks = view.ruleset.last_outbreak.saturating_sub(1);
    let outbreaks = nearness(
        safe_outbreaks.saturating_sub(view.outbreaks),
        safe_outbreaks,
    );
    let cubes = |colour| nearness(view.supply(colour), view.ruleset.cubes_per_colour / 2);
    Colour::CLASSIC
        .map(cubes)
        .into_iter()
        .fold(outbreaks.max(of_the_deck(view)), f32::max)
}

pub fn of_the_deck(view: &View) -> f32 {
    nearness(view.draws_left() as f32, PLENTY_OF_DRAWS)
}
