//! Reading the entities: as a [`View`], as a whole [`Position`], and piece by piece.

use bevy::{
    ecs::{relationship::Relationship, system::SystemParam},
    prelude::*,
};

use super::{
    CureMarker, Links,
    board::{Identity, Pawn, Station},
    infection_cards::{Shuffler, Suspicion},
    piles::{CardPile, InfectionCard, Piles, PlayerCard},
};
use crate::{
    classic::{
        Card, CardSet, DeckPile, Field, Position, Seated, Table, Tracks, Turn, View,
        rules::{self, Pile},
    },
    engine::placement::{At, Holds},
    outbreak::{
        City, Colour, PerCity,
        pieces::{CityNode, Cube},
    },
};

/// The piles whose cards have changed since the view was last read.
#[derive(SystemParam)]
struct ChangedPiles<'w, 's, C: Component> {
    changed: Query<'w, 's, (&'static CardPile, &'static Holds<C>), Changed<Holds<C>>>,
    all: Query<'w, 's, &'static Holds<C>>,
    piles: Res<'w, Piles<C>>,
    cards: Query<'w, 's, (&'static C, &'static At<C>)>,
}

impl<C: Component + Copy> ChangedPiles<'_, '_, C> {
    fn faces(&self, cards: &[Entity]) -> impl Iterator<Item = C> {
        cards
            .iter()
            .map(|&card| *self.cards.get(card).expect("a pile holds cards").0)
    }

    /// In no particular order, which is much quicker for a large pile.
    fn unordered(&self, pile: Pile, mut each: impl FnMut(C)) {
        let pile = self.piles.entity(pile);
        self.cards.iter().for_each(|(&card, at)| {
            if at.get() == pile {
                each(card);
            }
        });
    }
}

type WhereChanged<'w, 's, Data, Place> = Query<'w, 's, Data, Changed<Place>>;

