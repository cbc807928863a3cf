//! Copying patches of the map over the frame that is kept, in place of Bevy's own pass.

use std::sync::atomic::Ordering;

use bevy::{
    core_pipeline::{Core2d, Core2dSystems},
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        extract_resource::ExtractResourcePlugin,
        render_resource::{
            Extent3d, Origin3d, PipelineCache, TexelCopyBufferLayout, TexelCopyTextureInfo,
            TextureViewId,
        },
        renderer::{RenderQueue, ViewQuery},
        view::ViewTarget,
    },
    sprite_render::ExtractedSprites,
};

use super::Repaint;

pub fn plugin(app: &mut App) {
    if app.get_sub_app(RenderApp).is_none() {
        return;
    }
    let patched = |repaint: Res<Repaint>| repaint.map.is_some();
    let drop_the_sprites = |mut sprites: ResMut<ExtractedSprites>| sprites.sprites.clear();
    app.add_plugins(ExtractResourcePlugin::<Repaint>::default())
        .sub_app_mut(RenderApp)
        .init_resource::<Repaint>()
        .configure_sets(Core2d, Core2dSystems::MainPass.run_if(not(patched)))
        .add_systems(
            Core2d,
            (note_the_kept_frame, copy_patches)
                .run_if(patched)
                .before(Core2dSystems::MainPass),
        )
        .add_systems(
            Render,
            drop_the_sprites
                .run_if(patched)
                .after(RenderSystems::ExtractCommands)
                .before(RenderSystems::Queue),
        );
}

/// A frame is not sound if its texture is new, or if something was left out for want of a shader.
fn note_the_kept_frame(
    view: ViewQuery<&ViewTarget>,
    repaint: Res<Repaint>,
    pipelines: Res<PipelineCache>,
    mut last: Local<Option<TextureViewId>>,
) {
    let texture = Some(view.into_inner().main_texture_view().id())
        .filter(|_| pipelines.waiting_pipelines().next().is_none());
    repaint.kept.store(
        std::mem::replace(&mut *last, texture) == texture && texture.is_some(),
        Ordering::Relaxed,
    );
}

fn copy_patches(
    view: ViewQuery<&ViewTarget>,
    mut repaint: ResMut<Repaint>,
    queue: Res<RenderQueue>,
) {
    let target = view.into_inner();
    // The first to ask for an attachment is the one to clear it, so egui's pass will not.
    target.get_color_attachment();
    let texture = target.main_texture();
    // Letting go of the pixels lets the next frame use their memory.
    for (patch, pixels) in repaint.map.iter_mut().flat_map(std::mem::take) {
        // While the window is being resized, the frame can be a size behind.
        let seen = patch.intersect(URect::new(0, 0, texture.width(), texture.height()));
        let place = TexelCopyTextureInfo {
            origin: Origin3d {
                x: patch.min.x,
                y: patch.min.y,
                z: 0,
            },
            ..texture.as_image_copy()
        };
        let rows = TexelCopyBufferLayout {
            bytes_per_row: Some(4 * patch.width()),
            ..default()
        };
        let size = Extent3d {
            width: seen.width(),
            height: seen.height(),
            depth_or_array_layers: 1,
        };
        if !seen.is_empty() {
            queue.write_texture(place, &pixels, rows, size);
        }
    }
}
