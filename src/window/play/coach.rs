//! The end screen's cards for the turns that the coach doubts, each a way into a branch.

use bevy_egui::egui::{Align2, CursorIcon, Rect, Sense, Ui, vec2};

use super::{GameScreen, PanelContext, debrief::coach_mark};
use crate::{
    bots::MAX_CRITIQUES,
    i18n::{Words, say},
    window::{
        shell::Command,
        theme,
        ui::widgets::{Button, Speaks, hotspot, icon, plate, take_left, text},
    },
};

pub struct Card {
    pub title: String,
    /// What the turn cost.
    pub figure: String,
    pub detail: String,
    pub tip: String,
    /// The branch starts after so many moves.
    pub after_moves: usize,
}

impl Card {
    /// The `chances` of winning are after the coach's turn, and after the one that was played.
    pub fn of_chances(
        title: String,
        chances: [f32; 2],
        why: &str,
        after_moves: usize,
        words: Words,
    ) -> Self {
        let [best, played] = chances.map(|chance| words.percent(chance.into()));
        Self {
            title,
            figure: say!(words, "coach-chances", played = &played, best = &best),
            detail: say!(words, "coach-says", why = why.to_owned()),
            tip: say!(words, "coach-hint", played = played, best = best),
            after_moves,
        }
    }
}

/// There are no `cards` yet while the coach thinks.
pub fn show<G: GameScreen>(
    ui: &mut Ui,
    cx: &PanelContext<G>,
    heading: String,
    cards: Option<Vec<Card>>,
) {
    text(heading).size(14.0).colour(theme::event()).show(ui);
    // The room is kept while the coach thinks, so that the buttons below do not move.
    let height = if cards.as_ref().is_some_and(Vec::is_empty) {
        0.0
    } else {
        64.0
    };
    let (_, mut rest) = ui.allocate_space(vec2(ui.available_width(), height));
    let painter = ui.painter();
    let width = (rest.width() + 8.0) / MAX_CRITIQUES as f32 - 8.0;
    for (card, number) in cards.into_iter().flatten().zip(1..) {
        let rect = take_left(&mut rest, width, 8.0);
        let response = hotspot(ui, rect, &card.title, Sense::click())
            .on_hover_cursor(CursorIcon::PointingHand)
            .tip(card.tip);
        let branch = Command::Branch {
            moves: card.after_moves,
            coached: true,
        };
        cx.shell.commands.send_if(response.clicked(), branch);
        let fill = if response.hovered() {
            theme::raised()
        } else {
            theme::inset()
        };
        plate(painter, rect, fill, theme::event());
        let corner = rect.min + vec2(10.0, 6.0);
        coach_mark(painter, corner + vec2(9.0, 9.0), number);
        let title = text(card.title).bold().size(14.0).fit(width * 0.4 - 24.0);
        let title = title.at(painter, corner + vec2(24.0, 0.0), Align2::LEFT_TOP);
        let figure = text(card.figure)
            .colour(theme::event())
            .fit(rect.right() - title.right() - 18.0);
        figure.at(
            painter,
            rect.right_top() + vec2(-10.0, 6.0),
            Align2::RIGHT_TOP,
        );
        let detail = text(card.detail).quiet().wrap(width - 20.0, 2);
        detail.at(painter, corner + vec2(0.0, 21.0), Align2::LEFT_TOP);
    }
}

/// In a branch at a doubted turn: the way back to the other two.
pub fn show_way_back<G: GameScreen>(ui: &Ui, frame: Rect, cx: &PanelContext<G>) {
    let Some(file) = &cx.session.finished_game else {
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
