//! How near a game of Express is to a loss.

use crate::{
    express::{CUBES_PER_COLOUR, LAST_OUTBREAK, View},
    outbreak::Colour,
    window::shell::sound::nearness,
};

pub fn of(view: &View) -> f32 {
    let safe_outbreaks = LAST_OUTBREAK - 1;
    let outbreaks = nearness(
        safe_outbreaks.saturating_sub(view.outbreaks),
        safe_outbreaks,
    );
    let death = view.board.death();
    let track = nearness(death.saturating_sub(view.marker + 1), death / 2);
    let cubes = |colour| nearness(view.supply(colour), CUBES_PER_COLOUR / 2);
    Colour::EXPRESS
        .map(cubes)
        .into_iter()
        .fold(outbreaks.max(track), f32::max)
}
