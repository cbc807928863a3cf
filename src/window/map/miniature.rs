//! A whole board in a small picture.

use bevy_egui::egui::{Painter, Pos2, Rect, Vec2};

use super::camera::inhabited;
use crate::{
    outbreak::{City, CitySet, Colour, Map, PerCity, PerColour},
    window::{
        theme,
        ui::{Illustration, art},
    },
};

#[derive(Clone, Copy)]
pub struct Miniature {
    pub map: &'static Map,
    pub cubes: PerColour<PerCity<u8>>,
    pub broke_out: CitySet,
}

/// A city in a miniature.
pub struct Dot {
    pub centre: Pos2,
    pub radius: f32,
    /// Its tallest stack's, if it has cubes.
    pub colour: Option<Colour>,
    pub broke_out: bool,
}

impl Miniature {
    /// The part of the board that a picture of `size` shows.
    fn part(&self, size: Vec2) -> Rect {
        let cities = inhabited(self.map);
        Rect::from_center_size(cities.center(), size * (cities.size() / size).max_elem())
    }

    pub fn land(&self, size: Vec2) -> Illustration {
        Illustration::of_land(
            self.map.land(),
            self.part(size),
            theme::sea(),
            theme::land(),
        )
    }

    pub fn dots(&self, rect: Rect) -> impl Iterator<Item = Dot> {
        let part = self.part(rect.size());
        let unit = (rect.height() / 240.0).sqrt();
        self.map.cities().iter().map(move |city: City| {
            let stacks = Colour::ALL.map(|colour| (self.cubes[colour][city], colour));
            let tallest = stacks.into_iter().max().filter(|(cubes, _)| *cubes > 0);
            let at = Pos2::from(self.map.facts(city).at);
            Dot {
                centre: rect.lerp_inside((at - part.min) / part.size()),
                radius: unit * tallest.map_or(2.0, |(cubes, _)| 1.8 + 2.4 * f32::from(cubes)),
                colour: tallest.map(|(_, colour)| colour),
                broke_out: self.broke_out.contains(city),
            }
        })
    }

    pub fn paint(&self, painter: &Painter, rect: Rect) {
        self.land(rect.size())
            .paint_cropped(painter, rect, rect.size(), 6.0);
        for dot in self.dots(rect) {
            if dot.broke_out {
                painter.add(art::burst(dot.centre, 19.0, theme::danger()));
            }
            let Some(colour) = dot.colour else {
                painter.circle_filled(dot.centre, dot.radius, theme::link());
                continue;
            };
            painter.extend([
                art::symbol(colour, dot.centre, dot.radius + 1.0, theme::sea()),
                art::symbol(colour, dot.centre, dot.radius, theme::disease_light(colour)),
            ]);
        }
    }
}
