//! The size of things. Every screen is laid out in points, on a canvas of at least [`CANVAS`]. That is
//! fitted to the window, or shown at the size that the players chose, and scrolls if it is too large.

use bevy_egui::egui::{self, Context, Id, LayerId, Pos2, Rect, Ui, UiBuilder};

pub const CANVAS: egui::Vec2 = egui::vec2(1440.0, 810.0);

/// A game on a map rearranges itself to fit as little as this.
pub const LEAST_WITH_A_MAP: egui::Vec2 = egui::vec2(800.0, 540.0);

pub const BAR: f32 = 12.0;

/// Kept in egui's memory, since every widget can reach that.
#[derive(Clone, Copy, Default)]
pub struct CanvasState {
    pub least: egui::Vec2,
    pub scrolled: egui::Vec2,
}

impl CanvasState {
    pub fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    pub fn store(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    /// How far it can be scrolled, with room for the bars.
    pub fn slack(self, ctx: &Context) -> egui::Vec2 {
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

pub fn scrolls_down(ctx: &Context) -> bool {
    CanvasState::of(ctx).slack(ctx).y > 0.0
}

pub fn overflows(ctx: &Context) -> bool {
    CanvasState::of(ctx).slack(ctx) != egui::Vec2::ZERO
}

pub fn scroll(ctx: &Context, by: egui::Vec2) {
    let state = CanvasState::of(ctx);
    let scrolled = (state.scrolled + by).clamp(egui::Vec2::ZERO, state.slack(ctx));
    CanvasState { scrolled, ..state }.store(ctx);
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
