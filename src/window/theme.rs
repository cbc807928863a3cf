//! Colours, fonts and the size of things.
//!
//! Every screen is laid out in points, on a canvas of at least [`CANVAS`] that is scaled to the
//! window, so one layout serves from 1280 x 720 to 4K.

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::{
    EguiContexts,
    egui::{self, Color32, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle},
};

use super::{Screen, store::Store};
use crate::{classic::Role, express, outbreak::Colour, rapid};

pub const CANVAS: egui::Vec2 = egui::vec2(1440.0, 810.0);
/// How much larger everything is in presenter mode.
const PRESENTER_ZOOM: f32 = 1.3;

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const SEA: Color32 = hex(0x0b1622);
pub const LAND: Color32 = hex(0x182a3c);
pub const COAST: Color32 = hex(0x2a4a68);
pub const LINK: Color32 = hex(0x55738f);
pub const PANEL: Color32 = hex(0x111e2d);
pub const INSET: Color32 = hex(0x16263a);
pub const RAISED: Color32 = hex(0x1f344d);
pub const EDGE: Color32 = hex(0x2b425b);
pub const TEXT: Color32 = hex(0xe8eef5);
pub const QUIET: Color32 = hex(0x9db0c4);
/// Text on a bright fill.
pub const INK: Color32 = hex(0x08131d);
/// "You can do this."
pub const GO: Color32 = hex(0x4fe0b5);
pub const DANGER: Color32 = hex(0xff9838);
/// An outbreak's cube that finds room.
pub const SPILL: Color32 = hex(0xffd2a3);
pub const DOOM: Color32 = hex(0xff7070);
pub const EVENT: Color32 = hex(0xb39bff);
/// The rim that keeps black pieces visible.
pub const PALE: Color32 = hex(0xcfd8e3);

pub const MEDIUM_FONT: &[u8] = include_bytes!("../../assets/fonts/PretendardJP-Medium.otf");
pub const BOLD_FONT: &[u8] = include_bytes!("../../assets/fonts/PretendardJP-Bold.otf");

/// The colour of a disease's pieces.
pub fn disease(colour: Colour) -> Color32 {
    match colour {
        Colour::Blue => hex(0x4da3ff),
        Colour::Yellow => hex(0xffd04d),
        Colour::Black => hex(0x23272f),
        Colour::Red => hex(0xff6161),
        Colour::Green => hex(0x62cf55),
    }
}

/// A disease's colour for text and lines on a dark ground.
pub fn disease_light(colour: Colour) -> Color32 {
    if colour == Colour::Black { PALE } else { disease(colour) }
}

pub fn role(role: Role) -> Color32 {
    match role {
        Role::ContingencyPlanner => hex(0x62d8ec),
        Role::Dispatcher => hex(0xe98fe4),
        Role::Medic => hex(0xffa14a),
        Role::OperationsExpert => hex(0xc4ec6f),
        Role::QuarantineSpecialist => hex(0x4fc672),
        Role::Researcher => hex(0xd2a97f),
        Role::Scientist => hex(0xf2f5f8),
    }
}

pub fn express_role(held: Option<express::Role>) -> Color32 {
    match held {
        None => PALE,
        Some(express::Role::Scientist) => role(Role::Scientist),
        Some(express::Role::EmergencyResponse) => role(Role::ContingencyPlanner),
        Some(express::Role::Researcher) => role(Role::Researcher),
        Some(express::Role::Medic) => role(Role::Medic),
        Some(express::Role::Dispatcher) => role(Role::Dispatcher),
    }
}

/// The same seven colours as the classic roles have.
pub fn rapid_role(held: rapid::Role) -> Color32 {
    role(Role::ALL[held as usize])
}

/// `from`, moved a fraction of the way to `to`.
pub fn mix(from: Color32, to: Color32, fraction: f32) -> Color32 {
    from.lerp_to_gamma(to, fraction)
}

pub fn bevy_colour(colour: Color32) -> Color {
    let [r, g, b, a] = colour.to_srgba_unmultiplied();
    Color::srgba_u8(r, g, b, a)
}

pub fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub fn icons() -> FontFamily {
    FontFamily::Name("icons".into())
}

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(bevy_colour(SEA)))
        .add_systems(PostStartup, dress_egui)
        .add_systems(Update, fit_canvas.in_set(super::Frame::Stage));
}

fn dress_egui(mut contexts: EguiContexts) -> Result {
    let ctx = contexts.ctx_mut()?;
    let mut fonts = FontDefinitions::empty();
    for (name, bytes, families) in [
        ("medium", MEDIUM_FONT, vec![FontFamily::Proportional, FontFamily::Monospace]),
        ("bold", BOLD_FONT, vec![bold()]),
        ("icons", egui_phosphor::Variant::Fill.font_bytes(), vec![icons()]),
    ] {
        fonts.font_data.insert(name.into(), FontData::from_static(bytes).into());
        for family in families {
            fonts.families.insert(family, vec![name.into(), "medium".into()]);
        }
    }
    ctx.set_fonts(fonts);
    ctx.set_theme(egui::Theme::Dark);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.all_styles_mut(style);
    Ok(())
}

fn style(style: &mut egui::Style) {
    for text in [TextStyle::Body, TextStyle::Button] {
        style.text_styles.insert(text, FontId::proportional(14.0));
    }
    style.animation_time = 0.08;
    style.spacing.item_spacing = egui::vec2(8.0, 8.0);
    style.spacing.tooltip_width = 300.0;
    style.spacing.menu_margin = egui::Margin::symmetric(10, 8);
    style.spacing.scroll = egui::style::ScrollStyle::solid();
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.3;
    style.interaction.interact_radius = 2.0;
    let visuals = &mut style.visuals;
    visuals.override_text_color = Some(TEXT);
    visuals.weak_text_color = Some(QUIET);
    visuals.window_fill = PANEL;
    visuals.window_stroke = Stroke::new(1.0, LINK);
    visuals.menu_corner_radius = 8.into();
    visuals.extreme_bg_color = SEA;
    visuals.selection.bg_fill = mix(SEA, GO, 0.35);
    visuals.selection.stroke = Stroke::new(1.5, GO);
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(2.0, GO);
    let widgets = &mut visuals.widgets;
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, EDGE);
    for (widget, edge) in
        [(&mut widgets.inactive, EDGE), (&mut widgets.hovered, LINK), (&mut widgets.active, GO)]
    {
        widget.bg_fill = edge;
        widget.bg_stroke = Stroke::new(1.0, edge);
        widget.corner_radius = 7.into();
        widget.expansion = 0.0;
    }
}

fn fit_canvas(
    mut contexts: EguiContexts,
    window: Single<&Window, With<PrimaryWindow>>,
    screen: Res<Screen>,
    store: Res<Store>,
) -> Result {
    let presenting =
        store.settings.presenter && matches!(*screen, Screen::Theatre | Screen::Lesson | Screen::Experiment);
    let zoom = (window.width() / CANVAS.x).min(window.height() / CANVAS.y).max(0.25);
    contexts.ctx_mut()?.set_zoom_factor(if presenting { zoom * PRESENTER_ZOOM } else { zoom });
    Ok(())
}
