//! What every panel of a game is handed: the moment on show, and a way to ask for things.

use std::cell::Cell;

use super::{Control, GameScreen, Request, Session};
use crate::{
    i18n::Words,
    window::{shell::UiContext, ui::Outbox},
};

pub struct PanelContext<'a, G: GameScreen> {
    pub session: &'a Session<G>,
    pub shell: &'a UiContext<'a>,
    /// The moment on show, which may be behind the game.
    pub view: G::View,
    pub words: Words,
    /// What a click would do, as far as the panels drawn so far have said.
    pub pointed_at: Cell<Option<G::Hover>>,
    requests: &'a Outbox<Request<G>>,
}

impl<'a, G: GameScreen> PanelContext<'a, G> {
    pub(super) fn new(
        session: &'a Session<G>,
        shell: &'a UiContext<'a>,
        requests: &'a Outbox<Request<G>>,
    ) -> Self {
        let view = session.shown();
        Self {
            session,
            shell,
            view,
            words: G::words(**shell.words, &view),
            pointed_at: Cell::new(None),
            requests,
        }
    }

    /// Asks for one of the game's own intents if a widget was `clicked`.
    pub fn ask(&self, clicked: bool, intent: G::Intent) {
        self.requests.send_if(clicked, Request::Intent(intent));
    }

    /// The same, for what any game can be asked.
    pub fn control(&self, clicked: bool, control: Control) {
        self.requests.send_if(clicked, Request::Control(control));
    }
}
