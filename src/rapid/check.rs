//! Whether a move is legal, and if not, why.

use super::{Crates, Face, Handful, Move, Phase, Role, Room, Step, Timer, View};
use crate::engine::require;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The game is waiting for this kind of choice, or for none.
    NotNow(Option<Phase>),
    NotTheCrisis,
    TimeRunsOneWay,
    Untimed,
    NoSuchDice,
    NothingToReroll,
    NoRerolls,
    HqDieKeepsItsFace,
    AlreadyThere,
    TooFar,
    /// It takes this many dice.
    DiceNeeded(u8),
    PlanesNeeded(u8),
    RoomFull(Room),
    /// The next group takes this many dice, with this face or else all different.
    GroupNeeds(u8, Option<Face>),
    NoReward(Room),
    NoCityHere,
    CratesMissing(Crates),
    /// Only as many other crates as there is no space for can go back.
    NeedlessReturn,
    NeedsRole(Role),
    HqTaken,
}

/// Judges `chosen` by the rules. The game accepts exactly the moves that pass.
pub fn check(view: &View, chosen: Move) -> Result<(), Refusal> {
    let phase = view.phase();
    match (view.turn.step, chosen) {
        (Step::Crisis(crisis), _) => {
            return require(
                view.crisis_choices(crisis).contains(&chosen),
                Refusal::NotTheCrisis,
            );
        }
        (Step::Play, Move::Clock(reading)) => {
            require(
                matches!(view.timer, Timer::Seconds(_)) || reading == 0,
                Refusal::Untimed,
            )?;
            return require(reading <= view.turn.time_left, Refusal::TimeRunsOneWay);
        }
        (_, Move::Roll) => return require(phase == Some(Phase::Handover), Refusal::NotNow(phase)),
        _ => require(phase == Some(Phase::Actions), Refusal::NotNow(phase))?,
    }
    let here = view.active().room;
    let role = |role| require(view.plays(role), Refusal::NeedsRole(role));
    match chosen {
        Move::Reroll(dice) => {
            require(view.turn.rerolls > 0, Refusal::NoRerolls)?;
            require(!dice.hq, Refusal::HqDieKeepsItsFace)
                .and(require(!dice.is_empty(), Refusal::NothingToReroll))?;
        }
        Move::Walk(room, dice) => {
            let (cost, doors) = view.stride();
            require(room != here, Refusal::AlreadyThere).and(require(
                view.kit.distance(here, room) <= doors,
                Refusal::TooFar,
            ))?;
            require(dice.len() == cost, Refusal::DiceNeeded(cost))?;
        }
        Move::Fly(city, dice) => {
            let (cost, cities) = view.range();
            require(city != view.plane, Refusal::AlreadyThere).and(require(
                view.plane.distance(city) <= cities,
                Refusal::TooFar,
            ))?;
            require(
                dice.len() == cost && view.faces(dice).all(|face| face == Face::Plane),
                Refusal::PlanesNeeded(cost),
            )?;
        }
        Move::Assign(dice) => check_group(view, here, dice)?,
        Move::Activate(returning) => view.check_activation(here, returning)?,
        Move::Leave(_) => role(Role::Director).and(require(view.hq.is_none(), Refusal::HqTaken))?,
        Move::Convert(face) => {
            role(Role::Engineer).and(require(face != Face::Plane, Refusal::AlreadyThere))?
        }
        Move::End => {}
        _ => return Err(Refusal::NotNow(phase)),
    }
    require(view.usable().contains(chosen.dice()), Refusal::NoSuchDice)
}

fn check_group(view: &View, room: Room, dice: Handful) -> Result<(), Refusal> {
    let size = view
        .group_after(room, view.filled_for_assigning(room))
        .ok_or(Refusal::RoomFull(room))?;
    let faces: Handful = view.faces(dice).collect();
    let fit = faces
        .own()
        .all(|face| view.takes(room, face) && (room != Room::Recycling || faces.count(face) == 1));
    require(
        dice.len() == size && fit,
        Refusal::GroupNeeds(size, room.face()),
    )
}

impl View {
    /// Whether the player on turn could activate `room`, standing in it.
    pub fn check_activation(&self, room: Room, returning: Crates) -> Result<(), Refusal> {
        if room == Room::CargoBay {
            require(
                self.filled(room) == self.kit.spaces(room),
                Refusal::NoReward(room),
            )?;
            require(self.face_up.contains(&self.plane), Refusal::NoCityHere)?;
            let missing = self.needs(self.plane).without(self.bay);
            require(missing.is_empty(), Refusal::CratesMissing(missing))?;
        } else {
            require(self.reward(room) > 0, Refusal::NoReward(room))?;
        }
        let fits = |supply| {
            returning[supply] == 0
                && returning.len() <= self.overflow(supply)
                && returning.without(self.bay).is_empty()
        };
        require(
            returning.is_empty() || room.supply().is_some_and(fits),
            Refusal::NeedlessReturn,
        )
    }
}
