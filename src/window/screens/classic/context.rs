//! What the classic game's panels can ask of their context.

use bevy_egui::egui::Ui;

use super::{draft::Draft, flights, offers::Offers};
use crate::{
    classic::{CardSet, Classic, Refusal, Seat, View, Wish},
    i18n::say,
    window::{map::Marks, play, shell::Command},
};

pub type PanelContext<'a> = play::PanelContext<'a, Classic>;

impl<'a> PanelContext<'a> {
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
            .with_clip_rect(self.shell.camera.frame());
        Marks {
            painter,
            camera: &self.shell.camera,
            scene: &self.shell.scene,
        }
    }

    pub fn name(&self, seat: Seat) -> &'a str {
        &self.session.names[seat.index()]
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
        !self.session.hides_hands() || self.session.state.handover.peeking == Some(seat)
    }

    /// The reason to disable a control, if `verdict` gives one.
    pub fn reason(&self, verdict: Result<(), Refusal>) -> Option<String> {
        verdict.err().map(|refusal| self.words.refusal(refusal))
    }

    /// The warning to give before `cards` are spent or discarded.
    pub fn warning(&self, cards: CardSet) -> Option<String> {
        let Some(colour) = self.view.cure_lost_with_all(cards) else {
            return self
                .session
                .state
                .requests
                .iter()
                .find_map(|request| match request.wish {
                    Wish::Keep(card) if cards.contains(card) && self.sees(request.of) => {
                        Some(say!(
                            self.words,
                            "warn-promised",
                            player = self.name(request.of),
                            card = self.words.card(card)
                        ))
                    }
                    _ => None,
                });
        };
        Some(say!(
            self.words,
            "warn-cure-lost",
            colour = self.words.colour(colour),
            left = self.view.cure_outlook(colour).cards_left,
            count = cards.of_colour(self.view.map(), colour).len()
        ))
    }

    /// The table before the entry on show, while its cards are on their way.
    pub fn before_landing(&self) -> Option<&'a View> {
        let (index, progress) = self.session.in_motion()?;
        let before = &self.session.played()[index.checked_sub(1)?];
        (progress < flights::landed(self.session.entry())).then_some(&before.view)
    }
}
