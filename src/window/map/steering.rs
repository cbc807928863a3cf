//! The pointer's hold on the map: drag to pan, wheel to zoom, and buttons for both.

use bevy_egui::egui::{CursorIcon, Key, Rect, Response, Sense, Ui, Vec2, vec2};

use super::{MapCamera, Scene, Steer, cubes_rect};
use crate::{
    i18n::{Words, say},
    outbreak::{City, Colour},
    window::ui::{
        Outbox,
        widgets::{Aim, Button, Speaks, aimed, icon},
    },
};

/// Gives the map `frame`, and adds `contents` between the open sea and the zoom buttons.
/// Returns the sea's response.
pub fn steer(
    ui: &mut Ui,
    frame: Rect,
    camera: &MapCamera,
    steering: &Outbox<Steer>,
    words: Words,
    contents: impl FnOnce(&mut Ui),
) -> Response {
    steering.send_if(frame != camera.frame(), Steer::Frame(frame));
    let sea = aimed(
        ui,
        frame,
        &say!(words, "map"),
        Sense::click_and_drag(),
        Aim::Cover,
    );
    if sea.dragged() && !camera.is_fitted() {
        steering.send(Steer::Pan(sea.drag_delta()));
        ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
    }
    if let Some(about) = ui
        .ctx()
        .pointer_hover_pos()
        .filter(|_| sea.contains_pointer())
    {
        // When the canvas scrolls, the wheel is for that, and zooms only with Ctrl.
        let wheel = if crate::window::ui::canvas::scrolls_down(ui.ctx()) {
            0.0
        } else {
            1.0 / 220.0
        };
        let by = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y * wheel).exp());
        steering.send_if(by != 1.0, Steer::Zoom { by, about });
    }
    contents(ui);

    let zoom = |by| Steer::Zoom {
        by,
        about: frame.center(),
    };
    let whole = || camera.is_fitted().then(|| say!(words, "map-is-whole"));
    let buttons = [
        (
            say!(words, "map-fit"),
            icon::CORNERS_OUT,
            whole(),
            Steer::Fit,
        ),
        (
            say!(words, "map-out"),
            icon::MAGNIFYING_GLASS_MINUS,
            whole(),
            zoom(1.0 / 1.5),
        ),
        (
            say!(words, "map-in"),
            icon::MAGNIFYING_GLASS_PLUS,
            camera.is_closest().then(|| say!(words, "map-is-closest")),
            zoom(1.5),
        ),
    ];
    for (index, (label, icon, blocked, steer)) in buttons.into_iter().enumerate() {
        let rect = Rect::from_center_size(
            frame.right_top() + vec2(-24.0 - 34.0 * index as f32, 24.0),
            Vec2::splat(30.0),
        );
        steering.send_if(
            Button::new(label)
                .icon_only(icon)
                .key([Key::Num0, Key::Minus, Key::Plus][index])
                .blocked(blocked)
                .at(ui, rect),
            steer,
        );
    }
    sea
}

/// Makes each city in view answer the pointer: its cubes, its name and its marker, as one.
pub fn sense_cities(
    ui: &Ui,
    camera: &MapCamera,
    scene: &Scene,
    words: Words,
) -> Vec<(City, Response)> {
    let unit = camera.unit();
    let words = words.on(camera.map());
    let cities = || {
        camera
            .map()
            .cities()
            .iter()
            .filter(|&city| camera.frame().contains(camera.city(city)))
    };
    // Every marker comes last, so that a crowded city never covers its neighbour's.
    let around = |city| {
        let name = Rect::from_center_size(
            camera.city(city) + vec2(0.0, 20.0 * unit),
            vec2(52.0, 16.0) * unit,
        );
        let area = Colour::ALL
            .into_iter()
            .filter_map(|colour| cubes_rect(scene, camera, city, colour))
            .fold(name, Rect::union);
        aimed(
            ui,
            area.intersect(camera.frame()),
            &say!(words, "piece-name", city = words.city(city)),
            Sense::click(),
            Aim::Spare,
        )
    };
    let arounds: Vec<_> = cities().map(around).collect();
    let whole = |(city, around)| {
        let marker = Rect::from_center_size(camera.city(city), vec2(26.0, 28.0) * unit);
        (
            city,
            (aimed(ui, marker, &words.city(city), Sense::click(), Aim::City)
                .spoken(|| scene.describe(city, words))
                | around)
                .on_hover_cursor(CursorIcon::PointingHand),
        )
    };
    cities().zip(arounds).map(whole).collect()
}
