//! The sensible player, which goes by rules of thumb.

use crate::rapid::{
    City, Crates, Face, Gesture, Handful, Move, Phase, Role, Room, Supply, View, at_least,
    legal_moves,
};

/// What the team is working towards.
struct Aims {
    city: Option<City>,
    /// Missing for that city, and for the next after it.
    first: Crates,
    second: Crates,
}

impl Aims {
    fn of(view: &View) -> Self {
        let effort = |from: City, city: &City| {
            (
                from.distance(*city) + 2 * view.needs(*city).without(view.bay).len(),
                *city,
            )
        };
        let city = view
            .face_up
            .into_iter()
            .min_by_key(|city| effort(view.plane, city));
        let next = view
            .face_up
            .into_iter()
            .filter(|&other| Some(other) != city)
            .min_by_key(|other| effort(city.unwrap_or_default(), other));
        let needed = city.map(|city| view.needs(city)).unwrap_or_default();
        // With no second city in sight, one of everything is the best guess.
        let later = next.map_or(
            Supply::ALL.into_iter().filter(|_| view.deck > 0).collect(),
            |next| view.needs(next),
        );
        Self {
            city,
            first: needed.without(view.bay),
            second: later.without(view.bay.without(needed)),
        }
    }
}

fn is_safe(view: &View, dice: u8) -> bool {
    view.chance_of_waste(view.kit.waste - view.waste, dice)
        <= if view.tokens == 0 { 0.2 } else { 0.04 }
}

/// The spaces worth filling in a room, and what activating it then is worth.
fn goal(view: &View, aims: &Aims, room: Room) -> (u8, f32) {
    let spaces = view.kit.spaces(room);
    let rewards = view.kit.room(room).rewards;
    let Some(supply) = room.supply() else {
        return match room {
            Room::CargoBay => (
                spaces,
                if aims.city.is_some() && aims.first.is_empty() {
                    6.0
                } else {
                    0.3
                },
            ),
            _ if view.waste + 3 >= view.kit.waste => (spaces - 1, 7.0),
            _ => (
                spaces,
                f32::from(u16::from(view.waste.saturating_sub(2)).pow(2)) * 0.2,
            ),
        };
    };
    let first = aims.first[supply];
    let wanted = (aims.first[supply] + aims.second[supply]).min(view.stock(supply));
    let fits = (view.kit.bay - view.bay.len()).saturating_sub(aims.first.len() - first);
    let wanted = wanted.min(fits.max(first));
    let enough = view
        .kit
        .group_ends(room)
        .find(|&end| rewards[usize::from(end)] >= wanted.max(1))
        .unwrap_or(spaces);
    let worth = if first > 0 {
        3.5 + f32::from(first)
    } else {
        0.0
    } + 1.3 * f32::from(wanted - first.min(wanted));
    // Dice in a room that nobody needs are worth freeing.
    (enough, worth.max(0.25 * f32::from(view.filled(room))))
}

fn is_ripe(view: &View, aims: &Aims, room: Room) -> bool {
    let safe = room.supply().is_none() || is_safe(view, view.waste_dice(room));
    let starved = view.seats().map(|seat| view.locked(seat)).sum::<u8>() * 2
        > view.players.len() as u8 * view.kit.dice;
    let (enough, worth) = goal(view, aims, room);
    let serves = room
        .supply()
        .is_some_and(|supply| (1..=view.reward(room)).contains(&aims.first[supply]));
    view.check_activation(room, Crates::default()).is_ok()
        && safe
        && (view.filled(room) >= enough && worth > 0.0 || starved || serves)
}

