//! Pan and zoom: where on screen each point of the board is.

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::{
    EguiContexts,
    egui::{self, Pos2, Rect, emath::GuiRounding, pos2},
};

use super::Scene;
use crate::{
    classic::Ruleset,
    engine::Locale,
    outbreak::{City, Map},
    window::{
        theme,
        ui::{Language, Outbox, Pace, canvas::CANVAS},
    },
};

/// The room that the outermost cities need for their pieces and names, in board units.
const MARGIN: egui::Vec2 = egui::vec2(50.0, 46.0);
/// The room around a focus, in points, and the most that it is enlarged.
const FOCUS_MARGIN: egui::Vec2 = egui::vec2(230.0, 150.0);
const CLOSEST_FOCUS: f32 = 2.2;
const CLOSEST: f32 = 4.0;
/// The scale at which pieces have their usual size.
const USUAL_SCALE: f32 = 0.8;

/// The box around `cities`, on the board.
pub fn bounds(map: &Map, cities: crate::outbreak::CitySet) -> Rect {
    Rect::from_points(
        &cities
            .iter()
            .map(|city| map.facts(city).at.into())
            .collect::<Vec<_>>(),
    )
}

/// The part of the board that "fit" shows: its whole width, and the height that has cities.
/// A map of one's own shows whole, so that it keeps still while it is redrawn.
pub(super) fn inhabited(map: &Map) -> Rect {
    if map.is_ones_own() {
        return Rect::from_min_max(Pos2::ZERO, map.size().into()).expand(26.0);
    }
    let cities = bounds(map, map.cities()).expand2(MARGIN);
    let wraps = map.cities().iter().any(|city| {
        map.neighbours(city)
            .iter()
            .any(|other| map.wraps(city, other))
    });
    let across = if wraps {
        -26.0..=map.size().0 + 26.0
    } else {
        cities.left() - 60.0..=cities.right() + 60.0
    };
    Rect::from_x_y_ranges(across, cities.y_range())
}

