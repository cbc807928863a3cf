//! Drawing on the processor, into the images that the map's sprites show.

use bevy::{
    asset::RenderAssetUsages,
    image::Image,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use bevy_egui::egui::{Color32, Pos2, Shape, epaint::ColorMode};
use vello_cpu::{
    RenderContext,
    color::{AlphaColor, Srgb},
    kurbo::{self, BezPath, Point, Shape as _},
};

pub fn paint(colour: Color32) -> AlphaColor<Srgb> {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    AlphaColor::from_rgba8(red, green, blue, alpha)
}

pub fn point(at: Pos2) -> Point {
    Point::new(at.x.into(), at.y.into())
}

pub fn polyline(points: impl IntoIterator<Item = Pos2>) -> BezPath {
    let step = |(index, at)| match index {
        0 => kurbo::PathEl::MoveTo(point(at)),
        _ => kurbo::PathEl::LineTo(point(at)),
    };
    points.into_iter().enumerate().map(step).collect()
}

/// The discs and polygons that the pieces in `art` are made of.
pub fn draw_shape(canvas: &mut RenderContext, shape: &Shape) {
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| draw_shape(canvas, shape)),
        Shape::Circle(disc) => {
            canvas.set_paint(paint(disc.fill));
            canvas.fill_path(
                &kurbo::Circle::new(point(disc.center), disc.radius.into()).to_path(0.05),
            );
        }
        Shape::Path(polygon) => {
            let mut outline = polyline(polygon.points.iter().copied());
            outline.close_path();
            canvas.set_paint(paint(polygon.fill));
            canvas.fill_path(&outline);
            if let ColorMode::Solid(rim) = polygon.stroke.color {
                canvas.set_paint(paint(rim));
                canvas.set_stroke(kurbo::Stroke::new(polygon.stroke.width.into()));
                canvas.stroke_path(&outline);
            }
        }
        other => unreachable!("no piece is made of {other:?}"),
    }
}

/// `pixels` are RGBA, and not premultiplied.
pub fn image([width, height]: [u32; 2], pixels: Vec<u8>, usage: RenderAssetUsages) -> Image {
    let size = Extent3d {
        width,
        height,
        depth_or_array_layers: 1,
    };
    Image::new(
        size,
        TextureDimension::D2,
        pixels,
        TextureFormat::Rgba8UnormSrgb,
        usage,
    )
}
