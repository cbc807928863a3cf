//! The size of things. Every screen is laid out in points, on a canvas of at least [`CANVAS`]. That is
//! fitted to the window, or shown at the size that the players chose, and scrolls if it is too large.

use bevy::{
    prelude::*,
    window::{MonitorSelection, PrimaryWindow, WindowMode},
};
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Context, Id, LayerId, Pos2, Rect, Sense, Ui, UiBuilder},
};

use super::{
    Draw, Frame, Language, Screen,
    map::{MapCamera, Scene},
    pacing::Pace,
    storage::Storage,
    theme,
    widgets::{Aim, aimed},
};
use crate::{i18n::say, storage::SCALES};

pub const CANVAS: egui::Vec2 = egui::vec2(1440.0, 810.0);
/// How much larger everything is in presenter mode, whose screens need less room.
const PRESENTER_ZOOM: f32 = 1.3;
const LEAST_WITH_A_MAP: f32 = 520.0;
/// In a narrower window, a map beside the log would have no room.
const LEAST_PINNED: f32 = 720.0;
const BAR: f32 = 12.0;

/// Kept in egui's memory, since every widget can reach that.
#[derive(Clone, Copy, Default)]
struct CanvasState {
    least: egui::Vec2,
    scrolled: egui::Vec2,
}

impl CanvasState {
    fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    /// How far it can be scrolled, with room for the bars.
    fn slack(self, ctx: &Context) -> egui::Vec2 {
        let lacking = self.least - ctx.viewport_rect().size();
        let slack = |lacking: f32| if lacking > 2.0 { lacking + BAR } else { 0.0 };
        egui::vec2(slack(lacking.x), slack(lacking.y))
    }
}

/// Where the canvas lies in the window.
pub fn bounds(ctx: &Context) -> Rect {
    let state = CanvasState::of(ctx);
    Rect::from_min_size(
        Pos2::ZERO - state.scrolled.min(state.slack(ctx)).round(),
        in_view(ctx).size().max(state.least),
    )
}

/// The window, less its scroll bars.
pub fn in_view(ctx: &Context) -> Rect {
    let window = ctx.viewport_rect();
    let slack = CanvasState::of(ctx).slack(ctx);
    Rect::from_min_max(
        window.min,
        window.max - egui::vec2(slack.y, slack.x).min(egui::Vec2::splat(BAR)),
    )
}

/// The part of a band across the canvas that is in view, so that it stays put while the rest scrolls.
pub fn pinned(ctx: &Context, band: Rect) -> Rect {
    if in_view(ctx).width() < LEAST_PINNED {
        band
    } else {
        Rect::from_x_y_ranges(in_view(ctx).x_range(), band.y_range())
    }
}

pub fn scrolls_down(ctx: &Context) -> bool {
    CanvasState::of(ctx).slack(ctx).y > 0.0
}

pub fn overflows(ctx: &Context) -> bool {
    CanvasState::of(ctx).slack(ctx) != egui::Vec2::ZERO
}

pub fn scroll(ctx: &Context, by: egui::Vec2) {
    let state = CanvasState::of(ctx);
    let scrolled = (state.scrolled + by).clamp(egui::Vec2::ZERO, state.slack(ctx));
    ctx.data_mut(|data| data.insert_temp(Id::NULL, CanvasState { scrolled, ..state }));
}

/// The whole of it, to lay a screen out on.
pub fn canvas(ctx: &Context, screen: &'static str) -> Ui {
    Ui::new(
        ctx.clone(),
        Id::new(screen),
        UiBuilder::new()
            .layer_id(LayerId::background())
            .max_rect(bounds(ctx)),
    )
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fit_the_window.in_set(Frame::Settings))
        .add_systems(EguiPrimaryContextPass, show_bars.after(Draw::Overlays));
}

fn fit_the_window(
    mut contexts: EguiContexts,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    (screen, scene): (Res<Screen>, Res<Scene>),
    storage: Res<Storage>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let settings = &storage.settings;
    let presenting = settings.presenter
        && matches!(
            *screen,
            Screen::Theatre | Screen::Lesson | Screen::Experiment
        );
    let boost = if presenting { PRESENTER_ZOOM } else { 1.0 };
    let fit = (window.width() / CANVAS.x)
        .min(window.height() / CANVAS.y)
        .max(0.25);
    let chosen = settings
        .scale
        .map(|percent| f32::from(percent.clamp(SCALES[0], SCALES[SCALES.len() - 1])) / 100.0);
    ctx.set_zoom_factor(chosen.map_or(fit * boost, |chosen| {
        chosen.max((chosen * boost).min(fit * boost))
    }));
    // A map takes the room that there is.
    let least = match *screen {
        Screen::Theatre | Screen::Lesson | Screen::Experiment => CANVAS / PRESENTER_ZOOM,
        Screen::Playing if !scene.hidden => egui::vec2(CANVAS.x, LEAST_WITH_A_MAP),
        _ => CANVAS,
    };
    let state = CanvasState {
        least,
        ..CanvasState::of(ctx)
    };
    ctx.data_mut(|data| data.insert_temp(Id::NULL, state));
    let mode = if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
    Ok(())
}

fn show_bars(
    mut contexts: EguiContexts,
    words: Res<Language>,
    camera: Res<MapCamera>,
    mut pace: ResMut<Pace>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let state = CanvasState::of(ctx);
    let window = ctx.viewport_rect();
    let mut ui = canvas(ctx, "bars");
    ui.set_clip_rect(window);
    let slack = state.slack(ctx);
    let modal = ctx.memory(|memory| memory.top_modal_layer().is_some());
    // What no list has taken of the wheel.
    let mut by = if modal {
        egui::Vec2::ZERO
    } else {
        -ctx.input(|input| input.smooth_scroll_delta)
    };
    let over_the_map = ctx
        .pointer_hover_pos()
        .is_some_and(|pointer| camera.frame().contains(pointer));
    if slack.y == 0.0 && !over_the_map {
        by.x += std::mem::take(&mut by.y);
    }
    let bars = [
        (
            window.with_min_y(window.bottom() - BAR),
            say!(words, "scroll-across"),
        ),
        (
            window.with_min_x(window.right() - BAR),
            say!(words, "scroll-down"),
        ),
    ];
    for (axis, (track, name)) in bars
        .into_iter()
        .enumerate()
        .filter(|(axis, _)| slack[*axis] > 0.0)
    {
        let seen = window.size()[axis] / (window.size()[axis] + slack[axis]);
        let mut thumb = track.shrink(2.0);
        thumb.min[axis] = state.scrolled[axis].min(slack[axis]) * seen;
        thumb.max[axis] = thumb.min[axis] + window.size()[axis] * seen;
        let response = aimed(&ui, track, &name, Sense::click_and_drag(), Aim::Cover);
        match response.interact_pointer_pos() {
            Some(pointer) if !thumb.expand(8.0).contains(pointer) => {
                by[axis] += (pointer[axis] - thumb.center()[axis]) / seen
            }
            _ => by[axis] += response.drag_delta()[axis] / seen,
        }
        ui.painter().rect_filled(track, 0.0, theme::raised());
        ui.painter().rect_filled(
            thumb,
            4.0,
            if response.hovered() {
                theme::go()
            } else {
                theme::quiet()
            },
        );
    }
    if by != egui::Vec2::ZERO && overflows(ctx) {
        scroll(ctx, by);
        pace.keep_drawing();
    }
    Ok(())
}
