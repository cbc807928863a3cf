//! What the screens that are shown to a class share: the clicker's keys, and presenter mode.

use bevy_egui::egui::{Context, Key, Rect, Ui, vec2};

use super::UiContext;
use crate::{
    i18n::say,
    window::ui::widgets::{Button, icon, pressed},
};

/// A clicker sends the page keys.
pub const FORWARD_KEYS: [Key; 3] = [Key::ArrowRight, Key::ArrowDown, Key::PageDown];
pub const BACKWARD_KEYS: [Key; 3] = [Key::ArrowLeft, Key::ArrowUp, Key::PageUp];

/// Whether Escape asks to leave. In presenter mode it does not, since a clicker's start button sends
/// F5 and Escape by turns.
pub fn escapes(ctx: &Context, shell: &UiContext) -> bool {
    !shell.storage.settings.presenter && pressed(ctx, Key::Escape)
}

/// In the map's upper right corner.
pub fn presenter_button(ui: &Ui, shell: &UiContext) {
    let corner = shell.camera.frame().right_top() + vec2(-166.0, 10.0);
    presenter_button_at(ui, Rect::from_min_size(corner, vec2(156.0, 32.0)), shell);
}

pub fn presenter_button_at(ui: &Ui, rect: Rect, shell: &UiContext) {
    let words = **shell.words;
    let on = shell.storage.settings.presenter;
    let button = Button::new(say!(words, "theatre-presenter"))
        .icon(icon::PROJECTOR_SCREEN)
        .selected(on)
        .hint(say!(words, "theatre-presenter-hint"));
    shell.configure(button.at(ui, rect), |settings| settings.presenter = !on);
}
