//! The relationship between a piece and its place: a cube and its city, a card and its pile.
//!
//! There is one relationship for each kind of piece, so a system that may move cubes cannot move
//! pawns. Bevy's derived relationships are immutable and change through `Commands`, which would let
//! a system change anything, and only after it had run. These are mutable instead, and
//! [`Placed`] is the only way to change them, both ends together.

use std::marker::PhantomData;

use bevy::{
    ecs::{
        relationship::{Relationship, RelationshipTarget},
        system::SystemParam,
    },
    prelude::*,
};

/// On a piece: the place that holds it.
#[derive(Component)]
#[component(on_insert = <Self as Relationship>::on_insert)]
#[component(on_discard = <Self as Relationship>::on_discard)]
pub struct At<Piece: Component>(Entity, PhantomData<Piece>);

/// On a place: its pieces of one kind, in the order in which they came.
#[derive(Component)]
#[component(on_discard = <Self as RelationshipTarget>::on_discard)]
pub struct Holds<Piece: Component>(Vec<Entity>, PhantomData<Piece>);

impl<Piece: Component> At<Piece> {
    pub fn new(place: Entity) -> Self {
        Self(place, PhantomData)
    }
}

impl<Piece: Component> Default for Holds<Piece> {
    fn default() -> Self {
        Self(Vec::new(), PhantomData)
    }
}

impl<Piece: Component> Relationship for At<Piece> {
    type RelationshipTarget = Holds<Piece>;

    fn get(&self) -> Entity {
        self.0
    }

    fn from(place: Entity) -> Self {
        Self::new(place)
    }

    fn set_risky(&mut self, place: Entity) {
        self.0 = place;
    }
}

impl<Piece: Component> RelationshipTarget for Holds<Piece> {
    const LINKED_SPAWN: bool = false;
    type Relationship = At<Piece>;
    type Collection = Vec<Entity>;

    fn collection(&self) -> &Vec<Entity> {
        &self.0
    }

    fn collection_mut_risky(&mut self) -> &mut Vec<Entity> {
        &mut self.0
    }

    fn from_collection_risky(pieces: Vec<Entity>) -> Self {
        Self(pieces, PhantomData)
    }
}

const NOT_A_PIECE: &str = "a place holds only pieces of its kind";
const NOT_A_PLACE: &str = "a piece is only ever at a place for its kind";

/// Moves the pieces of one kind between their places.
#[derive(SystemParam)]
pub struct Placed<'w, 's, Piece: Component> {
    pieces: Query<'w, 's, (Entity, &'static Piece, &'static mut At<Piece>)>,
    places: Query<'w, 's, &'static mut Holds<Piece>>,
}

impl<Piece: Component + Copy> Placed<'_, '_, Piece> {
    /// Oldest first, which in a pile is bottom first.
    #[inline]
    pub fn at(&self, place: Entity) -> &[Entity] {
        &self.places.get(place).expect(NOT_A_PLACE).0
    }

    /// Each piece with its place, in no particular order.
    pub fn located(&self) -> impl Iterator<Item = (Entity, Piece, Entity)> {
        self.pieces
            .iter()
            .map(|(entity, &piece, at)| (entity, piece, at.0))
    }

    #[inline]
    pub fn get(&self, piece: Entity) -> Piece {
        *self.pieces.get(piece).expect(NOT_A_PIECE).1
    }

    /// In no particular order.
    pub fn all(&self) -> impl Iterator<Item = (Entity, Piece)> {
        self.pieces
            .iter()
            .map(|(entity, &piece, _)| (entity, piece))
    }

    /// The newest piece at `place` that is `wanted`.
    pub fn find(&self, place: Entity, wanted: impl Fn(Piece) -> bool) -> Option<Entity> {
        let mut pieces = self.at(place).iter().copied();
        pieces.rfind(|&piece| wanted(self.get(piece)))
    }

    /// Takes `piece` from wherever it is, and makes it the newest at `place`.
    pub fn put(&mut self, piece: Entity, place: Entity) {
        let (.., mut at) = self.pieces.get_mut(piece).expect(NOT_A_PIECE);
        let from = std::mem::replace(&mut at.0, place);
        let left = &mut self.places.get_mut(from).expect(NOT_A_PLACE).into_inner().0;
        let height = left.iter().rposition(|&other| other == piece);
        left.remove(height.expect("both ends of a relationship agree"));
        let mut reached = self.places.get_mut(place).expect(NOT_A_PLACE);
        reached.0.push(piece);
    }

    /// The same, but it becomes the oldest there.
    pub fn put_beneath(&mut self, piece: Entity, place: Entity) {
        self.put(piece, place);
        self.places
            .get_mut(place)
            .expect(NOT_A_PLACE)
            .0
            .rotate_right(1);
    }

    /// Gives every piece a new place at once. Each must be listed exactly once, oldest first.
    pub fn rearrange(&mut self, places: &[(Entity, Entity)]) {
        assert_eq!(
            places.len(),
            self.pieces.iter().len(),
            "every piece has a place"
        );
        for mut held in self.places.iter_mut().filter(|held| !held.0.is_empty()) {
            held.0.clear();
        }
        for together in places.chunk_by(|a, b| a.1 == b.1) {
            let mut held = self.places.get_mut(together[0].1).expect(NOT_A_PLACE);
            held.0.extend(together.iter().map(|&(piece, _)| piece));
            for &(piece, place) in together {
                self.pieces.get_mut(piece).expect(NOT_A_PIECE).2.0 = place;
            }
        }
    }
}
