//! Colours, fonts and motion, as the settings have them.

pub mod palette;

use std::cell::Cell;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Color32, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle},
};
pub use palette::*;
use skrifa::MetadataProvider;

pub const MEDIUM_FONT: &[u8] = include_bytes!("../../../assets/fonts/PretendardJP-Medium.otf");
pub const BOLD_FONT: &[u8] = include_bytes!("../../../assets/fonts/PretendardJP-Bold.otf");

/// The fonts cover Latin, Greek, Cyrillic, Japanese and Korean, and the two cover the same.
pub fn can_draw(letter: char) -> bool {
    let font = skrifa::FontRef::new(MEDIUM_FONT);
    letter.is_whitespace() || font.is_ok_and(|font| font.charmap().map(letter).is_some())
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Appearance {
    pub light: bool,
    /// Nothing slides, turns or swells. Things still take their time, so that they can be read.
    pub still: bool,
    pub tips: bool,
}

thread_local! {
    /// Every stroke of every screen reads this. The window's systems all run on one thread.
    static APPEARANCE: Cell<Appearance> = Cell::default();
}

pub fn appearance() -> Appearance {
    APPEARANCE.get()
}

pub fn set_appearance(appearance: Appearance) {
    APPEARANCE.set(appearance);
}

/// Runs `draw` in one theme, for what looks the same in both: a pale card, or a dark picture.
pub fn in_theme<T>(light: bool, draw: impl FnOnce() -> T) -> T {
    let usual = appearance();
    set_appearance(Appearance { light, ..usual });
    let drawn = draw();
    set_appearance(usual);
    drawn
}

/// How far a movement has got, from 0 to 1. With reduced motion it is over at once.
pub fn motion(progress: f32) -> f32 {
    if appearance().still { 1.0 } else { progress }
}

/// How far one `part` of a longer movement has got, eased. With reduced motion it jumps as it begins.
pub fn phase(progress: f32, part: std::ops::Range<f32>) -> f32 {
    let within = (progress - part.start) / (part.end - part.start);
    match within {
        ..0.0 => 0.0,
        _ => egui::emath::easing::cubic_in_out(motion(within).min(1.0)),
    }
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
    app.add_systems(PostStartup, install_fonts);
}

fn install_fonts(mut contexts: EguiContexts) -> Result {
    let ctx = contexts.ctx_mut()?;
    let mut fonts = FontDefinitions::empty();
    for (name, bytes, families) in [
        (
            "medium",
            MEDIUM_FONT,
            vec![FontFamily::Proportional, FontFamily::Monospace],
        ),
        ("bold", BOLD_FONT, vec![bold()]),
        (
            "icons",
            egui_phosphor::Variant::Fill.font_bytes(),
            vec![icons()],
        ),
    ] {
        fonts
            .font_data
            .insert(name.into(), FontData::from_static(bytes).into());
        for family in families {
            fonts
                .families
                .insert(family, vec![name.into(), "medium".into()]);
        }
    }
    ctx.set_fonts(fonts);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    Ok(())
}

/// Gives egui's own widgets the present appearance.
pub fn restyle(ctx: &egui::Context) {
    // Every colour is our own, and egui's light theme would only thin the letters.
    ctx.set_theme(egui::Theme::Dark);
    ctx.all_styles_mut(style);
}

fn style(style: &mut egui::Style) {
    for text in [TextStyle::Body, TextStyle::Button] {
        style.text_styles.insert(text, FontId::proportional(14.0));
    }
    style.animation_time = if appearance().still { 0.0 } else { 0.08 };
    style.scroll_animation = egui::style::ScrollAnimation::none();
    style.spacing.item_spacing = egui::vec2(8.0, 8.0);
    style.spacing.tooltip_width = 300.0;
    style.spacing.menu_margin = egui::Margin::symmetric(10, 8);
    style.spacing.scroll = egui::style::ScrollStyle::solid();
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.3;
    style.interaction.interact_radius = 2.0;
    let visuals = &mut style.visuals;
    visuals.override_text_color = Some(text());
    visuals.weak_text_color = Some(quiet());
    visuals.window_fill = panel();
    visuals.window_stroke = Stroke::new(1.0, link());
    visuals.menu_corner_radius = 8.into();
    visuals.extreme_bg_color = sea();
    visuals.selection.bg_fill = mix(sea(), go(), 0.35);
    visuals.selection.stroke = Stroke::new(1.5, go());
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(2.0, go());
    let widgets = &mut visuals.widgets;
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, edge());
    for (widget, edge) in [
        (&mut widgets.inactive, edge()),
        (&mut widgets.hovered, link()),
        (&mut widgets.active, go()),
    ] {
        widget.bg_fill = edge;
        widget.bg_stroke = Stroke::new(1.0, edge);
        widget.corner_radius = 7.into();
        widget.expansion = 0.0;
    }
}
