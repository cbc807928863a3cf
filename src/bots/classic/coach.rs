//! Looks back over a game for the turns that cost the most.

use super::{Advisor, Model, Moment, Network, Search};
use crate::{
    bots::MAX_CRITIQUES,
    classic::{Classic, Happening, Move, View},
    engine::History,
};

/// So many of the turns that look worst at a glance get the whole judgement.
const MOST_JUDGED: usize = 8;

/// A finished turn.
#[derive(Clone)]
pub struct PlayedTurn {
    /// How many moves of the game came before it.
    pub after_moves: usize,
    /// Up to the draw.
    pub moves: Vec<Move>,
    pub start: View,
    /// When its actions were over.
    pub reached: View,
}

impl PlayedTurn {
    /// As its player alone knew it, where hands are private.
    pub fn as_its_player_knew_it(self) -> Self {
        let seat = self.start.turn.active;
        Self {
            start: self.start.known_to(seat),
            reached: self.reached.known_to(seat),
            ..self
        }
    }

    /// Whether it can be set beside another. One that looked at the deck was lucky or not, and
    /// one that began with a discard has no hint for the whole of it.
    fn can_be_judged(&self) -> bool {
        let start = Model::of(&self.start);
        start.phase() == Some(crate::classic::Phase::Actions)
            && !self
                .moves
                .iter()
                .any(|chosen| matches!(chosen, Move::Order(_)))
    }
}

/// A turn that the coach would have played another way.
pub struct Critique {
    pub turn: PlayedTurn,
    /// What Hint gives there.
    pub instead: Vec<Move>,
    /// The chance of winning after those moves, and after the ones made.
    pub chances: [f32; 2],
}

pub fn played_turns(history: &History<Classic>) -> Vec<PlayedTurn> {
    let journal = history.journal();
    let mut turns = Vec::new();
    let mut begun = None;
    for (index, entry) in journal.iter().enumerate() {
        match entry.what {
            Happening::TurnBegan => begun = Some(index),
            Happening::Drew(_) | Happening::Ended(_) => turns.extend(begun.take().map(|begun| {
                let after_moves = history.moves_before(begun);
                let moves = history.moves().skip(after_moves);
                PlayedTurn {
                    after_moves,
                    moves: moves.take_while(|&chosen| chosen != Move::End).collect(),
                    start: journal[begun].view,
                    reached: journal[index - 1].view,
                }
            })),
            _ => {}
        }
    }
    turns
}

impl Advisor<'_> {
    /// What a turn seems to have cost, with no look ahead.
    fn at_a_glance(&self, turn: &PlayedTurn) -> f32 {
        let (start, reached) = (Model::of(&turn.start), Model::of(&turn.reached));
        let best = match start.winning_turn(self.refused) {
            Some(_) => 1.0,
            None => {
                let search = Search::run(self, &start, Self::quick().beam);
                Network::chance(search.judged(&start, Self::quick().shortlist)[0].score)
            }
        };
        let mut hearing = self.hearing(&reached, Moment::AfterActions);
        best - Network::chance(hearing.score(&reached.board, None))
    }

    fn critique(&self, turn: &PlayedTurn) -> Option<Critique> {
        let start = Model::of(&turn.start);
        let instead = self.choose(&start);
        if instead.strip_suffix(&[Move::End]).unwrap_or(&instead) == turn.moves {
            return None;
        }
        let comparison = self.compare([start.after(&instead), Model::of(&turn.reached)]);
        (comparison.better == Some(0)).then(|| Critique {
            turn: turn.clone(),
            instead,
            chances: comparison.chances,
        })
    }

    /// The turns that were clearly worse than the hint, the costliest first. Each is judged on what
    /// was known then, and not on how the cards fell.
    pub fn critiques(&self, turns: &[PlayedTurn]) -> Vec<Critique> {
        let turns = turns.iter().filter(|turn| turn.can_be_judged());
        let turns = turns.take_while(|_| !self.is_cancelled());
        let mut suspects: Vec<_> = turns.map(|turn| (self.at_a_glance(turn), turn)).collect();
        suspects.sort_by(|a, b| b.0.total_cmp(&a.0));
        let suspects = suspects.into_iter().take(MOST_JUDGED);
        let mut critiques: Vec<_> = suspects
            .take_while(|&(cost, _)| cost > 0.0 && !self.is_cancelled())
            .filter_map(|(_, turn)| self.critique(turn))
            .collect();
        let gap = |critique: &Critique| critique.chances[0] - critique.chances[1];
        critiques.sort_by(|a, b| gap(b).total_cmp(&gap(a)));
        critiques.truncate(MAX_CRITIQUES);
        critiques
    }
}
