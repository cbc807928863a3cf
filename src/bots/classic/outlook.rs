//! What the decks promise, and how far apart cities are: worked out once for many boards.

use super::{Board, decks::Decks};
use crate::{
    classic::{CARDS_PER_DRAW, DeckPile, MAX_PLAYERS, Suspects},
    outbreak::{City, CitySet, Colour, Distances, NEAR, PerCity},
};

/// The infection cards that are sure to be among the next so many, and those that are with a chance.
#[derive(Clone, Copy, Default)]
pub struct Horizon {
    sure: CitySet,
    maybe: CitySet,
    chance: f32,
}

impl Horizon {
    fn of(decks: &Decks, mut cards: usize) -> Self {
        let mut sure = CitySet::EMPTY;
        for &layer in decks.infection.layers.iter().rev() {
            if layer.len() > cards {
                return Self {
                    sure,
                    maybe: layer,
                    chance: cards as f32 / layer.len() as f32,
                };
            }
            sure = sure | layer;
            cards -= layer.len();
        }
        Self {
            sure,
            ..Self::default()
        }
    }

    /// How many of `cities` come up, on average.
    #[inline(always)]
    pub fn expected(&self, cities: CitySet) -> f32 {
        (cities & self.sure).len() as f32 + self.chance * (cities & self.maybe).len() as f32
    }
}

pub struct Outlook {
    /// By colour.
    pub regions: [CitySet; 4],
    /// The cards that a cure takes: by seat, and the fewest.
    pub cure_costs: [usize; MAX_PLAYERS],
    pub cheapest_cure: usize,
    pub draws: f32,
    pub rate: f32,
    /// Expected in the next draw, in the next three, and in all.
    pub epidemics: [f32; 3],
    /// The next infection step, and the next three.
    pub soon: Horizon,
    pub later: Horizon,
    pub discard: CitySet,
    pub suspects: Suspects,
    /// The chance that a discard comes up in the step after an epidemic.
    pub returning: f32,
    /// The cards that an epidemic can take.
    pub bottom: CitySet,
    /// By colour, in the player deck.
    pub cards: [f32; 4],
}

impl Outlook {
    pub fn of(board: &Board, decks: &Decks) -> Self {
        let epidemics_in = |mut cards: u8| {
            let share = |pile: &DeckPile| {
                let taken = cards.min(pile.cards);
                cards -= taken;
                f32::from(pile.epidemics) * f32::from(taken) / f32::from(pile.cards)
            };
            decks.player.piles.iter().rev().map(share).sum::<f32>()
        };
        let ruleset = board.ruleset;
        let rate = ruleset.infection_rate(board.tracks.epidemics_resolved);
        let regions = Colour::CLASSIC.map(|colour| ruleset.map.cities_of(colour));
        let costs = board.pawns.iter().map(|(role, _)| ruleset.cure_cost(role));
        Self {
            regions,
            cure_costs: board.pawns.roles.map(|role| ruleset.cure_cost(role)),
            cheapest_cure: costs.min().expect("a game has players"),
            draws: (decks.player.size() / CARDS_PER_DRAW) as f32,
            rate: rate.into(),
            epidemics: [
                epidemics_in(2).min(1.0),
                epidemics_in(6),
                epidemics_in(u8::MAX),
            ],
            soon: Horizon::of(decks, rate.into()),
            later: Horizon::of(decks, 3 * usize::from(rate)),
            discard: decks.infection.discard,
            suspects: decks.infection.suspects,
            returning: (f32::from(rate) / (decks.infection.discard.len() + 1) as f32).min(1.0),
            bottom: decks.infection.layers.first().copied().unwrap_or_default(),
            cards: std::array::from_fn(|colour| {
                (decks.player.cards.cities() & regions[colour]).len() as f32
            }),
        }
    }
}

/// Distances without a card, given the stations.
pub struct StationDistances {
    pub drives: &'static Distances,
    pub stations: CitySet,
    /// The cities within so many drives of a station.
    pub served: [CitySet; NEAR],
    /// In drives, and no more than [`NEAR`].
    pub to_station: PerCity<u8>,
}

impl StationDistances {
    pub fn of(board: &Board) -> Self {
        let map = board.ruleset.map;
        let drives = map.distances();
        let stations = board.stations;
        let mut travel = Self {
            drives,
            stations,
            served: [CitySet::EMPTY; NEAR],
            to_station: PerCity::default(),
        };
        for steps in 0..NEAR {
            travel.served[steps] = stations.iter().fold(CitySet::EMPTY, |served, station| {
                served | drives.within[station][steps]
            });
            (map.cities() - travel.served[steps])
                .iter()
                .for_each(|city| travel.to_station[city] += 1);
        }
        travel
    }

    #[inline(always)]
    pub fn between(&self, from: City, to: City) -> u8 {
        self.drives.between[from][to].min(self.to_station[from] + 1 + self.to_station[to])
    }

    #[inline(always)]
    pub fn reach(&self, from: City, steps: u8) -> CitySet {
        let by_shuttle = steps
            .checked_sub(self.to_station[from] + 1)
            .map_or(CitySet::EMPTY, |left| self.served[usize::from(left)]);
        self.drives.within[from][usize::from(steps)] | by_shuttle
    }
}
