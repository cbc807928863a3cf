//! A click, and what it is for.

use super::{Crew, route};
use crate::{
    i18n::{Words, say},
    rapid::{City, Face, Gesture, Handful, Move, Room, Supply, View},
};

/// What a click works towards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// For the first city on the route that lacks it, or else for one yet to come.
    Make(Supply, Option<City>),
    Recycle,
    Deliver(City),
    /// The cargo bay's plane die, ahead of a delivery.
    ReadyTheBay,
    /// `None` if it flies towards no city in need.
    Fly(Option<City>),
    /// A reroll, for the flight to that city.
    FindPlanes(City),
    /// Nothing in the hand is worth keeping.
    BetterDice,
    /// The walk saves a die in a later turn.
    WaitIn(Room),
    Lend(Face),
    /// No click is worth its time.
    PassOn,
    Roll,
    LeastHarm,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub gesture: Gesture,
    pub moves: Vec<Move>,
    pub purpose: Purpose,
}

impl Advice {
    /// `None` once the game is over.
    pub fn strong(view: &View) -> Option<Self> {
        Self::of(view, Crew::strong().gesture(view))
    }

    pub fn of(view: &View, gesture: Gesture) -> Option<Self> {
        let moves = view.plan(gesture, Handful::default()).ok()?;
        let (gesture, purpose) = match gesture {
            Gesture::Fill(room, _) | Gesture::Activate(room) => (gesture, working_in(view, room)),
            Gesture::Walk(room) => (gesture, Purpose::WaitIn(room)),
            Gesture::Fly(to) => (gesture, Purpose::Fly(ahead(view, view.plane.way_to(to)))),
            Gesture::RerollFor(room) => rerolling(view, room),
            Gesture::Make(Move::Reroll(_)) => (gesture, Purpose::BetterDice),
            Gesture::Make(Move::Leave(face)) => (gesture, Purpose::Lend(face)),
            Gesture::Make(Move::End) => (gesture, Purpose::PassOn),
            Gesture::Make(Move::Roll) => (gesture, Purpose::Roll),
            Gesture::Make(_) => (gesture, Purpose::LeastHarm),
        };
        Some(Self {
            gesture,
            moves,
            purpose,
        })
    }
}

fn working_in(view: &View, room: Room) -> Purpose {
    match (room.supply(), room) {
        (Some(supply), _) => {
            let lacking = route(view)
                .into_iter()
                .find(|stop| stop.missing[supply] > 0);
            Purpose::Make(supply, lacking.map(|stop| stop.city))
        }
        (None, Room::Recycling) => Purpose::Recycle,
        (None, _)
            if view.face_up.contains(&view.plane)
                && view.needs(view.plane).without(view.bay).is_empty() =>
        {
            Purpose::Deliver(view.plane)
        }
        (None, _) => Purpose::ReadyTheBay,
    }
}

/// The nearest city in need that lies that `way`.
fn ahead(view: &View, way: i8) -> Option<City> {
    let lies_ahead = |&city: &City| view.plane.way_to(city).signum() == way.signum();
    let cities = view.face_up.into_iter().filter(lies_ahead);
    cities.min_by_key(|&city| view.plane.distance(city))
}

/// The arrows of several rooms may reroll the same dice. It is for the one that keeps the most.
fn rerolling(view: &View, room: Room) -> (Gesture, Purpose) {
    let dice = view.of_no_use_for(room);
    let kept = view.hand.without(dice);
    let fitting = |room| {
        kept.own()
            .filter(|&face| face != Face::Plane && view.takes(room, face))
            .count()
    };
    let alike = Room::ALL
        .into_iter()
        .filter(|&other| view.of_no_use_for(other) == dice);
    let room = alike
        .rev()
        .max_by_key(|&room| (fitting(room), room == Room::CargoBay))
        .unwrap_or(room);
    let purpose = match route(view).first() {
        _ if fitting(room) > 0 => working_in(view, room),
        Some(stop) if stop.way != 0 && !kept.is_empty() => Purpose::FindPlanes(stop.city),
        _ => Purpose::BetterDice,
    };
    (Gesture::RerollFor(room), purpose)
}

impl Purpose {
    pub fn told(self, view: &View, words: Words) -> String {
        let name = |city| words.place(view.kit.name(city));
        match self {
            Self::Make(supply, Some(city)) => say!(
                words,
                "rapid-why-make",
                supply = words.face(supply.face()),
                city = name(city)
            ),
            Self::Make(supply, None) => {
                say!(words, "rapid-why-stock", supply = words.face(supply.face()))
            }
            Self::Recycle => say!(
                words,
                "rapid-why-recycle",
                count = view.waste,
                last = view.kit.waste
            ),
            Self::Deliver(city) => say!(words, "rapid-why-deliver", city = name(city)),
            Self::ReadyTheBay => say!(words, "rapid-why-bay"),
            Self::Fly(Some(city)) => say!(words, "rapid-why-fly", city = name(city)),
            Self::Fly(None) => say!(words, "rapid-why-fly-on"),
            Self::FindPlanes(city) => say!(words, "rapid-why-planes", city = name(city)),
            Self::BetterDice => say!(words, "rapid-why-dice"),
            Self::WaitIn(room) => say!(words, "rapid-why-wait", room = words.room(room)),
            Self::Lend(face) => say!(words, "rapid-why-lend", face = words.face(face)),
            Self::PassOn => say!(words, "rapid-why-pass"),
            Self::Roll => say!(words, "rapid-why-roll"),
            Self::LeastHarm => say!(words, "rapid-why-harm"),
        }
    }
}
