//! Follows the runs of infection cards that the table's knowledge allows, by the rules.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use tinyvec::ArrayVec;

use crate::{
    classic::{
        Field, MAX_TRACED, SilentCard, Step, Table, Tracks, View, Window,
        fieldwork::{bridges, silent},
        rules::{
            cubes::{Defences, Infection, break_out},
            pieces::Cubes,
            upkeep,
        },
    },
    outbreak::{
        City, CitySet, Colour, Exposure, LinkChanges, MAX_CITIES, Outlook, PerCity, PerColour,
    },
};

/// One thing that the deck or the field does next. What is not `counted` only changes the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Draw {
    /// The held cubes and the silent cards that are due.
    Overdue {
        counted: bool,
    },
    Card {
        counted: bool,
    },
    Epidemic,
    Incubation,
    FaceDown,
    NextTurn,
}

#[derive(Clone, Copy)]
struct Stock {
    cubes: PerColour<PerCity<u8>>,
    supply: PerColour<u8>,
}

impl Cubes for Stock {
    fn count(&self, colour: Colour, city: City) -> u8 {
        self.cubes[colour][city]
    }

    fn counts(&self, colour: Colour) -> PerCity<u8> {
        self.cubes[colour]
    }

    fn supply(&self, colour: Colour) -> u8 {
        self.supply[colour]
    }

    fn add(&mut self, colour: Colour, city: City, count: u8) {
        self.cubes[colour][city] += count;
        self.supply[colour] -= count;
    }

    fn remove(&mut self, colour: Colour, city: City, count: u8) {
        self.cubes[colour][city] -= count;
        self.supply[colour] += count;
    }

    fn hold(&mut self, colour: Colour) {
        self.supply[colour] -= 1;
    }

    fn return_held(&mut self, colour: Colour) {
        self.supply[colour] += 1;
    }
}

/// The board along one possible run of cards.
#[derive(Clone, Copy)]
struct Future {
    stock: Stock,
    tracks: Tracks,
    links: LinkChanges,
    field: Field,
    /// Cards no longer in the layers that the table knows of now.
    gone: CitySet,
    /// Layers put back along the way, the top one last.
    returned: ArrayVec<[CitySet; 14 + MAX_TRACED]>,
    discard: CitySet,
    /// Each counts once, however often it comes up.
    drawn: CitySet,
    broke_out: CitySet,
}

impl Future {
    fn now(view: &View) -> Self {
        let mut now = Self {
            stock: Stock {
                cubes: view.cubes,
                supply: PerColour::from_fn(|colour| view.supply(colour)),
            },
            tracks: view.tracks(),
            links: view.links,
            field: view.field,
            gone: CitySet::EMPTY,
            returned: ArrayVec::new(),
            discard: view.infection_discard(),
            drawn: CitySet::EMPTY,
            broke_out: CitySet::EMPTY,
        };
        if view.turn.step == Step::Window(Window::BeforeIntensify) {
            now.field.forewarned = now.field.forewarned.saturating_sub(1);
            now.restack();
        }
        now
    }

    fn restack(&mut self) {
        let traced = std::mem::take(&mut self.field.traced);
        self.returned.extend(traced.into_iter().map(CitySet::of));
        self.returned
            .push(std::mem::take(&mut self.discard) - traced.into_iter().collect());
    }

    fn take(&mut self, card: City) {
        self.gone.insert(card);
        self.returned
            .iter_mut()
            .for_each(|layer| layer.remove(card));
    }
}

pub struct Explorer<'a> {
    /// With no card face down.
    view: &'a View,
    /// Bottom first.
    layers: Vec<CitySet>,
    outlook: &'a mut Outlook,
    /// Fixed, so that the same view always gives the same figures.
    sampler: ChaCha8Rng,
}

impl<'a> Explorer<'a> {
    pub fn new(view: &'a View, outlook: &'a mut Outlook) -> Self {
        Self {
            view,
            layers: view.infection_deck_layers(),
            outlook,
            sampler: ChaCha8Rng::from_seed([0; 32]),
        }
    }

