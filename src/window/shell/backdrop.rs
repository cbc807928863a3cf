//! The picture behind the menus: a chain of outbreaks, worked out by the rules.

use std::sync::LazyLock;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Rect, Ui, pos2};

use super::Screen;
use crate::{
    classic::{Role, Ruleset},
    outbreak::{Chain, City, Colour, PerCity, Shields, SpreadContext, spread},
    window::{
        map::{MapCamera, Marks, PawnPiece, Scene, Steer},
        theme,
        ui::{Frame, Language, Outbox, art, widgets::floating_plate},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        stage_the_picture
            .in_set(Frame::Stage)
            .run_if(|screen: Res<State<Screen>>| screen.is_a_menu()),
    );
}

fn city(name: &str) -> City {
    Ruleset::base()
        .names
        .cities
        .find(name)
        .expect("the picture's cities are on the map")
}

/// The cubes after the chain, and the chain.
static PICTURE: LazyLock<(PerCity<u8>, Chain)> = LazyLock::new(|| {
    let mut cubes = PerCity::default();
    for (name, count) in [("Algiers", 3), ("Cairo", 3), ("Baghdad", 3), ("Tehran", 1)] {
        cubes[city(name)] = count;
    }
    let context = SpreadContext {
        map: Ruleset::base().map,
        links: Default::default(),
        cubes,
        shields: Shields::default(),
        supply: None,
        outbreaks_left: None,
    };
    let chain = spread(context, city("Algiers"), 1);
    for contact in chain
        .outbreaks
        .iter()
        .flat_map(|outbreak| &outbreak.contacts)
    {
        cubes[contact.city] += contact.added;
    }
    (cubes, chain)
});

fn stage_the_picture(mut scene: ResMut<Scene>, steering: Res<Outbox<Steer>>, words: Res<Language>) {
    let pawn = |(role, name)| PawnPiece::of(role, city(name), **words);
    *scene = Scene {
        stations: [city("Essen")].into_iter().collect(),
        pawns: [(Role::Medic, "Milan"), (Role::Scientist, "Essen")]
            .map(pawn)
            .into(),
        ..default()
    };
    scene.cubes[Colour::Black] = PICTURE.0;
    scene.cubes[Colour::Yellow][city("Lagos")] = 2;
    scene.cubes[Colour::Blue][city("London")] = 1;
    steering.send(Steer::Jump {
        centre: pos2(700.0, 275.0),
        zoom: 1.85,
    });
}

/// Shows the picture on the right of the window, fading out before `clear_until`.
pub fn show(
    ui: &Ui,
    camera: &MapCamera,
    scene: &Scene,
    steering: &Outbox<Steer>,
    clear_until: f32,
) {
    let screen = ui.max_rect();
    let painter = ui.painter();
    steering.send_if(camera.frame() != screen, Steer::Frame(screen));
    Marks {
        painter: painter.clone(),
        camera,
        scene,
    }
    .outbreaks(&PICTURE.1, PICTURE.1.outbreaks.len() - 1, 1.0);
    let (solid, clear) = (theme::sea(), Color32::TRANSPARENT);
    painter.rect_filled(
        screen.with_max_x(clear_until + if theme::appearance().light { 30.0 } else { 0.0 }),
        0.0,
        solid,
    );
    // The renderer would blend a light fade through grey.
    if theme::appearance().light {
        painter.vline(clear_until + 30.0, screen.y_range(), (1.0, theme::edge()));
        return;
    }
    let fade = Rect::from_x_y_ranges(
        egui::Rangef::new(clear_until - 1.0, clear_until + 110.0),
        screen.y_range(),
    );
    painter.add(art::gradient(fade, [solid, clear, clear, solid]));
}

/// Dims the picture, and returns the inside of a panel of `size` in the middle of it.
pub fn show_panel(ui: &Ui, camera: &MapCamera, steering: &Outbox<Steer>, size: egui::Vec2) -> Rect {
    let screen = ui.max_rect();
    steering.send_if(camera.frame() != screen, Steer::Frame(screen));
    ui.painter()
        .rect_filled(screen, 0.0, theme::sea().gamma_multiply(0.8));
    let panel = Rect::from_center_size(screen.center(), size);
    floating_plate(ui.painter(), panel, theme::edge());
    panel.shrink(28.0)
}
