//! The actions stage: rolling and using dice, and passing the turn.

use bevy::prelude::*;

use super::{Stage, Task};
use crate::rapid::{
    Crisis, Face, Handful, Happening, Move, Role, Step, Timer, Turn, View, pieces::DiePlace,
    table::Table,
};

pub fn plugin(schedule: &mut Schedule) {
    schedule.add_systems(use_dice.in_set(Stage::Actions));
}

fn use_dice(task: Res<Task>, mut table: Table) {
    let Task::Move(chosen) = *task else { return };
    let view = table.view();
    let seat = view.turn.active;
    let here = view.active().room;
    let what = match chosen {
        Move::Roll => begin_turn(&mut table, &view),
        Move::Reroll(dice) => {
            table.turn.rerolls -= 1;
            table.use_dice(dice, |_| DiePlace::Resting);
            Happening::Rerolled(roll(&mut table, dice.len()))
        }
        Move::Walk(room, dice) => {
            table.use_dice(dice, |_| DiePlace::Resting);
            table
                .pawns
                .iter_mut()
                .filter(|pawn| pawn.seat == seat)
                .for_each(|mut pawn| pawn.room = room);
            Happening::Walked(room)
        }
        Move::Fly(city, dice) => {
            table.use_dice(dice, |_| DiePlace::Resting);
            table.move_plane(city);
            Happening::Flew(city)
        }
        Move::Assign(dice) => {
            let mut slots = view.assigned[here as usize].len() as u8..;
            table.use_dice(dice, |face| {
                DiePlace::Room(here, slots.next().expect("the count has no end"), face)
            });
            if view.filled_for_assigning(here) > view.filled(here) {
                table.skip_first_space(here, true);
            }
            Happening::Assigned(here, dice.len())
        }
        Move::Leave(face) => {
            table.use_dice(Handful::of(face), DiePlace::Hq);
            Happening::Left(face)
        }
        Move::Convert(face) => {
            table.use_dice(Handful::of(Face::Plane), |_| DiePlace::Hand(face));
            Happening::Converted(face)
        }
        Move::End => pass_turn(&mut table, &view),
        _ => return,
    };
    table.record(what);
}

/// Rolls resting dice of the player on turn into the hand.
fn roll(table: &mut Table, count: u8) -> Handful {
    let faces: Handful = (0..count).map(|_| table.roll()).collect();
    faces.own().for_each(|face| {
        table.shift_die(table.turn.active, DiePlace::Resting, DiePlace::Hand(face))
    });
    faces
}

fn begin_turn(table: &mut Table, view: &View) -> Happening {
    let seat = view.turn.active;
    if view.plays(Role::Director) {
        table.return_dice(|place| matches!(place, DiePlace::Hq(_)));
    }
    // All of this player's dice were assigned when the crisis came.
    if view.crisis == Some(Crisis::Distraction) && !view.active().distracted {
        table.shift_die(seat, DiePlace::Resting, DiePlace::Aside);
    }
    table.turn.rolled = true;
    table.reveal();
    let count = table.view().resting(seat);
    Happening::Rolled(roll(table, count))
}

fn pass_turn(table: &mut Table, view: &View) -> Happening {
    table.return_dice(|place| matches!(place, DiePlace::Hand(_)));
    let active = view.turn.active.next(view.players.len());
    let time_left = view.turn.time_left - u16::from(matches!(view.timer, Timer::Turns(_)));
    *table.turn = Turn {
        number: view.turn.number.saturating_add(1),
        active,
        step: if time_left == 0 {
            Step::PayToken
        } else {
            Step::Play
        },
        rolled: false,
        rerolls: view.kit.rerolls(view.players[active.index()].role),
        time_left,
    };
    Happening::TurnBegan
}
