//! What the network is told about a board whose player has finished their actions.
//!
//! Each feature is put with a rough weight, from which tuning starts. Changing one means tuning again.
//! Only the base game's roles and events have features of their own, so adding one needs no tuning.
//! The functions are inlined, and loop plainly, so that they join the network's processor-specific code.

use super::{
    Board,
    outlook::{Outlook, StationDistances},
};
use crate::{
    classic::{Event, EventSet, MAX_PLAYERS, Role},
    outbreak::{CitySet, Colour},
};

pub const FEATURES: usize = 128;
pub type Features = [f32; FEATURES];

/// Collects the features, or their starting weights.
struct FeatureWriter<const PRIORS: bool> {
    values: Features,
    next: usize,
}

impl<const PRIORS: bool> FeatureWriter<PRIORS> {
    #[inline(always)]
    fn put(&mut self, value: f32, prior: f32) {
        self.values[self.next] = if PRIORS { prior } else { value };
        self.next += 1;
    }
}

#[inline(always)]
pub fn describe<const PRIORS: bool>(
    board: &Board,
    outlook: &Outlook,
    travel: &StationDistances,
) -> Features {
    let mut writer = FeatureWriter::<PRIORS> {
        values: [0.0; FEATURES],
        next: 0,
    };
    writer.the_game(board, outlook, travel);
    writer.the_danger(board, outlook, travel);
    writer.the_cures(board, outlook, travel);
    debug_assert_eq!(writer.next, FEATURES);
    writer.values
}

#[inline(always)]
pub fn flag(holds: bool) -> f32 {
    f32::from(u8::from(holds))
}

/// Whether `role` is one of the base game's that the networks know. They take any other for an even
/// mix of those, since a seat with no role at all is nothing that they have seen.
#[inline(always)]
pub fn likeness(role: Role, known: Role) -> f32 {
    match role.is_in_base_game() {
        true => flag(role == known),
        false => 1.0 / Role::IN_BASE_GAME as f32,
    }
}

#[inline(always)]
pub fn count(cities: CitySet) -> f32 {
    f32::from(cities.len() as u8)
}

#[inline(always)]
pub fn seats(board: &Board) -> std::ops::Range<usize> {
    0..usize::from(board.pawns.count).min(MAX_PLAYERS)
}

#[inline(always)]
fn next_seat(board: &Board) -> usize {
    board.turn.active.next(board.pawns.count.into()).index()
}

/// How many other turns come between this one and the next of `seat`.
#[inline(always)]
pub fn turns_until(board: &Board, seat: usize) -> usize {
    let active = board.turn.active.index();
    seat + if seat > active {
        0
    } else {
        board.pawns.count.into()
    } - active
        - 1
}

#[inline(always)]
pub fn is_cured(board: &Board, colour: usize) -> bool {
    board.cured[Colour::CLASSIC[colour]]
}

#[inline(always)]
fn cubes_out(board: &Board, colour: usize) -> u8 {
    board.ruleset.cubes_per_colour - board.cubes.supply[colour]
}

/// The player who is nearest to a colour's cure.
#[derive(Clone, Copy)]
pub struct Collector {
    pub colour: usize,
    pub seat: usize,
    /// The cards that they lack.
    pub missing: usize,
}

/// Nearest cure first, and the cured last.
#[inline(always)]
pub fn collectors(board: &Board, outlook: &Outlook) -> [Collector; 4] {
    // Packed to sort by: cured, the cards missing, and then the collector's seat and the colour.
    let mut diseases = [u16::MAX; 4];
    for (colour, disease) in diseases.iter_mut().enumerate() {
        for seat in seats(board) {
            let cards = board.cards.hands[seat].cities() & outlook.regions[colour];
            let missing = outlook.cure_costs[seat].saturating_sub(cards.len());
            let reluctant = usize::from(board.pawns.roles[seat].card().gives_any_card);
            let cured = usize::from(is_cured(board, colour));
            let packed = cured << 9 | missing << 6 | reluctant << 5 | seat << 2 | colour;
            *disease = (*disease).min(packed as u16);
        }
    }
    for (a, b) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        (diseases[a], diseases[b]) = (diseases[a].min(diseases[b]), diseases[a].max(diseases[b]));
    }
    diseases.map(usize::from).map(|disease| Collector {
        colour: disease & 3,
        seat: disease >> 2 & 7,
        missing: disease >> 6 & 7,
    })
}

