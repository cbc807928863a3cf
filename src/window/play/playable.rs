//! What a [`Session`] needs to know about a game.

use super::{Beat, Control, Drawer, Opening, Session, Tick};
use crate::{
    engine::{Entry, Game},
    i18n::{Line, Narrate, Words},
    storage::{DealtDaily, Record},
    teach::Story,
    window::shell::{Sound, Storage},
};

pub type JournalEntry<G> = Entry<<G as Game>::Happening, <G as Game>::View>;

/// How a game behaves on screen. An `Err(String)` is a notice for the players.
pub trait Playable: Narrate + DealtDaily {
    /// What only this game keeps: a move being put together, teammates, a clock.
    type State: Send + Sync;
    /// What only this game's panels ask for.
    type Intent: Send;

    /// It runs against the wall clock. Its moves show at once, with nothing to skip or to redo.
    const REAL_TIME: bool = false;
    /// The message for when there is no move to take back.
    const NOTHING_TO_UNDO: &str;
    /// How far through its time an entry is shown in the history.
    const REVIEW_PROGRESS: f32 = 0.8;

    fn new_state(record: &Record<Self>, opening: &Opening) -> Self::State;

    /// `words` with the names of this game's places.
    fn words(words: Words, _view: &Self::View) -> Words {
        words
    }

    fn player_names(_record: &Record<Self>, _words: Words) -> Vec<String> {
        Vec::new()
    }

    /// What playback makes of an entry.
    fn beat(_record: &Record<Self>, _entry: &JournalEntry<Self>) -> Beat {
        Beat::Action
    }

    /// Whether the [`Beat::Window`] that ends `played` is worth stopping in unasked.
    fn window_matters(_record: &Record<Self>, _played: &[JournalEntry<Self>]) -> bool {
        false
    }

    /// How long an entry is on show at normal speed.
    fn seconds(_entry: &JournalEntry<Self>) -> f32 {
        0.0
    }

    fn sound(entry: &JournalEntry<Self>) -> Option<Sound>;

    /// How near the nearest loss is, from 0 to 1, for the music.
    fn tension(view: &Self::View) -> f32;

    /// The story of the latest chain in `journal`, for the theatre.
    fn story(_journal: &[JournalEntry<Self>]) -> Option<Story> {
        None
    }

    /// An entry as the players may read it.
    fn log_line(session: &Session<Self>, entry: &JournalEntry<Self>) -> Option<Line> {
        Self::line(session.words, session.record.history.start(), entry)
    }

    fn handle(session: &mut Session<Self>, intent: Self::Intent) -> Result<(), String>;

    /// Sees each control first. Returns whether it has dealt with it.
    fn intercept(session: &mut Session<Self>, control: Control) -> Result<bool, String>;

    /// Why no move can be undone or redone at this moment, whatever the history holds.
    fn history_block(session: &Session<Self>) -> Option<String>;

    /// The drawer that the move being put together needs.
    fn forced_drawer(_session: &Session<Self>) -> Option<Drawer> {
        None
    }

    /// A guide may point at things.
    fn is_settled(session: &Session<Self>) -> bool {
        !session.is_running()
    }

    /// The screen is waiting for a task.
    fn is_thinking(_session: &Session<Self>) -> bool {
        false
    }

    /// Runs in each frame before its requests.
    fn begin_frame(_session: &mut Session<Self>, _tick: &Tick) {}

    /// Runs in each frame after its requests, and before playback, which is given what is left of
    /// `tick.elapsed`. Returns whether anything is moving.
    fn update(_session: &mut Session<Self>, _tick: &mut Tick) -> bool {
        false
    }

    /// Makes the move that ends a [`Beat::Window`] that nobody stopped in. Returns whether it could yet.
    fn close_window(_session: &mut Session<Self>, _storage: &Storage) -> bool {
        false
    }

    /// The game has changed, by a move, an undo or a redo.
    fn on_change(session: &mut Session<Self>);

    /// Comes before [`on_change`](Self::on_change) when that was an undo or a redo.
    fn on_undo(_session: &mut Session<Self>) {}

    /// Whatever was put in the old language's words is out of date.
    fn on_new_language(_session: &mut Session<Self>) {}
}
