//! The themed building blocks of every screen.

mod button;
mod chart;
mod layout;
pub mod pieces;
mod plot;
mod slider;
mod speech;
pub mod targets;
mod text;
mod text_box;

use bevy_egui::egui::{
    self, Align, Align2, Color32, Context, Id, Layout, Painter, Rect, Response, Sense, Stroke,
    StrokeKind, Ui, WidgetInfo, WidgetType, vec2,
};
pub use button::Button;
pub use chart::ChartArea;
pub use egui_phosphor::fill as icon;
pub use layout::{column, row, row_from_right, take_bottom, take_left, take_right, take_top};
pub use plot::Plot;
pub use slider::Slider;
pub use speech::{Speaks, announce};
pub use targets::Aim;
pub use text::{Text, glyph, text};
pub use text_box::{name_box, select_all, text_area, text_box};

pub use super::canvas::canvas;
use super::canvas::overflows;
use crate::{
    classic::Event,
    i18n::{Words, say},
    window::theme,
};

/// The icon that a role's or an event's card names.
pub fn named_icon(name: &str) -> Option<&'static str> {
    let found = icon::ICONS.iter().find(|(known, _)| *known == name);
    found.map(|&(_, glyph)| glyph)
}

/// As [`named_icon`]. A test sees that no card names one that is missing.
pub fn card_icon(name: &str) -> &'static str {
    named_icon(name).unwrap_or(icon::QUESTION)
}

pub fn event_icon(event: Event) -> &'static str {
    card_icon(event.card().icon)
}

/// A rounded box.
pub fn plate(painter: &Painter, rect: Rect, fill: Color32, edge: Color32) {
    painter.rect(rect, 8.0, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
}

/// A box that floats over the map.
pub fn floating_plate(painter: &Painter, rect: Rect, edge: Color32) {
    drop_shadow(painter, rect, 8.0);
    plate(painter, rect, theme::panel(), edge);
}

/// What a piece of paper with such `corners` casts on the table.
pub fn drop_shadow(painter: &Painter, rect: Rect, corners: f32) {
    let strength = if theme::appearance().light { 90 } else { 190 };
    let fallen = rect.translate(vec2(2.0, 3.0));
    let ink = Color32::from_black_alpha(strength);
    // Only its rim shows, and a software adapter pays for every pixel.
    painter.rect_stroke(fallen, corners, Stroke::new(5.0, ink), StrokeKind::Inside);
}

fn shadow() -> egui::Shadow {
    egui::Shadow {
        offset: [0, 4],
        blur: 16,
        spread: 0,
        color: Color32::from_black_alpha(if theme::appearance().light { 50 } else { 120 }),
    }
}

/// Makes a painted area respond to the pointer, under a name by which it can be found.
pub fn hotspot(ui: &Ui, rect: Rect, name: &str, sense: Sense) -> Response {
    aimed(
        ui,
        rect,
        name,
        sense,
        if sense.senses_click() && sense.senses_drag() {
            Aim::Slider
        } else {
            Aim::Control
        },
    )
}

/// The same, saying what it is to the keyboard.
pub fn aimed(ui: &Ui, rect: Rect, name: &str, sense: Sense, aim: Aim) -> Response {
    let response = ui.interact(rect, ui.id().with(name), sense);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name));
    targets::offer(ui, &response, name, aim, None);
    response
}

/// A hotspot that a key clicks.
pub fn keyed(ui: &Ui, rect: Rect, name: &str, key: Option<egui::Key>) -> Response {
    let response = hotspot(ui, rect, name, Sense::click());
    targets::bind_the_last(ui.ctx(), key);
    response
}

/// Something to read in a list that scrolls. The ring stops at each, which is how the keyboard scrolls.
pub fn passage(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let rect = ui.vertical(contents).response.rect;
    let response = ui.interact(rect, ui.id().with(name), Sense::hover());
    targets::offer(ui, &response, name, Aim::Control, None);
}

/// Takes the clicks that fall on `rect`, so that nothing under it gets them.
pub fn cover(ui: &Ui, rect: Rect, name: &str) {
    targets::offer(
        ui,
        &ui.interact(rect, ui.id().with(name), Sense::click()),
        name,
        Aim::Cover,
        None,
    );
}

