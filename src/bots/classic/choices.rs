//! What to do at each kind of choice.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{Board, Model, Network, Sampler, atlas::atlas, evaluator::Evaluator, search::Search};
use crate::{
    classic::{Event, Move, Outcome, Phase, Play, Step, View, Window},
    outbreak::City,
};

/// By seat: the players who have said no to the use of their pawn or their cards.
pub type Vetoes = [bool; 4];

/// How many futures decide whether an event is played in a window.
const WINDOW_SAMPLES: u64 = 16;

#[derive(Clone, Copy)]
pub struct Advisor<'a> {
    pub network: &'a Network,
    /// How many boards the search follows after each action.
    pub beam: usize,
    /// Whether it plays the best turns on into sampled futures before choosing.
    pub lookahead: bool,
    pub vetoes: Vetoes,
    /// Once this is set, the answer is no longer wanted and comes as soon as it can.
    pub cancelled: Option<&'a AtomicBool>,
}

/// The seats whose pawn a move shifts or whose card it takes.
pub fn imposes_on(board: &Board, chosen: Move) -> [Option<usize>; 2] {
    match chosen {
        Move::Travel(trip) => [trip.dispatched.and_then(|role| board.seat(role)), None],
        Move::Take { from, .. } => [board.seat(from), None],
        Move::Play(play @ Play::Airlift { pawn, .. }) => {
            [board.seat(pawn), board.holder(play.event())]
        }
        Move::Play(play) => [board.holder(play.event()), None],
        _ => [None; 2],
    }
}

impl<'a> Advisor<'a> {
    pub fn new(network: &'a Network, beam: usize) -> Self {
        Self {
            network,
            beam,
            lookahead: false,
            vetoes: Vetoes::default(),
            cancelled: None,
        }
    }

    pub fn quick() -> Self {
        Self::new(Network::built_in(), 100)
    }

    pub fn strong() -> Self {
        Self {
            beam: 300,
            lookahead: true,
            ..Self::quick()
        }
    }

    pub(super) fn allows(&self, board: &Board, chosen: Move) -> bool {
        self.vetoes == Vetoes::default()
            || imposes_on(board, chosen)
                .into_iter()
                .flatten()
                .all(|seat| !self.vetoes[seat])
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.cancelled
            .is_some_and(|cancelled| cancelled.load(Ordering::Relaxed))
    }

    /// The suggested moves, up to the next one that reveals something. Empty once the game is over.
    pub fn advise(&self, view: &View) -> Vec<Move> {
        self.choose(&Model::of(view))
    }

    pub fn choose(&self, model: &Model) -> Vec<Move> {
        match model.phase() {
            None | Some(Phase::Over) => Vec::new(),
            Some(Phase::Actions) => {
                let search = Search::run(self, model.board, &model.decks, self.beam);
                search.turn(if self.lookahead {
                    self.look_ahead(model, &search)
                } else {
                    search.best()
                })
            }
            Some(Phase::Discard) => vec![self.shed(model)],
            Some(Phase::Window) => vec![self.use_the_window(model)],
            Some(Phase::Forecast) => vec![order(model)],
        }
    }

    /// The events that act on the infection deck and are worth a thought now.
    fn deck_events(&self, model: &Model) -> impl Iterator<Item = Move> {
        let worst = model
            .decks
            .discard
            .iter()
            .max_by_key(|&city| harm(&model.board, city))
            .map(Play::ResilientPopulation);
        let plays = [Play::OneQuietNight, Play::Forecast]
            .into_iter()
            .chain(worst)
            .filter(|play| model.can_play(play.event()));
        plays
            .map(Move::Play)
            .filter(|&chosen| self.allows(&model.board, chosen))
    }

    /// Gets a hand down to the limit. An event is played rather than thrown away.
    pub(super) fn shed(&self, model: &Model) -> Move {
        let board = &model.board;
        let (seat, mut options) = (board.over_the_limit().unwrap_or(0), Vec::new());
        board.board_events::<false>(&mut options);
        options.extend(self.deck_events(model));
        let frees_a_place =
            |event: Event| board.holder(event) == Some(seat) && board.stored != Some(event);
        options.retain(|&chosen| {
            matches!(chosen, Move::Play(play) if frees_a_place(play.event()))
                && self.allows(board, chosen)
        });
        options.extend(board.hands[seat].iter().map(Move::Discard));
        let mut evaluator = Evaluator::new(self.network, board, &model.decks);
        best(options, |chosen| {
            let mut after = *board;
            after.make(chosen);
            evaluator.score(&after)
                + if matches!(chosen, Move::Play(_)) {
                    0.05
                } else {
                    0.0
                }
        })
    }

    fn use_the_window(&self, model: &Model) -> Move {
        // Nothing is learnt between one infection card and the next that was worth waiting for.
        let early = model.infections == 0 && model.step != Step::Window(Window::BetweenEpidemics);
        let options: Vec<_> = [Move::Continue]
            .into_iter()
            .chain(self.deck_events(model).filter(|_| early))
            .collect();
        let worth = |chosen| {
            let future = |sample| {
                let (mut model, mut sampler) = (*model, Sampler(sample));
                model.play(chosen, &mut sampler);
                self.finish_the_turn(&mut model, &mut sampler);
                model.outcome().map_or_else(
                    || Network::chance(self.network.score(&model.board, &model.decks)),
                    |outcome| f32::from(u8::from(outcome == Outcome::Won)),
                )
            };
            (0..WINDOW_SAMPLES * if self.lookahead { 4 } else { 1 })
                .map(future)
                .sum()
        };
        if options.len() == 1 {
            Move::Continue
        } else {
            best(options, worth)
        }
    }

    /// Plays on to the next turn, with no event in any window.
    pub(super) fn finish_the_turn(&self, model: &mut Model, sampler: &mut Sampler) {
        loop {
            let chosen = match model.phase() {
                Some(Phase::Window) => Move::Continue,
                Some(Phase::Forecast) => order(model),
                Some(Phase::Discard) => self.shed(model),
                _ => return,
            };
            model.play(chosen, sampler);
        }
    }
}

/// Of equals, the first.
fn best(options: Vec<Move>, mut worth: impl FnMut(Move) -> f32) -> Move {
    options
        .into_iter()
        .rev()
        .map(|chosen| (worth(chosen), chosen))
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or(Move::Continue, |(_, chosen)| chosen)
}

/// How unwelcome a city's infection card is.
fn harm(board: &Board, city: City) -> usize {
    let (colour, links) = (atlas().colour(city), atlas().map.neighbours(city));
    let height = usize::from(board.height(colour, city));
    let shielded = board.is_eradicated(colour) || board.quarantined().contains(city);
    if shielded {
        0
    } else {
        1 + height * (8 + links.len() + 4 * (links & board.stacks[colour][2]).len())
    }
}

/// The worst cards go deepest, which gives time to treat their cities.
fn order(model: &Model) -> Move {
    let mut cards = model.forecast();
    cards.sort_unstable_by_key(|&city| (harm(&model.board, city), city));
    Move::Order(cards)
}
