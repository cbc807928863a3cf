//! Which target the ring goes to.

use bevy_egui::egui::{Context, Id, Key, Pos2, Rect, Vec2, vec2};

use crate::window::ui::widgets::{
    Aim,
    targets::{self, Target},
};

/// The targets of the last frame that a pointer could get at, or a list could scroll to.
pub struct Reachable {
    /// Each with a point that nothing covers.
    targets: Vec<(Target, Pos2)>,
    /// Where the pawn stands.
    pawn: Pos2,
    pub arrows_taken: bool,
}

impl Reachable {
    pub fn of(ctx: &Context, pawn: Pos2) -> Self {
        let dialog = ctx.memory(|memory| memory.top_modal_layer());
        let (mut all, arrows_taken) =
            targets::last(ctx, |targets| (targets.list.clone(), targets.arrows_taken));
        all.retain(|target| dialog.is_none_or(|dialog| target.layer == dialog));
        let reach = |(index, target): (usize, &Target)| {
            let covered = |spot: Pos2| {
                all[index + 1..].iter().any(|over| {
                    over.rect.intersect(over.clip).contains(spot)
                        && (over.aim != Aim::Spare || target.aim != Aim::City)
                })
            };
            // What is scrolled out of sight is covered by nothing: the ring brings it back.
            let open = |&spot: &Pos2| {
                if target.clip.contains(spot) {
                    !covered(spot) || !ctx.viewport_rect().shrink(14.0).contains(spot)
                } else {
                    target.aim != Aim::City
                }
            };
            let spot = [
                target.rect.center(),
                target.rect.center_top() + vec2(0.0, 4.0),
            ]
            .into_iter()
            .find(open)?;
            (!matches!(target.aim, Aim::Spare | Aim::Cover)).then(|| (target.clone(), spot))
        };
        Self {
            targets: all.iter().enumerate().filter_map(reach).collect(),
            pawn,
            arrows_taken: arrows_taken && dialog.is_none(),
        }
    }

    fn all(&self) -> impl Iterator<Item = &Target> {
        self.targets.iter().map(|(target, _)| target)
    }

    pub fn find(&self, id: Id) -> Option<&Target> {
        self.all().find(|target| target.id == id)
    }

    pub fn spot(&self, of: &Target) -> Option<Pos2> {
        self.targets
            .iter()
            .find(|(target, _)| target.id == of.id && target.rect == of.rect)
            .map(|(_, spot)| *spot)
    }

    pub fn bound_to(&self, key: Key) -> Option<&Target> {
        self.all().find(|target| target.key == Some(key))
    }

    pub fn primaries(&self) -> impl Iterator<Item = &Target> {
        self.all().filter(|target| target.aim == Aim::Primary)
    }

    fn nearest(&self, to: Pos2, wanted: impl Fn(&Target) -> bool) -> Option<&Target> {
        self.all().filter(|target| wanted(target)).min_by(|a, b| {
            a.rect
                .distance_sq_to_pos(to)
                .total_cmp(&b.rect.distance_sq_to_pos(to))
        })
    }

    pub fn home(&self) -> Option<&Target> {
        self.nearest(self.pawn, |target| target.aim == Aim::City)
    }

    pub fn first(&self) -> Option<&Target> {
        self.primaries()
            .next()
            .or_else(|| self.home())
            .or_else(|| self.all().next())
    }

    /// For a target that has gone: a dialog's or a new screen's own first, or else the nearest.
    pub fn successor(&self, gone: &Target) -> Option<&Target> {
        let renamed = self.all().find(|target| target.rect == gone.rect);
        renamed
            .or_else(|| self.primaries().next())
            .or_else(|| self.home())
            .or_else(|| self.nearest(gone.rect.center(), |_| true))
    }

    /// The next stop for Tab.
    pub fn after(&self, from: &Target, backward: bool) -> Option<&Target> {
        let home = self.home();
        let stops: Vec<_> = self
            .all()
            .filter(|target| {
                target.aim != Aim::City || home.is_some_and(|home| home.id == target.id)
            })
            .collect();
        let place = stops
            .iter()
            .position(|stop| stop.id == from.id || (stop.aim, from.aim) == (Aim::City, Aim::City));
        stops
            .get(place.map_or(0, |place| {
                (place + if backward { stops.len() - 1 } else { 1 }) % stops.len()
            }))
            .copied()
    }

    /// The nearest that lies that `way`, where straying to the side counts for more than distance.
    pub fn towards(&self, from: &Target, way: Vec2) -> Option<&Target> {
        let cost = |rect: Rect| {
            let offset = rect.center() - from.rect.center();
            let across = way.rot90();
            let ahead = offset.dot(way);
            let aside = offset.dot(across).abs();
            // Cities lie at all angles, where buttons lie in rows.
            if from.aim == Aim::City {
                return (ahead > 0.5 * aside).then(|| offset.length().powi(4) / ahead.powi(3));
            }
            let gap = |apart: f32, axis: Vec2| {
                (apart - (rect.size() + from.rect.size()).dot(axis.abs()) / 2.0).max(0.0)
            };
            (ahead > 4.0 && gap(aside, across) < 3.0 * ahead)
                .then(|| gap(ahead, way) + 1.5 * gap(aside, across) + 0.2 * (ahead + aside))
        };
        let hidden = |target: &Target| {
            if target.clip == from.clip || target.clip.contains(target.rect.center()) {
                0.0
            } else {
                1e4
            }
        };
        self.all()
            .filter_map(|target| Some((cost(target.rect)? + hidden(target), target)))
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, target)| target)
    }
}
