//! The pieces as entities: what each is, and where it is.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{City, Crisis, Face, Happening, Kit, Level, Position, Role, Room, Supply, Timer, View};
use crate::engine::{Chance, Seat, ecs};

pub type Journal = ecs::Journal<Happening, View>;

#[derive(Resource)]
pub struct Tracks {
    pub kit: &'static Kit,
    pub level: Level,
    pub timer: Timer,
    pub tokens: u8,
    pub reserve: u8,
    pub waste: u8,
}

/// Where the dice get their faces: a scenario's script, and then the seed.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Cup {
    pub chance: Chance,
    pub script: VecDeque<Face>,
}

#[derive(Component)]
pub struct Die {
    pub owner: Seat,
    pub place: DiePlace,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DiePlace {
    /// Spent, or waiting for its owner's turn.
    Resting,
    Hand(Face),
    /// With the number of dice that were in the room before it.
    Room(Room, u8, Face),
    Hq(Face),
    /// Distraction has it.
    Aside,
}

#[derive(Component)]
pub struct Crate {
    pub supply: Supply,
    pub in_bay: bool,
}

#[derive(Component)]
pub struct Pawn {
    pub seat: Seat,
    pub role: Role,
    pub name: Option<String>,
    pub room: Room,
}

#[derive(Component)]
pub struct Cabin {
    pub room: Room,
    /// Its first space counts as filled.
    pub skipped: bool,
}

#[derive(Component)]
pub struct Aircraft(pub City);

#[derive(Component)]
pub struct Card<T: Send + Sync + 'static> {
    pub face: T,
    pub place: CardPlace,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum CardPlace {
    /// The lowest number is on top.
    Deck(u8),
    /// A city at its place, or a crisis in force.
    FaceUp,
    /// An Urgent Delivery. The highest number is the latest.
    Covering(u8, City),
    Gone,
}

pub fn lay_out(ecs: &mut World, position: &Position) {
    let view = &position.view;
    let kit = position.view.kit;
    ecs.insert_resource(view.turn);
    ecs.insert_resource(Tracks {
        kit,
        level: view.level,
        timer: view.timer,
        tokens: view.tokens,
        reserve: view.reserve,
        waste: view.waste,
    });
    ecs.insert_resource(position.cup.clone());
    ecs.init_resource::<Journal>();
    ecs.spawn(Aircraft(view.plane));
    ecs.spawn_batch(Room::ALL.map(|room| Cabin {
        room,
        skipped: room == Room::Recycling && view.skipped,
    }));
    for supply in Supply::ALL {
        ecs.spawn_batch((0..kit.crates).map(|index| Crate {
            supply,
            in_bay: index < view.bay[supply],
        }));
    }
    for ((seat, player), name) in view.seats().zip(view.players).zip(&position.names) {
        ecs.spawn(Pawn {
            seat,
            role: player.role,
            name: name.clone(),
            room: player.room,
        });
        let in_room = |room: Room| {
            view.assigned[room as usize]
                .into_iter()
                .zip(0..)
                .filter(|((_, owner), _)| *owner == seat)
                .map(move |((face, _), slot)| DiePlace::Room(room, slot, face))
        };
        let hand = view
            .hand
            .own()
            .filter(|_| seat == view.turn.active)
            .map(DiePlace::Hand);
        let away = view
            .hq
            .filter(|_| player.role == Role::Director)
            .map(DiePlace::Hq)
            .into_iter()
            .chain(player.distracted.then_some(DiePlace::Aside));
        let places = Room::ALL
            .into_iter()
            .flat_map(in_room)
            .chain(hand)
            .chain(away)
            .chain(std::iter::repeat(DiePlace::Resting));
        ecs.spawn_batch(
            places
                .take(kit.dice.into())
                .map(|place| Die { owner: seat, place }),
        );
    }
    let place = |city| match position.city_deck.iter().position(|&other| other == city) {
        Some(depth) => CardPlace::Deck(depth as u8),
        None if view.face_up.contains(&city) => CardPlace::FaceUp,
        None => CardPlace::Gone,
    };
    ecs.spawn_batch(City::all().map(|face| Card {
        face,
        place: place(face),
    }));
    let deck = position
        .crisis_deck
        .iter()
        .zip(0..)
        .map(|(&crisis, depth)| (crisis, CardPlace::Deck(depth)));
    let covers =
        view.covers.iter().zip(0..).map(|(&(city, supply), order)| {
            (Crisis::urging(supply), CardPlace::Covering(order, city))
        });
    let drawn = view
        .crisis
        .or(if let super::Step::Crisis(crisis) = view.turn.step {
            Some(crisis)
        } else {
            None
        });
    ecs.spawn_batch(
        deck.chain(covers)
            .chain(drawn.map(|crisis| (crisis, CardPlace::FaceUp)))
            .map(|(face, place)| Card { face, place }),
    );
}
