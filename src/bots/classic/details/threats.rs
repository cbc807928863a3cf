//! The outbreaks that the next few turns may bring, and whether anyone can be there first.

use super::{DetailWriter, Team};
use crate::{
    bots::classic::{
        features::{count, flag, is_cured},
        timetable::STEPS,
    },
    classic::Role,
    outbreak::{City, CitySet, PerCity},
};

/// The cities that are worth a visit, and how much each is.
pub struct Dangers {
    pub cities: CitySet,
    pub worth: PerCity<f32>,
}

impl Dangers {
    #[inline(always)]
    pub fn total(&self, cities: CitySet) -> f32 {
        let mut total = 0.0;
        for city in cities & self.cities {
            total += self.worth[city];
        }
        total
    }

    #[inline(always)]
    pub fn worst(&self, cities: CitySet) -> f32 {
        let mut worst = 0.0_f32;
        for city in cities & self.cities {
            worst = worst.max(self.worth[city]);
        }
        worst
    }
}

impl DetailWriter<'_> {
    /// If `city` broke out: the outbreaks, and whether they would lose the game.
    #[inline(always)]
    fn chain(&self, city: City) -> (f32, f32) {
        let board = self.board;
        let map = board.ruleset.map;
        let colour = map.colour(city) as usize;
        let mut broken = CitySet::EMPTY;
        let mut waiting = CitySet::of(city);
        let mut cubes = 0;
        while let Some(city) = waiting.first() {
            let links = board.links.neighbours(map, city);
            let full = board.cubes.stacks[colour][2];
            broken.insert(city);
            waiting = (waiting | links & full) - broken;
            cubes += (links - full - broken).len();
        }
        let left = board
            .ruleset
            .last_outbreak
            .saturating_sub(board.tracks.outbreaks);
        let fatal = broken.len() >= left.into() || cubes > board.cubes.supply[colour].into();
        (count(broken), flag(fatal))
    }

    #[inline(always)]
    pub(super) fn the_threats(&mut self, team: &Team) -> Dangers {
        let (board, outlook, timetable) = (self.board, self.outlook, self.timetable);
        let quarantined = board
            .pawns
            .city_of(Role::QuarantineSpecialist)
            .map_or(CitySet::EMPTY, |city| self.travel.drives.within[city][1]);
        // By step: where someone can be first, in one action, in three, and with a card.
        let mut covered = [[CitySet::EMPTY; 3]; STEPS];
        let mut shielded = [CitySet::EMPTY; STEPS];
        shielded[0] = quarantined;
        for (turn, player) in team.turns.iter().enumerate() {
            let [near, far, flown] = covered[turn];
            covered[turn + 1] = [
                near | player.reach[1],
                far | player.reach[3],
                flown | player.flights,
            ];
            if player.role != Role::QuarantineSpecialist {
                shielded[turn + 1] = shielded[turn];
            }
        }
        let mut dangers = Dangers {
            cities: CitySet::EMPTY,
            worth: PerCity::default(),
        };
        let mut by_step = [[0.0; 8]; STEPS];
        let [mut ones, mut twice, mut beside, mut strays] = [0.0; 4];
        let [
            mut struck,
            mut fatally_struck,
            mut longest,
            mut fatal_cities,
        ] = [0.0_f32; 4];
        let mut by_cure = [0.0; 2];
        for (colour, region) in outlook.regions.into_iter().enumerate() {
            let [one, two, full] = board.cubes.stacks[colour];
            strays += count(two - region);
            for city in one & region {
                let (due, pressure) = (&timetable.due[city], timetable.pressure[city]);
                let last = outlook.bottom.contains(city);
                if !two.contains(city) {
                    ones += pressure;
                    if !last {
                        continue;
                    }
                }
                let (size, fatal) = self.chain(city);
                if last && !quarantined.contains(city) {
                    struck += size;
                    fatally_struck += fatal;
                }
                if !two.contains(city) {
                    continue;
                }
                let is_full = full.contains(city);
                dangers.cities.insert(city);
                dangers.worth[city] = if is_full {
                    longest = longest.max(size);
                    fatal_cities += fatal;
                    (0.1 + pressure) * (0.5 + 0.5 * size)
                } else {
                    twice += pressure * pressure;
                    beside += pressure * (size - 1.0);
                    0.03 + 0.3 * pressure
                };
                by_cure[usize::from(is_cured(board, colour))] += dangers.worth[city];
                for step in 0..STEPS {
                    let chance = due[step] * flag(!shielded[step].contains(city));
                    let open = covered[step].map(|cities| chance * flag(!cities.contains(city)));
                    let sums = &mut by_step[step];
                    if is_full {
                        sums[0] += chance;
                        sums[1] += chance * (size - 1.0);
                        sums[2] += chance * fatal;
                        sums[3] += chance * 0.5;
                        for (sum, open) in sums[5..].iter_mut().zip(open) {
                            *sum += open * size;
                        }
                    } else {
                        sums[4] += chance * 0.5;
                        sums[3] += open[1] * 0.5;
                    }
                }
            }
        }
        for (step, sums) in by_step.into_iter().enumerate() {
            // Nobody can act before the first.
            for &sum in &sums[..if step == 0 { 5 } else { 8 }] {
                self.put(2.0 * sum);
            }
            self.put(timetable.epidemic[step] * 2.0);
        }
        let strike =
            (timetable.epidemic[0] + timetable.epidemic[1] + 0.3) / count(outlook.bottom).max(1.0);
        for value in [
            ones * 0.33,
            twice,
            beside,
            strays * 0.5,
            struck * strike * 5.0,
            fatally_struck * strike * 10.0,
            longest * 0.33,
            fatal_cities * 0.33,
            by_cure[0] * 0.5,
            by_cure[1] * 0.5,
            count(outlook.discard) * 0.1 - 1.0,
        ] {
            self.put(value);
        }
        for left in 1..4 {
            self.put(flag(
                board.tracks.outbreaks + left >= board.ruleset.last_outbreak,
            ));
        }
        dangers
    }
}
