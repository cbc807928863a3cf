//! On a software adapter, repaints only what has changed since the last frame.
//!
//! There every pixel is shaded by the processor, and a whole frame of panels takes several times as
//! long as an empty one. A graphics card just paints it all.

mod patches;
mod render;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::{
    prelude::*,
    render::{extract_resource::ExtractResource, renderer::RenderAdapterInfo},
    window::PrimaryWindow,
};
use bevy_egui::{
    EguiFullOutput, EguiPostUpdateSet,
    egui::{self, epaint::ClippedShape},
};

use crate::window::{
    map::{
        MapCamera,
        changes::{Changes, Sea, note_changes},
    },
    ui::Pace,
};

pub fn plugin(app: &mut App) {
    let in_software = |adapter: Option<Res<RenderAdapterInfo>>| {
        adapter.is_some_and(|adapter| adapter.device_type == wgpu::DeviceType::Cpu)
    };
    let after_the_map = note_changes
        .after(TransformSystems::Propagate)
        .after(bevy::camera::visibility::VisibilitySystems::VisibilityPropagate)
        .after(bevy::sprite::update_text2d_layout);
    app.init_resource::<Repaint>()
        .init_resource::<Changes>()
        .add_plugins(render::plugin)
        // Or new letters would reach the adapter a frame after the text that uses them.
        .configure_sets(
            PostUpdate,
            EguiPostUpdateSet::PostProcessOutput.before(bevy::asset::AssetEventSystems),
        )
        .add_systems(
            PostUpdate,
            (after_the_map, choose)
                .chain()
                .after(EguiPostUpdateSet::EndPass)
                .before(EguiPostUpdateSet::ProcessOutput)
                .run_if(in_software),
        );
}

/// The renderer can take a frame or two to catch up with a change to the map.
const FRAMES_TO_CATCH_UP: u8 = 2;

/// What the renderer is to do with this frame.
#[derive(Resource, Clone, Default, ExtractResource)]
pub struct Repaint {
    /// The parts of the map to paint again, in pixels. `None` is a whole frame.
    pub map: Option<Vec<URect>>,
    pub nothing_changed: bool,
    /// The whole map is painted again, at least.
    pub everything_changed: bool,
    /// The texts that none of them touches.
    idle_texts: Vec<Entity>,
    /// The renderer sets this when the frame that it has kept is sound.
    pub kept: Arc<AtomicBool>,
}

#[derive(Default)]
struct LastFrame {
    shapes: Vec<ClippedShape>,
    size: (UVec2, f32),
    /// Where the map changed.
    unsettled: Vec<egui::Rect>,
    whole_maps_due: u8,
    /// It was patched while the window was busy.
    patched: bool,
}

fn choose(
    (mut repaint, changes, pace): (ResMut<Repaint>, Res<Changes>, Res<Pace>),
    mut output: Single<&mut EguiFullOutput>,
    (window, camera): (Single<&Window, With<PrimaryWindow>>, Res<MapCamera>),
    mut seas: Query<&mut GlobalTransform, With<Sea>>,
    mut last: Local<LastFrame>,
) {
    let Some(output) = &mut output.0 else { return };
    let shapes = std::mem::take(&mut output.shapes);
    let size = (window.physical_size(), output.pixels_per_point);
    let mut areas = patches::differences(&last.shapes, &shapes);
    areas.extend(&changes.areas);
    areas.extend(std::mem::replace(
        &mut last.unsettled,
        changes.areas.clone(),
    ));
    last.whole_maps_due = if changes.everywhere {
        FRAMES_TO_CATCH_UP
    } else {
        last.whole_maps_due.saturating_sub(1)
    };
    // Whatever of the map lies outside its frame is under a panel.
    areas.extend((last.whole_maps_due > 0).then_some(camera.frame()));
    let patches = patches::gather(areas, size);
    // The frame that the window rests on is always a whole one, so that no flaw could stay.
    let resting = pace.is_idle() && last.patched && patches.is_empty();
    let whole = !repaint.kept.swap(false, Ordering::Relaxed)
        | (std::mem::replace(&mut last.size, size) != size)
        | resting
        | (patches
            .iter()
            .map(|patch| patch.size().element_product())
            .sum::<u32>()
            > size.0.element_product() / 4 * 3);
    last.patched = !whole && (last.patched || !patches.is_empty());
    repaint.everything_changed = whole || last.whole_maps_due > 0;
    repaint.nothing_changed = !whole && patches.is_empty();
    if whole {
        output.shapes = shapes.clone();
        repaint.map = None;
        repaint.idle_texts = Vec::new();
    } else {
        let mut uncovered = Vec::new();
        for patch in patches {
            let (within, covered) = patches::within(&shapes, patches::in_points(patch, size.1));
            output.shapes.extend(within);
            uncovered.extend((!covered).then_some(patch));
        }
        let idle = |(_, area): &&(Entity, egui::Rect)| {
            !uncovered
                .iter()
                .any(|&patch| patches::in_points(patch, size.1).intersects(*area))
        };
        repaint.idle_texts = changes
            .texts
            .iter()
            .filter(idle)
            .map(|(text, _)| *text)
            .collect();
        repaint.map = Some(uncovered);
    }
    for mut sea in &mut seas {
        *sea = Transform::from_translation(sea.translation())
            .with_scale(if whole { Vec3::ZERO } else { Vec3::ONE })
            .into();
    }
    last.shapes = shapes;
}
