//! The classic game's history.

use bevy_egui::egui::{Rect, Ui};

use super::strip::latest_line;
use crate::{
    classic::{Entry, Happening},
    i18n::say,
    window::{
        classic::{Intent, PanelContext},
        game::timeline::{self, Mark, Stop},
        theme,
        widgets::{Button, icon, take_right},
    },
};

pub fn show(ui: &Ui, mut strip: Rect, cx: &PanelContext, entry: usize) {
    if Button::new(say!(cx.words, "sandbox-open"))
        .icon_only(icon::PAINT_BRUSH)
        .at(ui, take_right(&mut strip, 38.0, 6.0))
    {
        cx.commands.send(cx.sandbox());
    }
    let stop = |(entry, Entry { what, view }): (usize, &Entry)| {
        let mark = match *what {
            Happening::Paused(_) | Happening::Turned(_) => return None,
            Happening::TurnBegan => Some(Mark::Turn(theme::role(view.active().role))),
            Happening::Increased => Some(Mark::Sign(icon::BIOHAZARD, theme::danger())),
            Happening::BrokeOut { .. } => Some(Mark::Outbreak),
            Happening::Cured { colour, .. } => Some(Mark::Cure(colour)),
            _ => None,
        };
        Some(Stop { entry, mark })
    };
    let stops: Vec<_> = cx
        .session
        .played()
        .iter()
        .enumerate()
        .filter_map(stop)
        .collect();
    let caption = cx
        .session
        .notice
        .clone()
        .map_or_else(|| latest_line(cx), |notice| (notice, theme::danger()));
    if let Some(wanted) = timeline::show(
        ui,
        strip,
        cx.shell,
        &cx.session.record().history,
        &stops,
        entry,
        caption,
    ) {
        cx.ask(true, Intent::Review(wanted));
    }
}
