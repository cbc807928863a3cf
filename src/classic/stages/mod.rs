//! The rules as systems, and their order.
//!
//! A system's parameters are all that it can change: none takes `Commands`. It hands them to a
//! [rule](super::rules) and returns what happened, which is piped to the journal.
//!
//! Each stage is a schedule of its own, run only when it is due. In one schedule Bevy would test
//! every run condition on every run, which takes longer than the rules do.

mod actions;
mod cascade;
mod draw;
mod epidemic;
mod handover;
mod infect;
mod reactions;
mod upkeep;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};

use super::{
    Field, Happening, Move, Step, Table, Turn, View, fieldwork::silent, journal::record, rules,
};
use crate::engine::ecs::rules_schedule;

pub struct Stages {
    pub recording: Recording,
    actions: actions::Schedules,
    reactions: Schedule,
    draw: Schedule,
    epidemic: Schedule,
    intensify: Schedule,
    refill: Schedule,
    catch_up: Schedule,
    infect: Schedule,
    incubate: Schedule,
    face_down: Schedule,
    upkeep: Schedule,
    cascade: Schedule,
    boarding: Schedule,
    outbreak: Schedule,
    handover: Schedule,
}

impl Stages {
    pub fn new(ecs: &mut World, recording: Recording) -> Self {
        ecs.insert_resource(actions::Chosen(Move::End));
        ecs.init_resource::<reactions::Unsettled>();
        ecs.init_resource::<cascade::Exposed>();
        ecs.init_resource::<cascade::Spreading>();
        Self {
            recording,
            actions: actions::Schedules::new(recording),
            reactions: reactions::schedule(recording),
            draw: draw::schedule(recording),
            epidemic: epidemic::schedule(recording),
            intensify: epidemic::intensify_schedule(recording),
            refill: infect::refill_schedule(recording),
            catch_up: infect::catch_up_schedule(recording),
            infect: infect::schedule(recording),
            incubate: infect::incubate_schedule(recording),
            face_down: infect::face_down_schedule(recording),
            upkeep: upkeep::schedule(recording),
            cascade: cascade::schedule(recording),
            boarding: cascade::boarding_schedule(recording),
            outbreak: cascade::outbreak_schedule(recording),
            handover: handover::schedule(),
        }
    }

    /// Makes a move that has passed its check.
    pub fn make(&mut self, ecs: &mut World, chosen: Move) {
        let may_react = rules::reactions::may_follow(ecs.resource::<View>(), chosen);
        self.actions.run(ecs, chosen);
        // These move no piece, and lead straight to a stage.
        if matches!(chosen, Move::End | Move::Continue) {
            return self.resolve(ecs, ecs.resource::<Turn>().step);
        }
        if may_react {
            self.react(ecs);
        }
        self.handover.run(ecs);
    }

    /// Takes in a position that has been laid out. It may have a pawn among cubes that it clears,
    /// or every cure.
    pub fn open(&mut self, ecs: &mut World) {
        self.react(ecs);
        self.handover.run(ecs);
    }

    fn react(&mut self, ecs: &mut World) {
        self.reactions.run(ecs);
        while ecs.resource::<reactions::Unsettled>().0 {
            self.reactions.run(ecs);
        }
    }

    /// Resolves a step at which nobody has a choice.
    pub fn resolve(&mut self, ecs: &mut World, step: Step) {
        match step {
            Step::Draw => self.draw.run(ecs),
            Step::Increase => {
                self.epidemic.run(ecs);
                self.cascade(ecs);
            }
            Step::Intensify => self.intensify.run(ecs),
            Step::FirstInfections => {
                for _ in ecs.resource::<View>().ruleset.first_infections {
                    self.infect.run(ecs);
                    self.cascade(ecs);
                }
            }
            Step::Infect if ecs.resource::<Field>().has_something_due() => {
                self.catch_up.run(ecs);
                self.cascade(ecs);
                // A held cube that is kept out may have been the last of a cured disease.
                self.react(ecs);
            }
            Step::FaceDown => {
                self.incubate.run(ecs);
                if silent::is_draw_due(ecs.resource()) {
                    self.face_down.run(ecs);
                }
                ecs.resource_mut::<Turn>().step = Step::Upkeep;
            }
            Step::Upkeep => {
                self.upkeep.run(ecs);
                self.react(ecs);
                ecs.resource_mut::<Turn>().step = Step::NextTurn;
            }
            Step::Infect => self.turn_a_card(ecs),
            _ => unreachable!("the handover passes {step:?}, or waits there for a move"),
        }
        self.handover.run(ecs);
    }

    /// The same out of turn, when nothing that is due comes first.
    pub fn force(&mut self, ecs: &mut World, step: Step) {
        if step != Step::Infect {
            return self.resolve(ecs, step);
        }
        self.turn_a_card(ecs);
        self.handover.run(ecs);
    }

    fn turn_a_card(&mut self, ecs: &mut World) {
        if ecs.resource::<View>().infection_deck_is_empty() {
            self.refill.run(ecs);
        }
        self.infect.run(ecs);
        self.cascade(ecs);
    }

    fn cascade(&mut self, ecs: &mut World) {
        self.cascade.run(ecs);
        if ecs.resource::<cascade::Spreading>().has_travellers() {
            self.boarding.run(ecs);
        }
        while ecs.resource::<cascade::Spreading>().is_under_way() {
            self.outbreak.run(ecs);
        }
    }
}

/// Whether what happens goes into the journal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Recording {
    On,
    Off,
}

impl Recording {
    /// The system, with what it returns piped to the journal if there is one.
    fn of<M>(
        self,
        system: impl IntoSystem<(), Option<Happening>, M>,
    ) -> ScheduleConfigs<ScheduleSystem> {
        match self {
            Self::On => system.pipe(record).into_configs(),
            Self::Off => system.map(drop).into_configs(),
        }
    }
}

/// A schedule that runs these systems one after another.
fn in_order<M>(systems: impl IntoScheduleConfigs<ScheduleSystem, M>) -> Schedule {
    let mut schedule = rules_schedule();
    schedule
        .add_systems(systems.chain())
        .set_apply_final_deferred(false);
    schedule
}
