//! The short guide to the goal and the mouse.

use bevy_egui::egui::{Ui, vec2};

use crate::{
    i18n::{Words, say},
    storage::Kind,
    window::{
        theme,
        ui::widgets::{glyph, icon, text},
    },
};

/// A Phosphor icon, and a sentence or two.
pub type Advice = (&'static str, String);

/// The `changes` to this game's rules take the places of the last tips.
pub fn show_help(ui: &mut Ui, words: Words, kind: Kind, changes: Vec<Advice>) {
    text(say!(
        words,
        if kind == Kind::Classic {
            "menu-help-classic"
        } else {
            "menu-help"
        }
    ))
    .bold()
    .size(24.0)
    .show(ui);
    let advice = match kind {
        Kind::Classic => vec![
            (icon::FLASK, say!(words, "help-goal")),
            (icon::SKULL, say!(words, "help-losses")),
            (icon::ARROWS_CLOCKWISE, say!(words, "help-turn")),
            (icon::CURSOR_CLICK, say!(words, "help-click")),
            (icon::HANDSHAKE, say!(words, "help-build")),
            (icon::BELL_RINGING, say!(words, "help-epidemics")),
            (icon::AIRPLANE_TILT, say!(words, "help-flights")),
            (icon::HAND_PALM, say!(words, "help-events")),
            (icon::MAGNIFYING_GLASS_PLUS, say!(words, "help-map")),
        ],
        Kind::Express => vec![
            (icon::FLASK, say!(words, "express-help-goal")),
            (icon::SKULL, say!(words, "express-help-losses")),
            (icon::CURSOR_CLICK, say!(words, "express-help-actions")),
            (icon::DICE_FIVE, say!(words, "express-help-research")),
            (icon::VIRUS, say!(words, "express-help-infect")),
            (icon::USER, say!(words, "express-help-roles")),
        ],
        Kind::Rapid => vec![
            (icon::PACKAGE, say!(words, "rapid-help-goal")),
            (icon::TIMER, say!(words, "rapid-help-time")),
            (icon::DICE_FIVE, say!(words, "rapid-help-dice")),
            (icon::CURSOR_CLICK, say!(words, "rapid-help-rooms")),
            (icon::RECYCLE, say!(words, "rapid-help-waste")),
            (icon::AIRPLANE, say!(words, "rapid-help-deliver")),
            (icon::HAND_POINTING, say!(words, "rapid-help-marks")),
            (icon::KEYBOARD, say!(words, "rapid-help-keys")),
        ],
    };
    let usual = advice.len().saturating_sub(changes.len());
    for (icon, advice) in advice.into_iter().take(usual).chain(changes) {
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing = vec2(10.0, 0.0);
            glyph(icon).size(18.0).colour(theme::go()).show(ui);
            text(advice).size(14.0).show(ui);
        });
    }
}
