//! The outbreak cascade stage: delivers the cubes that a card sent, and then each outbreak's.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Recording, in_order};
use crate::{
    classic::{
        Field, Happening, Tracks, Turn, View,
        entities::Links,
        fieldwork::bridges,
        rules::{
            cubes::{self, Defences, Infection},
            steps::end_game,
        },
    },
    outbreak::{Chain, City, Colour, pieces::Cubes},
};

/// What the card just turned has sent, or the held cube that is going on.
#[derive(Resource, Default)]
pub struct Exposed(pub Option<Infection>);

/// The chain that it set off.
#[derive(Resource, Default)]
pub struct Spreading {
    chain: Option<(Colour, Arc<Chain>)>,
    /// How many of its outbreaks have happened.
    done: usize,
    /// The city that it infected, if that has a bridge.
    departures: Option<City>,
}

impl Spreading {
    pub fn is_under_way(&self) -> bool {
        self.chain.is_some()
    }

    pub fn has_travellers(&self) -> bool {
        self.departures.is_some()
    }
}

pub fn schedule(recording: Recording) -> Schedule {
    in_order(recording.of(reach_city))
}

pub fn boarding_schedule(recording: Recording) -> Schedule {
    in_order(recording.of(board_bridges))
}

/// It is run for each outbreak in turn.
pub fn outbreak_schedule(recording: Recording) -> Schedule {
    in_order((recording.of(break_out), recording.of(end_chain)))
}

fn reach_city(
    view: Res<View>,
    links: Res<Links>,
    (mut exposed, mut spreading): (ResMut<Exposed>, ResMut<Spreading>),
    (mut field, mut cubes): (ResMut<Field>, Cubes),
) -> Option<Happening> {
    let infection = exposed.0.take()?;
    let colour = infection.colour(view.map());
    // An epidemic's Increase may have changed these since the view was read.
    let defences = Defences {
        links: &links.0,
        field: &field,
        ..view.defences()
    };
    let chain = defences.chain(infection, view.turn.step, &cubes);
    let contact = chain.first;
    infection.land(colour, contact, &mut field, &mut cubes);
    if !chain.outbreaks.is_empty() || chain.collapse.is_some() {
        *spreading = Spreading {
            chain: Some((colour, chain.into())),
            ..default()
        };
    }
    let is_bridged = |&city: &City| {
        links
            .0
            .pairs()
            .iter()
            .any(|link| link.beyond(city).is_some())
    };
    spreading.departures = infection
        .exposes_travellers(contact, view.turn.step)
        .filter(is_bridged);
    Some(Happening::Reached { colour, contact })
}

fn board_bridges(
    (view, links): (Res<View>, Res<Links>),
    mut spreading: ResMut<Spreading>,
    (mut field, mut cubes): (ResMut<Field>, Cubes),
) -> Option<Happening> {
    let city = spreading.departures.take()?;
    bridges::board(view.ruleset, &links.0, city, &mut field, &mut cubes).map(Happening::Field)
}

fn break_out(
    view: Res<View>,
    mut spreading: ResMut<Spreading>,
    mut tracks: ResMut<Tracks>,
    (mut field, mut pieces): (ResMut<Field>, Cubes),
) -> Option<Happening> {
    let (colour, chain) = spreading.chain.clone()?;
    let index = spreading.done;
    let outbreak = chain.outbreaks.get(index)?;
    let volunteer_left = field.volunteers.contains(&outbreak.city);
    cubes::break_out(
        view.ruleset,
        (colour, outbreak),
        &mut tracks,
        &mut field,
        &mut pieces,
    );
    spreading.done += 1;
    Some(Happening::BrokeOut {
        colour,
        chain,
        index,
        volunteer_left,
    })
}

fn end_chain(mut spreading: ResMut<Spreading>, mut turn: ResMut<Turn>) -> Option<Happening> {
    let done = spreading.done;
    let (_, chain) = spreading
        .chain
        .take_if(|(_, chain)| done == chain.outbreaks.len())?;
    Some(end_game(&mut turn, chain.collapse?.into()))
}
