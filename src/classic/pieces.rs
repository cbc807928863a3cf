//! The pieces as entities: what each is, and where it is.

use bevy::prelude::*;

use super::{
    CUBES_PER_COLOUR, Card, CardSet, Position, Role, STATIONS, Seat,
    piles::{Pile, Place},
    world,
};
use crate::{
    engine::Chance,
    outbreak::{
        City, Colour,
        pieces::{Whereabouts, lay_out_map},
    },
};

#[derive(Component)]
pub struct Station;

#[derive(Component)]
pub struct Pawn {
    pub seat: Seat,
    pub role: Role,
    pub name: Option<String>,
}

/// Where a pawn is.
#[derive(Component)]
pub struct Standing(pub City);

/// A disease's cure marker.
#[derive(Component)]
pub struct CureMarker {
    pub colour: Colour,
    pub found: bool,
}

/// What a card shows: a [`Card`] for the player deck, a [`City`] for the infection deck.
#[derive(Component)]
pub struct Face<T: Send + Sync + 'static>(pub T);

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tracks {
    pub outbreaks: u8,
    /// In the whole game.
    pub epidemics: u8,
    pub epidemics_resolved: u8,
}

#[derive(Resource, Deref, DerefMut)]
pub struct Shuffler(pub Chance);

/// Puts every piece in the box into `ecs`, where `position` says that it is.
pub fn lay_out(ecs: &mut World, position: &Position) {
    ecs.insert_resource(position.turn);
    ecs.insert_resource(position.tracks);
    ecs.insert_resource(Shuffler(position.chance));

    let cities = world().cities();
    lay_out_map(
        ecs,
        world(),
        Colour::CLASSIC,
        CUBES_PER_COLOUR,
        &position.cubes,
    );
    ecs.spawn_batch(Colour::CLASSIC.map(|colour| CureMarker {
        colour,
        found: position.cured[colour],
    }));
    ecs.spawn_batch(
        Whereabouts::rest_in_supply(position.stations.iter(), STATIONS).map(|at| (Station, at)),
    );

    let mut cards = Place::deck(&position.player_deck);
    cards.extend(Place::pile(
        Pile::Discard,
        position.player_discard.iter().copied(),
    ));
    cards.extend(Place::pile(
        Pile::Resolving,
        (0..position.epidemics_drawn).map(|_| Card::Epidemic),
    ));
    for (seat, player) in Seat::all(position.players.len()).zip(&position.players) {
        ecs.spawn((
            Pawn {
                seat,
                role: player.role,
                name: player.name.clone(),
            },
            Standing(player.city),
        ));
        cards.extend(Place::pile(Pile::Hand(seat), player.hand.iter().copied()));
        cards.extend(Place::pile(
            Pile::Stored(seat),
            player.stored.map(Card::Event),
        ));
    }
    let placed: CardSet = cards.iter().map(|(face, _)| face.0).collect();
    let epidemics = cards
        .iter()
        .filter(|(face, _)| face.0 == Card::Epidemic)
        .count();
    let spent = (epidemics..position.tracks.epidemics.into()).map(|_| Card::Epidemic);
    cards.extend(Place::pile(
        Pile::Removed,
        (CardSet::all() - placed).iter().chain(spent),
    ));
    ecs.spawn_batch(cards);

    let mut cards = Place::deck(&position.infection_deck);
    cards.extend(Place::pile(
        Pile::Discard,
        position.infection_discard.iter().copied(),
    ));
    let placed = cards.iter().map(|(face, _)| face.0).collect();
    cards.extend(Place::pile(Pile::Removed, cities - placed));
    ecs.spawn_batch(cards);
}

/// Takes every piece off the table.
pub fn clear_away(ecs: &mut World) {
    type Piece = Or<(
        With<crate::outbreak::pieces::Site>,
        With<Whereabouts>,
        With<Pawn>,
        With<CureMarker>,
        With<Place>,
    )>;
    let pieces: Vec<_> = ecs.query_filtered::<Entity, Piece>().iter(ecs).collect();
    pieces
        .into_iter()
        .rev()
        .for_each(|piece| _ = ecs.despawn(piece));
}
