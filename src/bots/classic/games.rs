//! Whole games by a computer player. Every move goes through the rules.

use super::{Advisor, Sampler};
use crate::{
    bots::{Bot, Tally},
    classic::{Classic, Fieldwork, Move, Role, Scenario, WrittenFieldwork, WrittenPlayer, rules},
    engine::{Game, fill_seats},
    storage::{Daily, DealtDaily, Record},
};

/// The conditions of a simulated game.
#[derive(Clone)]
pub struct Conditions {
    /// By seat. `None` is dealt at random.
    pub roles: Vec<Option<Role>>,
    pub epidemics: u8,
    pub events: bool,
    pub fieldwork: Fieldwork,
}

impl Conditions {
    pub fn deal(&self, seed: u64) -> Scenario {
        let players = fill_seats(seed, self.fieldwork.dealt_roles(), &self.roles)
            .into_iter()
            .map(|role| WrittenPlayer::new(role, None))
            .collect();
        Scenario {
            events: (!self.events).then_some(false),
            fieldwork: WrittenFieldwork::choosing(self.fieldwork),
            ..Scenario::dealt(seed, self.epidemics, players)
        }
    }
}

thread_local! {
    static FINISHED: std::cell::Cell<Option<Classic>> = const { std::cell::Cell::new(None) };
}

/// Plays a new game to its end, with the journal off. The record is made only if it is asked for.
pub fn play(
    seed: u64,
    conditions: &Conditions,
    bot: Bot,
) -> (impl FnOnce() -> Record + use<>, Tally) {
    let setup = conditions.deal(seed);
    let position = setup.position().expect("a dealt game is sound");
    let mut game = Classic::unrecorded(&position, FINISHED.take());
    let mut made = Vec::<Move>::new();
    let mut sampler = Sampler(!seed);
    let mut legal = Vec::new();
    while let view = game.table()
        && view.turn.outcome().is_none()
    {
        let known = made.len();
        match bot {
            Bot::Random => {
                legal.clear();
                rules::list_moves(view, view.phase, &mut legal);
                made.push(legal[sampler.below(legal.len())]);
            }
            Bot::Quick => made.extend(Advisor::quick().advise(view)),
            Bot::Strong => made.extend(Advisor::strong().advise(view)),
        }
        made[known..]
            .iter()
            .for_each(|&chosen| _ = game.play(chosen).expect("a player picks legal moves"));
    }
    let tally = Tally::of_game(game.table().turn.outcome(), made.len());
    FINISHED.set(Some(game));
    let record = move || {
        let mut record = Record::<Classic>::new(setup).expect("a dealt game is sound");
        made.into_iter().for_each(|chosen| {
            record
                .history
                .play(chosen)
                .expect("a game replays as it was played")
        });
        record
    };
    (record, tally)
}

/// What `advisor` scores on a day's deal, seeing no more of it than people do. `None` if it was
/// told to stop.
pub fn par(daily: Daily, advisor: &Advisor) -> Option<u16> {
    let dealt = Classic::deal(daily)
        .position()
        .expect("a dealt game is sound");
    let mut game = Classic::unrecorded(&dealt, None);
    while game.view().turn.outcome().is_none() {
        let moves = advisor.advise(&game.view());
        (!advisor.is_cancelled()).then_some(())?;
        for chosen in moves {
            game.play(chosen).expect("a player picks legal moves");
        }
    }
    Some(Classic::score(&game.view()))
}
