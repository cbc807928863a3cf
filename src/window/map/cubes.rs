//! The cubes on the map. One that leaves for the supply is used again.

use bevy::prelude::*;
use bevy_egui::egui;

use super::{
    Layer, MapCamera, Scene,
    glide::Glide,
    layout::{Spot, cube_spot},
    looks::Look,
};
use crate::outbreak::{City, Colour, PerCity, PerColour};

#[derive(Component)]
pub struct CubePiece {
    colour: Colour,
    /// Its city and its place in the stack there.
    place: Option<(City, u8)>,
}

/// Makes sure that there are as many cubes as the scene shows.
pub fn spawn_cubes(mut commands: Commands, scene: Res<Scene>, cubes: Query<&CubePiece>) {
    for colour in Colour::ALL {
        let wanted = scene.cubes[colour]
            .values()
            .map(|&cubes| usize::from(cubes))
            .sum();
        for _ in cubes.iter().filter(|cube| cube.colour == colour).count()..wanted {
            commands.spawn((
                CubePiece {
                    colour,
                    place: None,
                },
                Glide::away(Layer::Cube, &scene),
                Look::Cube(colour),
            ));
        }
    }
}

pub fn send_cubes(
    scene: Res<Scene>,
    camera: Res<MapCamera>,
    mut cubes: Query<(&mut CubePiece, &mut Glide)>,
) {
    let supply = |colour, city| match scene.supplies {
        Some(supplies) => Spot {
            board: camera.to_board(supplies[colour]),
            offset: egui::Vec2::ZERO,
        },
        None => Spot::near(scene.map, city, egui::Vec2::ZERO),
    };
    let mut standing = PerColour::<PerCity<u8>>::default();
    for (mut cube, mut glide) in &mut cubes {
        match cube.place {
            Some((city, index)) if index < scene.cubes[cube.colour][city] => {
                standing[cube.colour][city] += 1
            }
            Some((city, _)) => {
                glide.head_for(supply(cube.colour, city), false);
                cube.place = None;
                glide.leaving = true;
            }
            None => {}
        }
    }
    // Cubes still on their way back to the supply are taken last.
    let mut cubes: Vec<_> = cubes.iter_mut().collect();
    cubes.sort_by_key(|(_, glide)| !glide.is_away());
    for (mut cube, mut glide) in cubes {
        let colour = cube.colour;
        let mut wrapping = false;
        if cube.place.is_none() {
            let short = |&city: &City| standing[colour][city] < scene.cubes[colour][city];
            let Some(city) = scene.map.cities().iter().find(short) else {
                continue;
            };
            cube.place = Some((city, standing[colour][city]));
            standing[colour][city] += 1;
            glide.jump_to(scene.source.map_or(supply(colour, city), |source| {
                Spot::near(scene.map, source, egui::Vec2::ZERO)
            }));
            wrapping = scene
                .source
                .is_some_and(|source| scene.map.wraps(source, city));
        }
        let Some((city, index)) = cube.place else {
            continue;
        };
        let spot = cube_spot(&scene, city, colour, index);
        glide.leaving = false;
        glide.lift = scene.lift(city);
        // Cubes are seen from the upper right, so those further right and higher hide the rest.
        glide.order = if index == 2 {
            1.0
        } else {
            0.5 + spot.offset.x / 200.0
        };
        // Two on their way to different cities may overlap, and must not swap from frame to frame.
        glide.order += city.index() as f32 * 1e-4;
        glide.head_for(spot, wrapping);
    }
}
