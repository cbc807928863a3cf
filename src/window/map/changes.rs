//! Where on screen the map's entities have changed, so that only those parts are painted again.

use bevy::{
    camera::visibility::RenderLayers, ecs::entity::EntityHashMap, prelude::*, text::TextLayoutInfo,
};
use bevy_egui::egui::{self, Pos2, Rect, Shape};

use super::{
    MapCamera, OfTheMap, Scene,
    board::BoardPart,
    dimmer::Dimmer,
    material::{mesh_bundle, mesh_of},
    placed,
};
use crate::window::theme;

/// No piece reaches further than this from its place, at the usual zoom.
const PIECE_RADIUS: f32 = 56.0;

#[derive(Resource, Default)]
pub struct Changes {
    pub everywhere: bool,
    /// In points.
    pub areas: Vec<Rect>,
    /// Where each text is.
    pub texts: Vec<(Entity, Rect)>,
    /// Where each entity was, and at what depth. A hidden one was nowhere.
    known: EntityHashMap<(Rect, f32)>,
    covered: bool,
}

/// Under everything. It wipes a patch of the last frame, which cannot be cleared by itself.
#[derive(Component)]
#[require(OfTheMap)]
pub struct Sea;

pub fn spawn_sea(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>) {
    let sea = Shape::rect_filled(
        Rect::from_center_size(Pos2::ZERO, egui::Vec2::splat(16_000.0)),
        0.0,
        theme::sea(),
    );
    let hidden = placed(Pos2::ZERO, -1.0).with_scale(Vec3::ZERO);
    commands.spawn((
        Sea,
        mesh_bundle(meshes.add(mesh_of(sea, 1.0))),
        hidden,
        RenderLayers::from_layers(&[0, 1]),
    ));
}

type Drawn<'a> = (
    Entity,
    &'a GlobalTransform,
    &'a InheritedVisibility,
    Option<Ref<'a, Mesh2d>>,
    Option<Ref<'a, Sprite>>,
    Option<Ref<'a, TextLayoutInfo>>,
    Has<BoardPart>,
    Has<Dimmer>,
);
type Visible = (Or<(With<Mesh2d>, With<Sprite>, With<Text2d>)>, Without<Sea>);

pub fn note_changes(
    mut changes: ResMut<Changes>,
    drawn: Query<Drawn, Visible>,
    (camera, scene): (Res<MapCamera>, Res<Scene>),
    mut redrawn: MessageReader<AssetEvent<Mesh>>,
) {
    let Changes {
        everywhere,
        areas,
        texts,
        known,
        covered,
    } = &mut *changes;
    *everywhere = camera.is_changed()
        | (redrawn.read().count() > 0)
        | (std::mem::replace(covered, scene.hidden) != scene.hidden);
    areas.clear();
    texts.clear();
    let mut before = std::mem::take(known);
    for (entity, transform, visible, mesh, sprite, text, sheet, dimmer) in &drawn {
        let at = transform.translation();
        let scale = transform.scale().x;
        let reach = text
            .as_ref()
            .map_or(egui::Vec2::splat(PIECE_RADIUS * camera.unit()), |text| {
                egui::vec2(text.size.x, text.size.y) * scale + egui::Vec2::splat(4.0)
            });
        let area = if visible.get() && !scene.hidden {
            Rect::from_center_size(egui::pos2(at.x, -at.y), reach * 2.0)
        } else {
            Rect::NOTHING
        };
        let old = before.remove(&entity).unwrap_or((Rect::NOTHING, at.z));
        texts.extend(text.as_ref().map(|_| (entity, area)));
        if old != (area, at.z)
            || mesh.is_some_and(|mesh| mesh.is_changed())
            || sprite.is_some_and(|sprite| sprite.is_changed())
            || text.is_some_and(|text| text.is_changed())
        {
            *everywhere |= sheet || dimmer;
            areas.extend([old.0, area]);
        }
        known.insert(entity, (area, at.z));
    }
    *everywhere |= !before.is_empty();
}
