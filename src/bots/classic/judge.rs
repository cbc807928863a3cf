//! A closer look at the few boards that a search likes best: a larger network, which is told more
//! and corrects the first one's score.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{
    Board, DETAILS, Details, FEATURES, Network,
    decks::Decks,
    details::examine,
    evaluator::CERTAIN,
    outlook::{Outlook, StationDistances},
    timetable::{Moment, Timetable},
};
use crate::classic::{CARDS_PER_DRAW, Seat};

/// The units of the first layer, and of the second.
pub const WIDE: usize = 96;
pub const NARROW: usize = 32;

/// Two layers of rectified units. Each matrix has a row for each of its inputs.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Judge {
    pub first: Vec<f32>,
    pub first_thresholds: Vec<f32>,
    pub second: Vec<f32>,
    pub second_thresholds: Vec<f32>,
    /// From the units of the first layer, and then those of the second.
    pub outward: Vec<f32>,
}

/// Adds `times` a row of weights to `sums`.
#[inline(always)]
pub fn add_row<const N: usize>(sums: &mut [f32; N], weights: &[f32], row: usize, times: f32) {
    let row = &weights.as_chunks::<N>().0[row];
    for unit in 0..N {
        sums[unit] += times * row[unit];
    }
}

/// In lanes, so that it is quick and every processor gives the same bits.
#[inline(always)]
pub fn dot(values: &[f32], weights: &[f32]) -> f32 {
    let mut lanes = [0.0; 8];
    for (values, weights) in values
        .as_chunks::<8>()
        .0
        .iter()
        .zip(weights.as_chunks::<8>().0)
    {
        for lane in 0..8 {
            lanes[lane] += values[lane] * weights[lane];
        }
    }
    lanes.iter().sum()
}

/// Adds the rows of `weights`, each times its input. Most inputs are zero, and cost nothing.
#[inline(always)]
fn add_rows<const N: usize>(sums: &mut [f32; N], weights: &[f32], inputs: &[f32]) {
    let mut total = *sums;
    for (block, inputs) in inputs.as_chunks::<32>().0.iter().enumerate() {
        let mut used = 0_u32;
        for (bit, &input) in inputs.iter().enumerate() {
            used |= u32::from(input != 0.0) << bit;
        }
        while used != 0 {
            let bit = used.trailing_zeros() as usize;
            add_row(&mut total, weights, block * 32 + bit, inputs[bit]);
            used &= used - 1;
        }
    }
    *sums = total;
}

impl Judge {
    pub fn built_in() -> &'static Self {
        static JUDGE: LazyLock<Judge> = LazyLock::new(|| {
            serde_json::from_str(include_str!("../../../assets/bots/judge.json"))
                .expect("the built-in weights are sound")
        });
        &JUDGE
    }

    /// One that corrects nothing.
    pub fn blank() -> Self {
        Self {
            first: vec![0.0; DETAILS * WIDE],
            first_thresholds: vec![0.0; WIDE],
            second: vec![0.0; WIDE * NARROW],
            second_thresholds: vec![0.0; NARROW],
            outward: vec![0.0; WIDE + NARROW],
        }
    }

    /// The first layer, before it is rectified.
    #[inline(always)]
    pub fn sums(&self, details: &Details) -> [f32; WIDE] {
        let mut sums = [0.0; WIDE];
        add_row(&mut sums, &self.first_thresholds, 0, 1.0);
        add_rows(&mut sums, &self.first, details);
        sums
    }

    /// The sums of other details than those of `known`.
    #[inline(always)]
    pub fn sums_near(&self, known: &(Details, [f32; WIDE]), details: &Details) -> [f32; WIDE] {
        let mut changes = *details;
        for (change, known) in changes.iter_mut().zip(&known.0) {
            *change -= known;
        }
        let mut sums = known.1;
        add_rows(&mut sums, &self.first, &changes);
        sums
    }

    /// The units of both layers.
    #[inline(always)]
    pub fn units(&self, sums: &[f32; WIDE]) -> [f32; WIDE + NARROW] {
        let mut units = [0.0; WIDE + NARROW];
        for unit in 0..WIDE {
            units[unit] = sums[unit].max(0.0);
        }
        let mut second = [0.0; NARROW];
        add_row(&mut second, &self.second_thresholds, 0, 1.0);
        add_rows(&mut second, &self.second, &units[..WIDE]);
        for unit in 0..NARROW {
            units[WIDE + unit] = second[unit].max(0.0);
        }
        units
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
        let mut board = *board;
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
        let first_score = first_score.unwrap_or_else(|| self.network.score_details(&details));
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
