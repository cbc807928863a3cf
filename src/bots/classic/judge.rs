//! A closer look at the few boards that a search likes best: a larger network, which is told more
//! and corrects the first one's score.

use std::sync::LazyLock;

use super::{
    Board, DETAILS, Details, FEATURES, Network,
    decks::Decks,
    details::examine,
    evaluator::CERTAIN,
    outlook::{Outlook, StationDistances},
    timetable::{Moment, Timetable},
};
use crate::{
    bots::layers::{Layers, WIDE, dot},
    classic::{CARDS_PER_DRAW, Seat},
};

pub type Judge = Layers<DETAILS>;

impl Judge {
    pub fn built_in() -> &'static Self {
        static JUDGE: LazyLock<Judge> =
            LazyLock::new(|| Judge::parse(include_str!("../../../assets/bots/judge.json")));
        &JUDGE
    }
}

/// Judges boards that share their decks, by how they differ from the first.
pub struct Hearing<'a> {
    network: &'a Network,
    judge: &'a Judge,
    moment: Moment,
    outlook: Outlook,
    timetable: Timetable,
    can_draw: bool,
    travel: Vec<StationDistances>,
    first: Option<(Details, [f32; WIDE])>,
}

impl<'a> Hearing<'a> {
    pub fn new(
        network: &'a Network,
        judge: &'a Judge,
        board: &Board,
        decks: &Decks,
        moment: Moment,
    ) -> Self {
        Self {
            network,
            judge,
            moment,
            outlook: Outlook::of(board, decks),
            timetable: Timetable::of(board, decks, moment),
            can_draw: decks.player.size() >= CARDS_PER_DRAW,
            travel: Vec::new(),
            first: None,
        }
    }

    pub fn details(&mut self, board: &Board) -> Details {
        let mut board = board.in_its_season();
        if self.moment == Moment::BetweenTurns {
            // The details speak of the next player, and here that is the one on turn.
            let players = usize::from(board.pawns.count);
            let before = |seat: &Seat| seat.next(players) == board.turn.active;
            board.turn.active = Seat::all(players).find(before).unwrap_or(board.turn.active);
        }
        let same = |travel: &StationDistances| travel.stations == board.stations;
        let known = self.travel.iter().position(same).unwrap_or_else(|| {
            self.travel.push(StationDistances::of(&board));
            self.travel.len() - 1
        });
        details(self, &board, &self.travel[known])
    }

    /// The log-odds of a win. `first_score` is the first network's, if it is known.
    pub fn score(&mut self, board: &Board, first_score: Option<f32>) -> f32 {
        if board.is_won() {
            return CERTAIN + f32::from(board.turn.actions_left);
        }
        let details = self.details(board);
        let first_score = first_score.unwrap_or_else(|| {
            self.network.score_details(&details)
                + self.network.field.worth(board, &self.outlook, self.moment)
        });
        let score = first_score + correction(self.judge, &mut self.first, &details);
        // The turns that lose at the draw keep their order, so that one still plays sensibly.
        let lost = !self.can_draw && self.moment == Moment::AfterActions;
        score - if lost { CERTAIN } else { 0.0 }
    }
}

impl Network {
    pub fn score_details(&self, details: &Details) -> f32 {
        let features = details.first_chunk::<FEATURES>();
        self.conclude(&self.sums(features.expect("the details start with the features")))
    }
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn details(hearing: &Hearing, board: &Board, travel: &StationDistances) -> Details {
    let Hearing {
        outlook, timetable, ..
    } = hearing;
    examine(board, outlook, travel, timetable, hearing.moment)
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn correction(judge: &Judge, first: &mut Option<(Details, [f32; WIDE])>, details: &Details) -> f32 {
    let sums = match first {
        Some(first) => judge.sums_near(first, details),
        None => first.insert((*details, judge.sums(details))).1,
    };
    dot(&judge.units(&sums), &judge.outward)
}
