//! The pictures of pawns and stations, drawn again whenever pieces change size.

use bevy::{
    asset::RenderAssetUsages,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use bevy_egui::egui;

use super::MapCamera;
use crate::window::ui::Illustration;

/// A piece stands between pixels, so it is drawn finer than the screen.
const FINENESS: f32 = 1.6;

#[derive(Resource, Default)]
pub struct PieceSprites {
    /// With the pixels in a point when each was drawn.
    images: HashMap<Illustration, (Handle<Image>, f32)>,
}

impl PieceSprites {
    /// Makes `sprite` show `picture`, which has this `size` at the usual zoom.
    pub fn dress(
        &mut self,
        sprite: &mut Mut<Sprite>,
        (picture, size): (Illustration, egui::Vec2),
        camera: &MapCamera,
        images: &mut Assets<Image>,
    ) {
        // In steps, so that a zoom draws it again once or twice and not a dozen times.
        let density = (camera.unit() * 3.0).round() / 3.0 * camera.pixels_per_point() * FINENESS;
        let (image, drawn_at) = self.images.entry(picture).or_default();
        if std::mem::replace(drawn_at, density) != density {
            *image = images.add(draw(picture, size * density).unwrap_or_default());
        }
        let size = Some(Vec2::new(size.x, size.y) * camera.unit());
        if (&sprite.image, sprite.custom_size) != (&*image, size) {
            (sprite.image, sprite.custom_size) = (image.clone(), size);
        }
    }
}

fn draw(picture: Illustration, pixels: egui::Vec2) -> Option<Image> {
    let [width, height] = [pixels.x, pixels.y].map(|side| side.ceil() as u32);
    let pixels = picture.draw([width, height])?.pixels;
    Some(Image::new(
        Extent3d {
            width,
            height,
            depth_or_array_layers: 1,
        },
        TextureDimension::D2,
        pixels
            .iter()
            .flat_map(|pixel| pixel.to_srgba_unmultiplied())
            .collect(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    ))
}