/// A part of the board that the camera is held on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Focus {
    pub bounds: Rect,
    /// The board is rolled round to put this city in the middle, so that its edges meet.
    pub rolled_to: Option<City>,
}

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
    /// Jumps to a view of this part of the board.
    Show(Rect),
    /// Whether the map is being shown to a class.
    Presenting(bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Aim {
    /// The board point in the middle of the frame.
    centre: Pos2,
    /// 1 shows the whole board.
    zoom: f32,
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct MapCamera {
    map: &'static Map,
    inhabited: Rect,
    frame: Rect,
    aim: Aim,
    /// Where the players have steered it. A focus overrides this for as long as it lasts.
    goal: Aim,
    focus: Option<Focus>,
    /// Logical pixels per point.
    canvas_zoom: f32,
    pixels_per_point: f32,
    is_presenting: bool,
    /// Of the names on the map, which arrows keep clear of.
    pub(super) locale: Locale,
}

impl Default for MapCamera {
    fn default() -> Self {
        Self::over(Ruleset::base().map, Rect::from_min_size(Pos2::ZERO, CANVAS))
    }
}

impl MapCamera {
    fn over(map: &'static Map, frame: Rect) -> Self {
        let inhabited = inhabited(map);
        let aim = Aim {
            centre: inhabited.center(),
            zoom: 1.0,
        };
        Self {
            map,
            inhabited,
            frame,
            aim,
            goal: aim,
            focus: None,
            canvas_zoom: 1.0,
            pixels_per_point: 1.0,
            is_presenting: false,
            locale: Locale::default(),
        }
    }

    pub fn map(&self) -> &'static Map {
        self.map
    }

    pub(super) fn rolled_to(&self) -> Option<City> {
        self.focus?.rolled_to
    }

    /// Where a board point lies once the board is rolled.
    pub(super) fn rolled(&self, board: Pos2) -> Pos2 {
        self.rolled_to().map_or(board, |middle| {
            pos2(self.map.rolled(board.x, middle), board.y)
        })
    }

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
        (self.frame.size() / self.inhabited.size())
            .min_elem()
            .max(0.01)
    }

    /// Points per board unit.
    pub fn scale(&self) -> f32 {
        self.fitted_scale() * self.aim.zoom
    }

    /// How large pieces are drawn, 1 being usual. They grow more slowly than the board, so that
    /// zooming in makes room, and in steps, so that they are drawn at few sizes.
    pub fn unit(&self) -> f32 {
        let scale = self.scale() / USUAL_SCALE;
        let unit = scale.powf(if scale < 1.0 { 0.75 } else { 0.5 });
        1.1_f32.powf(unit.clamp(0.62, 2.0).log(1.1).round())
    }

    /// How much larger than usual names are, so that a class can read them where there is room.
    pub(super) fn name_boost(&self) -> f32 {
        match self.is_presenting && self.focus.is_some() && self.scale() > 0.9 {
            true => 1.3,
            false => 1.0,
        }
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
        self.to_screen(self.rolled(self.map.facts(city).at.into()))
    }

    /// Something at the pixel nearest to a point on screen.
    pub(super) fn placed(&self, at: Pos2, depth: f32) -> Transform {
        let at = at.round_to_pixels(self.pixels_per_point);
        Transform::from_xyz(at.x, -at.y, depth)
    }

    fn steer(&mut self, steer: Steer) {
        match steer {
            Steer::Frame(frame) => self.frame = frame,
            Steer::Presenting(on) => self.is_presenting = on,
            Steer::Pan(by) => self.goal.centre -= by / self.scale(),
            Steer::Zoom { by, about } => {
                let zoom = (self.goal.zoom * by).clamp(1.0, CLOSEST);
                let offset = (about - self.frame.center()) / self.fitted_scale();
                self.goal = Aim {
                    centre: self.goal.centre + offset / self.goal.zoom - offset / zoom,
                    zoom,
                };
            }
            Steer::Fit | Steer::Whole => self.goal.zoom = 1.0,
            Steer::Show(bounds) => {
                self.goal = Aim {
                    zoom: self.framing(bounds).zoom.clamp(1.0, 1.8),
                    ..self.framing(bounds)
                }
            }
        }
        // The board never leaves the frame, so it cannot be lost.
        let seen = self.frame.size() / (self.fitted_scale() * self.goal.zoom);
        let slack = ((self.inhabited.size() - seen) / 2.0).max(egui::Vec2::ZERO)
            + egui::Vec2::splat(60.0) * (self.goal.zoom - 1.0).min(1.0);
        self.goal.centre = self.goal.centre.clamp(
            self.inhabited.center() - slack,
            self.inhabited.center() + slack,
        );
        if matches!(steer, Steer::Pan(_) | Steer::Whole | Steer::Show(_)) {
            self.aim = self.destination();
        }
    }

    fn destination(&self) -> Aim {
        self.focus
            .map_or(self.goal, |focus| self.framing(focus.bounds))
    }

    fn framing(&self, bounds: Rect) -> Aim {
        let room = (self.frame.size() - FOCUS_MARGIN).max(egui::Vec2::splat(100.0));
        let scale = (room / bounds.size().max(egui::Vec2::splat(1.0)))
            .min_elem()
            .min(CLOSEST_FOCUS);
        Aim {
            centre: bounds.center(),
            zoom: scale / self.fitted_scale(),
        }
    }

    fn ease(&mut self, seconds: f32) {
        let (from, to) = (self.aim, self.destination());
        let part = theme::motion(1.0 - (-11.0 * seconds).exp());
        // Easing the visible width rather than the zoom keeps the point under the wheel still.
        let zoom = egui::lerp(from.zoom.recip()..=to.zoom.recip(), part).recip();
        let arrived = (zoom / to.zoom - 1.0).abs() < 0.002 && from.centre.distance(to.centre) < 1.0;
        self.aim = if arrived {
            to
        } else {
            Aim {
                centre: from.centre.lerp(to.centre, part),
                zoom,
            }
        };
    }
}

pub fn move_camera(
    mut camera: ResMut<MapCamera>,
    (scene, steering, words): (Res<Scene>, Res<Outbox<Steer>>, Res<Language>),
    mut contexts: EguiContexts,
    mut projection: Single<&mut Projection>,
    window: Single<&Window, With<PrimaryWindow>>,
    time: Res<Time>,
    mut pace: ResMut<Pace>,
) -> Result {
    let mut next = if camera.map == scene.map {
        *camera
    } else if camera.inhabited == inhabited(scene.map) {
        MapCamera {
            map: scene.map,
            ..*camera
        }
    } else {
        MapCamera::over(scene.map, camera.frame)
    };
    next.focus = scene.focus;
    next.locale = words.locale;
    next.canvas_zoom = contexts.ctx_mut()?.zoom_factor();
    next.pixels_per_point = next.canvas_zoom * window.scale_factor();
    steering
        .take()
        .into_iter()
        .for_each(|steer| next.steer(steer));
    next.ease(time.delta_secs());
    if camera.set_if_neq(next) || camera.is_added() {
        pace.keep_drawing();
        **projection = Projection::Orthographic(OrthographicProjection {
            viewport_origin: Vec2::Y,
            scale: next.canvas_zoom.recip(),
            ..OrthographicProjection::default_2d()
        });
    }
    Ok(())
}
