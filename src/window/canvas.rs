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
    map::{Lens, Scene},
    pacing::Pace,
    store::Store,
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
struct Placing {
    least: egui::Vec2,
    scrolled: egui::Vec2,
}

impl Placing {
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
    let placing = Placing::of(ctx);
    Rect::from_min_size(
        Pos2::ZERO - placing.scrolled.min(placing.slack(ctx)).round(),
        in_view(ctx).size().max(placing.least),
    )
}

/// The window, less its scroll bars.
pub fn in_view(ctx: &Context) -> Rect {
    let (window, slack) = (ctx.viewport_rect(), Placing::of(ctx).slack(ctx));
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
    Placing::of(ctx).slack(ctx).y > 0.0
}

pub fn overflows(ctx: &Context) -> bool {
    Placing::of(ctx).slack(ctx) != egui::Vec2::ZERO
}

pub fn scroll(ctx: &Context, by: egui::Vec2) {
    let placing = Placing::of(ctx);
    let scrolled = (placing.scrolled + by).clamp(egui::Vec2::ZERO, placing.slack(ctx));
    ctx.data_mut(|data| {
        data.insert_temp(
            Id::NULL,
            Placing {
                scrolled,
                ..placing
            },
        )
    });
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
    app.add_systems(Update, fit_the_window.in_set(Frame::Dress))
        .add_systems(EguiPrimaryContextPass, show_bars.after(Draw::Overlays));
}

fn fit_the_window(
    mut contexts: EguiContexts,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    (screen, scene): (Res<Screen>, Res<Scene>),
    store: Res<Store>,
) -> Result {
    let (ctx, settings) = (contexts.ctx_mut()?, &store.settings);
    let presenting = settings.presenter
        && matches!(
            *screen,
            Screen::Theatre | Screen::Lesson | Screen::Experiment
        );
    let (boost, fit) = (
        if presenting { PRESENTER_ZOOM } else { 1.0 },
        (window.width() / CANVAS.x)
            .min(window.height() / CANVAS.y)
            .max(0.25),
    );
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
    let placing = Placing {
        least,
        ..Placing::of(ctx)
    };
    ctx.data_mut(|data| data.insert_temp(Id::NULL, placing));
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
    lens: Res<Lens>,
    mut pace: ResMut<Pace>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let (placing, window, mut ui) = (Placing::of(ctx), ctx.viewport_rect(), canvas(ctx, "bars"));
    ui.set_clip_rect(window);
    let (slack, modal) = (
        placing.slack(ctx),
        ctx.memory(|memory| memory.top_modal_layer().is_some()),
    );
    // What no list has taken of the wheel.
    let mut by = if modal {
        egui::Vec2::ZERO
    } else {
        -ctx.input(|input| input.smooth_scroll_delta)
    };
    let over_the_map = ctx
        .pointer_hover_pos()
        .is_some_and(|pointer| lens.frame().contains(pointer));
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
        let (seen, mut thumb) = (
            window.size()[axis] / (window.size()[axis] + slack[axis]),
            track.shrink(2.0),
        );
        thumb.min[axis] = placing.scrolled[axis].min(slack[axis]) * seen;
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
