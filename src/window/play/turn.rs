//! The panel that says whose turn it is, with the actions left, undo and redo.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};

use super::{Control, GameScreen, PanelContext, gauges};
use crate::{
    i18n::say,
    window::{
        theme,
        ui::{
            Character,
            widgets::{
                Button, Text, announce, explain, icon, pieces, plate, take_bottom, take_right, text,
            },
        },
    },
};

/// Without a portrait or a note.
pub const LEAST_HEIGHT: f32 = 148.0;

pub struct TurnPanel {
    pub character: Character,
    pub tint: Color32,
    /// Each with a shorter way to say it.
    pub title: [String; 2],
    pub detail: [String; 2],
    /// What the role can do.
    pub ability: String,
    /// Left, of all.
    pub actions: (u8, u8),
}

impl TurnPanel {
    /// Returns the room for the button that ends the turn.
    pub fn show<G: GameScreen>(self, ui: &Ui, panel: Rect, cx: &PanelContext<G>) -> Rect {
        let (painter, words, tint) = (ui.painter(), cx.words, self.tint);
        plate(painter, panel, theme::mix(theme::inset(), tint, 0.1), tint);
        let mut rest = panel.shrink(6.0);
        let end = take_bottom(&mut rest, 38.0, 6.0).translate(vec2(0.0, -2.0));
        let mut row = take_bottom(&mut rest, 26.0, 4.0).translate(vec2(0.0, -2.0));
        let [redo, undo] = [(); 2].map(|()| take_right(&mut row, 30.0, 3.0));
        for (label, icon, control, rect) in [
            (
                say!(words, "undo"),
                icon::ARROW_U_UP_LEFT,
                Control::Undo,
                undo,
            ),
            (
                say!(words, "redo"),
                icon::ARROW_U_UP_RIGHT,
                Control::Redo,
                redo,
            ),
        ] {
            let blocked = cx.session.undo_block(control == Control::Redo);
            let button = Button::new(label).icon_only(icon).blocked(blocked);
            cx.control(button.at(ui, rect), control);
        }
        gauges::dots(painter, row, self.actions);
        let width = rest.width();
        let mut write = |height, [long, short]: [String; 2], style: &dyn Fn(Text) -> Text| {
            let line = take_bottom(&mut rest, height, 0.0).left_center();
            let fits = text(&long).lay_out(painter).size().x * 0.88 <= width;
            let short = style(text(short)).fit(width);
            match fits {
                true => style(text(long)).fit(width).or(painter, short),
                false => short,
            }
            .at(painter, line, Align2::LEFT_CENTER);
        };
        let left = say!(words, "actions-left", count = self.actions.0);
        write(20.0, [left.clone(), left.clone()], &|line| line);
        write(18.0, self.detail, &|line| line.colour(tint));
        write(23.0, self.title, &|line| line.bold().size(17.0));
        announce(ui.ctx(), "actions", &left);
        explain(ui, panel.with_max_y(row.top() - 20.0), &self.ability);
        rest.max.y -= 2.0;
        if rest.height() >= 56.0 {
            pieces::portrait(painter, self.character, rest);
        }
        end
    }
}
