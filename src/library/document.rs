//! A scenario or a save that has been read and checked, with its moves still to be made.

use std::{path, sync::LazyLock};

use jiff::Timestamp;

use super::{Cause, FileError, MOST_MOVES, MoveError, Notes, Record, save::Save, source::Source};
use crate::{
    classic::{Classic, Fault, Move, Position, Scenario},
    table::{History, Lexicon, Noun, Path, excerpt},
};

static GAMES: LazyLock<Lexicon<()>> = LazyLock::new(|| Lexicon::new(Noun::Game, [("classic", ())]));

pub struct Document {
    source: Source,
    setup: Scenario,
    start: Position,
    moves: Vec<String>,
    notes: Notes,
    saved: Option<Timestamp>,
}

/// Reads `typed` as a move and makes it.
pub fn play_typed(history: &mut History<Classic>, typed: &str) -> Result<Move, MoveError> {
    let chosen = typed.parse().map_err(MoveError::Unreadable)?;
    history.play(chosen).map(|()| chosen).map_err(MoveError::Refused)
}

impl Document {
    pub fn read(file: &path::Path) -> Result<Self, FileError> {
        Self::new(Source::read(file)?)
    }

    /// `file` only names the bytes in messages.
    pub fn parse(file: &path::Path, bytes: &[u8]) -> Result<Self, FileError> {
        Self::new(Source::new(file, bytes)?)
    }

    fn new(source: Source) -> Result<Self, FileError> {
        check_header(&source)?;
        if ["setup", "snapshot"].into_iter().any(|field| source.peek(&Path::of(field)).is_some()) {
            return Self::of_save(source);
        }
        let mut setup: Scenario = source.parse()?;
        let start = setup.position().map_err(|fault| position_error(&source, fault))?;
        let moves = setup.moves.take().unwrap_or_default();
        let notes = Notes { title: setup.title.take(), ..Notes::default() };
        Ok(Self { source, setup, start, moves, notes, saved: None })
    }

    fn of_save(source: Source) -> Result<Self, FileError> {
        let (save, reached) = read_save(&source)?;
        let start = save.resumed_from.as_ref().map_or_else(|| save.setup.position(), |from| from.position());
        let replays = |start: &Position| {
            let mut history = History::new(start.clone());
            save.moves.iter().all(|typed| play_typed(&mut history, typed).is_ok())
                && history.position() == reached
        };
        let mut notes = save.notes();
        let (start, moves) = match start.ok().filter(replays) {
            Some(start) => (start, save.moves),
            None => {
                notes.history_lost = true;
                (reached, Vec::new())
            }
        };
        Ok(Self { source, setup: save.setup, start, moves, notes, saved: Some(save.saved) })
    }

    pub fn is_save(&self) -> bool {
        self.saved.is_some()
    }

    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// Makes the moves. `each` sees the game at the start and after each one.
    pub fn replay(self, mut each: impl FnMut(Option<Move>, &mut Record)) -> Result<Record, FileError> {
        let mut record = Record { setup: self.setup, history: History::new(self.start), notes: self.notes };
        each(None, &mut record);
        for (index, typed) in self.moves.iter().enumerate() {
            let made = play_typed(&mut record.history, typed).map_err(|error| {
                let cause = Cause::Move { number: index + 1, typed: excerpt(typed), error };
                self.source.error_at(&Path::of("moves").item(index), cause)
            })?;
            each(Some(made), &mut record);
        }
        Ok(record)
    }

    pub fn into_record(self) -> Result<Record, FileError> {
        self.replay(|_, _| {})
    }
}

/// Judges what must be known before the rest is parsed: the game, and the number of moves.
pub(super) fn check_header(source: &Source) -> Result<(), FileError> {
    let game = Path::of("game");
    if let Some(quoted) = source.peek(&game).filter(|token| token.starts_with('"')) {
        let unknown = |name| source.error_at(&game, Cause::UnknownGame(name));
        GAMES.find(quoted.trim_matches('"')).map_err(unknown)?;
    }
    let one_too_many = Path::of("moves").item(MOST_MOVES);
    match source.peek(&one_too_many) {
        Some(_) => Err(source.error_at(&one_too_many, Cause::TooManyMoves)),
        None => Ok(()),
    }
}

/// A save and the position stored in it, without replaying its moves.
pub(super) fn read_save(source: &Source) -> Result<(Save, Position), FileError> {
    let save: Save = source.parse()?;
    let within = |Fault { at, flaw }| position_error(source, Fault { at: at.within("snapshot"), flaw });
    let reached = save.snapshot.position().map_err(within)?;
    Ok((save, reached))
}

fn position_error(source: &Source, fault: Fault) -> FileError {
    source.error_at(&fault.at.clone(), Cause::Position(fault))
}
