//! A number to drag, with a button at each end for single steps.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align2, CursorIcon, Sense, Stroke, Ui, pos2, remap_clamp, vec2};

use super::{Button, Speaks, hotspot, icon, take_left, take_right, take_top, text};
use crate::{
    i18n::{Words, say},
    window::theme,
};

pub struct Slider {
    pub name: String,
    pub value: f64,
    pub range: RangeInclusive<f64>,
    /// Values come in so many parts of one.
    pub parts: f64,
}

impl Slider {
    /// Returns the value asked for, if it is another.
    pub fn show(self, ui: &mut Ui, words: Words) -> Option<f64> {
        let Self {
            name,
            value,
            range,
            parts,
        } = self;
        let (_, mut rest) = ui.allocate_space(vec2(ui.available_width(), 50.0));
        let head = take_top(&mut rest, 22.0, 0.0);
        let shown = text(words.figure(value))
            .bold()
            .size(17.0)
            .colour(theme::go());
        let shown = shown.at(ui.painter(), head.right_center(), Align2::RIGHT_CENTER);
        let label = text(&name).size(15.0).fit(shown.left() - head.left() - 8.0);
        label.at(ui.painter(), head.left_center(), Align2::LEFT_CENTER);

        let step = |id, mark, end: f64, rect, by: f64| {
            let blocked = ((end - value) * by <= 0.0)
                .then(|| say!(words, "stepper-limit", limit = words.figure(end)));
            let button = Button::new(say!(words, id, track = &name))
                .icon_only(mark)
                .blocked(blocked);
            button.at(ui, rect).then_some(value + by / parts)
        };
        let (left, right) = (
            take_left(&mut rest, 28.0, 4.0),
            take_right(&mut rest, 28.0, 4.0),
        );
        let less = step(
            "sandbox-less",
            icon::MINUS_CIRCLE,
            *range.start(),
            left,
            -1.0,
        );
        let response = hotspot(ui, rest, &name, Sense::click_and_drag());
        let response = response
            .described(|| words.figure(value))
            .on_hover_cursor(CursorIcon::ResizeHorizontal);
        let more = step("sandbox-more", icon::PLUS_CIRCLE, *range.end(), right, 1.0);

        let track = rest.shrink2(vec2(10.0, 0.0));
        let across = f64::from(track.left())..=f64::from(track.right());
        let knob = pos2(
            remap_clamp(value, range.clone(), across.clone()) as f32,
            track.center().y,
        );
        ui.painter()
            .hline(track.x_range(), knob.y, Stroke::new(5.0, theme::edge()));
        ui.painter()
            .hline(track.left()..=knob.x, knob.y, Stroke::new(5.0, theme::go()));
        ui.painter()
            .circle(knob, 9.0, theme::go(), Stroke::new(2.0, theme::panel()));

        let dragged = response
            .interact_pointer_pos()
            .map(|pointer| remap_clamp(pointer.x.into(), across, range.clone()));
        let wanted = (dragged.or(less).or(more)? * parts).round() / parts;
        Some(wanted.clamp(*range.start(), *range.end())).filter(|&wanted| wanted != value)
    }
}
