//! Whole games against a clock that charges for each click.

use std::collections::BTreeMap;

use super::{Crew, quick};
use crate::{
    bots::{Bot, Tally},
    engine::{Chance, History, fill_seats},
    rapid::{Handful, Level, Move, Phase, Rapid, Role, Scenario, WrittenPlayer, legal_moves},
    storage::Record,
};

/// In tenths of a second. The players plan for this pace, and the coach measures by it.
pub const USUAL_CLICK: u16 = 35;

/// The conditions of a simulated game.
#[derive(Clone, Copy)]
pub struct Conditions {
    pub level: Level,
    pub players: usize,
    pub crises: bool,
    /// What each click is charged, in tenths of a second: time to look, talk, decide and click.
    pub click: u16,
}

impl Conditions {
    /// With dealt roles.
    pub fn deal(self, seed: u64) -> Scenario {
        let players = fill_seats(seed, &Role::ALL, &vec![None; self.players])
            .into_iter()
            .map(|role| WrittenPlayer::new(role, None));
        Scenario {
            crises: self.crises.then_some(true),
            ..Scenario::dealt(seed, self.level, players.collect())
        }
    }
}

/// Takes a click's `charge` off the timer, and makes its moves unless that runs it out. Returns
/// whether they were made.
pub fn click(history: &mut History<Rapid>, charge: u16, moves: &[Move]) -> bool {
    let view = history.view();
    // The clock is stopped for a crisis.
    let reading =
        (view.phase() != Some(Phase::Crisis)).then(|| view.turn.time_left.saturating_sub(charge));
    let in_time = reading != Some(0);
    let moves = moves.iter().copied().filter(|_| in_time);
    let gesture: Vec<_> = reading.map(Move::Clock).into_iter().chain(moves).collect();
    history
        .play_all(&gesture)
        .expect("a player picks legal moves");
    in_time
}

/// Plays a new game to its end.
pub fn play(seed: u64, conditions: Conditions, bot: Bot) -> (Record<Rapid>, Tally) {
    let record = Record::new(conditions.deal(seed)).expect("a dealt game is sound");
    play_out(record, conditions.click, bot)
}

/// Each click is charged so many tenths of a second.
pub fn play_out(mut record: Record<Rapid>, charge: u16, bot: Bot) -> (Record<Rapid>, Tally) {
    let history = &mut record.history;
    let mut chance = Chance::before_the_game(!history.start().seed());
    let (mut clicks, mut decisions) = (0, 0);
    let mut turns = BTreeMap::new();
    while history.outcome().is_none() {
        let view = history.view();
        let plan = |gesture| {
            let moves = view.plan(gesture, Handful::default());
            moves.expect("a player picks possible gestures")
        };
        let moves = match bot {
            Bot::Strong => plan(Crew::strong().gesture(&view)),
            Bot::Quick => plan(quick::gesture(&view)),
            Bot::Random => {
                let mut legal = legal_moves(&view);
                legal.retain(|&chosen| chosen != Move::Clock(0));
                vec![legal[chance.below(legal.len())]]
            }
        };
        if !click(history, charge, &moves) {
            continue;
        }
        clicks += u32::from(view.phase() != Some(Phase::Crisis));
        decisions += moves.len();
        if moves == [Move::End] {
            *turns.entry(std::mem::take(&mut clicks)).or_default() += 1;
        }
    }
    let tally = Tally {
        clicks: turns,
        ..Tally::of_game(history.outcome(), decisions)
    };
    (record, tally)
}