/// How well placed two players are for a share, by the actions that it takes them to meet.
const NEARNESS: [f32; 9] = [1.0, 0.8, 0.66, 0.54, 0.3, 0.22, 0.15, 0.08, 0.0];

impl<const PRIORS: bool> FeatureWriter<PRIORS> {
    #[inline(always)]
    fn the_game(&mut self, board: &Board, outlook: &Outlook, travel: &StationDistances) {
        let draws = outlook.draws;
        let mut cures = 0_u8;
        let mut eradicated = 0.0;
        let mut wanted = CitySet::EMPTY;
        for colour in 0..4 {
            cures += u8::from(is_cured(board, colour));
            eradicated += flag(is_cured(board, colour) && cubes_out(board, colour) == 0);
            if !is_cured(board, colour) {
                wanted = wanted | outlook.regions[colour];
            }
        }
        let mut cards = CitySet::EMPTY;
        let mut events = EventSet::EMPTY;
        let mut to_stations = 0_u8;
        let mut pawns = CitySet::EMPTY;
        let mut strangers = 0.0;
        for seat in seats(board) {
            cards = cards | board.cards.hands[seat].cities();
            events = events
                | board.cards.hands[seat].events()
                | board.cards.stored[seat].map_or(EventSet::EMPTY, EventSet::of);
            to_stations += travel.to_station[board.pawns.cities[seat]];
            pawns.insert(board.pawns.cities[seat]);
            strangers +=
                flag(!board.pawns.roles[seat].is_in_base_game()) / Role::IN_BASE_GAME as f32;
        }
        self.put(draws / 12.0 - 1.0, 2.5);
        self.put((5.0 - draws).max(0.0) * 0.33, -1.0);
        self.put(flag(draws == 0.0), -6.0);
        self.put((f32::from(4 * (4 - cures)) - draws).max(0.0) / 4.0, -0.3);
        self.put(outlook.epidemics[0], 0.0);
        self.put(outlook.epidemics[1], -0.1);
        self.put(outlook.epidemics[2] * 0.33 - 1.0, -0.8);
        self.put(outlook.rate / 2.0 - 1.0, -0.4);
        self.put(f32::from(board.tracks.outbreaks) / 4.0, -1.0);
        self.put(
            f32::from(board.tracks.outbreaks.saturating_sub(4)) / 2.0,
            -0.6,
        );
        for least in 1..4 {
            self.put(flag(cures >= least), 2.4);
        }
        self.put(eradicated, 0.3);
        self.put(f32::from(board.pawns.count) - 3.0, 0.0);
        self.put(flag(board.turn.skips_infections), 0.1);
        self.put(count(travel.served[1]) / 16.0, 0.2);
        self.put(count(travel.served[3]) * 0.04 - 1.0, 0.6);
        for &event in &Event::ALL[..Event::IN_BASE_GAME] {
            self.put(flag(events.contains(event)), 0.3);
        }
        for &role in &Role::ALL[..Role::IN_BASE_GAME] {
            self.put(
                flag(board.pawns.seat(role).is_some()) + strangers - 0.4,
                0.0,
            );
        }
        self.put(count(cards) / 8.0 - 1.0, 0.2);
        self.put(count(cards & wanted) / 8.0 - 1.0, 0.2);
        self.put(
            board.pawns.seat(Role::Researcher).map_or(0.0, |seat| {
                count(board.cards.hands[seat.index()].cities() & wanted) / 4.0
            }),
            0.0,
        );
        self.put(
            board.cards.hands[board.turn.active.index()]
                .len()
                .saturating_sub(5) as f32
                / 2.0,
            -0.05,
        );
        self.put(
            f32::from(to_stations) / f32::from(2 * board.pawns.count) - 1.0,
            -0.05,
        );
        self.put((f32::from(board.pawns.count) - count(pawns)) / 2.0, 0.0);
        self.put(count(pawns & cards & wanted) / 2.0, 0.02);
    }

