//! On a software adapter, repaints only what has changed since the last frame, and puts the map
//! together without the adapter.
//!
//! There every pixel and triangle is shaded by the processor, many times more slowly than a sprite
//! is copied. A graphics card just paints it all.

mod patches;
mod render;
mod sprites;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::{
    ecs::entity::EntityHashMap,
    prelude::*,
    render::{extract_resource::ExtractResource, renderer::RenderAdapterInfo},
    window::PrimaryWindow,
};
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet, egui::epaint::ClippedShape};
use sprites::{Laid, Sprites};

use crate::window::{
    map::{Compositor, Scene},
    ui::Pace,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Repaint>()
        .add_plugins(render::plugin)
        .add_systems(
            Startup,
            choose_the_compositor.run_if(not(resource_exists::<Compositor>)),
        )
        // Or new letters would reach the adapter a frame after the text that uses them.
        .configure_sets(
            PostUpdate,
            EguiPostUpdateSet::PostProcessOutput.before(bevy::asset::AssetEventSystems),
        )
        .add_systems(
            PostUpdate,
            choose
                .after(EguiPostUpdateSet::EndPass)
                .before(EguiPostUpdateSet::ProcessOutput)
                .run_if(resource_exists_and_equals(Compositor::Processor)),
        );
}

fn choose_the_compositor(mut commands: Commands, adapter: If<Res<RenderAdapterInfo>>) {
    commands.insert_resource(match adapter.device_type {
        wgpu::DeviceType::Cpu => Compositor::Processor,
        _ => Compositor::GraphicsCard,
    });
}

/// A part of the window, and the map's pixels there.
type Patch = (URect, Arc<Vec<u8>>);

/// What the renderer is to do with this frame.
#[derive(Resource, Clone, Default, ExtractResource)]
pub struct Repaint {
    /// `None` leaves the map to a graphics card.
    map: Option<Vec<Patch>>,
    /// Nothing of the last frame is used.
    pub whole: bool,
    pub nothing_changed: bool,
    /// The whole map is painted again, at least.
    pub everything_changed: bool,
    /// The renderer sets this when the frame that it has kept is sound.
    pub kept: Arc<AtomicBool>,
}

#[derive(Default)]
struct LastFrame {
    shapes: Vec<ClippedShape>,
    sprites: EntityHashMap<Laid>,
    size: (UVec2, f32),
    /// It was patched while the window was busy.
    patched: bool,
    /// The memory of its largest patch, which is used again.
    pixels: Arc<Vec<u8>>,
}

fn choose(
    (mut repaint, pace): (ResMut<Repaint>, Res<Pace>),
    mut output: Single<&mut EguiFullOutput>,
    window: Single<&Window, With<PrimaryWindow>>,
    (sprites, images, scene, ground): (Sprites, Res<Assets<Image>>, Res<Scene>, Res<ClearColor>),
    mut last: Local<LastFrame>,
) {
    let Some(output) = &mut output.0 else { return };
    let shapes = std::mem::take(&mut output.shapes);
    let size = (window.physical_size(), output.pixels_per_point);
    let sprites = match scene.hidden {
        true => default(),
        false => sprites::lay_out(&sprites, size.1),
    };
    let screen = URect::from_corners(UVec2::ZERO, size.0);
    let board = sprites.values().find(|laid| laid.is_the_board);
    // Whatever of the map lies outside its board is under a panel.
    let frame = board.map_or(screen.as_irect(), |board| {
        board.area.intersect(screen.as_irect())
    });
    let mut areas = patches::differences(&last.shapes, &shapes);
    // A panel's soft edge lets one more pixel through.
    let seen = frame.inflate(1).intersect(screen.as_irect());
    let moved = sprites::changed(&last.sprites, &sprites).map(|laid| laid.area.intersect(seen));
    areas.extend(moved.map(|area| patches::in_points(area.as_urect(), size.1)));
    let patches = patches::gather(areas, size);

    // The frame that the window rests on is always a whole one, so that no flaw could stay.
    let resting = pace.is_idle() && last.patched && patches.is_empty();
    let whole = !repaint.kept.swap(false, Ordering::Relaxed)
        | (std::mem::replace(&mut last.size, size) != size)
        | resting;
    last.patched = !whole && (last.patched || !patches.is_empty());
    let patches = if whole { vec![screen] } else { patches };
    let holds_the_map = |patch: &URect| patch.as_irect().union(frame) == patch.as_irect();
    (repaint.whole, repaint.nothing_changed) = (whole, patches.is_empty());
    repaint.everything_changed = patches.iter().any(holds_the_map);
    let mut map = Vec::new();
    for patch in patches {
        let (within, covered) = patches::within(&shapes, patches::in_points(patch, size.1));
        output.shapes.extend(within);
        if !covered {
            let mut own = default();
            let pixels = if holds_the_map(&patch) {
                &mut last.pixels
            } else {
                &mut own
            };
            repaint.map = None;
            sprites::compose(
                Arc::make_mut(pixels),
                patch.as_irect(),
                &sprites,
                &images,
                ground.0,
            );
            map.push((patch, pixels.clone()));
        }
    }
    repaint.map = Some(map);
    (last.shapes, last.sprites) = (shapes, sprites);
}
