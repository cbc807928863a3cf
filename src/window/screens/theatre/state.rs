//! What the theatre is showing, and how it moves on.

use std::sync::Arc;

use bevy::prelude::Resource;

use crate::{
    storage::Speed,
    teach::{Lesson, Story, WhatIf},
    window::shell::{Playlist, Screen},
};

/// Seconds at normal speed: for a step's cubes to travel, and to read its caption.
const MOTION: f32 = 1.0;
const READING: f32 = 3.4;

#[derive(Clone, Copy)]
pub enum Intent {
    Next,
    Back,
    Seek(usize),
    Play(bool),
    /// Plays one of the what-ifs, or goes back to what happened.
    Try(Option<usize>),
    Leave,
}

#[derive(Resource)]
pub struct Theatre {
    stories: Vec<Story>,
    card: usize,
    pub(super) what_ifs: Vec<WhatIf>,
    pub(super) trying: Option<usize>,
    /// 0 is the card, and each outbreak is one more.
    pub(super) step: usize,
    /// Seconds at normal speed since this step began.
    age: f32,
    pub(super) playing: bool,
    pub(super) lesson: Option<Arc<Lesson>>,
    interrupts: bool,
    pub(super) hides_what_ifs: bool,
    /// The furthest step of this card reached so far.
    furthest: usize,
    pub(super) back_to: Screen,
}

impl Theatre {
    /// `None` if there is nothing to show.
    pub fn new(
        Playlist {
            stories,
            lesson,
            interrupts,
            hides_what_ifs,
        }: Playlist,
        back_to: Screen,
    ) -> Option<Self> {
        let what_ifs = stories.first()?.what_ifs();
        Some(Self {
            stories,
            card: 0,
            what_ifs,
            trying: None,
            step: 0,
            age: 0.0,
            playing: lesson.is_none(),
            lesson,
            interrupts,
            hides_what_ifs,
            furthest: 0,
            back_to,
        })
    }

    /// The teacher's tools stay out of a chain that has just interrupted a game.
    pub(super) fn is_for_teaching(&self) -> bool {
        !self.interrupts
    }

    /// What happened.
    pub(super) fn real(&self) -> &Story {
        &self.stories[self.card]
    }

    /// What is on stage.
    pub(super) fn story(&self) -> &Story {
        self.trying
            .map_or(self.real(), |index| &self.what_ifs[index].story)
    }

    /// This card's number and how many there are.
    pub(super) fn cards(&self) -> (usize, usize) {
        (self.card + 1, self.stories.len())
    }

    /// The last step that may be told of, and whether that is the end of the chain.
    pub(super) fn revealed(&self) -> (usize, bool) {
        let whole = self.lesson.is_none() || self.furthest >= self.real().outbreaks();
        (
            if whole {
                self.story().outbreaks()
            } else {
                self.furthest
            },
            whole,
        )
    }

    /// Whether the step before this one is a lesson's question.
    pub(super) fn follows_a_question(&self) -> bool {
        self.lesson.is_some() && self.step == 0 && self.card == 0
    }

    pub(super) fn is_at_last_step(&self) -> bool {
        self.step == self.story().outbreaks()
    }

    /// How far the step's motion has got, from 0 to 1.
    pub(super) fn progress(&self) -> f32 {
        (self.age / MOTION).min(1.0)
    }

    /// Returns whether the theatre stays open.
    pub(super) fn follow(&mut self, intent: Intent) -> bool {
        self.playing = false;
        match intent {
            Intent::Next if !self.is_at_last_step() => self.go_to(self.step + 1),
            Intent::Next if self.card + 1 < self.stories.len() => self.turn_to(self.card + 1),
            Intent::Next | Intent::Leave => return false,
            Intent::Back if self.step > 0 => self.go_to(self.step - 1),
            Intent::Back if self.card > 0 => {
                self.turn_to(self.card - 1);
                self.go_to(usize::MAX);
            }
            Intent::Back | Intent::Play(false) => {}
            Intent::Seek(step) => self.go_to(step),
            Intent::Play(true) => {
                self.go_to(if self.is_at_last_step() {
                    0
                } else {
                    self.step + 1
                });
                self.playing = true;
            }
            Intent::Try(what_if) => {
                self.trying = what_if.filter(|&index| index < self.what_ifs.len());
                self.go_to(0);
                self.playing = true;
            }
        }
        true
    }

    /// Lets time pass. Returns whether anything is moving.
    pub(super) fn pass(&mut self, seconds: f32, speed: Speed) -> bool {
        // With animations off there is no motion, but a caption still takes time to read.
        let (stretch, least) = if speed == Speed::Instant {
            (Speed::Fast.stretch(), MOTION)
        } else {
            (speed.stretch(), 0.0)
        };
        let moving = self.progress() < 1.0;
        self.age = (self.age + seconds.min(0.25) / stretch).max(least);
        self.playing &= !self.is_at_last_step();
        if self.playing && self.age >= READING {
            self.go_to(self.step + 1);
        }
        moving || self.playing
    }

    fn go_to(&mut self, step: usize) {
        self.step = step.min(self.story().outbreaks());
        self.age = 0.0;
        self.furthest = self.furthest.max(self.step);
    }

    fn turn_to(&mut self, card: usize) {
        self.card = card;
        self.trying = None;
        self.what_ifs = self.stories[card].what_ifs();
        self.furthest = 0;
        self.go_to(0);
    }
}
