//! What to do at each kind of choice.

use std::{
    cell::LazyCell,
    ops::Range,
    sync::atomic::{AtomicBool, Ordering},
};

use super::{
    Favours, Hearing, Judge, Model, Moment, Network, Sampler,
    errands::Errands,
    evaluator::Evaluator,
    pruning::{Reach, harm, list_events},
    search::Search,
};
use crate::classic::{
    Card, Move, Outcome, Phase, Requests, Step, Table, Target, View, Window, Wish,
};

/// In log-odds: more than any card is worth.
const BROKEN_REQUEST: f32 = 100.0;

/// As a share of the chance of winning or of losing, whichever is smaller.
const PLAINLY_WORSE: f32 = 0.04;

#[derive(Clone, Copy)]
pub struct Advisor<'a> {
    pub network: &'a Network,
    pub judge: &'a Judge,
    /// How many boards the search follows after each action.
    pub beam: usize,
    /// How many of the search's boards are shown to the judge.
    pub shortlist: usize,
    /// How many futures decide whether an event is played between cards.
    pub window_futures: u64,
    /// Whether it plays the best turns on into sampled futures before choosing.
    pub lookahead: bool,
    /// What it may not ask of the other players.
    pub refused: Favours,
    /// It follows these, unless it can win or they leave no hope.
    pub requests: Requests,
    /// Once this is set, the answer is no longer wanted and comes as soon as it can.
    pub cancelled: Option<&'a AtomicBool>,
}

impl<'a> Advisor<'a> {
    pub fn new(network: &'a Network, judge: &'a Judge, beam: usize) -> Self {
        Self {
            network,
            judge,
            beam,
            shortlist: 2 * beam,
            window_futures: 12,
            lookahead: false,
            refused: Favours::default(),
            requests: Requests::new(),
            cancelled: None,
        }
    }

    pub fn with_beam(beam: usize) -> Self {
        Self::new(Network::built_in(), Judge::built_in(), beam)
    }

    pub fn quick() -> Self {
        Self {
            shortlist: 450,
            window_futures: 48,
            ..Self::with_beam(110)
        }
    }

    pub fn strong() -> Self {
        Self {
            shortlist: 2000,
            window_futures: 256,
            lookahead: true,
            ..Self::with_beam(400)
        }
    }

    /// The same player, which hurries once `cancelled` is set.
    pub fn until(self, cancelled: &'a AtomicBool) -> Self {
        Self {
            cancelled: Some(cancelled),
            ..self
        }
    }

    /// As it imagines later turns, of which nobody has asked or refused anything.
    pub(super) fn unbound(&self) -> Self {
        Self {
            refused: Favours::default(),
            requests: Requests::new(),
            ..*self
        }
    }

