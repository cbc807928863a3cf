//! What each piece on the map looks like. A look is drawn once for a size, and then shown as a
//! sprite pixel for pixel.

use std::sync::Arc;

use bevy::{platform::collections::HashMap, prelude::*, sprite::Anchor};
use bevy_egui::egui::{self, Color32, Pos2, Shape, Stroke, pos2};
use vello_cpu::{
    Pixmap, RenderContext, Resources,
    kurbo::{self, Affine, Shape as _},
    peniko::Gradient,
};

use super::{
    Compositor, MapCamera,
    brush::{self, paint},
    labels::{self, BASELINE, LINE_HEIGHT},
    layout::{CUBE_SIZE, MARKER_RADIUS, PAWN_SIZE, STATION_SIZE, TOKEN_SIZE},
};
use crate::{
    outbreak::Colour,
    window::{
        theme,
        ui::{Illustration, Lettering, art},
    },
};

/// Past so many images, which a few zooms through every size make, they are all drawn afresh.
const MOST_KEPT: usize = 900;
pub const HEADINGS: u8 = 48;

#[derive(Component, Clone, PartialEq, Eq, Hash)]
#[require(Sprite, super::OfTheMap)]
pub enum Look {
    Marker(Colour),
    Cube(Colour),
    Station,
    /// One of Fieldwork's small pieces.
    Token(Illustration),
    /// A fence round a city.
    Cordon,
    /// The bubble round a held cube, which points the way that it is going: one of the [`HEADINGS`], clockwise from east.
    Heading(u8),
    /// Its foot is at the origin, and a raised one has a pointer over it.
    Pawn {
        figure: Illustration,
        raised: bool,
    },
    /// Behind a city that is one cube short of full.
    Rising(Colour),
    /// Behind a city that one more cube would tip.
    Full,
    /// Behind a city that has broken out in the chain on show.
    Burst,
    /// Behind a full city that no cube can reach.
    Guarded,
    /// Its upper left corner is at the origin.
    Label {
        text: Arc<str>,
        colour: Color32,
    },
}

/// Pixels for a point of a piece at the usual zoom, and the size of a label, as their bits.
type Scale = [u32; 2];

#[derive(Resource, Default)]
pub struct Wardrobe {
    /// Each with its size and where its origin is, in pixels.
    images: HashMap<(Look, Scale), (Handle<Image>, Vec2, Vec2)>,
    light: bool,
}

pub fn dress_sprites(
    mut sprites: Query<(&Look, &Visibility, &mut Sprite, &mut Anchor)>,
    (camera, compositor): (Res<MapCamera>, Res<Compositor>),
    mut wardrobe: ResMut<Wardrobe>,
    mut images: ResMut<Assets<Image>>,
) {
    let light = theme::appearance().light;
    if std::mem::replace(&mut wardrobe.light, light) != light || wardrobe.images.len() > MOST_KEPT {
        wardrobe.images.clear();
    }
    let pixels = camera.pixels_per_point();
    let scale = [camera.unit() * pixels, labels::size(&camera) * pixels];
    for (look, _, mut sprite, mut anchor) in sprites
        .iter_mut()
        .filter(|sprite| sprite.1 != Visibility::Hidden)
    {
        let key = (look.clone(), scale.map(f32::to_bits));
        let (image, size, origin) = wardrobe.images.entry(key).or_insert_with(|| {
            let (area, drawn) = look.draw(scale);
            let size = Vec2::new(area.width(), area.height());
            let image = brush::image(size.as_uvec2().into(), drawn, compositor.asset_usage());
            (
                images.add(image),
                size,
                Vec2::new(-area.left(), -area.top()),
            )
        });
        let custom_size = Some(*size / pixels);
        if (&sprite.image, sprite.custom_size) != (&*image, custom_size) {
            (sprite.image, sprite.custom_size) = (image.clone(), custom_size);
            *anchor = Anchor((*origin / *size - 0.5) * Vec2::new(1.0, -1.0));
        }
    }
}

