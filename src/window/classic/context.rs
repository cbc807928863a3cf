//! What every panel of the game is handed: the moment on show, and a way to ask for things.

use bevy_egui::egui::Ui;

use super::{Intent, Session, Surroundings, draft::Draft, offers::Offers};
use crate::{
    classic::{Card, Refusal, Seat, View},
    i18n::{Narrator, Words, say},
    window::{
        Command, Outbox, UiContext,
        map::{MapCamera, Marks, Scene, Steer},
    },
};

pub struct PanelContext<'a> {
    pub session: &'a Session,
    pub shell: &'a UiContext<'a>,
    /// The moment that playback has reached, which may be behind the game.
    pub view: View,
    pub words: Words,
    pub camera: &'a MapCamera,
    pub scene: &'a Scene,

    pub commands: &'a Outbox<Command>,
    pub steering: &'a Outbox<Steer>,
    intents: &'a Outbox<Intent>,
}

impl<'a> PanelContext<'a> {
    pub fn new(around: &'a Surroundings) -> Self {
        Self {
            session: &around.session,
            shell: &around.shell,
            view: around.session.shown(),
            words: **around.shell.words,
            camera: &around.shell.camera,
            scene: &around.shell.scene,

            commands: &around.shell.commands,
            steering: &around.shell.steering,
            intents: &around.intents,
        }
    }

    /// Asks for `intent` if a widget was `clicked`.
    pub fn ask(&self, clicked: bool, intent: Intent) {
        self.intents.send_if(clicked, intent);
    }

    /// What the players can choose, if the screen has caught up with a choice.
    pub fn offers(&self) -> Option<&'a Offers> {
        self.session.offers().ok()
    }

    pub fn draft(&self) -> Option<(&'a Draft, &'a Offers)> {
        self.session.draft().zip(self.offers())
    }

    /// Paints on the map, from whichever panel `ui` is.
    pub fn marks(&self, ui: &Ui) -> Marks<'a> {
        let painter = ui
            .ctx()
            .layer_painter(ui.layer_id())
            .with_clip_rect(self.camera.frame());
        Marks {
            painter,
            camera: self.camera,
            scene: self.scene,
        }
    }

    pub fn name(&self, seat: Seat) -> &'a str {
        &self.session.names()[seat.index()]
    }

    pub fn narrator(&self) -> Narrator<'a> {
        Narrator {
            words: self.words,
            names: self.session.names(),
            private_hands: self.session.hides_hands(),
        }
    }

    /// Opens the moment on show in the sandbox.
    pub fn sandbox(&self) -> Command {
        let position = crate::teach::SandboxPosition::of(&self.view, crate::engine::fresh_seed());
        Command::Sandbox(Box::new(if self.session.hides_hands() {
            position.without_hands()
        } else {
            position
        }))
    }

    /// Whether a hand is face up.
    pub fn sees(&self, seat: Seat) -> bool {
        !self.session.hides_hands() || self.session.peeking == Some(seat)
    }

    /// The reason to disable a control, if `verdict` gives one.
    pub fn reason(&self, verdict: Result<(), Refusal>) -> Option<String> {
        verdict.err().map(|refusal| self.words.refusal(refusal))
    }

    /// The warning to give before `card` is spent or discarded.
    pub fn warning(&self, card: Card) -> Option<String> {
        let colour = self.view.cure_lost_with(card)?;
        let needed = self.view.cure_outlook(colour).cards_needed;
        Some(say!(
            self.words,
            "warn-cure-lost",
            colour = self.words.colour(colour),
            needed = needed
        ))
    }
}
