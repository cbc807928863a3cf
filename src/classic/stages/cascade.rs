//! The outbreak cascade stage: delivers the cubes that a card sent, and then each outbreak's.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Recording, in_order};
use crate::{
    classic::{
        Happening, Tracks, Turn, View,
        rules::{cubes, steps::end_game},
    },
    outbreak::{Chain, Colour, Exposure, pieces::Cubes},
};

/// What the card just turned has sent.
#[derive(Resource, Default)]
pub struct Exposed(pub Option<Exposure>);

/// The chain that it set off.
#[derive(Resource, Default)]
pub struct Spreading {
    chain: Option<(Colour, Arc<Chain>)>,
    /// How many of its outbreaks have happened.
    done: usize,
}

impl Spreading {
    pub fn is_under_way(&self) -> bool {
        self.chain.is_some()
    }
}

pub fn schedule(recording: Recording) -> Schedule {
    in_order(recording.of(reach_city))
}

/// It is run for each outbreak in turn.
pub fn outbreak_schedule(recording: Recording) -> Schedule {
    in_order((recording.of(break_out), recording.of(end_chain)))
}

fn reach_city(
    view: Res<View>,
    mut exposed: ResMut<Exposed>,
    mut spreading: ResMut<Spreading>,
    mut cubes: Cubes,
) -> Option<Happening> {
    let exposure = exposed.0.take()?;
    let colour = view.map().colour(exposure.city);
    let chain = view
        .defences(colour)
        .expose(exposure, view.turn, &mut cubes);
    let contact = chain.first;
    if !chain.outbreaks.is_empty() || chain.collapse.is_some() {
        *spreading = Spreading {
            chain: Some((colour, chain.into())),
            done: 0,
        };
    }
    Some(Happening::Reached { colour, contact })
}

fn break_out(
    mut spreading: ResMut<Spreading>,
    mut tracks: ResMut<Tracks>,
    mut pieces: Cubes,
) -> Option<Happening> {
    let (colour, chain) = spreading.chain.clone()?;
    let index = spreading.done;
    cubes::break_out(
        colour,
        chain.outbreaks.get(index)?,
        &mut tracks,
        &mut pieces,
    );
    spreading.done += 1;
    Some(Happening::BrokeOut {
        colour,
        chain,
        index,
    })
}

fn end_chain(mut spreading: ResMut<Spreading>, mut turn: ResMut<Turn>) -> Option<Happening> {
    let done = spreading.done;
    let (_, chain) = spreading
        .chain
        .take_if(|(_, chain)| done == chain.outbreaks.len())?;
    Some(end_game(&mut turn, chain.collapse?.into()))
}
