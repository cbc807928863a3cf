//! Text on the map, kept on whole pixels and haloed so that links do not cross it out.

use bevy::{prelude::*, sprite::Anchor, text::TextLayoutInfo};
use bevy_egui::egui::{self, Color32, emath::GuiRounding};

use super::{Layer, MapCamera, OfTheMap, Scene, layout::Spot, placed};
use crate::window::{
    theme::{self, bevy_colour},
    ui::Pace,
};

#[derive(Resource)]
pub struct LabelFont {
    pub medium: Handle<Font>,
    pub bold: Handle<Font>,
}

impl FromWorld for LabelFont {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        let [medium, bold] = [theme::MEDIUM_FONT, theme::BOLD_FONT]
            .map(|bytes| fonts.add(Font::from_bytes(bytes.to_vec())));
        Self { medium, bold }
    }
}

pub fn lettering(text: &str, font: &Handle<Font>, colour: Color32) -> impl Bundle + use<> {
    (
        Text2d::new(text),
        TextFont {
            font: font.clone().into(),
            ..default()
        },
        TextColor(bevy_colour(colour)),
    )
}

#[derive(Component, Clone, Copy)]
#[require(OfTheMap)]
pub struct Label {
    /// The city that it names. `None` says where a link leaves the board.
    pub city: Option<crate::outbreak::City>,

    /// The top of the text.
    pub spot: Spot,
    /// In points, at the usual zoom.
    pub size: f32,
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
    commands.spawn((label, lettering(text, font, colour), Anchor::TOP_LEFT));
    for shift in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
        commands.spawn((
            label,
            Halo(shift.into()),
            lettering(text, font, theme::sea()),
            Anchor::TOP_LEFT,
        ));
    }
}

/// Text is rasterised in logical pixels and scaled back to points, which keeps it sharp.
pub fn set_size(font: &mut Mut<TextFont>, points: f32, camera: &MapCamera) -> Vec3 {
    let size = FontSize::Px((points * camera.unit() * camera.canvas_zoom()).round());
    if font.font_size != size {
        font.font_size = size;
    }
    Vec3::splat(camera.canvas_zoom().recip())
}

pub fn place_labels(
    (camera, scene): (Res<MapCamera>, Res<Scene>),
    mut labels: Query<(
        &Label,
        Option<&Halo>,
        &TextLayoutInfo,
        &mut TextFont,
        &mut Transform,
    )>,
    mut pace: ResMut<Pace>,
) {
    for (label, halo, layout, mut font, mut transform) in &mut labels {
        let scale = set_size(&mut font, label.size, &camera);
        let corner =
            label.spot.on_screen(&camera) - egui::vec2(layout.size.x * scale.x * label.align, 0.0);
        let corner = corner.round_to_pixels(camera.pixels_per_point());
        let (corner, layer) = halo.map_or((corner, Layer::Label), |halo| {
            (corner + halo.0 * 1.1, Layer::Halo)
        });
        let depth = layer.depth(0.0) + label.city.map_or(0.0, |city| scene.lift(city));
        let scale = if label.city.is_none() && scene.focus.is_some() {
            Vec3::ZERO
        } else {
            scale
        };
        if transform.set_if_neq(placed(corner, depth).with_scale(scale)) {
            pace.keep_drawing();
        }
    }
}
