//! What lies under the pieces: sea, land and links, as one sprite that fills the map's frame.

use bevy::{prelude::*, sprite::Anchor};
use bevy_egui::egui::{self, Pos2, emath::GuiRounding, pos2, vec2};
use vello_cpu::{
    PixmapMut, RenderContext, Resources,
    kurbo::{self, Affine, BezPath},
    peniko::{Fill, Gradient},
};

use super::{
    Compositor, Layer, MapCamera, OfTheMap, Scene,
    bridges::Arc,
    brush::{self, paint, point, polyline},
    labels::Label,
    land::Outlines,
    layout::{Spot, legs},
};
use crate::{
    i18n::say,
    outbreak::{Land, LinkChanges, Map},
    window::{
        theme::{self, mix},
        ui::Language,
    },
};

/// Land fades into the sea over this many board units at the edges, where the map cuts it off.
const FADE: f32 = 34.0;
/// How far the paper's cut edge shows below it, and the lines of the chart lie apart.
const THICKNESS: (f64, f64) = (2.0, 4.5);
const GRID: f32 = 100.0;

/// It is opaque.
#[derive(Component)]
#[require(OfTheMap, Sprite, Anchor::TOP_LEFT)]
pub struct Board;

pub fn spawn_board(mut commands: Commands, words: Res<Language>, camera: Res<MapCamera>) {
    let map = camera.map();
    let words = words.on(camera.map());
    commands.spawn(Board);
    for from in map.cities() {
        for to in map
            .neighbours(from)
            .iter()
            .filter(|&to| map.wraps(from, to))
        {
            let [start, edge] = legs(map, from, to)[0];
            // On the far side of the link's end, clear of the cubes of a city near the edge.
            let side = (start.x - edge.x).signum();
            let crowded = start.distance(edge) < 100.0;
            let rise = match (crowded, side < 0.0) {
                (true, true) => 46.0,
                (false, false) => -3.0,
                _ => 17.0,
            };
            let spot = Spot {
                board: edge - vec2(side * 20.0, 0.0),
                offset: vec2(0.0, -rise),
            };
            let text = say!(words, "map-wraps", city = words.city(to));
            commands.spawn(Label::bundle(&text, None, spot, (1.0 - side) / 2.0));
        }
    }
}

/// What is kept from one drawing to the next.
#[derive(Default)]
pub struct Easel {
    /// With the land and the level of detail.
    outlines: Option<((Land, i32), Outlines)>,
    canvas: Option<(RenderContext, Resources)>,
}

pub fn draw_board(
    (camera, scene, compositor): (Res<MapCamera>, Res<Scene>, Res<Compositor>),
    board: Single<(&mut Sprite, &mut Transform), With<Board>>,
    mut images: ResMut<Assets<Image>>,
    mut easel: NonSendMut<Easel>,
    mut drawn_for: Local<Option<(MapCamera, LinkChanges)>>,
) {
    let (mut sprite, mut transform) = board.into_inner();
    let pixels = camera.pixels_per_point();
    let frame = camera.frame().round_to_pixels(pixels);
    let [width, height] =
        [frame.width(), frame.height()].map(|side| (side * pixels).round() as u16);
    let wanted = (*camera, scene.links);
    if (drawn_for.replace(wanted) == Some(wanted) && sprite.custom_size.is_some())
        || width.min(height) == 0
    {
        return;
    }
    let Easel { outlines, canvas } = &mut *easel;
    let detail = (
        camera.map().land(),
        (camera.scale() * pixels).log2().round() as i32,
    );
    outlines.take_if(|(known, _)| *known != detail);
    let (_, outlines) =
        outlines.get_or_insert_with(|| (detail, Outlines::of(detail.0, 2_f32.powi(detail.1))));
    let (canvas, resources) =
        canvas.get_or_insert_with(|| (RenderContext::new(width, height), Resources::new()));
    canvas.reset_and_resize(width, height);
    canvas.set_paint(paint(theme::sea()));
    canvas.fill_rect(&kurbo::Rect::new(0.0, 0.0, width.into(), height.into()));
    let across = camera.map().size().0;
    let beyond = camera
        .rolled_to()
        .map(|middle| across * (camera.map().facts(middle).at.0 - across / 2.0).signum());
    let placings: Vec<_> = [0.0]
        .into_iter()
        .chain(beyond)
        .map(|shift| {
            let origin = (camera.to_screen(pos2(shift, 0.0)) - frame.min) * pixels;
            Affine::scale((camera.scale() * pixels).into())
                .then_translate(point(origin.to_pos2()).to_vec2())
        })
        .collect();
    for &placing in &placings {
        canvas.set_transform(placing);
        draw_land(canvas, camera.map(), outlines, camera.scale());
    }
    for &placing in &placings {
        canvas.set_transform(placing);
        draw_links(canvas, camera.map(), camera.unit() / camera.scale());
        draw_bridges(canvas, &scene, camera.unit() / camera.scale());
    }
    canvas.flush();
    // The last drawing's memory is used again, since asking for more is slow.
    let last = images
        .get_mut_untracked(&sprite.image)
        .filter(|_| sprite.custom_size.is_some());
    let mut drawn = last.and_then(|image| image.data.take()).unwrap_or_default();
    drawn.resize(usize::from(width) * usize::from(height) * 4, 0);
    canvas.render(
        PixmapMut::new(width, height, &mut drawn).expect("it is the right size"),
        resources,
    );
    sprite.image = images.add(brush::image(
        [width.into(), height.into()],
        drawn,
        compositor.asset_usage(),
    ));
    sprite.custom_size = Some(Vec2::new(frame.width(), frame.height()));
    *transform = camera.placed(frame.min, Layer::Board.depth(0.0));
}

