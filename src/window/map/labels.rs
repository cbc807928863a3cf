//! Text on the map, kept on whole pixels and haloed so that links do not cross it out.

use bevy::{prelude::*, sprite::Anchor, text::TextLayoutInfo};
use bevy_egui::egui::{self, Color32, emath::GuiRounding};

use super::{Layer, MapCamera, OfTheMap, Scene, layout::Spot, placed};
use crate::window::{
    theme::{self, bevy_colour},
    ui::Pace,
};

/// In points, at the usual zoom.
pub const NAME_SIZE: f32 = 13.5;
/// A smaller map has names no smaller than this, unless the whole interface is.
const LEAST_PIXELS: f32 = 12.0;

#[derive(Resource)]
pub struct LabelFont {
    medium: Handle<Font>,
    bold: Handle<Font>,
}

impl FromWorld for LabelFont {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        let [medium, bold] = [theme::MEDIUM_FONT, theme::BOLD_FONT]
            .map(|bytes| fonts.add(Font::from_bytes(bytes.to_vec())));
        Self { medium, bold }
    }
}

#[derive(Component, Clone, Copy)]
#[require(OfTheMap)]
pub struct Label {
    /// The city that it names. `None` says where a link leaves the board.
    pub city: Option<crate::outbreak::City>,
    /// The top of the text.
    pub spot: Spot,
    /// How much of the text lies left of the spot: 0, a half or 1.
    pub align: f32,
}

/// A dark copy of a label, shifted this way.
#[derive(Component)]
pub struct Halo(egui::Vec2);

pub fn spawn_label(
    commands: &mut Commands,
    font: &LabelFont,
    text: &str,
    colour: Color32,
    label: Label,
) {
    // Dark letters on a light ground look thinner.
    let font = if theme::appearance().light {
        &font.bold
    } else {
        &font.medium
    };
    let lettering = |colour| {
        let font = TextFont {
            font: font.clone().into(),
            ..default()
        };
        let colour = TextColor(bevy_colour(colour));
        (label, Text2d::new(text), font, colour, Anchor::TOP_LEFT)
    };
    commands.spawn(lettering(colour));
    for shift in [(1.0, 1.0), (-1.0, -1.0)] {
        commands.spawn((Halo(shift.into()), lettering(theme::sea())));
    }
}

type Lettering<'a> = (
    &'a Label,
    Option<&'a Halo>,
    &'a TextLayoutInfo,
    &'a mut TextFont,
    &'a mut Transform,
);

/// Text is rasterised in logical pixels and scaled back to points, which keeps it sharp.
pub fn place_labels(
    (camera, scene): (Res<MapCamera>, Res<Scene>),
    mut labels: Query<Lettering>,
    mut pace: ResMut<Pace>,
) {
    let zoom = camera.canvas_zoom();
    let usual = NAME_SIZE * zoom;
    let pixels = (usual * camera.unit()).max(usual.min(LEAST_PIXELS)).round();
    let area = |label: &Label, layout: &TextLayoutInfo| {
        let size = egui::vec2(layout.size.x, layout.size.y) / zoom;
        let corner = label.spot.on_screen(&camera) - egui::vec2(size.x * label.align, 0.0);
        egui::Rect::from_min_size(corner, size)
    };
    let names: Vec<_> = labels
        .iter()
        .filter(|(label, halo, ..)| label.city.is_some() && halo.is_none())
        .map(|(label, _, layout, ..)| area(label, layout))
        .collect();
    for (label, halo, layout, mut font, mut transform) in &mut labels {
        if font.font_size != FontSize::Px(pixels) {
            font.font_size = FontSize::Px(pixels);
        }
        let area = area(label, layout);
        let aside = label.city.map_or(0.0, |_| step_aside(area, &names));
        let corner = (area.min + egui::vec2(aside, 0.0)).round_to_pixels(camera.pixels_per_point());
        let (corner, layer) = halo.map_or((corner, Layer::Label), |halo| {
            (corner + halo.0 * 1.1, Layer::Halo)
        });
        let depth = layer.depth(0.0) + label.city.map_or(0.0, |city| scene.lift(city));
        let hidden = label.city.is_none() && scene.focus.is_some();
        let scale = Vec3::splat(if hidden { 0.0 } else { zoom.recip() });
        if transform.set_if_neq(placed(corner, depth).with_scale(scale)) {
            pace.keep_drawing();
        }
    }
}

/// How far a name moves sideways, to do its half of parting from those that it would run into.
fn step_aside(name: egui::Rect, names: &[egui::Rect]) -> f32 {
    let padded = |name: egui::Rect| name.expand2(egui::vec2(3.0, -2.5));
    let push = |&other: &egui::Rect| {
        let overlap = padded(name).intersect(padded(other));
        match other != name && overlap.is_positive() {
            true => overlap.width() / 2.0 * (name.center().x - other.center().x).signum(),
            false => 0.0,
        }
    };
    let most = name.width() / 3.0;
    names.iter().map(push).sum::<f32>().clamp(-most, most)
}
