//! What the network is told about a board whose player has finished their actions.
//!
//! Each feature is put with a rough weight, from which tuning starts. Changing one means tuning again.
//! The functions are inlined, and loop plainly, so that they join the network's processor-specific code.

use super::{
    Board,
    outlook::{Outlook, Roads},
};
use crate::{
    classic::{CUBES_PER_COLOUR, Event, Role},
    outbreak::CitySet,
};

pub const FEATURES: usize = 128;
pub type Features = [f32; FEATURES];

/// Collects the features, or their starting weights.
struct Sheet<const PRIORS: bool> {
    values: Features,
    next: usize,
}

impl<const PRIORS: bool> Sheet<PRIORS> {
    #[inline(always)]
    fn put(&mut self, value: f32, prior: f32) {
        self.values[self.next] = if PRIORS { prior } else { value };
        self.next += 1;
    }
}

#[inline(always)]
pub fn describe<const PRIORS: bool>(board: &Board, outlook: &Outlook, roads: &Roads) -> Features {
    let mut sheet = Sheet::<PRIORS> {
        values: [0.0; FEATURES],
        next: 0,
    };
    sheet.the_game(board, outlook, roads);
    sheet.the_danger(board, outlook, roads);
    sheet.the_cures(board, outlook, roads);
    debug_assert_eq!(sheet.next, FEATURES);
    sheet.values
}

#[inline(always)]
fn flag(holds: bool) -> f32 {
    f32::from(u8::from(holds))
}

#[inline(always)]
fn count(cities: CitySet) -> f32 {
    f32::from(cities.len() as u8)
}

/// How well placed two players are for a share, by the actions that it takes them to meet.
const NEARNESS: [f32; 9] = [1.0, 0.8, 0.66, 0.54, 0.3, 0.22, 0.15, 0.08, 0.0];

impl<const PRIORS: bool> Sheet<PRIORS> {
    #[inline(always)]
    fn the_game(&mut self, board: &Board, outlook: &Outlook, roads: &Roads) {
        let (draws, mut cures, mut eradicated, mut wanted) =
            (outlook.draws, 0_u8, 0.0, CitySet::EMPTY);
        for colour in 0..4 {
            (cures, eradicated) = (
                cures + u8::from(board.cured[colour]),
                eradicated + flag(board.is_eradicated(colour)),
            );
            if !board.cured[colour] {
                wanted = wanted | outlook.atlas.regions[colour];
            }
        }
        let (mut cards, mut events, mut to_stations, mut pawns) = (
            CitySet::EMPTY,
            board.stored.map_or(0_u8, |event| 1 << event as u8),
            0_u8,
            CitySet::EMPTY,
        );
        for seat in board.everyone() {
            (cards, events) = (
                cards | board.hands[seat].cities(),
                events | board.hands[seat].event_bits(),
            );
            (to_stations, pawns) = (
                to_stations + roads.to_station[board.cities[seat]],
                pawns.with(board.cities[seat]),
            );
        }
        self.put(draws / 12.0 - 1.0, 2.5);
        self.put((5.0 - draws).max(0.0) * 0.33, -1.0);
        self.put(flag(draws == 0.0), -6.0);
        self.put((f32::from(4 * (4 - cures)) - draws).max(0.0) / 4.0, -0.3);
        self.put(outlook.epidemics[0], 0.0);
        self.put(outlook.epidemics[1], -0.1);
        self.put(outlook.epidemics[2] * 0.33 - 1.0, -0.8);
        self.put(outlook.rate / 2.0 - 1.0, -0.4);
        self.put(f32::from(board.outbreaks) / 4.0, -1.0);
        self.put(f32::from(board.outbreaks.saturating_sub(4)) / 2.0, -0.6);
        for least in 1..4 {
            self.put(flag(cures >= least), 2.4);
        }
        self.put(eradicated, 0.3);
        self.put(f32::from(board.players) - 3.0, 0.0);
        self.put(flag(board.quiet_night), 0.1);
        self.put(count(roads.served[1]) / 16.0, 0.2);
        self.put(count(roads.served[3]) * 0.04 - 1.0, 0.6);
        for event in Event::ALL {
            self.put(flag(events >> event as u8 & 1 == 1), 0.3);
        }
        for role in Role::ALL {
            self.put(flag(board.seat(role).is_some()) - 0.4, 0.0);
        }
        self.put(count(cards) / 8.0 - 1.0, 0.2);
        self.put(count(cards & wanted) / 8.0 - 1.0, 0.2);
        self.put(
            board
                .seat(Role::Researcher)
                .map_or(0.0, |seat| count(board.hands[seat].cities() & wanted) / 4.0),
            0.0,
        );
        self.put(
            board.hands[usize::from(board.active)]
                .len()
                .saturating_sub(5) as f32
                / 2.0,
            -0.05,
        );
        self.put(
            f32::from(to_stations) / f32::from(2 * board.players) - 1.0,
            -0.05,
        );
        self.put((f32::from(board.players) - count(pawns)) / 2.0, 0.0);
        self.put(count(pawns & cards & wanted) / 2.0, 0.02);
    }