/// Cut paper: shallows, a shadow, a face that warms towards the lamp, and a pale edge.
fn draw_land(canvas: &mut RenderContext, map: &Map, outlines: &Outlines, scale: f32) {
    let (sea, placing) = (theme::sea(), *canvas.transform());
    let board = egui::Rect::from_min_max(Pos2::ZERO, map.size().into());
    canvas.set_fill_rule(Fill::NonZero);
    canvas.set_paint(paint(mix(sea, theme::coast(), 0.13)));
    canvas.fill_path(&outlines.shallows);
    draw_grid(canvas, board, scale);
    canvas.set_fill_rule(Fill::EvenOdd);
    canvas.set_transform(placing.pre_translate(THICKNESS.into()));
    canvas.set_paint(paint(mix(
        sea,
        theme::SHADOW,
        if theme::appearance().light { 0.3 } else { 0.8 },
    )));
    canvas.fill_path(&outlines.coasts);
    canvas.set_transform(placing);
    let light = Gradient::new_linear(point(board.left_top()), point(board.left_bottom()));
    canvas.set_paint(light.with_stops([theme::land(), theme::lit_land()].map(paint)));
    canvas.fill_path(&outlines.coasts);
    canvas.set_paint(paint(theme::coast()));
    canvas.set_stroke(kurbo::Stroke::new((0.9 / scale).into()).with_join(kurbo::Join::Bevel));
    canvas.stroke_path(&outlines.coasts);
    for (edge, inward) in [
        (board.left_center(), egui::Vec2::X),
        (board.right_center(), -egui::Vec2::X),
        (board.center_top(), egui::Vec2::Y),
        (board.center_bottom(), -egui::Vec2::Y),
    ] {
        let along = inward.rot90().abs() * (board.size() / 2.0 + vec2(FADE, FADE));
        let band =
            egui::Rect::from_two_pos(edge - along - inward * 14.0, edge + along + inward * FADE);
        let fade = Gradient::new_linear(point(edge), point(edge + inward * FADE));
        canvas.set_paint(fade.with_stops([paint(sea), paint(sea).with_alpha(0.0)]));
        canvas.fill_rect(&kurbo::Rect::from_points(point(band.min), point(band.max)));
    }
}

fn draw_grid(canvas: &mut RenderContext, board: egui::Rect, scale: f32) {
    let lines = |length: f32| {
        (1..)
            .map(|line| line as f32 * GRID)
            .take_while(move |&at| at < length)
    };
    let meridians = lines(board.width()).map(|x| board.with_min_x(x).with_max_x(x + 1.0 / scale));
    let parallels = lines(board.height()).map(|y| board.with_min_y(y).with_max_y(y + 1.0 / scale));
    let ink = mix(theme::sea(), theme::coast(), 0.24);
    canvas.set_paint(paint(ink));
    for line in meridians.chain(parallels) {
        canvas.fill_rect(&kurbo::Rect::from_points(point(line.min), point(line.max)));
    }
}

/// `unit` is a piece's, in board units.
fn draw_links(canvas: &mut RenderContext, map: &Map, unit: f32) {
    let unit = f64::from(unit);
    let solid = kurbo::Stroke::new(1.5 * unit).with_caps(kurbo::Cap::Butt);
    let dashed = solid.clone().with_dashes(0.0, [5.0 * unit, 4.0 * unit]);
    canvas.set_paint(paint(theme::link()));
    for (stroke, wrapping) in [(solid, false), (dashed, true)] {
        let mut links = BezPath::new();
        for from in map.cities() {
            let drawn = |&to: &_| from < to && map.wraps(from, to) == wrapping;
            for to in map.neighbours(from).iter().filter(drawn) {
                links.extend(legs(map, from, to).into_iter().flat_map(polyline));
            }
        }
        canvas.set_stroke(stroke);
        canvas.stroke_path(&links);
    }
}

/// Broad and in a colour of their own, to tell them from printed links, and unbroken, unlike a flight.
fn draw_bridges(canvas: &mut RenderContext, scene: &Scene, unit: f32) {
    let unit = f64::from(unit);
    let mut bridges = BezPath::new();
    for &link in scene.links.pairs() {
        bridges.extend(polyline(Arc::of(scene.map, link).0));
    }
    for (width, strength) in [(7.0, 0.22), (1.6, 1.0)] {
        canvas.set_paint(paint(theme::event()).with_alpha(strength));
        canvas.set_stroke(kurbo::Stroke::new(width * unit));
        canvas.stroke_path(&bridges);
    }
}
