//! The window's icon, drawn from the emblem.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated, winit::WINIT_WINDOWS};
use bevy_egui::egui::{Color32, Shape, epaint::ColorMode, pos2};
use vello_cpu::{
    Pixmap, RenderContext, Resources,
    color::AlphaColor,
    kurbo::{BezPath, Circle, Shape as _, Stroke},
};

use crate::window::{
    theme,
    ui::{Frame, art},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_the_icon.after(Frame::Settings));
}

const SIZE: u16 = 128;

fn set_the_icon(mut created: MessageReader<WindowCreated>, _: NonSendMarker) {
    for &WindowCreated { window } in created.read() {
        let icon = winit::window::Icon::from_rgba(pixels(), SIZE.into(), SIZE.into()).ok();
        WINIT_WINDOWS.with_borrow(|windows| {
            windows
                .get_window(window)
                .into_iter()
                .for_each(|window| window.set_window_icon(icon.clone()))
        });
    }
}

fn pixels() -> Vec<u8> {
    let mut canvas = RenderContext::new(SIZE, SIZE);
    let mut pixels = Pixmap::new(SIZE, SIZE);
    let half = f32::from(SIZE) / 2.0;
    set_paint(&mut canvas, theme::panel());
    canvas.fill_path(&Circle::new((f64::from(half), f64::from(half)), half.into()).to_path(0.1));
    paint(&mut canvas, &art::emblem(pos2(half, half), half * 0.76));
    canvas.flush();
    canvas.render(&mut pixels, &mut Resources::new());
    pixels
        .take_unpremultiplied()
        .into_iter()
        .flat_map(|pixel| pixel.to_u8_array())
        .collect()
}

fn set_paint(canvas: &mut RenderContext, colour: Color32) {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    canvas.set_paint(AlphaColor::from_rgba8(red, green, blue, alpha));
}

fn paint(canvas: &mut RenderContext, shape: &Shape) {
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| paint(canvas, shape)),
        Shape::Path(path) => {
            let mut outline = BezPath::new();
            for (index, point) in path
                .points
                .iter()
                .map(|point| (f64::from(point.x), f64::from(point.y)))
                .enumerate()
            {
                if index == 0 {
                    outline.move_to(point)
                } else {
                    outline.line_to(point)
                }
            }
            set_paint(canvas, path.fill);
            canvas.fill_path(&outline);
            if let ColorMode::Solid(colour) = path.stroke.color {
                set_paint(canvas, colour);
                canvas.set_stroke(Stroke::new(path.stroke.width.into()));
                canvas.stroke_path(&outline);
            }
        }
        _ => {}
    }
}