/// What is on the map.
#[derive(SystemParam)]
struct MapPieces<'w, 's> {
    pawns: WhereChanged<'w, 's, (&'static Pawn, &'static Identity, &'static At<Pawn>), At<Pawn>>,
    stations: Query<'w, 's, Ref<'static, At<Station>>>,
    cities: Query<'w, 's, &'static CityNode>,
    changed: Query<'w, 's, (&'static CityNode, &'static Holds<Cube>), Changed<Holds<Cube>>>,
    changed_supplies: Query<'w, 's, (), (Changed<Holds<Cube>>, Without<CityNode>)>,
    cubes: Query<'w, 's, &'static Cube>,
}

/// Reads every piece, and can move none.
#[derive(SystemParam)]
pub struct Observed<'w, 's> {
    tracks: Res<'w, Tracks>,
    links: Res<'w, Links>,
    field: Res<'w, Field>,
    suspicion: Res<'w, Suspicion>,
    markers: Query<'w, 's, &'static CureMarker>,
    map: MapPieces<'w, 's>,
    player_cards: ChangedPiles<'w, 's, PlayerCard>,
    infection_cards: ChangedPiles<'w, 's, InfectionCard>,
}

impl Observed<'_, '_> {
    /// Brings the view up to date with whatever has moved. Nothing is ever written back from it.
    pub fn read_into(&self, view: &mut View, turn: Turn) {
        view.turn = turn;
        view.links = self.links.0;
        view.field = *self.field;
        view.suspects = self.suspicion.0;
        view.outbreaks = self.tracks.outbreaks;
        view.epidemics = self.tracks.epidemics;
        view.epidemics_resolved = self.tracks.epidemics_resolved;
        view.cured = CureMarker::cures(self.markers);
        read_map(view, &self.map);
        if self.player_cards.piles.is_changed() {
            read_player_cards(view, &self.player_cards);
        }
        if self.infection_cards.piles.is_changed() {
            read_infection_cards(view, &self.infection_cards);
        }
        view.phase = rules::phase(view);
    }
}

pub fn read_view(pieces: Observed, turn: Res<Turn>, mut view: ResMut<View>) {
    pieces.read_into(&mut view, *turn);
}

fn read_map(view: &mut View, map: &MapPieces) {
    for (&Pawn(seat), identity, at) in &map.pawns {
        let player = &mut view.players[seat.index()];
        player.role = identity.role;
        player.city = map.cities.get(at.get()).expect("a pawn stands in a city").0;
    }
    if map.stations.iter().any(|at| at.is_changed()) {
        let built = map
            .stations
            .iter()
            .filter_map(|at| map.cities.get(at.get()).ok());
        view.stations = built.map(|city| city.0).collect();
    }
    // Every cube that moves comes from a supply or goes to one.
    if map.changed_supplies.is_empty() {
        return;
    }
    map.changed.iter().for_each(|(&CityNode(city), cubes)| {
        for colour in Colour::CLASSIC {
            view.cubes[colour][city] = 0;
        }
        for &Cube(colour) in map.cubes.iter_many(cubes.collection()) {
            view.cubes[colour][city] += 1;
        }
    });
}

fn read_player_cards(view: &mut View, piles: &ChangedPiles<PlayerCard>) {
    for (&CardPile(pile), cards) in &piles.changed {
        let faces = |cards| piles.faces(cards).map(|card| card.0);
        let cards = cards.collection();
        match pile {
            Pile::Hand(seat) => view.players[seat.index()].hand = faces(cards).collect(),
            Pile::Stored(seat) => {
                view.players[seat.index()].stored = faces(cards).find_map(Card::event)
            }
            Pile::Discard => view.player_discard = faces(cards).collect(),
            Pile::Resolving => view.epidemics_drawn = cards.len() as u8,
            Pile::Deck => {
                view.player_deck = CardSet::default();
                view.player_piles.clear();
                for layer in piles.piles.split(cards) {
                    let held: CardSet = faces(layer).collect();
                    view.player_deck = view.player_deck | held;
                    let epidemics = (layer.len() - held.len()) as u8;
                    view.player_piles.push(DeckPile {
                        cards: layer.len() as u8,
                        epidemics,
                    });
                }
            }
            Pile::Removed | Pile::FaceDown | Pile::Waiting => {}
        }
    }
}

fn read_infection_cards(view: &mut View, piles: &ChangedPiles<InfectionCard>) {
    for (&CardPile(pile), cards) in &piles.changed {
        let cards = cards.collection();
        match pile {
            Pile::Discard => {
                view.infection_discard = piles.faces(cards).map(|card| card.0).collect()
            }
            Pile::Deck | Pile::FaceDown => read_infection_deck(view, piles),
            _ => {}
        }
    }
}

fn read_infection_deck(view: &mut View, piles: &ChangedPiles<InfectionCard>) {
    let deck = piles
        .all
        .get(piles.piles.entity(Pile::Deck))
        .expect("a pile holds cards");
    let layers = &mut view.infection_layers;
    *layers = PerCity::filled(0);
    piles.unordered(Pile::Deck, |card| layers[card.0] = 1);
    for (layer, number) in piles.piles.split(deck.collection()).zip(1..).skip(1) {
        piles.faces(layer).for_each(|card| layers[card.0] = number);
    }
    // A face-down card is shown among those that it cannot be told from.
    for suspects in view.suspects.in_doubt() {
        let layer = suspects.iter().map(|city| layers[city]).max().unwrap_or(0);
        suspects.iter().for_each(|city| layers[city] = layer);
    }
}

/// The cards of one pile, bottom first.
fn pile<C: Component + Copy>(ecs: &World, pile: Pile) -> &[Entity] {
    let cards = ecs.get::<Holds<C>>(ecs.resource::<Piles<C>>().entity(pile));
    cards.expect("a pile holds cards").collection()
}

fn face<C: Component + Copy>(ecs: &World, card: Entity) -> C {
    *ecs.get(card).expect("a pile holds cards")
}

/// A deck's layers and their cards, all top first.
fn deck<C: Component + Copy, T>(ecs: &World, shown: fn(C) -> T) -> Vec<Vec<T>> {
    let layers = ecs.resource::<Piles<C>>().split(pile::<C>(ecs, Pile::Deck));
    let cards = |layer: &[Entity]| {
        layer
            .iter()
            .rev()
            .map(|&card| shown(face(ecs, card)))
            .collect()
    };
    let mut layers: Vec<_> = layers.map(cards).collect();
    layers.reverse();
    layers
}

/// The view, and all that it leaves out.
pub fn position(ecs: &mut World) -> Position {
    let view = *ecs.resource::<View>();
    let mut names = vec![None; view.players.len()];
    for (&Pawn(seat), identity) in ecs.query::<(&Pawn, &Identity)>().iter(ecs) {
        names[seat.index()].clone_from(&identity.name);
    }
    let seated = |(seat, name)| {
        let hand = pile::<PlayerCard>(ecs, Pile::Hand(seat)).iter();
        Seated {
            name,
            role: view.role(seat),
            city: view.city(seat),
            hand: hand.map(|&card| face::<PlayerCard>(ecs, card).0).collect(),
            stored: view.stored(seat),
        }
    };
    Position {
        ruleset: view.ruleset,
        turn: view.turn,
        tracks: *ecs.resource(),
        chance: ecs.resource::<Shuffler>().0,
        players: view.seats().zip(names).map(seated).collect(),
        links: view.links,
        field: view.field,
        face_down: pile::<InfectionCard>(ecs, Pile::FaceDown)
            .iter()
            .map(|&card| face::<InfectionCard>(ecs, card).0)
            .collect(),
        suspects: view.suspects,
        cubes: view.cubes,
        stations: view.stations,
        cured: view.cured,
        player_deck: deck(ecs, |card: PlayerCard| card.0),
        player_discard: view.player_discard.to_vec(),
        epidemics_drawn: view.epidemics_drawn,
        infection_deck: deck(ecs, |card: InfectionCard| card.0),
        infection_discard: view.infection_discard.to_vec(),
    }
}

/// One piece, and where it says that it is. `None` is the supply, or a checkpoint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    Cube(Colour, Option<City>),
    Station(Option<City>),
    Pawn(crate::classic::Seat, Option<City>),
    PlayerCard(Card, Pile),
    InfectionCard(City, Pile),
}

