//! The chances of the next infection step, from what the table knows.

mod explorer;

use explorer::{Draw, Explorer};

use super::{CARDS_PER_DRAW, Challenge, Step, View, fieldwork::silent};
use crate::outbreak::Risk;

/// How many futures stand for all those that an epidemic opens. They are stratified, and the
/// last card of each is summed exactly, which keeps every figure within one point.
const FUTURES: usize = 12_000;

impl View {
    /// The figures with an epidemic are sampled.
    pub fn risk(&self) -> Risk {
        let mut risk = Risk::default();
        let turn = self.turn;
        let has_drawn = !matches!(
            turn.step,
            Step::FirstInfections | Step::Actions | Step::Draw
        );
        if turn.outcome().is_some() || (!has_drawn && self.draws_left() == 0) {
            return risk;
        }
        // Whatever the face-down cards may be is followed in its turn.
        let tables: Vec<_> = self
            .suspects
            .possibilities()
            .iter()
            .map(|cards| self.supposing(cards))
            .collect();
        let weight = 1.0 / tables.len() as f64;
        let is_skipped = turn.skips_infections && !turn.has_begun_infecting();
        let left = self.infection_rate().saturating_sub(turn.infections);
        let rest = |counted| {
            if is_skipped {
                Vec::new()
            } else {
                infection_step(left, counted)
            }
        };
        for table in &tables {
            Explorer::new(table, &mut risk.calm).start(&rest(true), weight, usize::MAX);
        }

        let [_, one, two] = match self.epidemics_waiting() {
            0 => epidemics_in_next_draw(self),
            1 => [0.0, 1.0, 0.0],
            _ => [0.0, 0.0, 1.0],
        };
        risk.epidemic = one + two;
        risk.calm_comes_first = has_drawn && self.epidemics_waiting() == 0;
        let mut before = Vec::new();
        if risk.calm_comes_first {
            before = rest(false);
            let is_silent = self.ruleset.has(Challenge::SilentSpread) && !is_skipped;
            before.extend(is_silent.then_some(Draw::Incubation));
            before
                .extend((is_silent && silent::is_draw_due(&self.field)).then_some(Draw::FaceDown));
            before.push(Draw::NextTurn);
        }
        // A quiet night skips the first step that has not begun.
        let sleeps = turn.skips_infections && !(risk.calm_comes_first && is_skipped);
        for (epidemics, chance) in [(1, one), (2, two)]
            .into_iter()
            .filter(|(_, chance)| *chance > 0.0)
        {
            let rate = self
                .ruleset
                .infection_rate(self.epidemics_resolved + epidemics);
            let draws = [
                before.clone(),
                vec![Draw::Epidemic; epidemics.into()],
                if sleeps {
                    Vec::new()
                } else {
                    infection_step(rate, true)
                },
            ];
            let share = weight * chance / risk.epidemic;
            let budget = (FUTURES as f64 * share).ceil() as usize;
            for table in &tables {
                Explorer::new(table, &mut risk.stormy).start(&draws.concat(), share, budget);
            }
        }
        risk
    }
}

/// With so many cards of its own. One that is not `counted` comes before the step described.
fn infection_step(cards: u8, counted: bool) -> Vec<Draw> {
    let mut draws = vec![Draw::Overdue { counted }];
    draws.extend(vec![Draw::Card { counted }; cards.into()]);
    draws
}

/// The chances that the next draw has no epidemic, one, and two.
fn epidemics_in_next_draw(view: &View) -> [f64; 3] {
    if view.player_deck_size() < CARDS_PER_DRAW {
        return [1.0, 0.0, 0.0];
    }
    let mut piles = view
        .player_piles
        .iter()
        .rev()
        .map(|pile| (f64::from(pile.cards), f64::from(pile.epidemics)));
    let (cards, epidemics) = piles.next().unwrap_or_default();
    let beneath = piles
        .next()
        .map_or(0.0, |(cards, epidemics)| epidemics / cards);
    let second = |taken: f64| {
        if cards > 1.0 {
            ((epidemics - taken) / (cards - 1.0)).clamp(0.0, 1.0)
        } else {
            beneath
        }
    };
    let first = epidemics / cards;
    let none = (1.0 - first) * (1.0 - second(0.0));
    let two = first * second(1.0);
    [none, (1.0 - none - two).max(0.0), two]
}
