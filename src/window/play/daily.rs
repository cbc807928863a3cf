//! A finished daily deal: its score beside the par, and the line for a friend.

use bevy_egui::egui::{Align2, Ui, vec2};

use super::{GameScreen, PanelContext, Playable, Session};
use crate::{
    engine::Outcome,
    i18n::say,
    storage::Daily,
    window::{
        shell::{
            Command, Sheet, Storage,
            daily::{Par, Scorecard, copy_button},
        },
        theme,
        ui::widgets::{Button, icon, row_from_right, text},
    },
};

impl<G: Playable> Session<G> {
    pub(super) fn seek_the_par(&mut self, storage: &Storage) {
        if self.par.is_none() && self.record.history.outcome().is_some() {
            let daily = Daily::of::<G>(&self.record.setup);
            self.par = Some(daily.map(|daily| Par::start(G::KIND, daily, storage)));
        }
    }

    pub(super) fn par(&self) -> Option<&Par> {
        self.par.as_ref()?.as_ref()
    }
}

pub fn show<G: GameScreen>(ui: &mut Ui, cx: &PanelContext<G>, outcome: Outcome) {
    let (Some(par), words, notes) = (cx.session.par(), cx.words, &cx.session.record.notes) else {
        return;
    };
    let card = Scorecard {
        kind: G::KIND,
        daily: par.daily,
        won: outcome == Outcome::Won,
        score: G::score(&cx.view),
        aided: !notes.hinted_turns.is_empty() || !notes.computer_turns.is_empty(),
        practice: notes.practice,
    };
    let line = card.line(par.score(), words);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 34.0));
    let mut buttons = row_from_right(ui, "daily", row);
    let streak = Button::new(say!(words, "daily-see-streak")).icon(icon::FLAME);
    cx.shell.commands.send_if(
        streak.show(&mut buttons),
        Command::Sheet(Sheet::Daily(G::KIND, par.daily)),
    );
    copy_button(&mut buttons, words, line.clone());
    let coming = par
        .score()
        .is_none()
        .then(|| say!(words, "daily-par-coming"));
    let line = words.paragraph(&[line].into_iter().chain(coming).collect::<Vec<_>>());
    let line = text(line).bold().size(15.0).colour(theme::go());
    let line = line.wrap(buttons.min_rect().left() - row.left() - 10.0, 2);
    line.at(ui.painter(), row.left_center(), Align2::LEFT_CENTER);
}