/// Where each piece is by its own end of the relationship, for tests to hold against the view.
pub fn locations(ecs: &mut World) -> Vec<Location> {
    fn of<P: Component + Copy>(
        ecs: &mut World,
        locate: fn(P, EntityRef) -> Location,
    ) -> Vec<Location> {
        let mut pieces = ecs.query::<(Entity, &P, &At<P>)>();
        let located = pieces.iter(ecs).map(|(entity, &piece, at)| {
            let place = ecs.entity(at.get());
            let held = place
                .get::<Holds<P>>()
                .is_some_and(|held| held.collection().contains(&entity));
            assert!(held, "both ends of a relationship agree");
            locate(piece, place)
        });
        located.collect()
    }
    fn city(place: EntityRef) -> Option<City> {
        place.get::<CityNode>().map(|city| city.0)
    }
    fn pile(place: EntityRef) -> Pile {
        place.get::<CardPile>().expect("a card is in a pile").0
    }
    [
        of(ecs, |Cube(colour), place| {
            Location::Cube(colour, city(place))
        }),
        of(ecs, |Station, place| Location::Station(city(place))),
        of(ecs, |Pawn(seat), place| Location::Pawn(seat, city(place))),
        of(ecs, |PlayerCard(card), place| {
            Location::PlayerCard(card, pile(place))
        }),
        of(ecs, |InfectionCard(card), place| {
            Location::InfectionCard(card, pile(place))
        }),
    ]
    .concat()
}