    #[inline(always)]
    fn the_danger(&mut self, board: &Board, outlook: &Outlook, travel: &StationDistances) {
        let &Outlook {
            regions,
            soon,
            later,
            discard,
            returning,
            bottom,
            epidemics: [epidemic, ..],
            ..
        } = outlook;
        let quarantined = board
            .pawns
            .city_of(Role::QuarantineSpecialist)
            .map_or(CitySet::EMPTY, |city| travel.drives.within[city][1]);
        let awake = flag(!board.turn.skips_infections);
        let calm = awake * (1.0 - epidemic);
        let stormy = awake * epidemic * returning;
        let [mut infected, mut two, mut full] = [CitySet::EMPTY; 3];
        let mut cubes = [0_u16; 2];
        let mut low = 0_u16;
        let mut lowest = 0_u8;
        let mut nearly_gone = 0.0;
        for (colour, region) in regions.into_iter().enumerate() {
            // A card adds only its city's own colour.
            let [ones, twos, threes] = board.cubes.stacks[colour];
            let supply = board.cubes.supply[colour];
            infected = infected | ones & region;
            two = two | (twos - threes) & region;
            full = full | threes & region;
            cubes[usize::from(is_cured(board, colour))] += u16::from(cubes_out(board, colour));
            low += u16::from(12_u8.saturating_sub(supply)).pow(2);
            lowest += 5_u8.saturating_sub(supply);
            nearly_gone += flag(is_cured(board, colour) && (1..=3).contains(&ones.len()));
        }
        // Each full city's chance of coming up, times the size of its chain.
        let [
            mut outbreaks,
            mut chains,
            mut later_chains,
            mut pairs,
            mut short,
        ] = [0.0; 5];
        let map = board.ruleset.map;
        for city in full {
            let colour = map.colour(city) as usize;
            let links = board.links.neighbours(map, city);
            let one = CitySet::of(city);
            let stacks = &board.cubes.stacks[colour];
            let size = count(links & stacks[2]) + 0.25 * count(links & (stacks[1] - stacks[2]));
            let chance = calm * soon.expected(one - quarantined)
                + stormy * count(one & (discard - quarantined));
            outbreaks += chance;
            chains += chance * size;
            later_chains += later.expected(one) * size;
            pairs += size;
            short += chance
                * flag(count(links) * (1.0 + size) + 1.0 >= f32::from(board.cubes.supply[colour]));
        }
        let next = next_seat(board);
        let mut covered = CitySet::EMPTY;
        for seat in seats(board) {
            covered = covered | travel.reach(board.pawns.cities[seat], 2);
        }
        let medic = board
            .pawns
            .city_of(Role::Medic)
            .map_or(CitySet::EMPTY, |city| travel.reach(city, 2));
        self.put(outbreaks * 2.0, -0.35);
        self.put(chains * 2.0, -0.3);
        self.put(
            (outbreaks + chains) * f32::from(board.tracks.outbreaks.saturating_sub(3)) / 2.0,
            -0.3,
        );
        self.put(short * 2.0, -0.8);
        self.put(later.expected(full), -0.15);
        self.put(later_chains, -0.1);
        self.put(
            later.expected(full - travel.reach(board.pawns.cities[next], 3)),
            -0.1,
        );
        self.put(later.expected(full - covered), -0.1);
        self.put(awake * soon.expected(two - quarantined), -0.12);
        self.put(later.expected(two) / 2.0, -0.1);
        self.put(count(full & discard) / 2.0, -0.25);
        self.put(count(two & discard) * 0.33, -0.12);
        self.put(count(full) * 0.33, -0.3);
        self.put(count(two) / 4.0, -0.2);
        self.put(pairs * 0.33, -0.15);
        self.put(count(full - covered) / 2.0, -0.08);
        self.put(count((full | two) & medic) * 0.33, 0.05);
        self.put(count(quarantined & (full | two)) / 2.0, 0.03);
        self.put(
            count(infected & bottom) / count(bottom).max(1.0) * 4.0,
            -0.1,
        );
        self.put(f32::from(cubes[0]) * 0.08 - 1.5, -0.4);
        self.put(f32::from(cubes[1]) * 0.08, -0.3);
        self.put(f32::from(low) * 0.02, -0.6);
        self.put(f32::from(lowest) * 0.33, -0.5);
        self.put(nearly_gone, 0.05);
    }

