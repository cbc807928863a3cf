//! Dividing a rectangle, and laying widgets out in one.

use bevy_egui::egui::{Align, Layout, Rect, Ui, UiBuilder};

fn region(ui: &mut Ui, name: &str, rect: Rect, layout: Layout) -> Ui {
    ui.new_child(
        UiBuilder::new()
            .id(ui.id().with(name))
            .max_rect(rect)
            .layout(layout),
    )
}

/// Lays widgets out from the left of `rect`.
pub fn row(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    region(ui, name, rect, Layout::left_to_right(Align::Center))
}

/// Lays widgets out from the right of `rect`.
pub fn row_from_right(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    region(ui, name, rect, Layout::right_to_left(Align::Center))
}

/// Lays widgets out from the top of `rect`.
pub fn column(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    region(ui, name, rect, Layout::top_down(Align::Min))
}

/// Cuts `width` and then `gap` off the left of `rest`, and returns the first.
pub fn take_left(rest: &mut Rect, width: f32, gap: f32) -> Rect {
    let taken = rest.with_max_x(rest.left() + width);
    rest.min.x += width + gap;
    taken
}

pub fn take_right(rest: &mut Rect, width: f32, gap: f32) -> Rect {
    let taken = rest.with_min_x(rest.right() - width);
    rest.max.x -= width + gap;
    taken
}

pub fn take_top(rest: &mut Rect, height: f32, gap: f32) -> Rect {
    let taken = rest.with_max_y(rest.top() + height);
    rest.min.y += height + gap;
    taken
}

pub fn take_bottom(rest: &mut Rect, height: f32, gap: f32) -> Rect {
    let taken = rest.with_min_y(rest.bottom() - height);
    rest.max.y -= height + gap;
    taken
}
