//! The actions stage: one system for each kind of move. The view is the table before the move.

use bevy::prelude::*;

use super::{Recording, in_order};
use crate::{
    classic::{
        Field, Happening, Move, Turn, View,
        entities::{InfectionCards, Links, Markers, Pawns, PlayerCards, Stations},
        rules::{self, Pieces},
    },
    outbreak::pieces::Cubes,
};

/// The move being made.
#[derive(Resource)]
pub struct Chosen(pub Move);

pub struct Schedules {
    travel: Schedule,
    build: Schedule,
    treat: Schedule,
    cure: Schedule,
    move_card: Schedule,
    play: Schedule,
    reorder: Schedule,
}

impl Schedules {
    pub fn new(recording: Recording) -> Self {
        Self {
            travel: in_order(recording.of(travel)),
            build: in_order(recording.of(build)),
            treat: in_order(recording.of(treat)),
            cure: in_order(recording.of(cure)),
            move_card: in_order(recording.of(move_card)),
            play: in_order(recording.of(play)),
            reorder: in_order(recording.of(reorder)),
        }
    }

    /// Spends the action, if it is one, and runs the system for this kind of move.
    pub fn run(&mut self, ecs: &mut World, chosen: Move) {
        let mut turn = *ecs.resource::<Turn>();
        rules::steps::spend(ecs.resource::<View>(), chosen, &mut turn);
        *ecs.resource_mut() = turn;
        let schedule = match chosen {
            Move::Travel(_) => &mut self.travel,
            Move::Build { .. } => &mut self.build,
            Move::Treat(_) => &mut self.treat,
            Move::Cure { .. } => &mut self.cure,
            Move::Give { .. } | Move::Take { .. } | Move::Discard(_) => &mut self.move_card,
            Move::Play(_) => &mut self.play,
            Move::Order(_) => &mut self.reorder,
            Move::End | Move::Continue => return,
        };
        ecs.resource_mut::<Chosen>().0 = chosen;
        schedule.run(ecs);
    }
}

fn travel(
    chosen: Res<Chosen>,
    view: Res<View>,
    mut turn: ResMut<Turn>,
    mut pawns: Pawns,
    mut cards: PlayerCards,
) -> Option<Happening> {
    let Move::Travel(trip) = chosen.0 else {
        return None;
    };
    Some(rules::travel::travel(
        &*view, trip, &mut turn, &mut pawns, &mut cards,
    ))
}

fn build(
    chosen: Res<Chosen>,
    view: Res<View>,
    mut stations: Stations,
    mut cards: PlayerCards,
) -> Option<Happening> {
    let Move::Build { from } = chosen.0 else {
        return None;
    };
    Some(rules::stations::build(
        &*view,
        from,
        &mut stations,
        &mut cards,
    ))
}

fn treat(chosen: Res<Chosen>, view: Res<View>, mut cubes: Cubes) -> Option<Happening> {
    let Move::Treat(colour) = chosen.0 else {
        return None;
    };
    Some(rules::cubes::treat(&*view, colour, &mut cubes))
}

fn cure(
    chosen: Res<Chosen>,
    view: Res<View>,
    mut markers: Markers,
    mut cards: PlayerCards,
) -> Option<Happening> {
    let Move::Cure {
        colour,
        cards: paid,
    } = chosen.0
    else {
        return None;
    };
    Some(rules::cards::cure(
        &*view,
        colour,
        paid,
        &mut markers,
        &mut cards,
    ))
}

fn move_card(chosen: Res<Chosen>, view: Res<View>, mut cards: PlayerCards) -> Option<Happening> {
    Some(match chosen.0 {
        Move::Give { card, to } => rules::cards::share(&*view, card, None, Some(to), &mut cards),
        Move::Take { card, from } => {
            rules::cards::share(&*view, card, Some(from), None, &mut cards)
        }
        Move::Discard(card) => rules::cards::discard(&*view, card, &mut cards),
        _ => return None,
    })
}

/// An ability. It may move anything but the markers.
fn play(
    chosen: Res<Chosen>,
    view: Res<View>,
    (mut turn, mut links, mut field): (ResMut<Turn>, ResMut<Links>, ResMut<Field>),
    (mut pawns, mut stations, mut cubes): (Pawns, Stations, Cubes),
    (mut player_cards, mut infection_cards): (PlayerCards, InfectionCards),
) -> Option<Happening> {
    let Move::Play(play) = chosen.0 else {
        return None;
    };
    let mut pieces = Pieces {
        turn: &mut turn,
        links: &mut links.0,
        field: &mut field,
        pawns: &mut pawns,
        stations: &mut stations,
        cubes: &mut cubes,
        player_cards: &mut player_cards,
        infection_cards: &mut infection_cards,
        shown: default(),
    };
    Some(rules::plays::play(&*view, play, &mut pieces))
}

fn reorder(
    chosen: Res<Chosen>,
    mut turn: ResMut<Turn>,
    mut deck: InfectionCards,
) -> Option<Happening> {
    let Move::Order(cards) = chosen.0 else {
        return None;
    };
    Some(rules::steps::reorder(cards, &mut turn, &mut deck))
}
