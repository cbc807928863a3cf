//! A whole game as the table knows it. Hidden cards are decided only as they are drawn.

use tinyvec::ArrayVec;

use super::{Board, atlas::atlas};
use crate::{
    classic::{
        ACTIONS_PER_TURN, CARDS_PER_DRAW, Card, CardSet, CityList, DeckPile, Event, FORECAST_CARDS,
        INFECTION_RATES, LAST_OUTBREAK, Move, Outcome, Phase, Play, Role, Step, View, Window,
    },
    outbreak::{City, CitySet, FULL, PerCity, Shields, SpreadContext, spread},
};

/// Six epidemics and two Forecasts make no more layers than this.
const MAX_LAYERS: usize = 20;

/// Decides which of the cards that could come does.
pub trait Draws {
    fn player_card(&mut self, pile: DeckPile, cards: CardSet) -> Card;
    fn infection_card(&mut self, layer: CitySet) -> City;
}

/// Draws at random, by SplitMix64: a search needs speed, not secrecy.
#[derive(Clone, Copy)]
pub struct Sampler(pub u64);

impl Sampler {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((u128::from(mixed ^ mixed >> 31) * bound as u128) >> 64) as usize
    }
}

impl Draws for Sampler {
    fn player_card(&mut self, pile: DeckPile, cards: CardSet) -> Card {
        let (epidemic, place) = (
            self.below(pile.cards.into()) < pile.epidemics.into(),
            self.below(cards.len()),
        );
        let card = || {
            cards
                .cities()
                .iter()
                .nth(place)
                .map(Card::City)
                .or_else(|| {
                    cards
                        .events()
                        .nth(place - cards.cities().len())
                        .map(Card::Event)
                })
        };
        if epidemic {
            Card::Epidemic
        } else {
            card().unwrap_or_default()
        }
    }

    fn infection_card(&mut self, layer: CitySet) -> City {
        layer
            .iter()
            .nth(self.below(layer.len()))
            .unwrap_or_default()
    }
}

/// What no action changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decks {
    /// Bottom first, as are the piles.
    pub layers: ArrayVec<[CitySet; MAX_LAYERS]>,
    pub discard: CitySet,
    pub cards: CardSet,
    pub piles: ArrayVec<[DeckPile; 6]>,
    pub resolved: u8,
}

impl Decks {
    pub fn rate(&self) -> u8 {
        INFECTION_RATES[usize::from(self.resolved)]
    }

    pub fn size(&self) -> usize {
        self.piles.iter().map(|pile| usize::from(pile.cards)).sum()
    }

    /// A written position may have more layers than fit. The deepest are then treated as one.
    fn stack(&mut self, layer: CitySet) {
        if self.layers.len() == MAX_LAYERS {
            let deepest = self.layers.remove(0);
            self.layers[0] = self.layers[0] | deepest;
        }
        self.layers.extend((!layer.is_empty()).then_some(layer));
    }

    fn take(&mut self, bottom: bool, draws: &mut impl Draws) -> Option<City> {
        let index = if bottom {
            0
        } else {
            self.layers.len().saturating_sub(1)
        };
        let layer = self.layers.get_mut(index)?;
        let card = draws.infection_card(*layer);
        *layer = layer.without(card);
        if layer.is_empty() {
            self.layers.remove(index);
        }
        Some(card)
    }

