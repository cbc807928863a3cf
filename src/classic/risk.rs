//! The chances of the next infection step, from what the table knows.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use tinyvec::ArrayVec;

use super::{CARDS_PER_DRAW, Step, View, Window};
use crate::outbreak::{
    City, CitySet, FULL, MAX_CITIES, Map, Outlook, PerCity, PerColour, Risk, SpreadContext, spread,
};

/// How many futures stand for all those that an epidemic opens. They are stratified, and the
/// last card of each is summed exactly, which keeps every figure within one point.
const FUTURES: usize = 12_000;

impl View {
    /// The figures with an epidemic are sampled.
    pub fn risk(&self) -> Risk {
        let mut risk = Risk::default();
        let turn = self.turn;
        let has_drawn = !matches!(
            turn.step,
            Step::FirstInfections | Step::Actions | Step::Draw
        );
        if turn.outcome().is_some() || (!has_drawn && self.draws_left() == 0) {
            return risk;
        }
        let left = if turn.skips_infections && turn.infections == 0 {
            0
        } else {
            self.infection_rate().saturating_sub(turn.infections).into()
        };
        Explorer::new(self, &mut risk.calm).explore(
            Future::now(self),
            &vec![Turn::Card; left],
            1.0,
            usize::MAX,
        );

        let [_, one, two] = match self.epidemics_waiting() {
            0 => epidemics_in_next_draw(self),
            1 => [0.0, 1.0, 0.0],
            _ => [0.0, 0.0, 1.0],
        };
        risk.epidemic = one + two;
        risk.calm_comes_first = has_drawn && self.epidemics_waiting() == 0;
        let before = if risk.calm_comes_first { left } else { 0 };
        // A quiet night skips the first step that has not begun.
        let sleeps = turn.skips_infections && (!risk.calm_comes_first || turn.infections > 0);
        for (epidemics, chance) in [(1, one), (2, two)] {
            if chance > 0.0 {
                let rate = self
                    .ruleset
                    .infection_rate(self.epidemics_resolved + epidemics);
                let turns = [
                    vec![Turn::Uncounted; before],
                    vec![Turn::Epidemic; epidemics.into()],
                    vec![Turn::Card; if sleeps { 0 } else { rate.into() }],
                ];
                let share = chance / risk.epidemic;
                let budget = (FUTURES as f64 * share).ceil() as usize;
                Explorer::new(self, &mut risk.stormy).explore(
                    Future::now(self),
                    &turns.concat(),
                    share,
                    budget,
                );
            }
        }
        risk
    }
}

/// The chances that the next draw has no epidemic, one, and two.
fn epidemics_in_next_draw(view: &View) -> [f64; 3] {
    if view.player_deck_size() < CARDS_PER_DRAW {
        return [1.0, 0.0, 0.0];
    }
    let mut piles = view
        .player_piles
        .iter()
        .rev()
        .map(|pile| (f64::from(pile.cards), f64::from(pile.epidemics)));
    let (cards, epidemics) = piles.next().unwrap_or_default();
    let beneath = piles
        .next()
        .map_or(0.0, |(cards, epidemics)| epidemics / cards);
    let second = |taken: f64| {
        if cards > 1.0 {
            ((epidemics - taken) / (cards - 1.0)).clamp(0.0, 1.0)
        } else {
            beneath
        }
    };
    let first = epidemics / cards;
    let none = (1.0 - first) * (1.0 - second(0.0));
    let two = first * second(1.0);
    [none, (1.0 - none - two).max(0.0), two]
}

/// One infection card being turned.
#[derive(Clone, Copy, PartialEq)]
enum Turn {
    Card,
    /// It changes the board, but belongs to an earlier step than the one described.
    Uncounted,
    Epidemic,
}

/// The board along one possible run of cards.
#[derive(Clone, Copy)]
struct Future {
    cubes: PerColour<PerCity<u8>>,
    supply: PerColour<u8>,
    outbreaks_left: Option<u8>,
    /// Cards no longer in the layers that the table knows of now.
    gone: CitySet,
    /// Layers put back along the way, the top one last.
    returned: ArrayVec<[CitySet; 12]>,
    discard: CitySet,
    /// Each counts once, however often it comes up.
    drawn: CitySet,
    broke_out: CitySet,
}