    /// The diseases are told nearest cure first, so that what is learnt of one colour serves for all.
    #[inline(always)]
    fn the_cures(&mut self, board: &Board, outlook: &Outlook, travel: &StationDistances) {
        let regions = &outlook.regions;
        let fewest = outlook.cheapest_cure as f32;
        let [mut scarce, mut hopeless, mut doubled] = [0.0; 3];
        let mut busy = 0_u8;
        for collector in collectors(board, outlook) {
            let Collector {
                colour,
                seat,
                missing,
            } = collector;
            let cured = is_cured(board, colour);
            let here = board.pawns.cities[seat];
            let region = regions[colour];
            let live = flag(!cured);
            let mut offered = 0.0;
            let mut second = 0.0_f32;
            let mut meetings = [0.0_f32; 2];
            for giver in seats(board) {
                if giver == seat || cured {
                    continue;
                }
                let cards = board.cards.hands[giver].cities() & region;
                let there = board.pawns.cities[giver];
                offered += count(cards);
                second = second.max(count(cards));
                for card in if missing > 0 { cards } else { CitySet::EMPTY } {
                    let (one, other) = if board.pawns.roles[giver].card().gives_any_card {
                        (0, travel.between(there, here))
                    } else {
                        (travel.between(there, card), travel.between(here, card))
                    };
                    let nearness = NEARNESS[usize::from(one + other).min(8)]
                        * if one.min(other) == 0 { 1.0 } else { 0.55 };
                    meetings = if nearness > meetings[0] {
                        [nearness, meetings[0]]
                    } else if nearness > meetings[1] {
                        [meetings[0], nearness]
                    } else {
                        meetings
                    };
                }
            }
            let spare =
                outlook.cards[colour] + offered + count(board.cards.hands[seat].cities() & region)
                    - fewest;
            let shortfall = (4.0 - spare).max(0.0);
            scarce += live * (shortfall * shortfall) / 16.0;
            hopeless += live * flag(spare < 0.0);
            doubled += live * flag(busy >> seat & 1 == 1);
            busy |= 1 << seat;
            let to_station = travel.to_station[here];
            let wait = turns_until(board, seat) as f32;
            for (most, prior) in [(0, 0.7), (1, 0.45), (2, 0.3), (3, 0.15)] {
                self.put(live * flag(missing <= most), prior);
            }
            self.put(offered.min(missing as f32) / 2.0, 0.15);
            self.put(second / 2.0, 0.08);
            self.put(meetings[0], 0.12);
            self.put(
                meetings[0] * flag(missing == 1) + meetings[1] * flag(missing == 2),
                0.25,
            );
            self.put(meetings[1] * flag(missing > 1), 0.05);
            self.put(
                live * flag(missing <= 1) * f32::from(to_station) * 0.33,
                -0.1,
            );
            self.put(
                live * flag(missing == 0) * (flag(to_station > 3) + wait * 0.17),
                -0.25,
            );
            self.put(
                live * outlook.cards[colour] * 2.0 / (outlook.draws + 1.0),
                0.0,
            );
            self.put(f32::from(cubes_out(board, colour)) * 0.1 - 0.8, 0.0);
            self.put(
                live * flag(missing <= 2) * (outlook.draws - wait).clamp(0.0, 6.0) * 0.17,
                0.0,
            );
            self.put(
                live * board.cards.hands[seat].len().saturating_sub(5) as f32 / 2.0,
                0.0,
            );
        }
        self.put(scarce, -0.8);
        self.put(hopeless, -8.0);
        // One hand cannot hold two sets.
        self.put(doubled / 2.0, -0.05);
        for role in [
            Role::Dispatcher,
            Role::Medic,
            Role::OperationsExpert,
            Role::Researcher,
        ] {
            self.put(likeness(board.pawns.roles[next_seat(board)], role), 0.0);
        }
    }
}
