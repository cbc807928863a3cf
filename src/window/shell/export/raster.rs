//! A picture as PNG, drawn without the GPU and in the game's own font.

use std::io;

use bevy_egui::egui::{Pos2, Rect};
use resvg::tiny_skia;
use vello_cpu::{
    Pixmap, RenderContext, Resources,
    color::AlphaColor,
    kurbo::{Affine, BezPath, Stroke},
    peniko::Fill,
};

use crate::{
    teach::{Figure, Picture},
    window::ui::{Illustration, Lettering},
};

/// The `illustrations` lie under the figures, each in its rectangle.
pub fn to_png(picture: &Picture, illustrations: &[(Illustration, Rect)]) -> io::Result<Vec<u8>> {
    let (width, height) = picture.size;
    let mut canvas = RenderContext::new(width, height);
    for figure in &picture.figures {
        let (Figure::Fill { colour, .. }
        | Figure::Line { colour, .. }
        | Figure::Text { colour, .. }) = figure;
        let [_, red, green, blue] = colour.to_be_bytes();
        canvas.set_paint(AlphaColor::from_rgb8(red, green, blue));
        let path = |outline| BezPath::from_svg(outline).map_err(io::Error::other);
        match figure {
            Figure::Fill { outline, .. } => {
                canvas.set_fill_rule(Fill::EvenOdd);
                canvas.fill_path(&path(outline)?);
            }
            Figure::Line { outline, width, .. } => {
                canvas.set_stroke(Stroke::new((*width).into()));
                canvas.stroke_path(&path(outline)?);
            }
            Figure::Text {
                text,
                at,
                size,
                bold,
                align,
                ..
            } => {
                let Lettering { path, advance } = Lettering::of(text, *size, *bold);
                let left = at.0 - align.share() * advance;
                canvas.set_fill_rule(Fill::NonZero);
                canvas.fill_path(&(Affine::translate((f64::from(left), f64::from(at.1))) * path));
            }
        }
    }
    let mut pixels = Pixmap::new(width, height);
    let mut bytes = Vec::new();
    canvas.flush();
    canvas.render(&mut pixels, &mut Resources::new());
    let mut sheet =
        tiny_skia::Pixmap::new(width.into(), height.into()).ok_or(io::ErrorKind::InvalidInput)?;
    let mut lay = |pixels: &[u8], size: [u32; 2], corner: Pos2| {
        if let Some(layer) = tiny_skia::PixmapRef::from_bytes(pixels, size[0], size[1]) {
            let (x, y) = (corner.x as i32, corner.y as i32);
            sheet.draw_pixmap(x, y, layer, &Default::default(), Default::default(), None);
        }
    };
    for (illustration, rect) in illustrations {
        let size = [rect.width(), rect.height()].map(|side| side as u32);
        let drawn = illustration.draw(size).ok_or(io::ErrorKind::InvalidData)?;
        lay(drawn.as_raw(), size, rect.min);
    }
    lay(
        pixels.data_as_u8_slice(),
        [width.into(), height.into()],
        Pos2::ZERO,
    );
    let mut encoder = png::Encoder::new(&mut bytes, width.into(), height.into());
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(sheet.data())?;
    Ok(bytes)
}
