//! Fits the canvas to the window, and shows scroll bars when it is too large.

use bevy::{
    prelude::*,
    window::{MonitorSelection, PrimaryWindow, WindowMode},
};
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Sense},
};

use super::{Screen, Storage};
use crate::{
    i18n::say,
    storage::SCALES,
    window::{
        map::{MapCamera, Scene, Steer},
        theme,
        ui::{
            Draw, Frame, Language, Outbox, Pace,
            canvas::{BAR, CANVAS, CanvasState, LEAST_WITH_A_MAP, canvas, overflows, scroll},
            widgets::{Aim, aimed},
        },
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fit_the_window.in_set(Frame::Settings))
        .add_systems(EguiPrimaryContextPass, show_bars.after(Draw::Overlays));
}

/// How much larger everything is in presenter mode, whose screens need less room.
const PRESENTER_ZOOM: f32 = 1.3;
const ROOMY_ZOOM: f32 = 1.125;

fn fit_the_window(
    mut contexts: EguiContexts,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    (screen, scene): (Res<State<Screen>>, Res<Scene>),
    (storage, steering): (Res<Storage>, Res<Outbox<Steer>>),
    mut input: Single<&mut bevy_egui::EguiInput>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let settings = &storage.settings;
    let presenting = settings.presenter
        && matches!(
            screen.get(),
            Screen::Theatre | Screen::Lesson | Screen::Bench
        );
    steering.send(Steer::Presenting(presenting));
    let boost = if presenting { PRESENTER_ZOOM } else { 1.0 };
    let fit = (window.width() / CANVAS.x)
        .min(window.height() / CANVAS.y)
        .max(0.25);
    // In a large window the panels grow less than the map does.
    let fit = fit.min((fit * 0.9).max(ROOMY_ZOOM));
    let chosen = settings
        .scale
        .map(|percent| f32::from(percent.clamp(SCALES[0], SCALES[SCALES.len() - 1])) / 100.0);
    let zoom = chosen.map_or(fit * boost, |chosen| {
        chosen.max((chosen * boost).min(fit * boost))
    });
    if ctx.cumulative_pass_nr() == 0 {
        // Left to itself, egui takes the first frame to be 10,000 points a side, and the map is drawn that large.
        ctx.options_mut(|options| options.zoom_factor = zoom);
        let size = egui::vec2(window.width(), window.height()) / zoom;
        input.screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, size));
    }
    ctx.set_zoom_factor(zoom);
    // A map takes the room that there is.
    let least = match screen.get() {
        Screen::Theatre | Screen::Lesson | Screen::Bench => CANVAS / PRESENTER_ZOOM,
        Screen::Playing if !(scene.hidden && scene.in_play) => LEAST_WITH_A_MAP,
        _ => CANVAS,
    };
    let state = CanvasState {
        least,
        ..CanvasState::of(ctx)
    };
    state.store(ctx);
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
