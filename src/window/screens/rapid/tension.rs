//! How near a game of Rapid Response is to a loss.

use crate::{rapid::View, window::shell::sound::nearness};

/// With this many full timers left, time is no worry.
const PLENTY_OF_TIMERS: u8 = 3;

pub fn of(view: &View) -> f32 {
    let this_timer = f32::from(view.turn.time_left) / f32::from(view.timer.full());
    let time = nearness(f32::from(view.tokens) + this_timer, PLENTY_OF_TIMERS);
    let waste = nearness(
        view.kit.waste.saturating_sub(view.waste + 1),
        view.kit.waste / 2,
    );
    time.max(waste)
}
