//! What one click asks for, and the moves and dice that it comes to.

use super::{City, Crates, Face, Handful, Move, Phase, Refusal, Role, Room, View, check};
use crate::engine::require;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// One move, as it is.
    Make(Move),
    /// Rerolls every die that this room has no use for, but for planes that a flight needs.
    RerollFor(Room),
    Walk(Room),
    /// Walks there, and fills as many groups as the dice allow within this many spaces.
    Fill(Room, u8),
    /// Flies there, or as far towards it as the planes allow.
    Fly(City),
    /// Walks there and activates it. Crates that no face-up city needs make space.
    Activate(Room),
}

/// The dice not yet promised to a move.
#[derive(Clone, Copy)]
struct DicePool<'a> {
    view: &'a View,
    left: Handful,
    marked: Handful,
}

impl DicePool<'_> {
    /// Takes the die that is easiest to spare among those that `fit`. Marked dice go first if
    /// `marked_first`, and otherwise last.
    fn take(
        &mut self,
        fit: impl Fn(Face) -> bool,
        marked_first: bool,
        bound_for: Room,
    ) -> Option<Handful> {
        let view = self.view;
        let face = |die| view.faces(die).next().unwrap_or_default();
        let worth = |&die: &Handful| {
            let face = face(die);
            let marked = self.marked.contains(die);
            let needed_soon = view.face_up.iter().any(|&city| {
                face.supply()
                    .is_some_and(|supply| view.needs(city)[supply] > view.bay[supply])
            });
            (
                marked != marked_first,
                bound_for.face() == Some(face),
                face == Face::Plane,
                self.left.count(face) > 1,
                needed_soon,
                !die.hq,
            )
        };
        let die = self
            .left
            .dice()
            .filter(|&die| fit(face(die)))
            .min_by_key(worth)?;
        self.left = self.left.without(die);
        self.marked = self.marked.without(die);
        Some(die)
    }

    fn walk(&mut self, to: Room) -> Result<Vec<Move>, Refusal> {
        let kit = self.view.kit;
        let (cost, doors) = self.view.stride();
        let mut here = self.view.active().room;
        let short = Refusal::DiceNeeded(self.view.walking_cost(to));
        let mut moves = Vec::new();
        while here != to {
            let within_reach = Room::ALL
                .into_iter()
                .filter(|&room| kit.distance(here, room) <= doors);
            here = within_reach
                .min_by_key(|&room| kit.distance(room, to))
                .unwrap_or(to);
            moves.push(Move::Walk(
                here,
                (0..cost)
                    .map(|_| self.take(|_| true, true, to))
                    .sum::<Option<_>>()
                    .ok_or(short)?,
            ));
        }
        Ok(moves)
    }

    /// The dice for one group, after the Engineer's conversions that they need.
    fn group(&mut self, room: Room, size: u8, placed: &mut Vec<Face>) -> Option<Vec<Move>> {
        let view = self.view;
        let mut moves = Vec::new();
        let mut dice = Handful::default();
        for _ in 0..size {
            let fit = |face| {
                view.takes(room, face) && (room != Room::Recycling || !placed.contains(&face))
            };
            let die = match self.take(fit, view.active().room == room, room) {
                Some(die) => die,
                None if view.plays(Role::Engineer) && self.left.count(Face::Plane) > 0 => {
                    let face = Face::ALL.into_iter().find(|&face| fit(face))?;
                    self.left = self.left.without(Handful::of(Face::Plane));
                    moves.push(Move::Convert(face));
                    Handful::of(face)
                }
                None => return None,
            };
            placed.extend(view.faces(die));
            dice = dice.with(die);
        }
        moves.push(Move::Assign(dice));
        Some(moves)
    }
}

impl View {
    /// The dice that it takes to get to `room`.
    pub fn walking_cost(&self, room: Room) -> u8 {
        let (cost, doors) = self.stride();
        self.kit.distance(self.active().room, room).div_ceil(doors) * cost
    }

    /// The planes that it takes to get to `city`.
    pub fn flying_cost(&self, city: City) -> u8 {
        let (cost, cities) = self.range();
        self.plane.distance(city).div_ceil(cities) * cost
    }

