//! The title picture, which lies behind the menus.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Rect, Ui};

use super::Screen;
use crate::window::{
    map::Scene,
    theme,
    ui::{Frame, Illustration, widgets::floating_plate},
};

pub fn plugin(app: &mut App) {
    let hide_the_map = |mut scene: ResMut<Scene>| {
        *scene = Scene {
            hidden: true,
            ..default()
        }
    };
    app.add_systems(
        Update,
        hide_the_map
            .in_set(Frame::Stage)
            .run_if(|screen: Res<State<Screen>>| screen.is_a_menu()),
    );
}

/// Its left is dark and calm, in either theme.
pub fn show(ui: &Ui) {
    paint(ui, Color32::WHITE);
}

/// Dims the picture, and returns the inside of a panel of `size` in the middle of it.
pub fn show_panel(ui: &Ui, size: egui::Vec2) -> Rect {
    paint(ui, Color32::from_gray(120));
    let panel = Rect::from_center_size(ui.max_rect().center(), size);
    floating_plate(ui.painter(), panel, theme::edge());
    panel.shrink(28.0)
}

fn paint(ui: &Ui, shade: Color32) {
    const SHAPE: egui::Vec2 = egui::vec2(16.0, 9.0);
    let screen = ui.max_rect();
    // A narrow window crops it on the left, where there is nothing. A wide one has more of that nothing.
    let size = SHAPE * screen.height() / SHAPE.y;
    let picture = egui::Align2::RIGHT_CENTER.align_size_within_rect(size, screen);
    let night = theme::hex(0x0d151e) * shade;
    let margin = screen.with_max_x(picture.left() + 1.0);
    if margin.width() > 1.5 {
        ui.painter().rect_filled(margin, 0.0, night);
    }
    Illustration::named("title").paint_large(ui.painter(), picture, size, shade);
}