    pub fn hearing(&self, model: &Model, moment: Moment) -> Hearing<'a> {
        Hearing::new(self.network, self.judge, &model.board, &model.decks, moment)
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
        if let Some(moves) = model.winning_turn(self.refused) {
            return moves;
        }
        match model.phase() {
            None | Some(Phase::Over) => Vec::new(),
            Some(Phase::Actions) => self.spend_the_actions(model),
            Some(Phase::Discard) => vec![self.shed(model)],
            Some(Phase::Window) => vec![self.use_the_window(model)],
            Some(Phase::Reorder) => vec![order(model)],
        }
    }

    fn spend_the_actions(&self, model: &Model) -> Vec<Move> {
        let search = Search::run(self, model, self.beam);
        let judged = search.judged(model, self.shortlist);
        let node = if self.lookahead {
            self.look_ahead(model, &search, &judged)
        } else {
            judged[0].node
        };
        let rescue = self.rescue(model, &search, &search.nodes[node].board);
        let mut turn = rescue.unwrap_or_else(|| search.turn(node));
        // What follows a test was planned without its answer.
        if let Some(test) = turn
            .iter()
            .position(|chosen| chosen.target() == Some(Target::Infections))
        {
            turn.truncate(test + 1);
            return turn;
        }
        self.enquire(model, &turn).unwrap_or(turn)
    }

    /// The events worth a thought now that act on `target`. Of those that act on the infections,
    /// the ones that leave nothing more to choose come first, and so win a tie.
    fn events(&self, model: &Model, target: Target) -> Vec<Move> {
        let table = model.table();
        let mut plays = Vec::new();
        list_events(&table, target, Reach::Landmarks, &mut plays);
        plays.retain(|&chosen| !self.refused.meet(&table, chosen));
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
        let mut options = [Target::Board, Target::Disease, Target::Infections]
            .map(|target| self.events(model, target))
            .concat();
        options.retain(|chosen| {
            chosen
                .event()
                .is_some_and(|event| hand.contains(Card::Event(event)))
        });
        options.extend(hand.sorted(table.ruleset().map).map(Move::Discard));
        let mut hearing = self.hearing(model, Moment::AfterActions);
        let errands = Errands::of(&self.requests, &table);
        let worth = |chosen: Move| {
            let board = table.after(chosen);
            let loses_a_cure = !Model { board, ..*model }.has_the_cards();
            let faults = errands.lateness(&board) + if loses_a_cure { 2.0 } else { 0.0 };
            let for_playing = if chosen.event().is_some() { 0.05 } else { 0.0 };
            (
                chosen,
                hearing.score(&board, None) + for_playing - BROKEN_REQUEST * faults,
            )
        };
        best(options.into_iter().map(worth))
    }

    /// For each event that acts on the disease, the way to play it that leaves the best board.
    fn best_defences(&self, model: &Model) -> Vec<Move> {
        let (table, plays) = (model.table(), self.events(model, Target::Disease));
        let mut evaluator =
            LazyCell::new(|| Evaluator::new(self.network, &model.board, &model.decks));
        let mut scored = |&chosen: &Move| (chosen, evaluator.score(&table.after(chosen)));
        let events = plays.chunk_by(|one, other| one.event() == other.event());
        events
            .map(|ways| best(ways.iter().map(&mut scored)))
            .collect()
    }

    fn use_the_window(&self, model: &Model) -> Move {
        let turn = model.board.turn;
        // Nothing is learnt between one infection card and the next that was worth waiting for.
        if turn.infections > 0 || turn.step == Step::Window(Window::BetweenEpidemics) {
            return Move::Continue;
        }
        let mut events = self.events(model, Target::Infections);
        events.extend(self.best_defences(model));
        let worth = |chosen, futures: Range<u64>| {
            let future = |sample| {
                let mut model = *model;
                let mut sampler = Sampler(sample);
                model.play(chosen, &mut sampler);
                self.finish_the_turn(&mut model, &mut sampler);
                let score = || {
                    self.hearing(&model, Moment::BetweenTurns)
                        .score(&model.board, None)
                };
                model.outcome().map_or_else(
                    || Network::chance(score()),
                    |outcome| f32::from(u8::from(outcome == Outcome::Won)),
                )
            };
            futures.map(future).sum::<f32>()
        };
        if events.is_empty() {
            return Move::Continue;
        }
        let (first, rest) = (
            0..self.window_futures.div_ceil(3),
            self.window_futures.div_ceil(3)..self.window_futures,
        );
        let waiting = worth(Move::Continue, first.clone());
        let is_kept = |event| {
            let mut wishes = self.requests.iter().map(|request| request.wish);
            wishes.any(|wish| wish == Wish::Keep(Card::Event(event)))
        };
        // An event that it was asked to hold is still played to stop a certain loss.
        events.retain(|chosen| waiting == 0.0 || !chosen.event().is_some_and(is_kept));
        // Most events are plainly better kept, and a third of the futures show it.
        let margin = PLAINLY_WORSE * waiting.min(first.end as f32 - waiting);
        let tried = events
            .into_iter()
            .map(|chosen| (chosen, worth(chosen, first.clone())));
        let mut options = vec![(Move::Continue, waiting)];
        options.extend(tried.filter(|&(_, so_far)| so_far >= waiting - margin));
        if options.len() == 1 {
            return Move::Continue;
        }
        best(
            options
                .into_iter()
                .map(|(chosen, so_far)| (chosen, so_far + worth(chosen, rest.clone()))),
        )
    }

    /// Plays on to the next turn, with no event in any window.
    pub fn finish_the_turn(&self, model: &mut Model, sampler: &mut Sampler) {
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
fn best(options: impl DoubleEndedIterator<Item = (Move, f32)>) -> Move {
    let best = options.rev().max_by(|a, b| a.1.total_cmp(&b.1));
    best.map_or(Move::Continue, |(chosen, _)| chosen)
}

/// The worst cards go deepest, which gives time to treat their cities.
fn order(model: &Model) -> Move {
    let mut cards = model.table().shown_cards();
    cards.sort_unstable_by_key(|&city| (harm(&model.board, city), city));
    Move::Order(cards)
}
