//! What the network is told of the table. None of it names a city, so it fits any board. A change
//! here needs `cargo tune express`.

use super::Eve;
use crate::{
    bots::layers,
    express::{ACTIONS_PER_TURN, CUBES_PER_COLOUR, LAST_OUTBREAK, Level, View},
    outbreak::{City, CitySet, Colour, FULL, Map, PerCity, PerColour},
};

pub const FEATURES: usize = 864;

type Inputs = layers::Inputs<FEATURES>;

/// Where the cubes of one colour are.
#[derive(Clone, Copy, Default)]
struct Stock {
    held: CitySet,
    full: CitySet,
    out: u8,
}

impl Stock {
    fn of(view: &View, colour: Colour) -> Self {
        let (mut stock, cubes) = (Self::default(), &view.cubes[colour]);
        if !Colour::EXPRESS.contains(&colour) {
            return stock;
        }
        for city in view.board.map.cities() {
            let only_if = |is_so| {
                if is_so {
                    CitySet::of(city)
                } else {
                    CitySet::EMPTY
                }
            };
            stock.held = stock.held | only_if(cubes[city] > 0);
            stock.full = stock.full | only_if(cubes[city] == FULL);
            stock.out += cubes[city];
        }
        stock
    }
}

/// With the chance that no roll loses the game by itself, which the chance of winning cannot exceed.
#[inline]
pub fn describe(eve: &Eve) -> ([f32; FEATURES], f32) {
    let mut inputs = Inputs::default();
    let stock = PerColour::from_fn(|colour| Stock::of(&eve.view, colour));
    describe_the_race(&mut inputs, eve);
    let survival = describe_the_cubes(&mut inputs, eve, &stock);
    describe_the_pawn(&mut inputs, &eve.view);
    describe_the_tracks(&mut inputs, &eve.view, &stock);
    describe_the_rounds(&mut inputs, &eve.view, &stock);
    (inputs.values, survival)
}

/// The cures against the infection track.
fn describe_the_race(inputs: &mut Inputs, eve: &Eve) {
    let (view, board) = (&eve.view, eve.view.board);
    let standard = u8::from(view.level == Level::Standard);
    let to_go = |colour| {
        if view.cured[colour] {
            0
        } else {
            1 + board.cure - view.research[colour]
        }
    };
    let mut to_go = Colour::EXPRESS.map(to_go);
    to_go.sort_unstable();
    let cures = to_go.iter().filter(|&&points| points == 0).count() as u8;
    let points: u8 = to_go.iter().map(|points| points.saturating_sub(1)).sum();
    let spaces = board.death() - view.marker;
    inputs.one_of([(standard, 2), (view.outbreaks, LAST_OUTBREAK)]);
    inputs.one_of([(eve.epidemic.into(), 2), (eve.rate(), 6)]);
    inputs.one_of([(board.next_icon(view.marker) - view.marker, 5)]);
    inputs.one_of([(spaces, 17)]);
    inputs.one_of([(standard, 2), (points, 21)]);
    inputs.one_of([(points / 3, 6), (spaces / 3, 6)]);
    inputs.one_of([(standard, 2), (cures, 4)]);
    inputs.one_of([(view.points() * standard, 8)]);
    for points in to_go {
        inputs.one_of([(points, 7)]);
    }
    inputs.amount(f32::from(points) / 8.0);
    inputs.amount(f32::from(spaces) / 8.0);
}

/// The outbreaks if `city` has one, and about how many cubes they place.
fn chain(map: &Map, city: City, full: CitySet) -> (u8, u8) {
    let (mut broken, mut fresh, mut cubes) = (CitySet::of(city), CitySet::of(city), 0);
    while let Some(next) = fresh.first() {
        let links = map.neighbours(next) - broken;
        cubes += (links - full).len();
        fresh = fresh.without(next) | (links & full);
        broken = broken | fresh;
    }
    (broken.len() as u8, cubes as u8)
}

