//! Fieldwork's pieces on the map: those that stand in a city, and the checkpoints on links.

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect};

use super::{
    Layer, MapCamera, Scene,
    bridges::Arc,
    layout::{Spot, TOKEN_SIZE, clearest, legs, token_spot},
    looks::{HEADINGS, Look},
    shown,
};
use crate::{
    classic::HeldCube,
    outbreak::{City, Link},
    window::ui::Illustration,
};

/// What can stand beside a city, from the nearest outward.
#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    Vaccine,
    Volunteer,
    /// Its card has been turned up by a test, and is waiting.
    KnownCase,
    /// A face-down card may be its own.
    Suspect,
    Traced,
    /// An epidemic is known to be coming.
    Surveyed,
}

impl Token {
    pub fn picture(self) -> Illustration {
        Illustration::named(match self {
            Self::Vaccine => "table/vaccine",
            Self::Volunteer => "table/volunteer",
            Self::KnownCase => "table/silent",
            Self::Suspect => "table/suspect",
            Self::Traced => "table/traced",
            Self::Surveyed => "table/surveyed",
        })
    }

    /// That of the message which says what it does.
    pub fn fact(self) -> &'static str {
        match self {
            Self::Vaccine => "fact-vaccine",
            Self::Volunteer => "fact-volunteer",
            Self::KnownCase => "fact-known-case",
            Self::Suspect => "fact-suspect",
            Self::Traced => "fact-traced",
            Self::Surveyed => "fact-surveyed",
        }
    }
}

/// It shows whichever piece is at its place in the scene's list.
#[derive(Component)]
pub struct FieldSprite(usize);

impl Scene {
    pub fn tokens(&self, city: City) -> impl Iterator<Item = Token> {
        let field = &self.field;
        let present = [
            (Token::Vaccine, field.vaccines.contains(&city)),
            (Token::Volunteer, field.volunteers.contains(&city)),
            (Token::KnownCase, field.known_cases().contains(city)),
            (Token::Suspect, self.suspects.contains(city)),
            (Token::Traced, field.traced.contains(&city)),
            (Token::Surveyed, self.surveyed.contains(city)),
        ];
        present
            .into_iter()
            .filter_map(|(token, is_there)| is_there.then_some(token))
    }

    /// Near the middle of the link, or of its longer part if it goes round the edge, where it covers least.
    fn checkpoint_spot(&self, link: Link) -> Spot {
        let [one, other] = link.ends();
        let parts = legs(self.map, one, other).into_iter();
        let longest = parts.max_by(|a, b| a[0].distance(a[1]).total_cmp(&b[0].distance(b[1])));
        let [start, end] = longest.unwrap_or_default();
        let arc = self
            .links
            .pairs()
            .contains(&link)
            .then(|| Arc::of(self.map, link));
        let spot = |along| Spot {
            board: arc
                .as_ref()
                .map_or(start.lerp(end, along), |arc| arc.at(along)),
            offset: egui::Vec2::ZERO,
        };
        clearest(
            self.map,
            [0.5, 0.55, 0.45, 0.6, 0.4, 0.65, 0.35, 0.7, 0.3].map(spot),
        )
    }

    /// On its bridge, or on the freest side of its checkpoint.
    fn held_spot(&self, cube: HeldCube) -> Spot {
        let spot = self.checkpoint_spot(cube.link());
        if !self.field.checkpoints.contains(&cube.link()) {
            return spot;
        }
        let sides = [
            egui::Vec2::UP,
            egui::Vec2::DOWN,
            egui::Vec2::LEFT,
            egui::Vec2::RIGHT,
        ];
        clearest(
            self.map,
            sides.map(|side| Spot {
                offset: side * TOKEN_SIZE * 0.85,
                ..spot
            }),
        )
    }

    /// Each with its depth.
    fn field_pieces(&self) -> Vec<(Look, Spot, f32)> {
        let mut pieces = Vec::new();
        for city in self.map.cities() {
            let depth = Layer::Station.depth(0.5 + city.index() as f32 / 256.0) + self.lift(city);
            let token = |(place, token): (usize, Token)| {
                (
                    Look::Token(token.picture()),
                    token_spot(self, city, place),
                    depth,
                )
            };
            pieces.extend(self.tokens(city).enumerate().map(token));
        }
        for city in self.field.cordoned() {
            let depth = Layer::Danger.depth(0.5 + city.index() as f32 / 256.0) + self.lift(city);
            pieces.push((
                Look::Cordon,
                Spot::near(self.map, city, egui::Vec2::ZERO),
                depth,
            ));
        }
        let travelled = self.field.travellers().map(HeldCube::link);
        for (link, order) in self
            .field
            .checkpoints
            .into_iter()
            .chain(travelled)
            .zip(0_u8..)
        {
            let lift = link
                .ends()
                .map(|end| self.lift(end))
                .into_iter()
                .fold(f32::MAX, f32::min);
            let depth =
                |part: f32| Layer::Pawn.depth(0.91 + part + f32::from(order) / 200.0) + lift;
            let spot = self.checkpoint_spot(link);
            if self.field.checkpoints.contains(&link) {
                pieces.push((
                    Look::Token(Illustration::named("table/checkpoint")),
                    spot,
                    depth(0.0),
                ));
            }
            if let Some(cube) = self.field.held_at(link) {
                let [start, end] = legs(self.map, cube.from, cube.to)[0];
                let turn = (end - start).angle() / std::f32::consts::TAU;
                let heading = (turn * f32::from(HEADINGS))
                    .round()
                    .rem_euclid(HEADINGS.into()) as u8;
                let spot = self.held_spot(cube);
                pieces.push((Look::Heading(heading), spot, depth(0.001)));
                pieces.push((Look::Cube(cube.colour), spot, depth(0.002)));
            }
        }
        pieces
    }
}

/// A checkpoint, with any cube that it holds.
pub fn checkpoint_rect(scene: &Scene, camera: &MapCamera, link: Link) -> Rect {
    let square = |spot: Spot, side: f32| {
        Rect::from_center_size(
            spot.on_screen(camera),
            egui::Vec2::splat(side * camera.unit()),
        )
    };
    let cube = scene
        .field
        .held_at(link)
        .map(|cube| square(scene.held_spot(cube), TOKEN_SIZE));
    cube.into_iter().fold(
        square(scene.checkpoint_spot(link), TOKEN_SIZE * 0.8),
        Rect::union,
    )
}

pub fn place_field(
    mut commands: Commands,
    (scene, camera): (Res<Scene>, Res<MapCamera>),
    mut sprites: Query<(&FieldSprite, &mut Look, &mut Transform, &mut Visibility)>,
) {
    let pieces = scene.field_pieces();
    let placed =
        |&(_, spot, depth): &(Look, Spot, f32)| camera.placed(spot.on_screen(&camera), depth);
    for (index, piece) in pieces.iter().enumerate().skip(sprites.iter().len()) {
        commands.spawn((FieldSprite(index), piece.0.clone(), placed(piece)));
    }
    for (&FieldSprite(index), mut look, mut transform, mut visibility) in &mut sprites {
        visibility.set_if_neq(shown(index < pieces.len()));
        if let Some(piece) = pieces.get(index) {
            look.set_if_neq(piece.0.clone());
            transform.set_if_neq(placed(piece));
        }
    }
}
