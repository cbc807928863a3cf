//! Finding the few rectangles that hold every change between two frames.

use bevy::math::{URect, UVec2, Vec2};
use bevy_egui::egui::{Rect, Shape, epaint::ClippedShape, pos2};

/// In points: soft edges reach this far past a shape's bounds, at its sharpest corners.
const FEATHER: f32 = 7.0;
/// Each patch sends the panels' shapes to the adapter again, which takes as long as so many pixels do.
const PATCH_COST: u32 = 12_000;

fn bounds(clipped: &ClippedShape) -> Rect {
    clipped
        .shape
        .visual_bounding_rect()
        .expand(FEATHER)
        .intersect(clipped.clip_rect.expand(1.0))
}

/// The bounds of every shape that is not in both lists, in the same order among the others.
pub fn differences(old: &[ClippedShape], new: &[ClippedShape]) -> Vec<Rect> {
    let (old_bounds, mut next, mut changed): (Vec<_>, _, _) =
        (old.iter().map(bounds).collect(), 0, Vec::new());
    for (shape, area) in new
        .iter()
        .map(|shape| (shape, bounds(shape)))
        .filter(|(_, area)| area.is_positive())
    {
        match (next..old.len()).find(|&index| old_bounds[index] == area && old[index] == *shape) {
            Some(index) => {
                changed.extend(&old_bounds[std::mem::replace(&mut next, index + 1)..index])
            }
            None => changed.push(area),
        }
    }
    changed.extend(&old_bounds[next..]);
    changed
}

/// Rectangles of whole pixels that do not overlap, and hold all of `areas` that is in the window.
pub fn gather(areas: Vec<Rect>, (window, pixels_per_point): (UVec2, f32)) -> Vec<URect> {
    let (mut patches, pixels): (Vec<URect>, _) =
        (Vec::new(), |patch: URect| patch.size().element_product());
    for area in areas
        .into_iter()
        .filter(Rect::is_positive)
        .map(|area| area * pixels_per_point)
    {
        let [min, max] = [area.min.floor(), area.max.ceil()]
            .map(|corner| Vec2::new(corner.x, corner.y).as_uvec2().min(window));
        let mut patch = URect { min, max };
        if patch.is_empty() {
            continue;
        }
        while let Some(index) = patches.iter().position(|&other| {
            !other.intersect(patch).is_empty()
                || pixels(other.union(patch)) < pixels(other) + pixels(patch) + PATCH_COST
        }) {
            patch = patch.union(patches.swap_remove(index));
        }
        patches.push(patch);
    }
    patches
}

pub fn in_points(patch: URect, pixels_per_point: f32) -> Rect {
    let [min, max] = [patch.min, patch.max]
        .map(|corner| pos2(corner.x as f32, corner.y as f32) / pixels_per_point);
    Rect { min, max }
}

/// The shapes that show in `patch`, clipped to it, and whether they hide all of the map there.
pub fn within(shapes: &[ClippedShape], patch: Rect) -> (impl Iterator<Item = ClippedShape>, bool) {
    let hides = |clipped: &ClippedShape| match &clipped.shape {
        Shape::Rect(plate)
            if plate.fill.is_opaque() && plate.blur_width == 0.0 && plate.brush.is_none() =>
        {
            plate
                .rect
                .shrink(plate.corner_radius.average() + FEATHER)
                .intersect(clipped.clip_rect)
                .contains_rect(patch)
        }
        _ => false,
    };
    let cover = shapes.iter().rposition(hides);
    let showing = shapes[cover.unwrap_or(0)..]
        .iter()
        .filter(move |clipped| bounds(clipped).intersect(patch).is_positive());
    (
        showing.map(move |clipped| ClippedShape {
            clip_rect: clipped.clip_rect.intersect(patch),
            shape: clipped.shape.clone(),
        }),
        cover.is_some(),
    )
}