    fn restack(&mut self) {
        let discards = std::mem::take(&mut self.discard);
        self.stack(discards);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Model {
    pub board: Board,
    pub decks: Decks,
    pub step: Step,
    pub infections: u8,
    /// Drawn, and not yet begun.
    epidemics: u8,
    forecasting: bool,
}

impl Model {
    pub fn of(view: &View) -> Self {
        let mut decks = Decks {
            layers: ArrayVec::new(),
            discard: view.infection_discard.into_iter().collect(),
            cards: view.player_deck,
            piles: view.player_piles,
            resolved: view.epidemics_resolved,
        };
        view.infection_deck_layers()
            .into_iter()
            .for_each(|layer| decks.stack(layer));
        Self {
            board: Board::of(view),
            decks,
            step: view.turn.step,
            infections: view.turn.infections,
            epidemics: view.epidemics_waiting,
            forecasting: view.turn.forecasting,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if let Step::Over(outcome) = self.step {
            Some(outcome)
        } else {
            None
        }
    }

    pub fn can_play(&self, event: Event) -> bool {
        let fits = match event {
            Event::ResilientPopulation => !self.decks.discard.is_empty(),
            _ if self.step == Step::Window(Window::BeforeIntensify) => false,
            Event::Forecast => !self.decks.layers.is_empty(),
            Event::OneQuietNight => !self.board.quiet_night,
            Event::Airlift | Event::GovernmentGrant => true,
        };
        fits && self.board.holder(event).is_some()
    }

    fn sleeps(&self) -> bool {
        self.board.quiet_night
            && self.infections == 0
            && self.step == Step::Window(Window::BeforeInfection)
    }

    pub fn phase(&self) -> Option<Phase> {
        match self.step {
            Step::Over(_) => Some(Phase::Over),
            _ if self.forecasting => Some(Phase::Forecast),
            Step::Actions | Step::HandLimit if self.board.over_the_limit().is_some() => {
                Some(Phase::Discard)
            }
            Step::Actions => Some(Phase::Actions),
            Step::Window(_)
                if !self.sleeps() && Event::ALL.into_iter().any(|event| self.can_play(event)) =>
            {
                Some(Phase::Window)
            }
            _ => None,
        }
    }

    /// The cards that Forecast is showing, top first.
    pub fn forecast(&self) -> CityList {
        self.decks
            .layers
            .iter()
            .rev()
            .copied()
            .flatten()
            .take(FORECAST_CARDS)
            .collect()
    }

    /// The same moves as the rules list, in another order.
    pub fn legal_moves(&self, found: &mut Vec<Move>) {
        found.clear();
        match self.phase() {
            None | Some(Phase::Over) => return,
            Some(Phase::Forecast) => return found.push(Move::Order(self.forecast())),
            Some(Phase::Window) => found.push(Move::Continue),
            Some(Phase::Discard) => {
                let hands = self
                    .board
                    .hands
                    .iter()
                    .filter(|hand| hand.len() > crate::classic::HAND_LIMIT);
                found.extend(hands.flat_map(|hand| hand.iter()).map(Move::Discard));
            }
            Some(Phase::Actions) => {
                if self.board.actions > 0 {
                    self.board.actions::<true>(found);
                }
                found.push(Move::End);
            }
        }
        if self.step != Step::Window(Window::BeforeIntensify) {
            self.board.board_events::<true>(found);
        }
        found.extend(
            [Play::Forecast, Play::OneQuietNight]
                .into_iter()
                .filter(|play| self.can_play(play.event()))
                .map(Move::Play),
        );
        if self.can_play(Event::ResilientPopulation) {
            found.extend(
                self.decks
                    .discard
                    .iter()
                    .map(|city| Move::Play(Play::ResilientPopulation(city))),
            );
        }
    }

    /// Makes a legal move and runs on to the next choice.
    pub fn play(&mut self, chosen: Move, draws: &mut impl Draws) {
        self.board.make(chosen);
        match (chosen, self.step) {
            (Move::Cure { .. }, _) if self.board.is_won() => self.step = Step::Over(Outcome::Won),
            (Move::Play(Play::ResilientPopulation(city)), _) => {
                self.decks.discard = self.decks.discard.without(city)
            }
            (Move::Play(Play::Forecast), _) => {
                let cards = (0..FORECAST_CARDS)
                    .filter_map(|_| self.decks.take(false, draws))
                    .collect();
                self.put_back(cards, true);
            }
            (Move::Order(cards), _) => {
                self.decks
                    .layers
                    .truncate(self.decks.layers.len() - cards.len());
                self.put_back(cards, false);
            }
            (Move::End, _) => self.step = Step::Draw,
            (Move::Continue, Step::Window(window)) => self.step = window.then(),
            _ => {}
        }
        while self.phase().is_none() {
            self.run_a_step(draws);
        }
    }

    fn put_back(&mut self, cards: CityList, forecasting: bool) {
        cards
            .into_iter()
            .rev()
            .for_each(|card| self.decks.stack(CitySet::of(card)));
        self.forecasting = forecasting;
    }

    fn run_a_step(&mut self, draws: &mut impl Draws) {
        let next_card = Step::Window(Window::BeforeInfection);
        match self.step {
            Step::Draw if self.decks.size() < CARDS_PER_DRAW => {
                self.step = Step::Over(Outcome::Cards)
            }
            Step::Draw => {
                (0..CARDS_PER_DRAW).for_each(|_| self.draw(draws));
                self.step = if self.epidemics > 0 {
                    Step::Increase
                } else {
                    Step::HandLimit
                };
            }
            Step::Increase | Step::Strike => {
                (self.decks.resolved, self.epidemics, self.step) = (
                    self.decks.resolved + 1,
                    self.epidemics - 1,
                    Step::Window(Window::BeforeIntensify),
                );
                self.turn_a_card(true, draws);
            }
            Step::Intensify => {
                self.decks.restack();
                self.step = if self.epidemics > 0 {
                    Step::Window(Window::BetweenEpidemics)
                } else {
                    Step::HandLimit
                };
            }
            Step::HandLimit => self.step = next_card,
            Step::Window(_) if self.sleeps() => {
                (self.board.quiet_night, self.step) = (false, Step::NextTurn)
            }
            Step::Window(window) => self.step = window.then(),
            Step::Infect => {
                self.infections += 1;
                self.step = if self.infections < self.decks.rate() {
                    next_card
                } else {
                    Step::NextTurn
                };
                self.turn_a_card(false, draws);
            }
            _ => {
                let board = &mut self.board;
                (board.active, board.actions, board.redeployed) =
                    (board.after(board.active), ACTIONS_PER_TURN, false);
                (self.infections, self.step) = (0, Step::Actions);
            }
        }
    }

    fn draw(&mut self, draws: &mut impl Draws) {
        let Some(pile) = self.decks.piles.last_mut() else {
            return;
        };
        let card = draws.player_card(*pile, self.decks.cards);
        let epidemic = u8::from(card == Card::Epidemic);
        (pile.cards, pile.epidemics, self.epidemics) = (
            pile.cards - 1,
            pile.epidemics - epidemic,
            self.epidemics + epidemic,
        );
        if pile.cards == 0 {
            self.decks.piles.pop();
        }
        self.decks.cards = self.decks.cards - CardSet::of(card);
        self.board.hands[usize::from(self.board.active)].insert(card);
    }

    fn turn_a_card(&mut self, epidemic: bool, draws: &mut impl Draws) {
        if self.decks.layers.is_empty() {
            self.decks.restack();
        }
        let Some(city) = self.decks.take(epidemic, draws) else {
            return;
        };
        self.decks.discard.insert(city);
        let (board, atlas) = (&mut self.board, atlas());
        let (colour, cubes) = (atlas.colour(city), if epidemic { FULL } else { 1 });
        let medic = board
            .seat(Role::Medic)
            .filter(|_| board.cured[colour])
            .map(|seat| board.cities[seat])
            .into_iter()
            .collect();
        let (shields, height) = (
            Shields {
                eradicated: board.is_eradicated(colour),
                quarantine: board.quarantined(),
                medic,
            },
            board.height(colour, city),
        );
        if shields.over(city).is_some() {
            return;
        }
        if height + cubes <= FULL && board.supply[colour] >= cubes {
            return board.set_height(colour, city, height + cubes);
        }
        let mut context = SpreadContext {
            map: atlas.map,
            cubes: PerCity::default(),
            shields,
            supply: Some(board.supply[colour]),
            outbreaks_left: Some(LAST_OUTBREAK - board.outbreaks),
        };
        board.stacks[colour]
            .into_iter()
            .flatten()
            .for_each(|city| context.cubes[city] += 1);
        let chain = spread(context, city, cubes);
        chain
            .contacts()
            .filter(|contact| contact.added > 0)
            .for_each(|contact| {
                board.set_height(colour, contact.city, contact.before + contact.added)
            });
        board.outbreaks += chain.outbreaks.len() as u8;
        chain
            .collapse
            .into_iter()
            .for_each(|collapse| self.step = Step::Over(collapse.into()));
    }
}
