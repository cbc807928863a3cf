//! Painting patches of the map over the frame that is kept, in place of Bevy's own pass.

use std::sync::atomic::Ordering;

use bevy::{
    core_pipeline::{Core2d, Core2dSystems, core_2d::Transparent2d},
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        extract_resource::ExtractResourcePlugin,
        render_phase::ViewSortedRenderPhases,
        render_resource::{LoadOp, PipelineCache, RenderPassDescriptor, StoreOp, TextureViewId},
        renderer::{RenderContext, ViewQuery},
        view::{ExtractedView, ViewDepthTexture, ViewTarget},
    },
    sprite_render::ExtractedSprites,
};

use super::Repaint;

pub fn plugin(app: &mut App) {
    if app.get_sub_app(RenderApp).is_none() {
        return;
    }
    let whole = |repaint: Res<Repaint>| repaint.map.is_none();
    app.add_plugins(ExtractResourcePlugin::<Repaint>::default())
        .sub_app_mut(RenderApp)
        .init_resource::<Repaint>()
        .configure_sets(Core2d, Core2dSystems::MainPass.run_if(whole))
        .add_systems(
            Core2d,
            (note_the_kept_frame, paint_patches.run_if(not(whole)))
                .chain()
                .before(Core2dSystems::MainPass),
        )
        .add_systems(
            Render,
            drop_idle_texts
                .after(RenderSystems::ExtractCommands)
                .before(RenderSystems::Queue),
        );
}

fn drop_idle_texts(repaint: Res<Repaint>, mut sprites: ResMut<ExtractedSprites>) {
    sprites
        .sprites
        .retain(|sprite| !repaint.idle_texts.contains(&sprite.main_entity));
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

fn paint_patches(
    world: &World,
    view: ViewQuery<(&ExtractedView, &ViewTarget, &ViewDepthTexture)>,
    phases: Res<ViewSortedRenderPhases<Transparent2d>>,
    repaint: Res<Repaint>,
    mut context: RenderContext,
) {
    let entity = view.entity();
    let (view, target, depth) = view.into_inner();
    // The first to ask for an attachment is the one to clear it, so egui's pass will not.
    let mut colours = target.get_color_attachment();
    let mut depths = depth.get_attachment(StoreOp::Store);
    colours.ops.load = LoadOp::Load;
    depths
        .depth_ops
        .iter_mut()
        .for_each(|ops| ops.load = LoadOp::Load);
    let (Some(phase), Some(patches @ [_, ..])) = (
        phases.get(&view.retained_view_entity),
        repaint.map.as_deref(),
    ) else {
        return;
    };
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("patches"),
        color_attachments: &[Some(colours)],
        depth_stencil_attachment: Some(depths),
        ..default()
    });
    for patch in patches
        .iter()
        .map(|patch| patch.intersect(URect::new(0, 0, view.viewport.z, view.viewport.w)))
        .filter(|patch| !patch.is_empty())
    {
        pass.set_scissor_rect(patch.min.x, patch.min.y, patch.width(), patch.height());
        if phase.render(&mut pass, world, entity).is_err() {
            repaint.kept.store(false, Ordering::Relaxed);
        }
    }
}
