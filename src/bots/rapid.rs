//! The players of Rapid Response. The sensible one makes only gestures that are one click each.

use super::{Bot, Tally};
use crate::{
    engine::{Chance, fill_seats},
    rapid::{
        City, Crates, Face, Gesture, Handful, Level, Move, Phase, Rapid, Role, Room, Scenario,
        Supply, View, WrittenPlayer, legal_moves,
    },
    storage::Record,
};

/// The conditions of a simulated game.
#[derive(Clone, Copy)]
pub struct Conditions {
    pub level: Level,
    pub players: usize,
    pub crises: bool,
    /// What each click is charged, in tenths of a second: time to look, talk, decide and click.
    pub click: u16,
}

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

/// The chance of `hits` or more among `dice` that each hit with `chance`.
fn at_least(hits: u8, dice: u8, chance: f32) -> f32 {
    match (hits, dice) {
        (0, _) => 1.0,
        (_, 0) => 0.0,
        _ => {
            chance * at_least(hits - 1, dice - 1, chance)
                + (1.0 - chance) * at_least(hits, dice - 1, chance)
        }
    }
}

fn is_safe(view: &View, dice: u8) -> bool {
    let risk = at_least(
        view.kit.waste - view.waste,
        dice,
        view.kit.circled.len() as f32 / 6.0,
    );
    risk <= if view.tokens == 0 { 0.2 } else { 0.04 }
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

/// Plays a new game to its end, with dealt roles.
pub fn play(
    seed: u64,
    Conditions {
        level,
        players,
        crises,
        click,
    }: Conditions,
    bot: Bot,
) -> (Record<Rapid>, Tally) {
    let players = fill_seats(seed, &Role::ALL, &vec![None; players])
        .into_iter()
        .map(|role| WrittenPlayer::new(role, None));
    let setup = Scenario {
        crises: crises.then_some(true),
        ..Scenario::dealt(seed, level, players.collect())
    };
    let mut record = Record::<Rapid>::new(setup).expect("a dealt game is sound");
    let history = &mut record.history;
    let mut chance = Chance::before_the_game(!seed);
    let mut clicks = 0;
    let mut turns = std::collections::BTreeMap::new();
    let mut decisions = 0;
    while history.outcome().is_none() {
        let view = history.view();
        let moves = match bot {
            Bot::Quick | Bot::Strong => view
                .plan(gesture(&view), Handful::default())
                .expect("a player picks possible gestures"),
            Bot::Random => {
                let legal: Vec<_> = legal_moves(&view)
                    .into_iter()
                    .filter(|&chosen| chosen != Move::Clock(0))
                    .collect();
                vec![legal[chance.below(legal.len())]]
            }
        };
        // The clock is stopped for a crisis.
        let reading = (view.phase() != Some(Phase::Crisis))
            .then(|| view.turn.time_left.saturating_sub(click));
        let moves = if reading == Some(0) {
            Vec::new()
        } else {
            moves
        };
        history
            .play_all(
                &reading
                    .map(Move::Clock)
                    .into_iter()
                    .chain(moves.iter().copied())
                    .collect::<Vec<_>>(),
            )
            .expect("a player picks legal moves");
        clicks += u32::from(!moves.is_empty() && reading.is_some());
        decisions += moves.len();
        if moves == [Move::End] {
            *turns.entry(std::mem::take(&mut clicks)).or_default() += 1;
        }
    }
    let tally = Tally {
        clicks: turns,
        ..Tally::of_game(history.outcome(), decisions)
    };
    (record, tally)
}
