//! The crisis stage: drawing a card, and what each one does.

use bevy::prelude::*;

use super::{Stage, Task, due};
use crate::rapid::{
    Crisis, Handful, Happening, Move, Step,
    pieces::{CardPlace, DiePlace},
    table::{Table, draw},
};

pub fn plugin(schedule: &mut Schedule) {
    schedule.add_systems(
        (
            draw_a_crisis.run_if(due(Step::DrawCrisis)),
            settle_the_crisis,
        )
            .chain()
            .in_set(Stage::Crisis),
    );
}

fn draw_a_crisis(mut table: Table) {
    let crisis = draw(&mut table.crises);
    table.turn.step = crisis.map_or(Step::Restart, Step::Crisis);
    crisis
        .into_iter()
        .for_each(|crisis| table.record(Happening::Crisis(crisis)));
}

fn settle_the_crisis(task: Res<Task>, mut table: Table) {
    let (crisis, choice) = match (*task, table.turn.step) {
        (Task::Step(Step::Crisis(crisis)), _) => {
            (crisis, table.view().crisis_choices(crisis).pop())
        }
        (Task::Move(chosen), Step::Crisis(crisis)) => (crisis, Some(chosen)),
        _ => return,
    };
    // The timer starts again, so the choice is final.
    table.reveal();
    table.turn.step = Step::Restart;
    let what = match choice {
        Some(Move::Forgo(face)) => {
            table.use_dice(Handful::of(face), |_| DiePlace::Aside);
            Some(Happening::Forwent(face))
        }
        Some(Move::Spill(supply)) => {
            table.shift_crates(supply, 1, false);
            Some(Happening::Unloaded([supply].into_iter().collect()))
        }
        Some(Move::Evacuate(city)) => {
            table.move_plane(city);
            Some(Happening::Evacuated(city))
        }
        Some(Move::Cover(city)) => {
            let order = |place| {
                if let CardPlace::Covering(order, _) = place {
                    order + 1
                } else {
                    0
                }
            };
            let place = CardPlace::Covering(
                table
                    .crises
                    .iter()
                    .map(|card| order(card.place))
                    .max()
                    .unwrap_or(0),
                city,
            );
            table
                .crises
                .iter_mut()
                .filter(|card| card.place == CardPlace::FaceUp)
                .for_each(|mut card| card.place = place);
            crisis
                .urgent()
                .map(|supply| Happening::Covered(city, supply))
        }
        _ => None,
    };
    let view = table.view();
    match crisis {
        Crisis::Distraction => {
            for seat in view
                .seats()
                .filter(|seat| !view.players[seat.index()].distracted)
            {
                table.shift_die(seat, DiePlace::Resting, DiePlace::Aside);
            }
        }
        Crisis::EquipmentFailure => table.return_dice(|place| matches!(place, DiePlace::Room(..))),
        Crisis::SafetyDrill => table
            .pawns
            .iter_mut()
            .for_each(|mut pawn| pawn.room = view.kit.start(pawn.role)),
        _ => {}
    }
    what.into_iter().for_each(|what| table.record(what));
}