    /// The moves of `gesture`. Where there is a choice of dice to spend, `marked` ones go first.
    pub fn plan(&self, gesture: Gesture, marked: Handful) -> Result<Vec<Move>, Refusal> {
        let single = |chosen| check(self, chosen).map(|()| vec![chosen]);
        let mut pool = DicePool {
            view: self,
            left: self.usable(),
            marked,
        };
        match gesture {
            Gesture::Make(chosen) => single(chosen),
            _ if self.phase() != Some(Phase::Actions) => Err(Refusal::NotNow(self.phase())),
            Gesture::RerollFor(room) => single(Move::Reroll(self.of_no_use_for(room))),
            Gesture::Walk(room) => {
                require(room != self.active().room, Refusal::AlreadyThere).and(pool.walk(room))
            }
            Gesture::Fill(room, spaces) => self.plan_filling(pool, room, spaces),
            Gesture::Fly(city) => self.plan_flight(pool, city),
            Gesture::Activate(room) => {
                self.check_activation(room, Crates::default())?;
                Ok([
                    pool.walk(room)?,
                    vec![Move::Activate(self.spare_crates(room))],
                ]
                .concat())
            }
        }
    }

    pub fn of_no_use_for(&self, room: Room) -> Handful {
        let mut junk = self.hand;
        let mut spaces = self.kit.spaces(room) - self.filled_for_assigning(room);
        for face in Face::ALL.into_iter().filter(|&face| self.takes(room, face)) {
            let kept = junk
                .count(face)
                .min(spaces)
                .min(if room == Room::Recycling { 1 } else { spaces });
            junk = junk.without((0..kept).map(|_| face).collect());
            spaces -= kept;
        }
        let flight = self
            .nearest()
            .next()
            .map_or(0, |city| self.flying_cost(city));
        let planes = flight
            + if self.plays(Role::Engineer) {
                spaces
            } else {
                0
            };
        junk.without((0..planes).map(|_| Face::Plane).collect())
    }

    fn plan_filling(
        &self,
        mut pool: DicePool,
        room: Room,
        spaces: u8,
    ) -> Result<Vec<Move>, Refusal> {
        let mut filled = self.filled_for_assigning(room);
        let first = self
            .group_after(room, filled)
            .ok_or(Refusal::RoomFull(room))?;
        let mut best = Err(Refusal::GroupNeeds(first, room.face()));
        let mut assigning = Vec::new();
        let mut placed = Vec::new();
        while let Some(size) = self
            .group_after(room, filled)
            .filter(|_| filled < spaces || assigning.is_empty())
        {
            let Some(moves) = pool.group(room, size, &mut placed) else {
                break;
            };
            assigning.extend(moves);
            filled += size;
            match { pool }.walk(room) {
                Ok(walk) => best = Ok([walk, assigning.clone()].concat()),
                Err(_) => {
                    return best.or(Err(Refusal::DiceNeeded(self.walking_cost(room) + first)));
                }
            }
        }
        best
    }

    fn plan_flight(&self, mut pool: DicePool, city: City) -> Result<Vec<Move>, Refusal> {
        let (cost, cities) = self.range();
        let mut here = self.plane;
        let mut moves = Vec::new();
        require(city != here, Refusal::AlreadyThere)?;
        while here != city {
            let Some(planes) = (0..cost)
                .map(|_| pool.take(|face| face == Face::Plane, true, Room::Recycling))
                .sum()
            else {
                break;
            };
            here = here.step(here.way_to(city).clamp(-(cities as i8), cities as i8));
            moves.push(Move::Fly(here, planes));
        }
        require(!moves.is_empty(), Refusal::PlanesNeeded(cost)).map(|()| moves)
    }

    /// As many crates as must make way for those of `room`, of those that no face-up city needs.
    fn spare_crates(&self, room: Room) -> Crates {
        let Some(supply) = room.supply() else {
            return Crates::default();
        };
        let covers = self.covers.iter().map(|(_, supply)| *supply);
        let needed = self
            .face_up
            .iter()
            .flat_map(|&city| self.kit.needs(city).iter())
            .chain(covers)
            .collect();
        self.bay
            .without(needed)
            .iter()
            .filter(|&other| other != supply)
            .take(self.overflow(supply).into())
            .collect()
    }
}
