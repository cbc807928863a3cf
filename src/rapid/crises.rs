//! The ways in which each crisis can be settled.

use super::{Crisis, Face, Move, Supply, View};

impl View {
    /// With several, the players choose. With one, it is made for them. With none, the crisis
    /// needs no choice or has nothing to act on.
    pub fn crisis_choices(&self, crisis: Crisis) -> Vec<Move> {
        let mut choices: Vec<_> = match crisis {
            // A die that is already spent is the one to do without, where there is one.
            Crisis::Distraction
                if self.resting(self.turn.active) == 0 && !self.active().distracted =>
            {
                Face::ALL
                    .into_iter()
                    .filter(|&face| self.hand.count(face) > 0)
                    .map(Move::Forgo)
                    .collect()
            }
            Crisis::SupplySpill => Supply::ALL
                .into_iter()
                .filter(|&supply| self.bay[supply] > 0)
                .map(Move::Spill)
                .collect(),
            Crisis::Evacuation => {
                let away = |way: &i8| {
                    self.nearest().any(|city| {
                        self.plane.step(-way).distance(city) < self.plane.distance(city)
                            || city == self.plane
                    })
                };
                [-1, 1]
                    .into_iter()
                    .filter(away)
                    .map(|way| Move::Evacuate(self.plane.step(way * self.kit.evacuation as i8)))
                    .collect()
            }
            _ if crisis.urgent().is_some() => self.nearest().map(Move::Cover).collect(),
            _ => Vec::new(),
        };
        choices.dedup();
        choices
    }
}
