//! The ring of cities around the aircraft, and the plane on it.

use bevy_egui::egui::{
    Align2, Color32, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, epaint::RectShape, vec2,
};

use super::{PanelContext, pieces};
use crate::{
    rapid::{City, Gesture, Move},
    window::{
        theme,
        ui::{
            Illustration,
            widgets::{Aim, aimed, plate, text},
        },
    },
};

const CHIP: Vec2 = vec2(110.0, 46.0);

/// Clockwise from the upper left: eight along the top and the bottom, and four down each side.
pub fn place(board: Rect, city: City) -> Pos2 {
    let ring = board.shrink2(CHIP / 2.0 + vec2(8.0, 10.0));
    let index = city.index() as f32;
    let (x, y) = match city.index() {
        0..8 => (index / 7.0, 0.0),
        8..12 => (1.0, (index - 7.0) / 5.0),
        12..20 => ((19.0 - index) / 7.0, 1.0),
        _ => (0.0, (24.0 - index) / 5.0),
    };
    ring.lerp_inside(vec2(x, y))
}

pub fn show(ui: &Ui, board: Rect, cx: &PanelContext) {
    let painter = ui.painter();
    let view = &cx.view;
    let path: Vec<_> = City::all()
        .chain(City::all().take(1))
        .map(|city| place(board, city))
        .collect();
    // The path crosses the wings, where it would not show by itself.
    painter.line(path.clone(), Stroke::new(6.0, theme::sea()));
    painter.extend(Shape::dashed_line(
        &path,
        Stroke::new(2.0, theme::link()),
        6.0,
        5.0,
    ));
    let mut landing = None;
    for city in City::all() {
        let chip = Rect::from_center_size(place(board, city), CHIP);
        let gesture = Gesture::Fly(city);
        let in_need = view.face_up.contains(&city);
        let response = aimed(
            ui,
            chip,
            &cx.words.place(view.kit.name(city)),
            Sense::click(),
            Aim::City,
        );
        cx.offer(&response, gesture);
        let reached = cx.plan(gesture).ok().and_then(|moves| {
            if let Some(&Move::Fly(to, _)) = moves.last() {
                Some(to)
            } else {
                None
            }
        });
        landing = landing.or(reached.filter(|_| response.hovered()));
        let edge = if city == view.plane {
            theme::text()
        } else if reached == Some(city) {
            theme::go()
        } else if in_need {
            theme::danger()
        } else {
            theme::edge()
        };
        let chip = if in_need {
            chip
        } else {
            chip.shrink2(vec2(0.0, 8.0))
        };
        plate(
            painter,
            chip,
            if in_need {
                theme::mix(theme::panel(), theme::danger(), 0.2)
            } else {
                theme::panel()
            },
            edge,
        );
        let name = text(cx.words.place(view.kit.name(city)))
            .bold()
            .colour(if in_need || city == view.plane || reached == Some(city) {
                theme::text()
            } else {
                theme::quiet()
            })
            .fit(CHIP.x - 8.0);
        name.at(
            painter,
            chip.center() - vec2(0.0, if in_need { 11.0 } else { 0.0 }),
            Align2::CENTER_CENTER,
        );
        let needs = view.needs(city);
        let mut bay = view.bay;
        for (supply, index) in needs.iter().zip(0_u8..).filter(|_| in_need) {
            let centre = chip.center()
                + vec2(
                    20.0 * (f32::from(index) - f32::from(needs.len() - 1) / 2.0),
                    10.0,
                );
            pieces::crate_at(painter, supply, centre, 18.0, bay[supply] > 0);
            bay[supply] = bay[supply].saturating_sub(1);
        }
    }
    // The plane touches its city's plate, on the side towards the middle.
    let stand = |city| {
        let centre = place(board, city);
        let reach = if view.face_up.contains(&city) {
            46.0
        } else {
            36.0
        };
        centre + vec2(0.0, reach * (board.center().y - centre.y).signum())
    };
    landing.into_iter().for_each(|city| {
        _ = painter.circle_stroke(stand(city), 17.0, Stroke::new(2.5, theme::go()))
    });
    let goal = stand(view.plane) - board.min;
    let glide = |axis: usize| {
        ui.ctx()
            .animate_value_with_time(ui.id().with(("plane", axis)), goal[axis], 0.25)
    };
    let centre = board.min + vec2(glide(0), glide(1));
    // It faces the city that it is making for, or else along the ring.
    let way = view
        .nearest()
        .next()
        .map_or(1, |city| view.plane.way_to(city).signum() | 1);
    let heading = place(board, view.plane.step(way)) - place(board, view.plane);
    let size = Vec2::splat(48.0);
    let shape = RectShape::filled(Rect::from_center_size(centre, size), 0.0, Color32::WHITE);
    Illustration::named("cabin/plane").paint_shape(
        painter,
        shape.with_angle(heading.angle()),
        size,
    );
}
