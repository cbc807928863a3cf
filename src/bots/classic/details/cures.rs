//! For each disease: how the cards that its collector lacks could come, and how its cubes stand.

use super::{DetailWriter, Team};
use crate::{
    bots::classic::features::{Collector, count, flag, is_cured, seats, turns_until},
    classic::Role,
    outbreak::CitySet,
};

/// What a handover is worth, by the actions that it takes.
const EASE: [f32; 11] = [1.0, 0.9, 0.8, 0.7, 0.55, 0.45, 0.35, 0.25, 0.15, 0.1, 0.05];

impl DetailWriter<'_> {
    #[inline(always)]
    pub(super) fn the_diseases(&mut self, team: &Team) {
        let (board, outlook) = (self.board, self.outlook);
        let mut lacking = 0.0;
        for collector in team.collectors {
            let Collector {
                colour,
                seat,
                missing,
            } = collector;
            let region = outlook.regions[colour];
            let live = flag(!is_cured(board, colour));
            let wait = turns_until(board, seat) as f32;
            let own_draws = ((outlook.draws - wait - 1.0) / f32::from(board.pawns.count)).max(0.0);
            let share = outlook.cards[colour] / outlook.draws.max(1.0);
            let mut held = 0.0;
            let mut rival = 5;
            for other in seats(board) {
                let cards = board.cards.hands[other].cities() & region;
                held += count(cards);
                if other != seat {
                    rival = rival.min(outlook.cure_costs[other].saturating_sub(cards.len()));
                }
            }
            let (eases, soonest) = self.handovers(team, collector);
            let handed: f32 = eases.iter().take(missing).sum();
            let gap = missing as f32 - handed;
            lacking += live * gap;
            for value in [
                wait * 0.33,
                share * own_draws * 0.5,
                held * 0.2,
                (5 - rival) as f32 * 0.33,
                eases[0],
                handed * 0.5,
                gap * 0.33,
                soonest,
                soonest * flag(missing == 1),
                (held + outlook.cards[colour]).min(9.0) * 0.25 - 1.25,
                flag(board.pawns.roles[seat] == Role::Scientist),
                flag(board.turn.active.index() == seat && missing == 1) * share,
            ] {
                self.put(live * value);
            }
            let [infected, _, full] = board.cubes.stacks[colour];
            let left = f32::from(board.cubes.supply[colour]) - self.timetable.cubes[colour];
            self.put((12.0 - left).max(0.0) * 0.17);
            self.put((8.0 + 2.0 * count(full) - left).max(0.0) * 0.17);
            self.put(count(full) * 0.5);
            self.put((1.0 - live) * (5.0 - count(infected)).max(0.0) * 0.25);
            self.put((board.stations & region).len().min(2) as f32 * 0.5);
        }
        self.put(lacking * 0.17 - 1.0);
        self.put((lacking * 2.0 - outlook.draws).max(0.0) * 0.25);
        self.put(lacking / (outlook.draws + 1.0));
        self.put(flag(outlook.draws == 1.0));
        self.put(flag(outlook.draws == 2.0));
        self.put(count(board.stations) * 0.33 - 1.0);
        self.put(count(self.travel.served[2]) * 0.05 - 1.0);
        self.put(board.cards.discarded.len() as f32 * 0.33 * self.can_store());
    }

    #[inline(always)]
    fn can_store(&self) -> f32 {
        let planner = self.board.pawns.seat(Role::ContingencyPlanner);
        flag(planner.is_some_and(|seat| self.board.cards.stored[seat.index()].is_none()))
    }

    /// How easily the best four cards can be handed to a collector, and how soon one is if the next
    /// round can do it.
    #[inline(always)]
    fn handovers(&self, team: &Team, collector: Collector) -> ([f32; 4], f32) {
        let board = self.board;
        let taker = &team.by_seat[collector.seat];
        let mut eases = [0.0_f32; 4];
        let mut soonest = 0.0_f32;
        if collector.missing == 0 || is_cured(board, collector.colour) {
            return (eases, soonest);
        }
        for seat in seats(board).filter(|&seat| seat != collector.seat) {
            let giver = &team.by_seat[seat];
            let cards: CitySet =
                board.cards.hands[seat].cities() & self.outlook.regions[collector.colour];
            for card in cards {
                let ways = if !giver.role.card().gives_any_card {
                    [giver.actions_to(card), taker.actions_to(card)]
                } else if turns_until(board, seat) < turns_until(board, taker.seat) {
                    [giver.actions_to(taker.city), 0]
                } else {
                    [0, taker.actions_to(giver.city)]
                };
                let mut ease = EASE[usize::from(ways[0] + ways[1])];
                if ways[0].max(ways[1]) <= 3 {
                    // It happens on the turn of whoever arrives last.
                    let [giving, taking] = [seat, taker.seat].map(|seat| turns_until(board, seat));
                    let turn = match ways {
                        [0, 0] => giving.min(taking),
                        [_, 0] => giving,
                        [0, _] => taking,
                        _ => giving.max(taking),
                    };
                    soonest = soonest.max(ease * (1.0 - 0.15 * turn as f32));
                }
                for best in &mut eases {
                    (*best, ease) = (best.max(ease), best.min(ease));
                }
            }
        }
        (eases, soonest)
    }
}
