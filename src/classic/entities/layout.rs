//! Spawning everything in the box, and moving it to where a position says that it is.

use bevy::prelude::*;

use super::{
    CureMarker, InfectionCards, Links, Pawns, PlayerCards, Stations,
    board::{Identity, Pawn, Station, StationSupply},
    infection_cards::{Shuffler, Suspicion},
    piles::{InfectionCard, Piles, PlayerCard},
};
use crate::{
    classic::{
        Card, Field, MAX_EPIDEMICS, MAX_EVENTS, MAX_HAND_CARDS, Position, Seat, Tracks, Turn, View,
        rules::{
            Pile,
            cubes::disease,
            pieces::{Pawns as _, Stations as _},
        },
    },
    engine::placement::{At, Holds},
    outbreak::{
        City, Colour, Disease, MAX_CITIES, PerCity,
        pieces::{Cubes, MapEntities, spawn_map},
    },
};

const ONCE: &str = "a position places each card of its box at most once";

/// Spawns the pieces for any position with this one's ruleset, seats and number of epidemics.
pub fn spawn(ecs: &mut World, position: &Position) {
    let ruleset = position.ruleset;
    let seats = position.players.len();
    ecs.insert_resource(position.turn);
    ecs.insert_resource(position.tracks);
    ecs.insert_resource(Shuffler(position.chance));
    ecs.insert_resource(View::blank(position));
    ecs.init_resource::<Links>();
    ecs.init_resource::<Field>();
    ecs.init_resource::<Suspicion>();

    let room = || (Holds::<Pawn>::default(), Holds::<Station>::default());
    spawn_map(
        ecs,
        ruleset.map,
        Colour::CLASSIC,
        ruleset.cubes_per_colour,
        room,
    );
    let home = ecs.resource::<MapEntities>().cities[ruleset.home];
    for seat in Seat::all(seats) {
        ecs.spawn((Pawn(seat), Identity::default(), At::<Pawn>::new(home)));
    }
    let supply = ecs.spawn(Holds::<Station>::default()).id();
    ecs.insert_resource(StationSupply(supply));
    for _ in 0..ruleset.stations {
        ecs.spawn((Station, At::<Station>::new(supply)));
    }
    ecs.spawn_batch(Colour::CLASSIC.map(|colour| CureMarker {
        colour,
        cured: false,
        eradicated: false,
    }));

    let epidemics = (0..position.tracks.epidemics).map(|_| Card::Epidemic);
    Piles::spawn(
        ecs,
        seats,
        ruleset
            .cards()
            .sorted(ruleset.map)
            .chain(epidemics)
            .map(PlayerCard),
    );
    Piles::spawn(ecs, 0, ruleset.map.cities().iter().map(InfectionCard));
}

/// Moves every piece to its place in `position`.
pub fn lay_out(ecs: &mut World, position: &Position) {
    *ecs.resource_mut::<Turn>() = position.turn;
    *ecs.resource_mut::<Tracks>() = position.tracks;
    ecs.resource_mut::<Links>().0 = position.links;
    *ecs.resource_mut::<Field>() = position.field;
    let laid = [
        ecs.run_system_cached_with(lay_out_board, position).is_ok(),
        ecs.run_system_cached_with(lay_out_player_cards, position)
            .is_ok(),
        ecs.run_system_cached_with(lay_out_infection_cards, position)
            .is_ok(),
    ];
    assert_eq!(laid, [true; 3], "the pieces have been spawned");
}

fn lay_out_board(
    InRef(position): InRef<Position>,
    mut pawns: Pawns,
    mut identities: Query<(&Pawn, &mut Identity)>,
    mut stations: Stations,
    mut cubes: Cubes,
    mut markers: Query<&mut CureMarker>,
) {
    for (&Pawn(seat), mut identity) in &mut identities {
        let player = &position.players[seat.index()];
        identity.role = player.role;
        identity.name.clone_from(&player.name);
        pawns.move_pawn(seat, player.city);
    }
    stations.return_all();
    for city in position.stations {
        stations.place_station(city, None);
    }
    cubes.arrange(position.ruleset.map, &position.cubes);
    for cube in position.field.held {
        cubes.hold(cube.colour);
    }
    for mut marker in &mut markers {
        marker.cured = position.cured[marker.colour];
        let state = disease(position.ruleset, marker.cured, cubes.supply(marker.colour));
        marker.eradicated = state == Disease::Eradicated;
    }
}

fn lay_out_player_cards(InRef(position): InRef<Position>, mut cards: PlayerCards) {
    let mut cities = PerCity::filled(None);
    let mut events = [None; MAX_EVENTS];
    let mut epidemics = Vec::new();
    for (entity, PlayerCard(card)) in cards.all() {
        match card {
            Card::City(city) => cities[city] = Some(entity),
            Card::Event(event) => events[event as usize] = Some(entity),
            Card::Epidemic => epidemics.push(entity),
        }
    }
    let mut places = Vec::with_capacity(MAX_HAND_CARDS + MAX_EPIDEMICS);
    let mut place = |card, pile| {
        let entity = match card {
            Card::City(city) => cities[city].take(),
            Card::Event(event) => events[event as usize].take(),
            Card::Epidemic => epidemics.pop(),
        };
        places.push((entity.expect(ONCE), pile));
    };
    let deck = position.player_deck.iter().flatten().rev();
    deck.for_each(|&card| place(card, Pile::Deck));
    position
        .player_discard
        .iter()
        .for_each(|&card| place(card, Pile::Discard));
    (0..position.epidemics_drawn).for_each(|_| place(Card::Epidemic, Pile::Resolving));
    for (seat, player) in Seat::all(position.players.len()).zip(&position.players) {
        player
            .hand
            .iter()
            .for_each(|&card| place(card, Pile::Hand(seat)));
        if let Some(event) = player.stored {
            place(Card::Event(event), Pile::Stored(seat));
        }
    }
    let rest = cities.values().chain(&events).flatten().chain(&epidemics);
    rest.for_each(|&card| places.push((card, Pile::Removed)));
    cards.rearrange(&places, position.player_deck.iter().rev().map(Vec::len));
}

fn lay_out_infection_cards(InRef(position): InRef<Position>, mut infection: InfectionCards) {
    infection.shuffler.0 = position.chance;
    infection.suspicion.0 = position.suspects;
    let mut cities = PerCity::filled(None);
    for (entity, InfectionCard(city)) in infection.cards.all() {
        cities[city] = Some(entity);
    }
    let mut places = Vec::with_capacity(MAX_CITIES);
    let mut place = |city: City, pile| places.push((cities[city].take().expect(ONCE), pile));
    let deck = position.infection_deck.iter().flatten().rev();
    deck.for_each(|&city| place(city, Pile::Deck));
    position
        .infection_discard
        .iter()
        .for_each(|&city| place(city, Pile::Discard));
    position
        .face_down
        .iter()
        .for_each(|&city| place(city, Pile::FaceDown));
    position
        .field
        .known_cases()
        .iter()
        .for_each(|city| place(city, Pile::Waiting));
    places.extend(cities.values().flatten().map(|&card| (card, Pile::Removed)));
    infection
        .cards
        .rearrange(&places, position.infection_deck.iter().rev().map(Vec::len));
}
