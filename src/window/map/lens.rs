//! Pan and zoom: where on screen each point of the board is.

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::{
    EguiContexts,
    egui::{self, Pos2, Rect, pos2},
};

use crate::{
    classic::world,
    outbreak::City,
    window::{Outbox, pacing::Pace, theme::CANVAS},
};

/// The part of the board that "fit" shows: every city, with room for its pieces and name.
const INHABITED: Rect = Rect { min: pos2(-26.0, 12.0), max: pos2(1626.0, 664.0) };
const CLOSEST: f32 = 4.0;
/// The scale at which pieces have their usual size.
const USUAL_SCALE: f32 = 0.86;

/// A change of view that a panel asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Steer {
    /// The map has this part of the screen.
    Frame(Rect),
    Pan(egui::Vec2),
    /// Multiplies the zoom, keeping the screen point `about` still.
    Zoom {
        by: f32,
        about: Pos2,
    },
    Fit,
    /// As `Fit`, without the glide.
    Whole,
    /// Jumps to a board point at a multiple of the fitted scale.
    Jump {
        centre: Pos2,
        zoom: f32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Aim {
    /// The board point in the middle of the frame.
    centre: Pos2,
    /// 1 shows the whole board.
    zoom: f32,
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    frame: Rect,
    aim: Aim,
    goal: Aim,
    /// Logical pixels per point.
    canvas_zoom: f32,
    pixels_per_point: f32,
}

impl Default for Lens {
    fn default() -> Self {
        let aim = Aim { centre: INHABITED.center(), zoom: 1.0 };
        let frame = Rect::from_min_size(Pos2::ZERO, CANVAS);
        Self { frame, aim, goal: aim, canvas_zoom: 1.0, pixels_per_point: 1.0 }
    }
}

impl Lens {
    pub fn frame(&self) -> Rect {
        self.frame
    }

    pub fn is_fitted(&self) -> bool {
        self.goal.zoom <= 1.0
    }

    pub fn is_closest(&self) -> bool {
        self.goal.zoom >= CLOSEST
    }

    fn fitted_scale(&self) -> f32 {
        (self.frame.size() / INHABITED.size()).min_elem().max(0.01)
    }

    /// Points per board unit.
    pub fn scale(&self) -> f32 {
        self.fitted_scale() * self.aim.zoom
    }

    /// How large pieces are drawn, 1 being usual. They grow more slowly than the board, so that
    /// zooming in makes room, and in steps, so that few sizes of text are ever rasterised.
    pub fn unit(&self) -> f32 {
        ((self.scale() / USUAL_SCALE).sqrt().clamp(0.7, 2.0) * 12.0).round() / 12.0
    }

    pub(super) fn canvas_zoom(&self) -> f32 {
        self.canvas_zoom
    }

    pub(super) fn pixels_per_point(&self) -> f32 {
        self.pixels_per_point
    }

    pub fn to_screen(self, board: Pos2) -> Pos2 {
        self.frame.center() + (board - self.aim.centre) * self.scale()
    }

    pub fn to_board(self, screen: Pos2) -> Pos2 {
        self.aim.centre + (screen - self.frame.center()) / self.scale()
    }

    pub fn city(&self, city: City) -> Pos2 {
        self.to_screen(world().facts(city).at.into())
    }

    fn steer(&mut self, steer: Steer) {
        match steer {
            Steer::Frame(frame) => self.frame = frame,
            Steer::Pan(by) => self.goal.centre -= by / self.scale(),
            Steer::Zoom { by, about } => {
                let zoom = (self.goal.zoom * by).clamp(1.0, CLOSEST);
                let offset = (about - self.frame.center()) / self.fitted_scale();
                self.goal = Aim { centre: self.goal.centre + offset / self.goal.zoom - offset / zoom, zoom };
            }
            Steer::Fit | Steer::Whole => self.goal.zoom = 1.0,
            Steer::Jump { centre, zoom } => self.goal = Aim { centre, zoom },
        }
        // The board never leaves the frame, so it cannot be lost.
        let seen = self.frame.size() / (self.fitted_scale() * self.goal.zoom);
        let slack = ((INHABITED.size() - seen) / 2.0).max(egui::Vec2::ZERO)
            + egui::Vec2::splat(60.0) * (self.goal.zoom - 1.0).min(1.0);
        self.goal.centre = self.goal.centre.clamp(INHABITED.center() - slack, INHABITED.center() + slack);
        if matches!(steer, Steer::Pan(_) | Steer::Whole | Steer::Jump { .. }) {
            self.aim = self.goal;
        }
    }

    fn ease(&mut self, seconds: f32) {
        let (from, to) = (self.aim, self.goal);
        let part = 1.0 - (-14.0 * seconds).exp();
        // Easing the visible width rather than the zoom keeps the point under the wheel still.
        let zoom = egui::lerp(from.zoom.recip()..=to.zoom.recip(), part).recip();
        let arrived = (zoom / to.zoom - 1.0).abs() < 0.002 && from.centre.distance(to.centre) < 1.0;
        self.aim = if arrived { to } else { Aim { centre: from.centre.lerp(to.centre, part), zoom } };
    }
}

pub fn move_lens(
    mut lens: ResMut<Lens>,
    steering: Res<Outbox<Steer>>,
    mut contexts: EguiContexts,
    mut projection: Single<&mut Projection>,
    window: Single<&Window, With<PrimaryWindow>>,
    time: Res<Time>,
    mut pace: ResMut<Pace>,
) -> Result {
    let mut next = *lens;
    next.canvas_zoom = contexts.ctx_mut()?.zoom_factor();
    next.pixels_per_point = next.canvas_zoom * window.scale_factor();
    steering.take().into_iter().for_each(|steer| next.steer(steer));
    next.ease(time.delta_secs());
    if lens.set_if_neq(next) || lens.is_added() {
        pace.keep_drawing();
        **projection = Projection::Orthographic(OrthographicProjection {
            viewport_origin: Vec2::Y,
            scale: next.canvas_zoom.recip(),
            ..OrthographicProjection::default_2d()
        });
    }
    Ok(())
}
