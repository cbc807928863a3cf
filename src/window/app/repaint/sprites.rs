//! The map's sprites, put together by the processor: where they have changed, and their pixels.

use std::sync::LazyLock;

use bevy::{ecs::entity::EntityHashMap, prelude::*, sprite::Anchor};

use crate::window::map::Board;

/// A sprite as it lies on screen.
#[derive(Clone, PartialEq)]
pub struct Laid {
    /// In pixels.
    pub area: IRect,
    depth: f32,
    image: AssetId<Image>,
    /// Of a sprite with no image.
    colour: Color,
    pub is_the_board: bool,
}

pub type Sprites<'w, 's> = Query<
    'w,
    's,
    (
        Entity,
        &'static Sprite,
        &'static Anchor,
        &'static Transform,
        &'static Visibility,
        Has<Board>,
    ),
>;

pub fn lay_out(sprites: &Sprites, pixels_per_point: f32) -> EntityHashMap<Laid> {
    let seen = sprites
        .iter()
        .filter(|sprite| sprite.4 != Visibility::Hidden);
    seen.filter_map(|(entity, sprite, anchor, transform, _, is_the_board)| {
        let size = sprite.custom_size? * pixels_per_point;
        let downward = Vec2::new(1.0, -1.0);
        let origin = transform.translation.truncate() * downward * pixels_per_point;
        let min = (origin - (anchor.0 * downward + 0.5) * size)
            .round()
            .as_ivec2();
        let laid = Laid {
            area: IRect::from_corners(min, min + size.round().as_ivec2()),
            depth: transform.translation.z,
            image: sprite.image.id(),
            colour: sprite.color,
            is_the_board,
        };
        Some((entity, laid))
    })
    .collect()
}

/// Those of either frame that are not the same in the other.
pub fn changed<'a>(
    old: &'a EntityHashMap<Laid>,
    new: &'a EntityHashMap<Laid>,
) -> impl Iterator<Item = &'a Laid> {
    [(old, new), (new, old)]
        .into_iter()
        .flat_map(|(one, other)| {
            let differs = |(entity, laid): &(&Entity, &Laid)| other.get(*entity) != Some(laid);
            one.iter().filter(differs).map(|(_, laid)| laid)
        })
}

/// Fills `pixels` with `patch`, in RGBA.
pub fn compose(
    pixels: &mut Vec<u8>,
    patch: IRect,
    sprites: &EntityHashMap<Laid>,
    images: &Assets<Image>,
    ground: Color,
) {
    let mut showing: Vec<_> = sprites
        .iter()
        .filter(|(_, laid)| !laid.area.intersect(patch).is_empty())
        .collect();
    showing.sort_by(|a, b| a.1.depth.total_cmp(&b.1.depth).then(a.0.cmp(b.0)));
    pixels.resize(patch.size().element_product() as usize * 4, 0);
    let (pixels, _) = pixels.as_chunks_mut::<4>();
    if !showing
        .iter()
        .any(|(_, laid)| laid.is_the_board && laid.area.union(patch) == laid.area)
    {
        pixels.fill(ground.to_srgba().to_u8_array());
    }
    for (_, laid) in showing {
        let part = laid.area.intersect(patch);
        let row_of = |area: IRect, y: i32| {
            let start = (y - area.min.y) * area.width() + part.min.x - area.min.x;
            start as usize..(start + part.width()) as usize
        };
        let rows = part.min.y..part.max.y;
        if laid.image == AssetId::default() {
            let shade = Shade::of(laid.colour);
            rows.for_each(|y| shade.cover(&mut pixels[row_of(patch, y)]));
            continue;
        }
        let image = images
            .get(laid.image)
            .filter(|image| image.size().as_ivec2() == laid.area.size());
        let Some(image) = image.and_then(|image| image.data.as_deref()) else {
            continue;
        };
        for y in rows {
            let (under, over) = (
                &mut pixels[row_of(patch, y)],
                &image.as_chunks().0[row_of(laid.area, y)],
            );
            match laid.is_the_board {
                true => under.copy_from_slice(over),
                false => blend(under, over),
            }
        }
    }
}

/// Colours are mixed in linear light, as a graphics card mixes them.
struct Light {
    of: [u32; 256],
    back: [u8; Self::LEVELS],
}

static LIGHT: LazyLock<Light> = LazyLock::new(|| {
    let top = (Light::LEVELS - 1) as f32;
    Light {
        of: std::array::from_fn(|level| {
            (Srgba::gamma_function(level as f32 / 255.0) * top).round() as u32
        }),
        back: std::array::from_fn(|level| {
            (Srgba::gamma_function_inverse(level as f32 / top) * 255.0).round() as u8
        }),
    }
});

impl Light {
    const LEVELS: usize = 1 << 13;

    #[inline(always)]
    fn mix(&self, under: u8, over: u8, alpha: u8) -> u8 {
        let (under, over) = (self.of[usize::from(under)], self.of[usize::from(over)]);
        let light = (under * u32::from(!alpha) + over * u32::from(alpha) + 127) / 255;
        self.back[light as usize % Self::LEVELS]
    }
}

fn blend(under: &mut [[u8; 4]], over: &[[u8; 4]]) {
    let light = &*LIGHT;
    for (under, &[red, green, blue, alpha]) in under.iter_mut().zip(over) {
        *under = match alpha {
            0 => continue,
            u8::MAX => [red, green, blue, alpha],
            _ => [
                light.mix(under[0], red, alpha),
                light.mix(under[1], green, alpha),
                light.mix(under[2], blue, alpha),
                u8::MAX,
            ],
        };
    }
}

/// What one translucent colour makes of each level of red, green and blue.
struct Shade([[u8; 256]; 3]);

impl Shade {
    fn of(colour: Color) -> Self {
        let [red, green, blue, alpha] = colour.to_srgba().to_u8_array();
        Self(
            [red, green, blue]
                .map(|over| std::array::from_fn(|under| LIGHT.mix(under as u8, over, alpha))),
        )
    }

    fn cover(&self, pixels: &mut [[u8; 4]]) {
        let [reds, greens, blues] = &self.0;
        for pixel in pixels {
            let [red, green, blue, alpha] = *pixel;
            *pixel = [
                reds[usize::from(red)],
                greens[usize::from(green)],
                blues[usize::from(blue)],
                alpha,
            ];
        }
    }
}
