//! The end screen's three turns on which the coach most disagrees, each a way into a branch.

use bevy_egui::egui::{Align2, CursorIcon, Rect, Sense, Ui, vec2};

use super::{PanelContext, Session};
use crate::{
    bots::classic::{Advisor, Critique, MAX_CRITIQUES, PlayedTurn, Reason, played_turns},
    i18n::say,
    storage::Notes,
    window::{
        shell::{Command, Storage, Task},
        theme,
        ui::widgets::{Button, Speaks, hotspot, icon, plate, take_left, text},
    },
};

/// Each critique with the reason for the coach's own turn.
pub type Coach = Task<Vec<(Critique, String)>>;

impl Session {
    pub(super) fn start_coach(&self, storage: &Storage) -> Coach {
        let mut turns = played_turns(&self.record.history);
        let (words, names) = (self.words, self.names.clone());
        if self.hides_hands() {
            turns = turns
                .into_iter()
                .map(PlayedTurn::as_its_player_knew_it)
                .collect();
        }
        // A turn with a hint has had the coach's opinion, which may have allowed for a promise.
        let Notes {
            computer_turns,
            hinted_turns,
            ..
        } = &self.record.notes;
        let aided = computer_turns | hinted_turns;
        turns.retain(|turn| !aided.contains(&turn.start.turn.number.into()));
        Task::start(storage, move |cancelled| {
            let explained = |critique: Critique| {
                let start = &critique.turn.start;
                let why = Reason::of(start, &critique.instead, 0, &[]).told(start, &names, words);
                (critique, why)
            };
            Advisor::strong()
                .until(cancelled)
                .critiques(&turns)
                .into_iter()
                .map(explained)
                .collect()
        })
    }

    pub(super) fn critiques(&self) -> Option<&[(Critique, String)]> {
        self.state.coach.as_ref()?.answer().map(Vec::as_slice)
    }
}

pub fn show(ui: &mut Ui, cx: &PanelContext) {
    let words = cx.words;
    let critiques = cx.session.critiques();
    let heading = match critiques {
        None => say!(words, "coach-thinking"),
        Some([]) => say!(words, "coach-agrees"),
        Some(_) => say!(words, "coach-heading"),
    };
    text(heading).size(14.0).colour(theme::event()).show(ui);
    // The room is kept while the coach thinks, so that the buttons below do not move.
    let (_, mut rest) = ui.allocate_space(vec2(
        ui.available_width(),
        if critiques.is_some_and(<[_]>::is_empty) {
            0.0
        } else {
            64.0
        },
    ));
    let painter = ui.painter();
    let width = (rest.width() + 8.0) / MAX_CRITIQUES as f32 - 8.0;
    for ((critique, why), number) in critiques.unwrap_or_default().iter().zip(1..) {
        let card = take_left(&mut rest, width, 8.0);
        let turn = critique.turn.start.turn;
        let [best, played] = critique.chances.map(|chance| words.percent(chance.into()));
        let title = say!(
            words,
            "coach-turn",
            turn = turn.number,
            player = cx.name(turn.active)
        );
        let response = hotspot(ui, card, &title, Sense::click())
            .on_hover_cursor(CursorIcon::PointingHand)
            .tip(say!(words, "coach-hint", played = &played, best = &best));
        cx.shell.commands.send_if(
            response.clicked(),
            Command::Branch {
                moves: critique.turn.after_moves,
                coached: true,
            },
        );
        plate(
            painter,
            card,
            if response.hovered() {
                theme::raised()
            } else {
                theme::inset()
            },
            theme::event(),
        );
        let corner = card.min + vec2(10.0, 6.0);
        crate::window::play::debrief::coach_mark(painter, corner + vec2(9.0, 9.0), number);
        let title = text(title).bold().size(14.0).fit(width * 0.4 - 24.0).at(
            painter,
            corner + vec2(24.0, 0.0),
            Align2::LEFT_TOP,
        );
        text(say!(words, "coach-chances", played = played, best = best))
            .colour(theme::event())
            .fit(card.right() - title.right() - 18.0)
            .at(
                painter,
                card.right_top() + vec2(-10.0, 6.0),
                Align2::RIGHT_TOP,
            );
        text(say!(words, "coach-says", why = why))
            .quiet()
            .wrap(width - 20.0, 2)
            .at(painter, corner + vec2(0.0, 21.0), Align2::LEFT_TOP);
    }
}

/// In a branch at a doubted turn: the way back to the other two.
pub fn show_way_back(ui: &Ui, frame: Rect, cx: &PanelContext) {
    let Some(file) = &cx.session.state.finished_game else {
        return;
    };
    let button = Button::new(say!(cx.words, "coach-back"))
        .icon(icon::CARET_LEFT)
        .accent(theme::event());
    let rect = Rect::from_min_size(frame.min + vec2(8.0, 9.0), vec2(236.0, 30.0));
    cx.shell
        .commands
        .send_if(button.at(ui, rect), Command::Open(file.clone()));
}
