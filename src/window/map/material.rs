//! Turns egui's shapes into meshes for the map, keeping their feathered edges.

use bevy::{
    asset::RenderAssetUsages,
    camera::visibility::NoFrustumCulling,
    mesh::{Indices, MeshVertexBufferLayoutRef, PrimitiveTopology},
    prelude::*,
    render::render_resource::{
        AsBindGroup, BlendState, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin},
};
use bevy_egui::egui::{
    Shape,
    epaint::{self, TessellationOptions, Tessellator},
};

use crate::window::theme::bevy_colour;

pub fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<VertexColours>::default());
    app.world_mut()
        .resource_mut::<Assets<VertexColours>>()
        .insert(&Handle::default(), VertexColours {})
        .expect("the default handle is valid");
}

/// Draws a mesh in its vertex colours, whose alpha is premultiplied as egui's is.
#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
pub struct VertexColours {}

impl Material2d for VertexColours {
    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        for target in pipeline
            .fragment
            .iter_mut()
            .flat_map(|fragment| &mut fragment.targets)
            .flatten()
        {
            target.blend = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        }
        Ok(())
    }
}

/// The components that draw `mesh`.
pub fn mesh_bundle(mesh: Handle<Mesh>) -> impl Bundle {
    // Meshes are redrawn as the zoom changes, which would leave their bounds behind.
    (
        Mesh2d(mesh),
        MeshMaterial2d::<VertexColours>::default(),
        NoFrustumCulling,
        SortedAt(0.0),
    )
}

/// The depth at which the renderer last sorted a mesh.
#[derive(Component, PartialEq)]
pub struct SortedAt(f32);

/// The renderer keeps a mesh's place in the drawing order until the mesh itself changes.
pub fn sort_again(mut meshes: Query<(&Transform, &mut SortedAt, &mut Mesh2d), Changed<Transform>>) {
    for (transform, mut sorted, mut mesh) in &mut meshes {
        if sorted.set_if_neq(SortedAt(transform.translation.z)) {
            mesh.set_changed();
        }
    }
}

/// `shape`, which is in points with y downward, with edges one pixel soft.
pub fn mesh_of(shape: Shape, pixels_per_point: f32) -> Mesh {
    let options = TessellationOptions {
        prerasterized_discs: false,
        coarse_tessellation_culling: false,
        round_line_segments_to_pixels: false,
        round_rects_to_pixels: false,
        ..default()
    };
    let mut flat = epaint::Mesh::default();
    Tessellator::new(pixels_per_point, options, [1, 1], Vec::new())
        .tessellate_shape(shape, &mut flat);
    let positions: Vec<_> = flat
        .vertices
        .iter()
        .map(|vertex| [vertex.pos.x, -vertex.pos.y, 0.0])
        .collect();
    let premultiplied = |vertex: &epaint::Vertex| {
        let LinearRgba {
            red,
            green,
            blue,
            alpha,
        } = bevy_colour(vertex.color).into();
        [red * alpha, green * alpha, blue * alpha, alpha]
    };
    Mesh::new(
        PrimitiveTopology::TriangleList,
        RenderAssetUsages::default(),
    )
    .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
    .with_inserted_attribute(
        Mesh::ATTRIBUTE_COLOR,
        flat.vertices.iter().map(premultiplied).collect::<Vec<_>>(),
    )
    .with_inserted_indices(Indices::U32(flat.indices))
}
