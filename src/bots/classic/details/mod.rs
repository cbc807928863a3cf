//! What the judge is told about a board, beyond its [features](super::features).
//!
//! These cost too much to work out for every board of a search. Changing one means tuning again.

mod cures;
mod team;
mod threats;

use team::Team;
use threats::Dangers;

use super::{
    Board, FEATURES,
    features::{describe, flag, seats},
    outlook::{Outlook, StationDistances},
    timetable::{Moment, Timetable},
};
use crate::classic::{Event, EventSet};

pub const DETAILS: usize = 352;
/// The features come first.
pub type Details = [f32; DETAILS];

struct DetailWriter<'a> {
    board: &'a Board,
    outlook: &'a Outlook,
    travel: &'a StationDistances,
    timetable: &'a Timetable,
    values: Details,
    next: usize,
}

impl DetailWriter<'_> {
    #[inline(always)]
    fn put(&mut self, value: f32) {
        self.values[self.next] = value;
        self.next += 1;
    }

    /// What the events in hand would be good for, and the size of the game.
    #[inline(always)]
    fn the_events(&mut self, team: &Team, dangers: &Dangers) {
        let board = self.board;
        let mut events = EventSet::EMPTY;
        for seat in seats(board) {
            events = events | board.cards.hands[seat].events();
            events = events | board.cards.stored[seat].into_iter().collect();
        }
        let held = |event| flag(events.contains(event));
        let missing = team.collectors[0].missing;
        let danger = dangers.total(dangers.cities) * 0.5;
        for value in [
            held(Event::Airlift) * flag(missing <= 1),
            held(Event::GovernmentGrant) * flag(missing <= 1),
            held(Event::OneQuietNight) * danger,
            held(Event::Forecast) * danger,
            flag(self.outlook.epidemics[2] == 0.0),
            flag(self.outlook.rate > 2.0),
            flag(board.pawns.count == 2),
        ] {
            self.put(value);
        }
    }
}

#[inline(always)]
pub fn examine(
    board: &Board,
    outlook: &Outlook,
    travel: &StationDistances,
    timetable: &Timetable,
    moment: Moment,
) -> Details {
    let mut writer = DetailWriter {
        board,
        outlook,
        travel,
        timetable,
        values: [0.0; DETAILS],
        next: FEATURES,
    };
    writer.values[..FEATURES].copy_from_slice(&describe::<false>(board, outlook, travel));
    writer.put(flag(moment == Moment::BetweenTurns));
    let team = Team::of(board, outlook, travel);
    let dangers = writer.the_threats(&team);
    writer.the_team(&team, &dangers);
    writer.the_diseases(&team);
    writer.the_events(&team, &dangers);
    assert_eq!(writer.next, DETAILS);
    writer.values
}
