//! The next four turns: who takes each, where they can get to, and what they could do there.

use super::{DetailWriter, threats::Dangers};
use crate::{
    bots::classic::{
        Board,
        features::{Collector, collectors, count, flag, is_cured, likeness, seats},
        outlook::{Outlook, StationDistances},
        timetable::STEPS,
    },
    classic::{MAX_PLAYERS, Role},
    outbreak::{City, CitySet},
};

/// A player, as they will start their next turn.
#[derive(Clone, Copy, Default)]
pub struct Mover {
    pub seat: usize,
    pub role: Role,
    pub city: City,
    /// The city cards that can be spent: of a cured colour, or the only one of a colour.
    pub spare: CitySet,
    /// The cities within so many actions, with no card.
    pub reach: [CitySet; 4],
    /// Those within three, spending a spare card.
    pub flights: CitySet,
}

impl Mover {
    /// The actions that it takes to get to `city`, or five if that is more than a turn.
    #[inline(always)]
    pub fn actions_to(&self, city: City) -> u8 {
        let walked = self.reach.map(|cities| u8::from(!cities.contains(city)));
        match walked.iter().sum() {
            4 if self.flights.contains(city) => 3,
            4 => 5,
            actions => actions,
        }
    }
}

pub struct Team {
    pub by_seat: [Mover; MAX_PLAYERS],
    /// In the order of play. With fewer than four players, some come twice.
    pub turns: [Mover; STEPS - 1],
    pub collectors: [Collector; 4],
}

impl Team {
    #[inline(always)]
    pub fn of(board: &Board, outlook: &Outlook, travel: &StationDistances) -> Self {
        let everywhere = board.ruleset.map.cities();
        let mut by_seat = [Mover::default(); MAX_PLAYERS];
        for seat in seats(board) {
            let (role, city) = (board.pawns.roles[seat], board.pawns.cities[seat]);
            let hand = board.cards.hands[seat].cities();
            let mut spare = CitySet::EMPTY;
            for (colour, region) in outlook.regions.into_iter().enumerate() {
                if is_cured(board, colour) || (hand & region).len() == 1 {
                    spare = spare | hand & region;
                }
            }
            let mut reach = [0, 1, 2, 3].map(|actions| travel.reach(city, actions));
            if role == Role::ContactTracer {
                for (reach, after_following) in reach[1..].iter_mut().zip(0..) {
                    for card in outlook.discard {
                        *reach = *reach | travel.reach(card, after_following);
                    }
                }
            }
            if role == Role::Dispatcher {
                for other in seats(board) {
                    for (reach, after_joining) in reach[1..].iter_mut().zip(0..) {
                        *reach = *reach | travel.reach(board.pawns.cities[other], after_joining);
                    }
                }
            }
            let mut flights = reach[3];
            for card in spare {
                flights = flights | travel.reach(card, 2);
            }
            let redeploys = role == Role::OperationsExpert && !spare.is_empty();
            if redeploys || !(spare & reach[1]).is_empty() {
                flights = everywhere;
            }
            by_seat[seat] = Mover {
                seat,
                role,
                city,
                spare,
                reach,
                flights,
            };
        }
        let players = usize::from(board.pawns.count);
        let after = |turns| (board.turn.active.index() + turns) % players;
        Self {
            by_seat,
            turns: [1, 2, 3, 4].map(|turns| by_seat[after(turns)]),
            collectors: collectors(board, outlook),
        }
    }
}

impl DetailWriter<'_> {
    #[inline(always)]
    pub(super) fn the_team(&mut self, team: &Team, dangers: &Dangers) {
        let (board, travel) = (self.board, self.travel);
        for player in &team.turns {
            for &role in &Role::ALL[..Role::IN_BASE_GAME] {
                self.put(likeness(player.role, role));
            }
            let hand = board.cards.hands[player.seat];
            let to_station = travel.to_station[player.city];
            self.put(f32::from(to_station) * 0.33);
            self.put(flag(to_station == 0));
            self.put(hand.len().saturating_sub(4) as f32 * 0.33);
            self.put(count(player.spare) * 0.33);
            self.put(flag(player.spare.contains(player.city)));
            self.put(count(player.reach[3]) * 0.05 - 1.0);
            let near = [0, 1, 2].map(|actions| dangers.total(player.reach[actions]));
            for value in near {
                self.put(value);
            }
            self.put(dangers.worst(player.reach[3]));
            self.put(flag(player.role == Role::Medic) * (near[1] + near[2]) * 0.5);
            let mut cubes = 0.0;
            for [one, two, _] in board.cubes.stacks {
                cubes += count(one & player.reach[1]) + count(two & player.reach[1]);
            }
            self.put(cubes * 0.25);
            let (fewest, cure) = self.next_cure(team, player);
            self.put(fewest * 0.33);
            self.put(cure);
        }
    }

    /// The fewest cards that a player lacks for a cure, and how surely they can find one next turn.
    #[inline(always)]
    fn next_cure(&self, team: &Team, player: &Mover) -> (f32, f32) {
        let (board, travel) = (self.board, self.travel);
        let hand = board.cards.hands[player.seat].cities();
        // The actions that it takes to be in a station, from a city.
        let to_station = |city: City| match travel.to_station[city] {
            far if player.role.card().builds_without_a_card || player.spare.contains(city) => {
                far.min(1)
            }
            far => far,
        };
        let (mut fewest, mut actions) = (5, u8::MAX);
        for (colour, region) in self.outlook.regions.into_iter().enumerate() {
            if is_cured(board, colour) {
                continue;
            }
            let missing =
                self.outlook.cure_costs[player.seat].saturating_sub((hand & region).len());
            fewest = fewest.min(missing);
            if missing == 0 {
                actions = actions.min(to_station(player.city));
                if !(player.flights & board.stations).is_empty() {
                    actions = actions.min(3);
                }
            }
            for giver in seats(board).filter(|&giver| giver != player.seat && missing > 0) {
                let Mover { role, city, .. } = team.by_seat[giver];
                let mut cards = board.cards.hands[giver].cities() & region;
                if !role.card().gives_any_card {
                    cards = cards & CitySet::of(city);
                }
                if cards.len() >= missing {
                    let way = player.actions_to(city) + to_station(city);
                    actions = actions.min(way + missing as u8);
                }
            }
        }
        let sureness = [1.4, 1.25, 1.1, 1.0, 0.2].get(usize::from(actions));
        (fewest as f32, sureness.copied().unwrap_or(0.0))
    }
}
