//! What to do at each kind of choice.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{
    Model, Network, Sampler,
    evaluator::Evaluator,
    pruning::{harm, list_events},
    search::Search,
};
use crate::{
    classic::{Card, Move, Outcome, Phase, Seat, Step, Table, Target, View, Window},
    engine::BitSet,
};

/// The players who have said no to the use of their pawn or their cards.
pub type Vetoes = BitSet<Seat>;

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

/// Whose leave a move needs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Imposition {
    /// It moves or picks this pawn.
    pub pawn: Option<Seat>,
    /// It takes or plays a card of this player.
    pub card: Option<Seat>,
}

impl Imposition {
    pub fn of(table: &impl Table, chosen: Move) -> Self {
        let seat = |role| table.seat_of(role);
        match chosen {
            Move::Travel(trip) => Self {
                pawn: trip.dispatched.and_then(seat),
                card: None,
            },
            Move::Take { from, .. } => Self {
                pawn: None,
                card: seat(from),
            },
            Move::Play(play) => Self {
                pawn: play.pawn().and_then(seat),
                card: play.event().and_then(|event| table.holder(event)),
            },
            _ => Self::default(),
        }
    }

    pub fn seats(self) -> BitSet<Seat> {
        self.pawn.into_iter().chain(self.card).collect()
    }
}

impl<'a> Advisor<'a> {
    pub fn new(network: &'a Network, beam: usize) -> Self {
        Self {
            network,
            beam,
            lookahead: false,
            vetoes: Vetoes::EMPTY,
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

    #[inline]
    pub(super) fn allows(&self, table: &impl Table, chosen: Move) -> bool {
        self.vetoes.is_empty() || (Imposition::of(table, chosen).seats() & self.vetoes).is_empty()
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
                let search = Search::run(self, model, self.beam);
                search.turn(if self.lookahead {
                    self.look_ahead(model, &search)
                } else {
                    search.best()
                })
            }
            Some(Phase::Discard) => vec![self.shed(model)],
            Some(Phase::Window) => vec![self.use_the_window(model)],
            Some(Phase::Reorder) => vec![order(model)],
        }
    }

    /// The events worth a thought now that act on `target`. Of those that act on the infections,
    /// the ones that leave nothing more to choose come first, and so win a tie.
    fn events(&self, model: &Model, target: Target) -> Vec<Move> {
        let table = model.table();
        let mut plays = Vec::new();
        list_events(&table, target, &mut plays);
        plays.retain(|&chosen| self.allows(&table, chosen));
        if target == Target::Infections {
            let picks =
                |chosen| matches!(chosen, Move::Play(play) if play.answers().next().is_some());
            plays.sort_by_key(|&chosen| (picks(chosen), table.after(chosen).turn.reordering));
        }
        plays
    }

    /// Gets a hand down to the limit. An event is played rather than thrown away.
    pub(super) fn shed(&self, model: &Model) -> Move {
        let table = model.table();
        let seat = table
            .over_the_limit()
            .first()
            .expect("someone must discard");
        let hand = table.hand(seat);
        let mut options = [Target::Board, Target::Infections]
            .map(|target| self.events(model, target))
            .concat();
        options.retain(|chosen| {
            chosen
                .event()
                .is_some_and(|event| hand.contains(Card::Event(event)))
        });
        options.extend(hand.sorted(table.ruleset().map).map(Move::Discard));
        let mut evaluator = Evaluator::new(self.network, &model.board, &model.decks);
        best(options, |chosen| {
            evaluator.score(&table.after(chosen))
                + if chosen.event().is_some() { 0.05 } else { 0.0 }
        })
    }

    fn use_the_window(&self, model: &Model) -> Move {
        // Nothing is learnt between one infection card and the next that was worth waiting for.
        let turn = model.board.turn;
        let mut options = vec![Move::Continue];
        if turn.infections == 0 && turn.step != Step::Window(Window::BetweenEpidemics) {
            options.extend(self.events(model, Target::Infections));
        }
        let worth = |chosen| {
            let future = |sample| {
                let mut model = *model;
                let mut sampler = Sampler(sample);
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
                Some(Phase::Reorder) => order(model),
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

/// The worst cards go deepest, which gives time to treat their cities.
fn order(model: &Model) -> Move {
    let mut cards = model.table().shown_cards();
    cards.sort_unstable_by_key(|&city| (harm(&model.board, city), city));
    Move::Order(cards)
}
