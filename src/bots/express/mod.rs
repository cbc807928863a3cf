//! The players of Express, its hints and its coach.

mod coach;
mod features;
mod model;
pub mod quick;
mod quick_turn;
mod reasons;
mod strong;
mod turns;

pub use coach::{Critique, Review};
pub use features::{FEATURES, describe};
pub use model::{Eve, after};
pub use reasons::reason;
pub use strong::{Solver, Weights};
pub use turns::TurnEnd;

use super::{Bot, Tally};
use crate::{
    engine::Chance,
    express::{Express, Level, Scenario},
    storage::Record,
};

/// Plays a new game to its end.
pub fn play(seed: u64, level: Level, bot: Bot) -> (Record<Express>, Tally) {
    let record = Record::new(Scenario::dealt(seed, level)).expect("a dealt game is sound");
    play_out(record, bot)
}

pub fn play_out(mut record: Record<Express>, bot: Bot) -> (Record<Express>, Tally) {
    let history = &mut record.history;
    let mut chance = Chance::before_the_game(history.start().seed());
    while history.outcome().is_none() {
        let moves = match bot {
            Bot::Strong => Solver::strong().advice(&history.view()),
            Bot::Quick => quick::advice(&history.view()),
            Bot::Random => {
                let legal = history.legal_moves();
                vec![legal[chance.below(legal.len())]]
            }
        };
        moves
            .into_iter()
            .for_each(|chosen| history.play(chosen).expect("a player picks legal moves"));
    }
    let tally = Tally::of_game(history.outcome(), history.moves().len());
    (record, tally)
}