fn describe_the_cubes(inputs: &mut Inputs, eve: &Eve, stock: &PerColour<Stock>) -> f32 {
    let (view, map) = (&eve.view, eve.view.board.map);
    let away = &map.distances().between[view.pawn];
    let outbreaks_left = LAST_OUTBREAK - view.outbreaks;
    let supplies = inputs.table([3, CUBES_PER_COLOUR + 1]);
    let stacks = inputs.table([2, FULL, 2, 6]);
    let scarce_stacks = inputs.table([FULL, 4, 5]);
    let chains = inputs.table([FULL, 3, 3]);
    let margins = inputs.table([FULL, 7]);
    let fatal_stacks = inputs.table([2, 2, 5]);
    let last_cubes = inputs.table([2, 7, 4]);
    // The rolls that would lose the game, as an infection and as an epidemic.
    let (mut fatal, mut fatal_epidemics, mut infected) = (0_u8, 0_u8, 0_u8);
    let mut left = [0; 4];
    for (colour, left) in Colour::EXPRESS.into_iter().zip(&mut left) {
        let cubes = &view.cubes[colour];
        let Stock { held, full, out } = stock[colour];
        let (supply, cured) = (CUBES_PER_COLOUR - out, view.cured[colour]);
        let is_near = view.research[colour] + 1 >= view.board.cure;
        *left = supply;
        inputs.count(supplies, [if cured { 2 } else { is_near.into() }, supply]);
        if view.level == Level::Introductory && (cured || is_near) {
            let furthest = held.iter().map(|city| away[city]).max().unwrap_or(0);
            inputs.count(last_cubes, [cured.into(), out, furthest]);
        }
        // Dice add only a city's own colour.
        let open = map.cities_of(colour) - view.turn.quarantine.into_iter().collect();
        fatal += if supply == 0 {
            (open - full).len() as u8
        } else {
            0
        };
        fatal_epidemics += if supply < FULL {
            (open - held).len() as u8
        } else {
            0
        };
        for city in held {
            let (stack, is_open) = (cubes[city] - 1, open.contains(city));
            inputs.count(stacks, [is_open.into(), stack, cured.into(), away[city]]);
            inputs.count(
                scarce_stacks,
                [stack, supply.saturating_sub(1) / 2, away[city]],
            );
            if !is_open {
                continue;
            }
            let (outbreaks, spilt) = chain(map, city, full);
            let needed = spilt + FULL - cubes[city];
            let is_fatal = outbreaks >= outbreaks_left || needed > supply;
            inputs.count(
                chains,
                [
                    stack,
                    outbreaks - 1,
                    outbreaks_left.saturating_sub(outbreaks),
                ],
            );
            inputs.count(margins, [stack, (supply + 1).saturating_sub(needed)]);
            if stack > 0 {
                inputs.count(fatal_stacks, [is_fatal.into(), stack - 1, away[city]]);
            }
            infected += 1;
            fatal += u8::from(is_fatal && full.contains(city));
            fatal_epidemics += u8::from(is_fatal);
        }
    }
    left.sort_unstable();
    inputs.one_of([(left[0], 10)]);
    inputs.one_of([(left[1], 10)]);
    inputs.amount(f32::from(fatal) * f32::from(eve.rate()) / 6.0);
    let is_close = view.board.next_icon(view.marker) - view.marker == 1;
    for when in [true, eve.epidemic, is_close] {
        inputs.amount(f32::from(when) * f32::from(fatal_epidemics) / 4.0);
        inputs.amount(f32::from(when) * f32::from(infected) / 8.0);
    }
    let epidemic = eve.epidemic.then_some(fatal_epidemics);
    let rolls = (0..eve.rate()).map(|_| fatal).chain(epidemic);
    rolls
        .map(|fatal| 1.0 - f32::from(fatal) / map.cities().len() as f32)
        .product()
}

fn describe_the_pawn(inputs: &mut Inputs, view: &View) {
    let distances = view.board.map.distances();
    for within in &distances.within[view.pawn][1..] {
        inputs.amount(within.len() as f32 / 8.0);
    }
    inputs.one_of([(distances.between[view.pawn][view.board.home], 6)]);
}

/// The cap makes the two leading tracks matter together. Without it, a disease can be eradicated.
fn describe_the_tracks(inputs: &mut Inputs, view: &View, stock: &PerColour<Stock>) {
    let to_go = |colour| match view.cured[colour] {
        true => u8::MAX,
        false => view.board.cure - view.research[colour],
    };
    let eradications = inputs.table([7, 7]);
    if view.level == Level::Introductory {
        for colour in Colour::EXPRESS {
            inputs.count(eradications, [to_go(colour), stock[colour].out]);
        }
    }
    let mut to_go = Colour::EXPRESS.map(to_go);
    to_go.sort_unstable();
    let cures = to_go.iter().filter(|&&points| points == u8::MAX).count() as u8;
    let standard = u8::from(view.level == Level::Standard);
    inputs.one_of([(standard, 2), (cures, 3), (to_go[0], 6), (to_go[1], 6)]);
}

/// How much walking the cubes will take.
fn describe_the_rounds(inputs: &mut Inputs, view: &View, stock: &PerColour<Stock>) {
    let map = view.board.map;
    let (between, within) = (&map.distances().between, &map.distances().within);
    let away = &between[view.pawn];
    let nearest_cubes = inputs.table([7, 5]);
    let (mut all, mut held) = (PerCity::<u8>::default(), CitySet::EMPTY);
    for colour in Colour::EXPRESS {
        let mut nearest = u8::MAX;
        for city in stock[colour].held {
            all[city] += view.cubes[colour][city];
            held.insert(city);
            nearest = nearest.min(away[city]);
        }
        inputs.count(
            nearest_cubes,
            [CUBES_PER_COLOUR - stock[colour].out, nearest],
        );
    }
    let (outposts, clusters) = (inputs.table([FULL, 4]), inputs.table([FULL, 6, 2]));
    // What one turn with no role could do: the cubes taken, and the tall stacks lowered.
    let (mut haul, mut lowered) = (0, 0);
    for city in held {
        let stack = all[city];
        let near = within[city][2].len() as u8;
        inputs.count(outposts, [stack - 1, near.saturating_sub(4) / 3]);
        let beside = (map.neighbours(city) & held).iter().map(|other| all[other]);
        inputs.count(clusters, [stack - 1, beside.sum(), (away[city] > 2).into()]);
        let actions = ACTIONS_PER_TURN.saturating_sub(away[city]);
        if actions == 0 {
            continue;
        }
        haul = haul.max(stack.min(actions));
        lowered = lowered.max(u8::from(stack > 1));
        for next in held.without(city) {
            let left = actions.saturating_sub(between[city][next]);
            if left >= 2 {
                haul = haul.max(left.min(stack + all[next]));
                lowered = lowered.max(u8::from(stack > 1) + u8::from(all[next] > 1));
            }
        }
    }
    inputs.one_of([(haul, 5), (lowered, 3)]);
}
