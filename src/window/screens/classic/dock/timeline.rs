//! The classic game's history.

use bevy_egui::egui::{Rect, Ui};

use crate::{
    i18n::say,
    window::{
        play::timeline,
        screens::classic::PanelContext,
        ui::widgets::{Button, icon, take_right},
    },
};

pub fn show(ui: &Ui, mut strip: Rect, cx: &PanelContext) {
    if Button::new(say!(cx.words, "sandbox-open"))
        .icon_only(icon::PAINT_BRUSH)
        .at(ui, take_right(&mut strip, 38.0, 6.0))
    {
        cx.shell.commands.send(cx.sandbox());
    }
    timeline::show(ui, strip, cx);
}