impl Look {
    /// The whole pixels that it covers around its origin, and their colours.
    fn draw(&self, [unit, label]: [f32; 2]) -> (egui::Rect, Vec<u8>) {
        let around = |radius: f32| {
            egui::Rect::from_center_size(Pos2::ZERO, egui::Vec2::splat(2.0 * radius * unit))
        };
        let origin = Pos2::ZERO;
        let shape = |radius, shape: Shape| {
            sketch(around(radius), unit, |canvas| {
                brush::draw_shape(canvas, &shape)
            })
        };
        match *self {
            Self::Marker(colour) => shape(
                MARKER_RADIUS * 1.3,
                art::marker(colour, origin, MARKER_RADIUS),
            ),
            Self::Cube(colour) => shape(CUBE_SIZE * 0.7, art::cube(colour, origin, CUBE_SIZE)),
            Self::Station => illustrate(
                Illustration::named("table/station"),
                around(STATION_SIZE / 2.0),
                None,
            ),
            Self::Token(picture) => illustrate(picture, around(TOKEN_SIZE / 2.0), None),
            Self::Cordon => sketch(around(38.0), unit, |canvas| {
                let fence = kurbo::Circle::new((0.0, 0.0), 33.0).to_path(0.05);
                let band = |width| kurbo::Stroke::new(width).with_caps(kurbo::Cap::Butt);
                let post = std::f64::consts::TAU * 33.0 / 16.0;
                let layers = [
                    (band(6.5), theme::PIECE_INK),
                    (band(4.0), theme::PIECE_WHITE),
                    (
                        band(4.0).with_dashes(0.0, [post / 2.0; 2]),
                        theme::hex(0x7a4fe0),
                    ),
                ];
                for (stroke, colour) in layers {
                    canvas.set_paint(paint(colour));
                    canvas.set_stroke(stroke);
                    canvas.stroke_path(&fence);
                }
            }),
            Self::Heading(heading) => {
                let along = egui::Vec2::angled(
                    std::f32::consts::TAU * f32::from(heading) / f32::from(HEADINGS),
                );
                let corners = [(24.0, 0.0), (11.0, -8.5), (11.0, 8.5)];
                let corners = corners
                    .map(|(forward, aside)| origin + along * forward + along.rot90() * aside);
                let (orange, rim) = (theme::hex(0xff8a1f), Stroke::new(1.2, theme::PIECE_INK));
                let parts = vec![
                    Shape::circle_filled(origin, 15.5, theme::PIECE_INK),
                    Shape::convex_polygon(corners.into(), orange, rim),
                    Shape::circle_filled(origin, 14.5, orange),
                    Shape::circle_filled(origin, 12.0, theme::PIECE_WHITE),
                ];
                shape(28.0, Shape::Vec(parts))
            }
            Self::Pawn { figure, raised } => {
                let area = egui::Align2::CENTER_BOTTOM.anchor_size(origin, PAWN_SIZE * unit);
                illustrate(figure, area, raised.then_some(unit))
            }
            Self::Rising(colour) => sketch(around(30.0), unit, |canvas| {
                let stain = theme::in_theme(false, || theme::disease_light(colour));
                glow(
                    canvas,
                    30.0,
                    stain.gamma_multiply(if theme::appearance().light { 0.9 } else { 0.3 }),
                );
            }),
            Self::Full => sketch(around(52.0), unit, |canvas| {
                glow(canvas, 52.0, theme::glow());
                // A loop of warning tape.
                let tape = kurbo::Circle::new((0.0, 0.0), 14.0).to_path(0.05);
                let band = kurbo::Stroke::new(7.0).with_caps(kurbo::Cap::Butt);
                let stripe = std::f64::consts::TAU * 14.0 / 8.0;
                let stripes = band
                    .clone()
                    .with_dashes(0.0, [stripe * 0.36, stripe * 0.64]);
                for (stroke, colour) in [(band, theme::hex(0xff8a1f)), (stripes, theme::PIECE_INK)]
                {
                    canvas.set_paint(paint(colour));
                    canvas.set_stroke(stroke);
                    canvas.stroke_path(&tape);
                }
            }),
            Self::Burst => sketch(around(64.0), unit, |canvas| {
                glow(canvas, 64.0, theme::glow());
                for (radius, colour) in [(33.0, 0xe8401c), (25.0, 0xffc14d)] {
                    brush::draw_shape(canvas, &art::burst(origin, radius, theme::hex(colour)));
                }
            }),
            Self::Guarded => {
                let right = [(15.0, -14.0), (15.0, 3.0), (9.0, 13.0), (0.0, 19.0)];
                let left = right.into_iter().rev().map(|(x, y)| (-x, y));
                let shield = right.into_iter().chain(left).chain([(0.0, -19.0)]);
                let fill = theme::mix(theme::sea(), theme::go(), 0.45);
                let rim = Stroke::new(1.6, theme::go());
                shape(
                    21.0,
                    Shape::convex_polygon(shield.map(Pos2::from).collect(), fill, rim),
                )
            }
            Self::Label { ref text, colour } => letter(text, colour, label),
        }
    }
}

