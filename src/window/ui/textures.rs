//! Paints illustrations in panels. Each is drawn once for the size at which it is shown: a small
//! one at once, and a large one on another thread.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
};

use bevy::{
    prelude::{App, Res, ResMut, Result, Update},
    render::renderer::RenderDevice,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use bevy_egui::{
    EguiContexts,
    egui::{
        Color32, ColorImage, Context, CornerRadius, Id, Mesh, Painter, Rect, TextureHandle,
        TextureId, TextureOptions, Vec2, epaint::RectShape, pos2,
    },
};

use super::{Illustration, Pace};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, tend);
}

const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
/// Stands in for a large illustration until it is drawn.
const BLANK: Color32 = Color32::from_rgb(0x0d, 0x15, 0x1e);
/// In pixels. A larger one is stretched, to bound the memory at 4K.
const WIDEST: f32 = 2048.0;
/// Past so many textures, those that are not on screen are dropped.
const MOST_SMALL: usize = 200;
const MOST_LARGE: usize = 3;

type Size = [u32; 2];

#[derive(Default)]
struct Textures {
    /// With no graphics device, nothing is drawn.
    has_device: bool,
    /// With the pass in which each was last painted.
    small: HashMap<(Illustration, Size), (TextureHandle, u64)>,
    large: HashMap<Illustration, Large>,
}

#[derive(Default)]
struct Large {
    /// It may be of an earlier size.
    texture: Option<TextureHandle>,
    ordered: Size,
    drawing: Option<Task<Option<ColorImage>>>,
    painted_in: u64,
}

fn with_textures<T>(ctx: &Context, work: impl FnOnce(&mut Textures) -> T) -> T {
    let shared = ctx.data_mut(|data| {
        data.get_temp_mut_or_default::<Arc<Mutex<Textures>>>(Id::NULL)
            .clone()
    });
    work(&mut shared.lock().unwrap_or_else(PoisonError::into_inner))
}

fn in_pixels(ctx: &Context, size: Vec2) -> Size {
    let pixels = size * ctx.pixels_per_point();
    let pixels = pixels * (WIDEST / pixels.max_elem()).min(1.0);
    [pixels.x, pixels.y].map(|side| (side.round() as u32).max(1))
}

impl Illustration {
    pub fn paint(self, painter: &Painter, rect: Rect) {
        self.paint_shape(
            painter,
            RectShape::filled(rect, 0.0, Color32::WHITE),
            rect.size(),
        );
    }

    /// Fills `rect` from the middle of its `usual` size, so that one texture serves many shapes.
    pub fn paint_cropped(
        self,
        painter: &Painter,
        rect: Rect,
        usual: Vec2,
        corners: impl Into<CornerRadius>,
    ) {
        let seen = rect.size() / usual;
        let part = Rect::from_center_size(WHOLE.center(), seen / seen.max_elem());
        let shape = RectShape::filled(rect, corners, Color32::WHITE);
        painter.add(shape.with_texture(self.texture(painter.ctx(), usual), part));
    }

    /// Stretches it over `shape` from its `usual` size, for one that is moving or turning.
    pub fn paint_shape(self, painter: &Painter, shape: RectShape, usual: Vec2) {
        let shape = shape.with_round_to_pixels(true);
        painter.add(shape.with_texture(self.texture(painter.ctx(), usual), WHOLE));
    }

    fn texture(self, ctx: &Context, size: Vec2) -> TextureId {
        let (size, pass) = (in_pixels(ctx, size), ctx.cumulative_pass_nr());
        let texture = with_textures(ctx, |textures| {
            if textures.has_device && !textures.small.contains_key(&(self, size)) {
                textures
                    .small
                    .insert((self, size), (load(ctx, self.draw(size)?), pass));
            }
            let (texture, painted_in) = textures.small.get_mut(&(self, size))?;
            *painted_in = pass;
            Some(texture.id())
        });
        texture.unwrap_or_default()
    }

    /// For the title and the scenes. `usual` is as in [`paint_shape`](Self::paint_shape).
    pub fn paint_large(self, painter: &Painter, rect: Rect, usual: Vec2, shade: Color32) {
        let texture = self.prepare_large(painter.ctx(), usual);
        let mut mesh = Mesh::with_texture(texture.unwrap_or_default());
        match texture {
            Some(_) => mesh.add_rect_with_uv(rect, WHOLE, shade),
            None => mesh.add_colored_rect(rect, BLANK),
        }
        painter.add(mesh);
    }

    /// Starts on it, if it is not drawn at this size.
    pub fn prepare_large(self, ctx: &Context, size: Vec2) -> Option<TextureId> {
        let (size, pass) = (in_pixels(ctx, size), ctx.cumulative_pass_nr());
        with_textures(ctx, |textures| {
            let large = textures.large.entry(self).or_default();
            large.painted_in = pass;
            if textures.has_device && large.ordered != size && large.drawing.is_none() {
                large.ordered = size;
                large.drawing =
                    Some(AsyncComputeTaskPool::get().spawn(async move { self.draw(size) }));
            }
            large.texture.as_ref().map(TextureHandle::id)
        })
    }
}

fn load(ctx: &Context, image: ColorImage) -> TextureHandle {
    ctx.load_texture("illustration", image, TextureOptions::LINEAR)
}

/// Takes in the large ones that are done, and drops what is no longer needed.
fn tend(
    mut contexts: EguiContexts,
    device: Option<Res<RenderDevice>>,
    mut pace: ResMut<Pace>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let recent = ctx.cumulative_pass_nr().saturating_sub(3);
    with_textures(ctx, |textures| {
        textures.has_device = device.is_some();
        for large in textures.large.values_mut() {
            let Some(drawing) = &mut large.drawing else {
                continue;
            };
            pace.keep_drawing();
            if let Some(image) = check_ready(drawing) {
                (large.texture, large.drawing) = (image.map(|image| load(ctx, image)), None);
            }
        }
        if textures.small.len() > MOST_SMALL {
            textures
                .small
                .retain(|_, (_, painted_in)| *painted_in >= recent);
        }
        if textures.large.len() > MOST_LARGE {
            textures.large.retain(|_, large| large.painted_in >= recent);
        }
    });
    Ok(())
}
