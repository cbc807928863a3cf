//! The short guide to the goal and the mouse.

use bevy_egui::egui::{Ui, vec2};

use crate::{
    window::{
        theme,
        widgets::{glyph, icon, text},
    },
    words::{Words, say},
};

pub fn show_help(ui: &mut Ui, words: Words) {
    text(say!(words, "menu-help")).bold().size(24.0).show(ui);
    for (icon, advice) in [
        (icon::FLASK, say!(words, "help-goal")),
        (icon::SKULL, say!(words, "help-losses")),
        (icon::ARROWS_CLOCKWISE, say!(words, "help-turn")),
        (icon::CURSOR_CLICK, say!(words, "help-click")),
        (icon::AIRPLANE_TILT, say!(words, "help-flights")),
        (icon::HAND_PALM, say!(words, "help-events")),
        (icon::MAGNIFYING_GLASS_PLUS, say!(words, "help-map")),
    ] {
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing = vec2(10.0, 0.0);
            glyph(icon).size(18.0).colour(theme::GO).show(ui);
            text(advice).size(14.0).show(ui);
        });
    }
}