impl Future {
    fn now(view: &View) -> Self {
        let mut now = Self {
            cubes: view.cubes,
            supply: PerColour::from_fn(|colour| view.supply(colour)),
            outbreaks_left: Some(view.ruleset.last_outbreak - view.outbreaks),
            gone: CitySet::EMPTY,
            returned: ArrayVec::new(),
            discard: view.infection_discard.into_iter().collect(),
            drawn: CitySet::EMPTY,
            broke_out: CitySet::EMPTY,
        };
        if view.turn.step == Step::Window(Window::BeforeIntensify) {
            now.restack();
        }
        now
    }

    fn restack(&mut self) {
        self.returned.push(std::mem::take(&mut self.discard));
    }
}

struct Explorer<'a> {
    /// Bottom first.
    layers: Vec<CitySet>,
    map: &'static Map,
    contexts: PerColour<SpreadContext<'static>>,
    outlook: &'a mut Outlook,
    /// Fixed, so that the same view always gives the same figures.
    sampler: ChaCha8Rng,
}

impl<'a> Explorer<'a> {
    fn new(view: &View, outlook: &'a mut Outlook) -> Self {
        let contexts = PerColour::from_fn(|colour| view.spread_context(colour));
        Self {
            layers: view.infection_deck_layers(),
            map: view.map(),
            contexts,
            outlook,
            sampler: ChaCha8Rng::from_seed([0; 32]),
        }
    }

    /// The cards that could come from the top or the bottom of the deck, all equally likely.
    fn candidates(&self, future: &Future, bottom: bool) -> CitySet {
        let known = self.layers.iter().map(|&layer| layer - future.gone);
        let mut layers = known
            .chain(future.returned.iter().copied())
            .filter(|layer| !layer.is_empty());
        if bottom {
            layers.next()
        } else {
            layers.next_back()
        }
        .unwrap_or_default()
    }

    /// Adds up what follows from `future`, which has probability `weight`, through at most about
    /// `budget` runs of cards.
    fn explore(&mut self, mut future: Future, turns: &[Turn], weight: f64, budget: usize) {
        let Some((&turn, later)) = turns.split_first() else {
            return;
        };
        let mut candidates = self.candidates(&future, turn == Turn::Epidemic);
        if candidates.is_empty() {
            future.restack();
            candidates = self.candidates(&future, false);
        }
        let followed = if later.is_empty() {
            candidates.len()
        } else {
            candidates.len().min(budget.max(1))
        };
        if candidates.len() > followed {
            let mut cities: ArrayVec<[City; MAX_CITIES]> = candidates.iter().collect();
            let mut pick = || cities.swap_remove(self.sampler.random_range(0..cities.len()));
            candidates = (0..followed).map(|_| pick()).collect();
        }
        let weight = weight / followed as f64;
        for city in candidates {
            if turn == Turn::Card && !future.drawn.contains(city) {
                self.outlook.drawn[city] += weight;
            }
            let uneventful = turn == Turn::Card && future.cubes[self.map.colour(city)][city] < FULL;
            if !(later.is_empty() && uneventful) {
                let mut next = future;
                if self.turn_card(&mut next, city, turn, weight) {
                    self.explore(next, later, weight, budget.div_ceil(followed));
                }
            }
        }
    }

    /// Returns whether the game goes on.
    fn turn_card(&mut self, future: &mut Future, city: City, turn: Turn, weight: f64) -> bool {
        future.gone.insert(city);
        future
            .returned
            .iter_mut()
            .for_each(|layer| *layer = layer.without(city));
        future.discard.insert(city);
        match turn {
            Turn::Card => future.drawn.insert(city),
            Turn::Epidemic => future.restack(),
            Turn::Uncounted => {}
        }
        let colour = self.map.colour(city);
        let cubes = future.cubes[colour];
        let supply = Some(future.supply[colour]);
        let context = SpreadContext {
            cubes,
            supply,
            outbreaks_left: future.outbreaks_left,
            ..self.contexts[colour]
        };
        let chain = spread(context, city, if turn == Turn::Epidemic { FULL } else { 1 });
        for contact in chain.contacts() {
            future.cubes[colour][contact.city] += contact.added;
            future.supply[colour] -= contact.added;
        }
        future.outbreaks_left = future
            .outbreaks_left
            .map(|left| left - chain.outbreaks.len() as u8);
        if turn != Turn::Uncounted {
            self.outlook.add(&chain, weight, &mut future.broke_out);
        }
        chain.collapse.is_none()
    }
}