    pub fn start(&mut self, draws: &[Draw], weight: f64, budget: usize) {
        self.explore(Future::now(self.view), draws, weight, budget);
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
    fn explore(&mut self, mut future: Future, draws: &[Draw], weight: f64, budget: usize) {
        let Some((&draw, later)) = draws.split_first() else {
            return;
        };
        let goes_on = match draw {
            Draw::Overdue { counted } => self.catch_up(&mut future, counted.then_some(weight)),
            Draw::Incubation => {
                silent::incubate(self.view.ruleset.numbers(), &mut future.field);
                true
            }
            Draw::NextTurn => {
                upkeep::between_turns(
                    self.view.ruleset,
                    &future.links,
                    self.view.next_role(),
                    &mut future.field,
                    &mut future.stock,
                );
                true
            }
            _ => return self.branch(future, draws, weight, budget),
        };
        if goes_on {
            self.explore(future, later, weight, budget);
        }
    }

    /// The same, where the first of `draws` takes a card from the deck.
    fn branch(&mut self, mut future: Future, draws: &[Draw], weight: f64, budget: usize) {
        let (draw, later) = (draws[0], &draws[1..]);
        let mut candidates = self.candidates(&future, draw == Draw::Epidemic);
        if candidates.is_empty() {
            future.restack();
            candidates = self.candidates(&future, draw == Draw::Epidemic);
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
        let is_last_card = later.is_empty() && draw == Draw::Card { counted: true };
        for city in candidates {
            let colour = self.view.map().colour(city);
            let capacity = future.field.capacity(self.view.ruleset.numbers(), colour);
            // Most runs end on a card that sets nothing off, which needs no board of its own.
            if is_last_card && future.stock.cubes[colour][city] < capacity {
                self.count_as_drawn(future.drawn, city, weight);
                continue;
            }
            let mut next = future;
            next.take(city);
            if self.resolve(&mut next, city, draw, weight) {
                self.explore(next, later, weight, budget.div_ceil(followed));
            }
        }
    }

    fn count_as_drawn(&mut self, already: CitySet, city: City, weight: f64) {
        if !already.contains(city) {
            self.outlook.drawn[city] += weight;
        }
    }

    /// This and the next three return whether the game goes on.
    fn resolve(&mut self, future: &mut Future, city: City, draw: Draw, weight: f64) -> bool {
        let ruleset = self.view.ruleset;
        if draw == Draw::FaceDown {
            silent::note_draw(
                ruleset.numbers(),
                &mut future.field,
                ruleset.map.colour(city),
            );
            future
                .field
                .silent
                .iter_mut()
                .for_each(|card| _ = card.city.get_or_insert(city));
            return true;
        }
        if let Draw::Card { counted } = draw {
            return self.turn(
                future,
                Exposure { city, cubes: 1 },
                counted.then_some(weight),
            );
        }
        future.discard.insert(city);
        let pick = |pairs: &[_]| pairs[self.sampler.random_range(0..pairs.len())];
        upkeep::open_bridges(ruleset, &mut future.links, pick);
        upkeep::wane(&mut future.field);
        future.restack();
        let cubes = future.field.epidemic_cubes(ruleset.numbers());
        future.field.forewarned = future.field.forewarned.saturating_sub(1);
        self.infect(
            future,
            Infection::Card(Exposure { city, cubes }),
            Some(weight),
        )
    }

    /// Resolves any card but an epidemic's.
    fn turn(&mut self, future: &mut Future, card: Exposure, weight: Option<f64>) -> bool {
        future.discard.insert(card.city);
        if let Some(weight) = weight {
            self.count_as_drawn(future.drawn, card.city, weight);
            future.drawn.insert(card.city);
        }
        self.infect(future, Infection::Card(card), weight)
    }

    fn catch_up(&mut self, future: &mut Future, weight: Option<f64>) -> bool {
        while let Some(cube) = future.field.cube_due() {
            if !self.infect(future, Infection::Held(cube), weight) {
                return false;
            }
        }
        while let Some(SilentCard {
            city: Some(city),
            cubes,
            ..
        }) = future.field.card_due()
        {
            future.field.silent.remove(0);
            if !self.turn(future, Exposure { city, cubes }, weight) {
                return false;
            }
        }
        true
    }

    /// With a `weight`, its outbreaks count.
    fn infect(&mut self, future: &mut Future, infection: Infection, weight: Option<f64>) -> bool {
        let Future {
            stock,
            tracks,
            links,
            field,
            ..
        } = future;
        let colour = infection.colour(self.view.map());
        let defences = Defences {
            links,
            field,
            outbreaks: tracks.outbreaks,
            ..self.view.defences()
        };
        let chain = defences.chain(infection, Step::Infect, stock);
        infection.land(colour, chain.first, field, stock);
        if let Some(city) = infection.exposes_travellers(chain.first, Step::Infect) {
            bridges::board(self.view.ruleset, links, city, field, stock);
        }
        for outbreak in &chain.outbreaks {
            break_out(self.view.ruleset, (colour, outbreak), tracks, field, stock);
        }
        if let Some(weight) = weight {
            self.outlook.add(&chain, weight, &mut future.broke_out);
        }
        chain.collapse.is_none()
    }
}