fn whole_pixels(area: egui::Rect) -> egui::Rect {
    egui::Rect::from_min_max(area.min.floor(), area.max.ceil())
}

fn render(area: egui::Rect, scale: f32, draw: impl FnOnce(&mut RenderContext)) -> Pixmap {
    let (width, height) = (area.width() as u16, area.height() as u16);
    let mut canvas = RenderContext::new(width, height);
    canvas.set_transform(
        Affine::scale(scale.into()).then_translate(-brush::point(area.min).to_vec2()),
    );
    draw(&mut canvas);
    canvas.flush();
    let mut pixels = Pixmap::new(width, height);
    canvas.render(&mut pixels, &mut Resources::new());
    pixels
}

fn sketch(
    area: egui::Rect,
    scale: f32,
    draw: impl FnOnce(&mut RenderContext),
) -> (egui::Rect, Vec<u8>) {
    let area = whole_pixels(area);
    let pixels = render(area, scale, draw).take_unpremultiplied();
    (
        area,
        pixels
            .iter()
            .flat_map(|pixel| pixel.to_u8_array())
            .collect(),
    )
}

fn glow(canvas: &mut RenderContext, radius: f32, colour: Color32) {
    let stops = [(0.0, 1.0), (0.55, 0.3), (0.8, 0.06), (1.0, 0.0)];
    let stops = stops.map(|(at, strength)| (at, paint(colour).multiply_alpha(strength)));
    canvas.set_paint(Gradient::new_radial((0.0, 0.0), radius).with_stops(stops));
    canvas.fill_rect(&kurbo::Rect::ZERO.inflate(radius.into(), radius.into()));
}

/// With a pointer above it, if given the `pointer`'s scale.
fn illustrate(
    picture: Illustration,
    area: egui::Rect,
    pointer: Option<f32>,
) -> (egui::Rect, Vec<u8>) {
    let area = egui::Rect::from_min_max(area.min.round(), area.max.round());
    let (above, mut pixels) = pointer.map_or((area, Vec::new()), |unit| {
        let tip = area.top() / unit - 1.5;
        let corners = vec![pos2(-7.0, tip - 9.0), pos2(7.0, tip - 9.0), pos2(0.0, tip)];
        let pointer = Shape::convex_polygon(corners, theme::go(), Stroke::new(1.4, theme::sea()));
        let room =
            egui::Rect::from_x_y_ranges(area.x_range(), area.top() - 12.0 * unit..=area.top());
        sketch(room, unit, |canvas| brush::draw_shape(canvas, &pointer))
    });
    let size = [area.width(), area.height()].map(|side| side as u32);
    let drawn = picture
        .draw(size)
        .map(|image| image.pixels)
        .unwrap_or_default();
    pixels.extend(drawn.iter().flat_map(Color32::to_srgba_unmultiplied));
    let whole = area.union(above);
    pixels.resize(whole.area() as usize * 4, 0);
    (whole, pixels)
}

/// Haloed, so that links do not cross it out.
fn letter(text: &str, colour: Color32, size: f32) -> (egui::Rect, Vec<u8>) {
    // Dark letters on a light ground look thinner.
    let Lettering { path, advance } = Lettering::of(text, size, theme::appearance().light);
    let halo = f64::from(size / 11.0).round().max(1.0);
    let area = egui::Rect::from_min_size(Pos2::ZERO, egui::vec2(advance, size * LINE_HEIGHT));
    sketch(area.expand(halo as f32 + 1.0), 1.0, |canvas| {
        let baseline = canvas
            .transform()
            .then_translate((0.0, f64::from(size * BASELINE).round()).into());
        let around = [
            (-1.0, -1.0),
            (1.0, -1.0),
            (-1.0, 1.0),
            (1.0, 1.0),
            (0.0, 1.5),
        ];
        let layers = around.map(|shift| (shift, theme::sea())).into_iter();
        for (shift, colour) in layers.chain([((0.0, 0.0), colour)]) {
            canvas.set_transform(baseline.then_translate(kurbo::Vec2::from(shift) * halo));
            canvas.set_paint(paint(colour));
            canvas.fill_path(&path);
        }
    })
}