/// What going to work in `room` is likely to bring, with the rerolls that are left.
fn prospect(view: &View, aims: &Aims, room: Room) -> f32 {
    let (enough, worth) = goal(view, aims, room);
    let start = view.filled_for_assigning(room);
    let walk = view.walking_cost(room);
    let Some(free) = view.usable().len().checked_sub(walk) else {
        return 0.0;
    };
    if is_ripe(view, aims, room) {
        return worth * 0.6 + 0.5 - 0.3 * f32::from(walk);
    }
    let faces: Handful = view.faces(view.usable()).collect();
    let fitting = |face| match room {
        Room::Recycling => faces.count(face).min(1) * u8::from(view.takes(room, face)),
        _ => {
            faces.count(face)
                * u8::from(
                    view.takes(room, face) || face == Face::Plane && view.plays(Role::Engineer),
                )
        }
    };
    let held: u8 = Face::ALL.map(fitting).iter().sum();
    let per_roll = if room == Room::Recycling {
        0.25
    } else {
        1.0 / 6.0
    };
    let junk = view.of_no_use_for(room).len();
    let chance = 1.0 - libm::powf(1.0 - per_roll, view.turn.rerolls.into());
    let progress =
        |filled: u8| worth * libm::powf(f32::from(filled.min(enough)) / f32::from(enough), 1.3);
    let mut filled = start;
    let mut expected = 0.0;
    while let Some(size) = view
        .group_after(room, filled)
        .filter(|size| filled < enough && filled + size - start <= free)
    {
        let before = if filled == start {
            view.filled(room)
        } else {
            filled
        };
        filled += size;
        expected += (progress(filled) - progress(before))
            * at_least((filled - start).saturating_sub(held), junk, chance);
    }
    expected * (1.0 - 0.06 * f32::from(walk))
}

/// The sensible player's next click.
pub fn gesture(view: &View) -> Gesture {
    let aims = Aims::of(view);
    match view.phase() {
        Some(Phase::Actions) => act(view, &aims),
        Some(Phase::Crisis) => {
            let loss = |chosen: &Move| match *chosen {
                Move::Spill(supply) => aims.city.map_or(0, |city| {
                    u8::from(view.needs(city)[supply] >= view.bay[supply])
                }),
                Move::Evacuate(to) => view
                    .face_up
                    .iter()
                    .map(|&city| to.distance(city))
                    .min()
                    .unwrap_or(0),
                Move::Forgo(face) => view.hand.count(face),
                _ => 0,
            };
            Gesture::Make(
                legal_moves(view)
                    .into_iter()
                    .min_by_key(loss)
                    .unwrap_or(Move::End),
            )
        }
        _ => Gesture::Make(Move::Roll),
    }
}

fn act(view: &View, aims: &Aims) -> Gesture {
    let here = view.active().room;
    let can = |gesture: &Gesture| view.plan(*gesture, Handful::default()).is_ok();
    let best = |score: &dyn Fn(Room) -> f32| {
        Room::ALL
            .into_iter()
            .map(|room| (score(room), room))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .unwrap_or_default()
    };
    let (promise, job) = best(&|room| prospect(view, aims, room));
    let enough = goal(view, aims, job).0;
    let flight = aims.city.map_or(0, |city| view.flying_cost(city));
    let worthwhile = promise > 0.25;
    // With the crates aboard, nothing matters more than getting there.
    let hunting_planes =
        flight > view.hand.count(Face::Plane) && (aims.first.is_empty() || !worthwhile);
    let fill = Gesture::Fill(job, enough);
    let placed: u8 = view
        .plan(fill, Handful::default())
        .unwrap_or_default()
        .iter()
        .map(|chosen| {
            if let Move::Assign(dice) = chosen {
                dice.len()
            } else {
                0
            }
        })
        .sum();
    let short = view.filled_for_assigning(job) + placed < enough;
    let (_, next_job) = best(&|room| {
        goal(view, aims, room).1 * (1.0 + 0.2 * f32::from(view.filled(room)))
            / (1.0 + 0.1 * f32::from(view.walking_cost(room)))
    });
    let nearer = Room::ALL
        .into_iter()
        .filter(|&room| view.walking_cost(room) <= view.usable().len())
        .min_by_key(|&room| (view.kit.distance(room, next_job), view.walking_cost(room)));
    let gift = view
        .hand
        .own()
        .find(|&face| face == Face::Plane || view.takes(next_job, face));
    let wishes = [
        is_ripe(view, aims, here).then_some(Gesture::Activate(here)),
        hunting_planes.then_some(Gesture::RerollFor(Room::CargoBay)),
        (worthwhile && short).then_some(Gesture::RerollFor(job)),
        aims.city.map(Gesture::Fly),
        (worthwhile && is_ripe(view, aims, job)).then_some(Gesture::Activate(job)),
        (worthwhile && view.filled(job) < enough).then_some(fill),
        gift.map(|face| Gesture::Make(Move::Leave(face))),
        nearer
            .filter(|&room| {
                view.kit.distance(here, next_job) > 1 + view.kit.distance(room, next_job)
            })
            .map(Gesture::Walk),
    ];
    wishes
        .into_iter()
        .flatten()
        .find(can)
        .unwrap_or(Gesture::Make(Move::End))
}
