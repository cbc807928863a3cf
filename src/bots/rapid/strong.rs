//! The strong player. A network says how soon the whole crew will deliver from any table, so a click
//! is made only if it saves more than its own time.

use std::sync::LazyLock;

use super::{Dice, FEATURES, Sequel, describe, quick};
use crate::{
    bots::{Sampler, layers::Layers},
    rapid::{Face, Gesture, Move, Phase, Room, View},
};

/// A table is worth the deliveries to come. Each counts for this, times [`PATIENCE`] for every click
/// until it is made.
pub const DELIVERY: f32 = 0.15;
pub const PATIENCE: f32 = 0.99;
/// In place of those that a longer game would have had.
pub const WON: f32 = 0.7;
/// So many clicks get a closer look, if they are within so many clicks' time of the best.
const RIVALS: usize = 4;
const MARGIN: f32 = 1.2;

pub type Weights = Layers<FEATURES>;

#[derive(Clone, Copy)]
pub struct Crew<'a> {
    pub weights: &'a Weights,
    /// The throws that it imagines for a roll. With none it does not look ahead.
    pub throws: u8,
}

impl Crew<'_> {
    pub fn strong() -> Self {
        static WEIGHTS: LazyLock<Weights> =
            LazyLock::new(|| Weights::parse(include_str!("../../../assets/bots/rapid.json")));
        Self {
            weights: &WEIGHTS,
            throws: 24,
        }
    }

    /// The next click.
    pub fn gesture(self, view: &View) -> Gesture {
        match view.phase() {
            Some(Phase::Actions) => self.best(view).1.gesture,
            _ => quick::gesture(view),
        }
    }

    /// The best click of a turn, and what the table is worth with it.
    pub fn best(self, view: &View) -> (f32, Sequel) {
        let mut ranked = self.ranked(view);
        // The network is not told of the tokens, and sees no hurry in the last city in need.
        if ranked.iter().any(|(_, sequel)| sequel.brings_a_delivery()) {
            let is_next = view.tokens == 0 || view.active().room == Room::CargoBay;
            ranked.retain(|(_, sequel)| {
                let is_work = matches!(sequel.gesture, Gesture::Fill(..) | Gesture::Activate(_));
                sequel.brings_a_delivery() || is_work && !is_next
            });
        }
        let least = ranked[0].0 * (1.0 - MARGIN * (1.0 - PATIENCE));
        ranked.truncate(if self.throws == 0 { 1 } else { RIVALS });
        ranked.retain(|&(worth, _)| worth >= least);
        if ranked.len() > 1 {
            for (worth, sequel) in &mut ranked {
                *worth = (*worth + 2.0 * self.looking_ahead(sequel)) / 3.0;
            }
            ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        }
        ranked[0]
    }

    /// Every click of a turn with its worth at a glance, the best first.
    pub fn ranked(self, view: &View) -> Vec<(f32, Sequel)> {
        let judged = |sequel| (self.at_a_glance(&sequel), sequel);
        let mut ranked: Vec<_> = Sequel::all(view).into_iter().map(judged).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        ranked
    }

    /// What a table is worth, with so many dice about to land.
    pub fn worth(self, view: &View, aloft: u8) -> f32 {
        match view.outcome() {
            Some(crate::engine::Outcome::Won) => WON,
            Some(_) => 0.0,
            None => self.weights.worth(&describe(view, aloft)),
        }
    }

    pub fn at_a_glance(self, sequel: &Sequel) -> f32 {
        sequel
            .in_full()
            .worth(|view, aloft| self.worth(view, aloft))
    }

    /// By the best click that could follow it. Every sequel is given the same throws.
    fn looking_ahead(self, sequel: &Sequel) -> f32 {
        sequel.in_full().worth(|view, aloft| {
            if view.outcome().is_some() {
                return self.worth(view, 0);
            }
            let throws = if aloft == 0 { 1 } else { self.throws };
            let landed = |throw: u8| {
                // Each die shows each face equally often, which takes out much of the noise.
                let face = |die: u8| {
                    let turned = Sampler(u64::from(throw / 6) << 8 | u64::from(die)).below(6);
                    Face::ALL[(usize::from(throw) + turned) % Face::ALL.len()]
                };
                let hand = view.hand.with((0..aloft).map(face).collect());
                let next = Sequel::all(&View { hand, ..*view });
                next.iter()
                    .map(|next| self.at_a_glance(next))
                    .fold(0.0, f32::max)
            };
            (0..throws).map(landed).sum::<f32>() / f32::from(throws)
        })
    }
}

impl Sequel {
    /// Before it is made, given the `worth` of a table with some dice aloft.
    pub(super) fn worth(&self, worth: impl Fn(&View, u8) -> f32) -> f32 {
        let view = &self.view;
        let later = match self.dice {
            Dice::Aloft(dice) => worth(view, dice),
            Dice::Waste(dice) => {
                let survived = (0..=dice).filter(|added| view.waste + added < view.kit.waste);
                let share = |added| {
                    let chance =
                        view.chance_of_waste(added, dice) - view.chance_of_waste(added + 1, dice);
                    chance
                        * worth(
                            &View {
                                waste: view.waste + added,
                                ..*view
                            },
                            0,
                        )
                };
                survived.map(share).sum()
            }
        };
        self.discount() * (later + DELIVERY * f32::from(self.delivers))
    }

    /// Every other click walks as it needs to, so one that only walks is the last of its turn.
    fn in_full(&self) -> Self {
        let end = matches!(self.gesture, Gesture::Walk(_))
            .then(|| Self::after(&self.view, self.gesture, &[Move::End]));
        end.flatten().map_or(*self, |end| Self {
            clicks: self.clicks + end.clicks,
            ..end
        })
    }

    /// At once, or with one more click that needs no die.
    fn brings_a_delivery(&self) -> bool {
        let delivery = || Self::of(&self.view, Gesture::Activate(Room::CargoBay));
        self.delivers
            || matches!(self.gesture, Gesture::Fill(Room::CargoBay, _))
                && delivery().is_some_and(|next| next.delivers)
    }

    pub fn discount(&self) -> f32 {
        (0..self.clicks).map(|_| PATIENCE).product()
    }
}
