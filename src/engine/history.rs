//! A game as its starting position and its moves: undo, redo and branches for any game.

use super::{Entry, Game, Secrets};

struct Made<M> {
    chosen: M,
    secrets: Secrets,
    /// Made in one gesture with the move before, and so undone with it.
    joined: bool,
    /// The journal's length before this move.
    journal_start: usize,
}

/// A game together with how it got there.
pub struct History<G: Game> {
    start: G::Position,
    game: G,
    made: Vec<Made<G::Move>>,
    /// Gestures taken back, the latest last.
    undone: Vec<Vec<G::Move>>,
    journal: Vec<Entry<G::Happening, G::View>>,
}

impl<G: Game> History<G> {
    pub fn new(start: G::Position) -> Self {
        let mut game = G::start(&start);
        let journal = game.take_journal();
        Self {
            start,
            game,
            made: Vec::new(),
            undone: Vec::new(),
            journal,
        }
    }

    pub fn start(&self) -> &G::Position {
        &self.start
    }

    pub fn view(&self) -> G::View {
        self.game.view()
    }

    pub fn turn(&self) -> u16 {
        G::standing(&self.view()).0
    }

    pub fn outcome(&self) -> Option<super::Outcome> {
        G::standing(&self.view()).1
    }

    pub fn legal_moves(&self) -> Vec<G::Move> {
        self.game.legal_moves()
    }

    pub fn position(&mut self) -> G::Position {
        self.game.position()
    }

    pub fn moves(&self) -> impl ExactSizeIterator<Item = G::Move> {
        self.made.iter().map(|made| made.chosen)
    }

    /// Everything that has happened, from the setup on.
    pub fn journal(&self) -> &[Entry<G::Happening, G::View>] {
        &self.journal
    }

    /// What has happened since the first `moves` moves.
    pub fn journal_after(&self, moves: usize) -> &[Entry<G::Happening, G::View>] {
        let next = self.made.get(moves);
        next.map_or(&[], |made| &self.journal[made.journal_start..])
    }

    pub fn play(&mut self, chosen: G::Move) -> Result<(), G::Refusal> {
        self.play_all(&[chosen])
    }

    /// Makes all of `moves` as one gesture, or none of them.
    pub fn play_all(&mut self, moves: &[G::Move]) -> Result<(), G::Refusal> {
        self.append(moves)?;
        self.undone.clear();
        Ok(())
    }

    /// Undo reaches back to the last move that revealed something.
    pub fn can_undo(&self) -> bool {
        self.last_gesture().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes back the last gesture. Returns whether there was one to take back.
    pub fn undo(&mut self) -> bool {
        let Some(first) = self.last_gesture() else {
            return false;
        };
        self.undone.push(self.moves().skip(first).collect());
        self.rewind(first);
        true
    }

    /// Makes the last undone gesture again. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        self.undone
            .pop()
            .is_some_and(|moves| self.append(&moves).is_ok())
    }

    /// A second history that shares this one's first `moves` moves.
    pub fn branch(&self, moves: usize) -> Self {
        let mut branch = Self::new(self.start.clone());
        for gesture in self.made[..moves.min(self.made.len())].chunk_by(|_, next| next.joined) {
            let replayed =
                branch.append(&gesture.iter().map(|made| made.chosen).collect::<Vec<_>>());
            debug_assert!(replayed.is_ok(), "a game replays as it was played");
        }
        branch
    }

    /// How many moves lead to the last choice at or before one entry of the journal.
    pub fn moves_before(&self, entry: usize) -> usize {
        if entry + 1 >= self.journal.len() {
            return self.made.len();
        }
        self.made
            .partition_point(|made| made.journal_start <= entry + 1)
            .saturating_sub(1)
    }

    fn last_gesture(&self) -> Option<usize> {
        let first = self.made.iter().rposition(|made| !made.joined)?;
        (!self.reveals_after(first)).then_some(first)
    }

    /// Whether anything was revealed after the first `moves` moves.
    pub fn reveals_after(&self, moves: usize) -> bool {
        self.made
            .iter()
            .skip(moves)
            .any(|made| made.secrets == Secrets::Revealed)
    }

    fn append(&mut self, moves: &[G::Move]) -> Result<(), G::Refusal> {
        let before = self.made.len();
        for (index, &chosen) in moves.iter().enumerate() {
            let secrets = self
                .game
                .play(chosen)
                .inspect_err(|_| self.rewind(before))?;
            let journal_start = self.journal.len();
            self.made.push(Made {
                chosen,
                secrets,
                joined: index > 0,
                journal_start,
            });
            self.journal.append(&mut self.game.take_journal());
        }
        Ok(())
    }

    /// Keeps the first `moves` moves, by playing them again from the start.
    fn rewind(&mut self, moves: usize) {
        let Some(first_dropped) = self.made.get(moves) else {
            return;
        };
        self.journal.truncate(first_dropped.journal_start);
        self.made.truncate(moves);
        self.game = G::start(&self.start);
        for made in &self.made {
            let replayed = self.game.play(made.chosen);
            debug_assert!(replayed.is_ok(), "a game replays as it was played");
        }
        self.game.take_journal();
    }
}