/// Explains a painted area when the pointer rests on it.
pub fn explain(ui: &Ui, rect: Rect, explanation: &str) {
    let id = ui.id().with(explanation);
    ui.interact(rect, id, Sense::hover()).tip(explanation);
    speech::caption(ui.ctx(), id, explanation);
}

/// A tooltip with no delay. egui's own `show_tooltip_text` swallows a click on what it covers.
pub fn say_at_once(response: &egui::Response, text: String) {
    egui::Tooltip::for_widget(response).show(|ui| ui.label(text));
}

/// A dialog over a dimmed screen. Returns whether it was dismissed by Escape or a click outside.
pub fn dialog(ctx: &Context, name: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let frame = egui::Frame::new()
        .fill(theme::panel())
        .stroke(Stroke::new(1.0, theme::edge()))
        .corner_radius(14)
        .inner_margin(24)
        .shadow(shadow());
    let modal = egui::Modal::new(Id::new(name))
        .frame(frame)
        .backdrop_color(Color32::from_black_alpha(215));
    let shown = modal.show(ctx, |ui| {
        let room = ctx.viewport_rect().size() - vec2(72.0, 72.0);
        let contents = |ui: &mut Ui| {
            ui.set_width(if overflows(ctx) {
                width.min(room.x - 14.0)
            } else {
                width
            });
            contents(ui);
        };
        if overflows(ctx) {
            ui.set_max_size(room);
            egui::ScrollArea::both()
                .max_width(room.x)
                .max_height(room.y)
                .min_scrolled_height(room.y)
                .min_scrolled_width(room.x)
                .show(ui, contents);
        } else {
            contents(ui);
        }
    });
    shown.should_close()
}

/// Two columns, of which the first is `width` wide. In a narrow dialog, one under the other.
pub fn side_by_side(
    ui: &mut Ui,
    width: f32,
    first: impl FnOnce(&mut Ui),
    second: impl FnOnce(&mut Ui),
) {
    let layout = if ui.available_width() >= width + 420.0 {
        Layout::left_to_right(Align::Min)
    } else {
        Layout::top_down(Align::Min)
    };
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), layout, |ui| {
        ui.vertical(|ui| {
            ui.set_width(width);
            first(ui);
        });
        ui.add_space(20.0);
        ui.vertical(second);
    });
}

/// A row of buttons, `width` in all, of which the one for `chosen` is lit.
pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    width: f32,
    chosen: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) {
    let options = Vec::from_iter(options);
    let count = options.len() as f32;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        for (option, label) in options {
            let button = Button::new(label)
                .width((width + 6.0) / count - 6.0)
                .height(34.0);
            if button.selected(option == *chosen).show(ui) {
                *chosen = option;
            }
        }
    });
}

/// A panel along an edge of the window, which takes the clicks that fall on it.
pub fn panel(ui: &Ui, rect: Rect, name: &str) {
    cover(ui, rect, name);
    ui.painter().rect(
        rect,
        0.0,
        theme::panel(),
        Stroke::new(1.0, theme::edge()),
        StrokeKind::Outside,
    );
}

/// Whether `key` was pressed, with no dialog open to take it. A screen that asks about the arrows
/// keeps them until Tab brings up the ring.
pub fn pressed(ctx: &Context, key: egui::Key) -> bool {
    if key == egui::Key::ArrowLeft {
        targets::with(ctx, |targets| targets.arrows_taken = true);
    }
    ctx.memory(|memory| memory.top_modal_layer().is_none())
        && ctx.input(|input| input.key_pressed(key))
}

/// A number between a minus and a plus, which are named `names`. Returns the number asked for.
pub fn stepper(ui: &mut Ui, words: Words, names: [String; 2], value: u8, most: u8) -> Option<u8> {
    let [less, more] = names;
    let limit = |reached: bool| reached.then(|| say!(words, "stepper-limit", limit = value));
    let fewer = Button::new(less)
        .icon_only(icon::MINUS_CIRCLE)
        .blocked(limit(value == 0))
        .show(ui);
    let (_, rect) = ui.allocate_space(vec2(22.0, 32.0));
    text(value.to_string()).bold().size(20.0).at(
        ui.painter(),
        rect.center(),
        Align2::CENTER_CENTER,
    );
    let further = Button::new(more)
        .icon_only(icon::PLUS_CIRCLE)
        .blocked(limit(value >= most))
        .show(ui);
    fewer.then(|| value - 1).or(further.then(|| value + 1))
}
