//! The research stage: the roll, what is kept, and what the black and the coloured dice do.

use bevy::prelude::*;

use super::{Stage, due};
use crate::{
    engine::Outcome,
    express::{DICE, DICE_KEPT, Die, Face, Happening, Keep, Role, Step, table::Table},
};

pub fn plugin(schedule: &mut Schedule) {
    let steps = (
        roll_the_rest.run_if(due(Step::Roll)),
        advance_the_marker.run_if(due(Step::Advance)),
        add_points.run_if(due(Step::Points)),
    );
    schedule.add_systems(steps.chain().in_set(Stage::Research));
}

fn roll_the_rest(mut table: Table) {
    let dice = table.view().dice;
    let first_as_researcher = dice.is_empty() && table.turn.role == Some(Role::Researcher);
    let which = std::array::from_fn(|place| dice.get(place).is_none_or(|die| !die.kept));
    // A roll with nothing to keep is made again, which uses up no second chance.
    while table.turn.step == Step::Roll {
        roll(&mut table, which, first_as_researcher);
    }
}

pub fn reroll_a_black(table: &mut Table) {
    let black = table.view().dice.iter().position(|die| die.second_chance);
    roll(
        table,
        std::array::from_fn(|place| Some(place) == black),
        false,
    );
}

fn roll(table: &mut Table, which: [bool; DICE], second_chances: bool) {
    let mut dice = table.view().dice;
    dice.resize(DICE, Die::default());
    for (die, _) in dice.iter_mut().zip(which).filter(|(_, rolled)| *rolled) {
        let face = table.roll_face();
        *die = Die {
            face,
            kept: false,
            second_chance: second_chances && face == Face::Black,
        };
    }
    table.set_dice(&dice);
    let view = table.view();
    table.turn.step = if view.faces(false).any(|face| view.can_keep(face)) {
        Step::Research
    } else {
        Step::Roll
    };
    table.record(Happening::Rolled(which));
}

pub fn keep(table: &mut Table, faces: Keep) {
    let mut dice = table.view().dice;
    for face in faces {
        dice.iter_mut()
            .filter(|die| !die.kept && die.face == face)
            .take(1)
            .for_each(|die| die.kept = true);
    }
    dice.iter_mut().for_each(|die| die.second_chance = false);
    table.set_dice(&dice);
    table.turn.step = if table.view().faces(true).count() == DICE_KEPT {
        Step::Advance
    } else {
        Step::Roll
    };
    table.record(Happening::Kept(faces));
}

fn advance_the_marker(mut table: Table) {
    let view = table.view();
    let kept = |wanted| view.faces(true).filter(|&face| face == wanted).count();
    let (from, to) = (
        view.marker,
        view.board.advanced(view.marker, kept(Face::Black)),
    );
    table.tracks.marker = to;
    table.turn.step = match kept(Face::White) {
        _ if to >= view.board.next_icon(from) => Step::Epidemic,
        DICE_KEPT => Step::EventRoll,
        _ => Step::Points,
    };
    if to > from {
        table.record(Happening::Advanced { from });
    }
    if to == view.board.death() {
        table.end_game(Outcome::Infection);
    }
}

fn add_points(mut table: Table) {
    table
        .view()
        .faces(true)
        .filter_map(Face::colour)
        .for_each(|colour| table.add_point(colour));
    check_the_cap(&mut table);
}

pub fn check_the_cap(table: &mut Table) {
    table.turn.step = if table.view().points_over_the_cap() > 0 {
        Step::Cap
    } else {
        Step::Infect
    };
}
