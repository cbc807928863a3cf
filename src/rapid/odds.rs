//! The chances of the waste roll.

use super::{Face, View};

/// The chance of `hits` or more among `dice` that each hit with `chance`.
pub fn at_least(hits: u8, dice: u8, chance: f32) -> f32 {
    match (hits, dice) {
        (0, _) => 1.0,
        (_, 0) => 0.0,
        _ => {
            chance * at_least(hits - 1, dice - 1, chance)
                + (1.0 - chance) * at_least(hits, dice - 1, chance)
        }
    }
}

impl View {
    /// The chance that `dice` make so much `waste`, or more.
    pub fn chance_of_waste(&self, waste: u8, dice: u8) -> f32 {
        let circled = Face::ALL
            .iter()
            .filter(|face| self.kit.circled.contains(face));
        at_least(waste, dice, circled.count() as f32 / Face::ALL.len() as f32)
    }

    /// The chance that activating `room` loses the game.
    pub fn chance_of_losing(&self, room: super::Room) -> f32 {
        let dice = room.supply().map_or(0, |_| self.waste_dice(room));
        self.chance_of_waste(self.kit.waste.saturating_sub(self.waste), dice)
    }
}
