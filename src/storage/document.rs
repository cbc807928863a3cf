//! A scenario or a save whose text is sound, and the making of its moves.

use std::path;

use super::{
    AnyRecord, Cause, FileError, Kind, MoveError, Notes, Record, Savable, links_csv, of_kind,
    save::Save,
    source::{Source, read_bytes},
    to_text,
};
use crate::engine::{Fault, History, Path, excerpt};

pub struct Document {
    source: Source,
    kind: Kind,
}

/// Reads `typed` as a move and makes it.
pub fn play_typed<G: Savable>(history: &mut History<G>, typed: &str) -> Result<G::Move, MoveError> {
    let chosen = G::read_move(typed, &history.view()).map_err(MoveError::Unreadable)?;
    history
        .play(chosen)
        .map(|()| chosen)
        .map_err(|refusal| MoveError::Refused(G::refused(refusal, &history.view())))
}

impl Document {
    pub fn read(file: &path::Path) -> Result<Self, FileError> {
        let bytes = read_bytes(file).map_err(|cause| FileError::new(file, None, cause))?;
        Self::parse(file, &bytes)
    }

    /// `file` names the bytes in messages, and its ending tells a CSV of links from the rest.
    pub fn parse(file: &path::Path, bytes: &[u8]) -> Result<Self, FileError> {
        if links_csv::is_csv(file) {
            let scenario = to_text(&links_csv::read(file, bytes)?);
            return Self::new(Source::new(file, scenario.as_bytes())?);
        }
        Self::new(Source::new(file, bytes)?)
    }

    /// The game must be known before the rest is parsed.
    fn new(source: Source) -> Result<Self, FileError> {
        let unknown = |name| source.error_at(&Path::of("game"), Cause::UnknownGame(name));
        let named = source.game()?.map(|typed| Kind::names().find(typed));
        let kind = named.transpose().map_err(unknown)?.unwrap_or_default();
        Ok(Self { source, kind })
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn is_save(&self) -> bool {
        self.source.is_save()
    }

    pub fn into_game(self) -> Result<AnyRecord, FileError> {
        of_kind!(self.kind, G => self.into_record::<G>().map(G::into_any))
    }

    /// `G` is the game of [`kind`](Self::kind).
    pub fn into_record<G: Savable>(self) -> Result<Record<G>, FileError> {
        self.replay(|_, _| {})
    }

    /// Makes the moves. `each` sees the game at the start and after each one.
    pub fn replay<G: Savable>(
        self,
        mut each: impl FnMut(Option<G::Move>, &mut Record<G>),
    ) -> Result<Record<G>, FileError> {
        let (mut record, moves) = if self.is_save() {
            self.start_of_save()?
        } else {
            self.start_of_scenario()?
        };
        each(None, &mut record);
        for (index, typed) in moves.iter().enumerate() {
            let made = play_typed(&mut record.history, typed).map_err(|error| {
                let cause = Cause::Move {
                    number: index + 1,
                    typed: excerpt(typed),
                    error,
                };
                self.source.error_at(&Path::of("moves").item(index), cause)
            })?;
            each(Some(made), &mut record);
        }
        Ok(record)
    }

    fn start_of_scenario<G: Savable>(&self) -> Result<(Record<G>, Vec<String>), FileError> {
        let mut setup: G::Setup = self.source.parse()?;
        let (title, moves) = G::take_title_and_moves(&mut setup);
        let record = Record::new(setup).map_err(|fault| self.source.fault(fault))?;
        Ok((
            Record {
                notes: Notes {
                    title,
                    ..Notes::default()
                },
                ..record
            },
            moves.unwrap_or_default(),
        ))
    }

    fn start_of_save<G: Savable>(&self) -> Result<(Record<G>, Vec<String>), FileError> {
        let (save, reached) = self.read_save::<G>()?;
        let start = save.resumed_from.as_ref().map_or_else(
            || G::set_up(&save.setup),
            |from| G::restore(from, &save.setup),
        );
        let replays = |start: &G::Position| {
            let mut history = History::<G>::new(start.clone());
            save.moves
                .iter()
                .all(|typed| play_typed(&mut history, typed).is_ok())
                && G::agree(&history.position(), &reached)
        };
        let mut notes = save.notes();
        let (start, moves) = match start.ok().filter(replays) {
            Some(start) => (start, save.moves),
            None => {
                notes.history_lost = true;
                (reached, Vec::new())
            }
        };
        Ok((
            Record {
                setup: save.setup,
                history: History::new(start),
                notes,
            },
            moves,
        ))
    }

    /// A save and the position stored in it, without replaying its moves.
    pub(super) fn read_save<G: Savable>(&self) -> Result<(Save<G>, G::Position), FileError> {
        let save: Save<G> = self.source.parse()?;
        let within = |Fault { at, flaw }| {
            // A dice game's board is in the setup.
            let stored = self.source.has(&Path::of("snapshot").field(at.outermost()));
            self.source.fault(Fault {
                at: at.within(if stored { "snapshot" } else { "setup" }),
                flaw,
            })
        };
        let reached = G::restore(&save.snapshot, &save.setup).map_err(within)?;
        Ok((save, reached))
    }
}