    #[inline(always)]
    fn the_danger(&mut self, board: &Board, outlook: &Outlook, roads: &Roads) {
        let &Outlook {
            atlas,
            soon,
            later,
            discard,
            returning,
            bottom,
            epidemics: [epidemic, ..],
            ..
        } = outlook;
        let quarantined = board
            .seat(Role::QuarantineSpecialist)
            .map_or(CitySet::EMPTY, |seat| atlas.within[board.cities[seat]][1]);
        let awake = flag(!board.quiet_night);
        let (calm, stormy) = (awake * (1.0 - epidemic), awake * epidemic * returning);
        let (mut infected, mut two, mut full) = (CitySet::EMPTY, CitySet::EMPTY, CitySet::EMPTY);
        let (mut cubes, mut low, mut lowest, mut nearly_gone) = ([0_u8; 2], 0_u16, 0_u8, 0.0);
        for colour in 0..4 {
            // A card adds only its city's own colour.
            let ([ones, twos, threes], region, supply) = (
                board.stacks[colour],
                atlas.regions[colour],
                board.supply[colour],
            );
            (infected, two, full) = (
                infected | ones & region,
                two | (twos - threes) & region,
                full | threes & region,
            );
            cubes[usize::from(board.cured[colour])] += CUBES_PER_COLOUR - supply;
            (low, lowest) = (
                low + u16::from(12_u8.saturating_sub(supply)).pow(2),
                lowest + 5_u8.saturating_sub(supply),
            );
            nearly_gone += flag(board.cured[colour] && (1..=3).contains(&ones.len()));
        }
        // Each full city's chance of coming up, times the size of its chain.
        let (mut outbreaks, mut chains, mut later_chains, mut pairs, mut short) =
            (0.0, 0.0, 0.0, 0.0, 0.0);
        for city in full {
            let (colour, links, one) = (
                atlas.colour(city),
                atlas.map.neighbours(city),
                CitySet::of(city),
            );
            let stacks = &board.stacks[colour];
            let size = count(links & stacks[2]) + 0.25 * count(links & (stacks[1] - stacks[2]));
            let chance = calm * soon.expected(one - quarantined)
                + stormy * count(one & (discard - quarantined));
            (outbreaks, chains, later_chains, pairs) = (
                outbreaks + chance,
                chains + chance * size,
                later_chains + later.expected(one) * size,
                pairs + size,
            );
            short +=
                chance * flag(count(links) * (1.0 + size) + 1.0 >= f32::from(board.supply[colour]));
        }
        let (next, mut covered) = (usize::from(board.after(board.active)), CitySet::EMPTY);
        for seat in board.everyone() {
            covered = covered | roads.reach(board.cities[seat], 2);
        }
        let medic = board
            .seat(Role::Medic)
            .map_or(CitySet::EMPTY, |seat| roads.reach(board.cities[seat], 2));
        self.put(outbreaks * 2.0, -0.35);
        self.put(chains * 2.0, -0.3);
        self.put(
            (outbreaks + chains) * f32::from(board.outbreaks.saturating_sub(3)) / 2.0,
            -0.3,
        );
        self.put(short * 2.0, -0.8);
        self.put(later.expected(full), -0.15);
        self.put(later_chains, -0.1);
        self.put(
            later.expected(full - roads.reach(board.cities[next], 3)),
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
    fn the_cures(&mut self, board: &Board, outlook: &Outlook, roads: &Roads) {
        let regions = &outlook.atlas.regions;
        // Packed to sort by: cured, the cards missing, and then the collector's seat and the colour.
        let mut diseases = [u16::MAX; 4];
        for (colour, disease) in diseases.iter_mut().enumerate() {
            for seat in board.everyone() {
                let missing = board.roles[seat]
                    .cards_to_cure()
                    .saturating_sub((board.hands[seat].cities() & regions[colour]).len());
                let reluctant = usize::from(board.roles[seat] == Role::Researcher);
                *disease = (*disease).min(
                    (usize::from(board.cured[colour]) << 8
                        | missing << 5
                        | reluctant << 4
                        | seat << 2
                        | colour) as u16,
                );
            }
        }
        for (a, b) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            (diseases[a], diseases[b]) =
                (diseases[a].min(diseases[b]), diseases[a].max(diseases[b]));
        }
        let fewest = if board.seat(Role::Scientist).is_some() {
            Role::Scientist
        } else {
            Role::Medic
        }
        .cards_to_cure() as f32;
        let (mut scarce, mut hopeless, mut collectors, mut doubled) = (0.0, 0.0, 0_u8, 0.0);
        for disease in diseases {
            let (missing, seat, colour) = (
                disease >> 5 & 7,
                usize::from(disease >> 2 & 3),
                usize::from(disease & 3),
            );
            let (cured, here, region) = (board.cured[colour], board.cities[seat], regions[colour]);
            let (live, mut offered, mut second, mut meetings) =
                (flag(!cured), 0.0, 0.0_f32, [0.0_f32; 2]);
            for giver in board.everyone() {
                if giver == seat || cured {
                    continue;
                }
                let (cards, there) = (board.hands[giver].cities() & region, board.cities[giver]);
                (offered, second) = (offered + count(cards), second.max(count(cards)));
                for card in if missing > 0 { cards } else { CitySet::EMPTY } {
                    let (one, other) = if board.roles[giver] == Role::Researcher {
                        (0, roads.between(there, here))
                    } else {
                        (roads.between(there, card), roads.between(here, card))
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
                outlook.cards[colour] + offered + count(board.hands[seat].cities() & region)
                    - fewest;
            (scarce, hopeless) = (
                scarce + live * (4.0 - spare).max(0.0).powi(2) / 16.0,
                hopeless + live * flag(spare < 0.0),
            );
            (doubled, collectors) = (
                doubled + live * flag(collectors >> seat & 1 == 1),
                collectors | 1 << seat,
            );
            let (to_station, wait) = (
                roads.to_station[here],
                f32::from(board.turns_until(seat as u8)),
            );
            for (most, prior) in [(0, 0.7), (1, 0.45), (2, 0.3), (3, 0.15)] {
                self.put(live * flag(missing <= most), prior);
            }
            self.put(offered.min(missing.into()) / 2.0, 0.15);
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
            self.put(
                f32::from(CUBES_PER_COLOUR - board.supply[colour]) * 0.1 - 0.8,
                0.0,
            );
            self.put(
                live * flag(missing <= 2) * (outlook.draws - wait).clamp(0.0, 6.0) * 0.17,
                0.0,
            );
            self.put(
                live * board.hands[seat].len().saturating_sub(5) as f32 / 2.0,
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
            self.put(
                flag(board.roles[usize::from(board.after(board.active))] == role),
                0.0,
            );
        }
    }
}
