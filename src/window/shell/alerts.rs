//! Messages that must be seen on any screen: a file that will not open, a game not being saved.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, Id, LayerId, Order, vec2},
};

use super::Storage;
use crate::{
    i18n::say,
    window::{
        map::MapCamera,
        theme,
        ui::{
            Draw, Language,
            widgets::{Button, announce, dialog, floating_plate, glyph, icon, text},
        },
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Alerts>().add_systems(
        EguiPrimaryContextPass,
        (warn_of_failed_autosave, show_alert)
            .chain()
            .in_set(Draw::Overlays),
    );
}

#[derive(PartialEq)]
struct Alert {
    title: String,
    body: String,
    /// Good news: this file was written.
    written: Option<String>,
    /// A longer text, and whether it has been asked for.
    details: Option<(String, bool)>,
}

/// Shown one at a time, each until it is dismissed.
#[derive(Resource, Default)]
pub struct Alerts(VecDeque<Alert>);

impl Alerts {
    pub fn raise(&mut self, title: String, body: String) {
        let alert = Alert {
            title,
            body,
            written: None,
            details: None,
        };
        if !self.0.contains(&alert) {
            self.0.push_back(alert);
        }
    }

    pub fn offer_details(&mut self, title: String, body: String, details: String) {
        self.0.push_back(Alert {
            title,
            body,
            written: None,
            details: Some((details, false)),
        });
    }

    /// Says where an export went.
    pub fn point_to(&mut self, file: &std::path::Path, words: crate::i18n::Words) {
        let id = match file.extension().is_some_and(|extension| extension == "png") {
            true if file.with_extension("svg").exists() => "exported-picture",
            true => "exported-postcard",
            false => "exported-scenario",
        };
        let file = file.display().to_string();
        let body = say!(words, id, file = &file);
        self.0.push_back(Alert {
            title: say!(words, "alert-exported"),
            body,
            written: Some(file),
            details: None,
        });
    }

    pub fn is_showing(&self) -> bool {
        !self.0.is_empty()
    }
}

fn show_alert(
    mut contexts: EguiContexts,
    mut alerts: ResMut<Alerts>,
    words: Res<Language>,
) -> Result {
    let Some(alert) = alerts.0.front_mut() else {
        return Ok(());
    };
    let mut read = false;
    let dismissed = dialog(contexts.ctx_mut()?, "alert", 540.0, |ui| {
        ui.horizontal(|ui| {
            let (mark, colour) = if alert.written.is_some() {
                (icon::CHECK_CIRCLE, theme::go())
            } else {
                (icon::WARNING, theme::danger())
            };
            glyph(mark).size(22.0).colour(colour).show(ui);
            text(&alert.title).bold().size(20.0).show(ui);
        });
        text(&alert.body).size(15.0).show(ui);
        announce(
            ui.ctx(),
            "alert",
            &words.paragraph(&[alert.title.clone(), alert.body.clone()]),
        );
        if let Some((details, true)) = &alert.details {
            let area = egui::ScrollArea::vertical()
                .max_height(300.0)
                .min_scrolled_height(300.0);
            area.show(ui, |ui| text(details).quiet().show(ui));
        }
        ui.add_space(8.0);
        ui.horizontal(|ui| {
            read = Button::new(say!(words, "ok"))
                .primary(true)
                .width(120.0)
                .height(36.0)
                .show(ui);
            if let Some((details, shown)) = &mut alert.details {
                let id = if *shown { "crash-copy" } else { "crash-show" };
                if Button::new(say!(words, id)).height(36.0).show(ui)
                    && std::mem::replace(shown, true)
                {
                    ui.ctx().copy_text(details.clone());
                }
            }
            if let Some(file) = &alert.written
                && Button::new(say!(words, "exported-copy"))
                    .icon(icon::COPY)
                    .height(36.0)
                    .show(ui)
            {
                ui.ctx().copy_text(file.clone());
            }
        });
    });
    if read || dismissed {
        alerts.0.pop_front();
    }
    Ok(())
}

/// A banner that takes no clicks, so that play goes on under it.
fn warn_of_failed_autosave(
    mut contexts: EguiContexts,
    storage: Res<Storage>,
    camera: Res<MapCamera>,
    words: Res<Language>,
) -> Result {
    let Some(failure) = &storage.autosave_failure else {
        return Ok(());
    };
    let painter = contexts
        .ctx_mut()?
        .layer_painter(LayerId::new(Order::Middle, Id::new("unsaved")));
    let message = text(say!(words, "autosave-failed", failure = failure))
        .colour(theme::danger())
        .wrap(470.0, 5);
    let size = message.lay_out(&painter).size() + vec2(50.0, 16.0);
    let rect = egui::Rect::from_min_size(camera.frame().left_top() + vec2(10.0, 8.0), size);
    floating_plate(&painter, rect, theme::danger());
    glyph(icon::WARNING).size(20.0).colour(theme::danger()).at(
        &painter,
        rect.left_center() + vec2(20.0, 0.0),
        Align2::CENTER_CENTER,
    );
    message.at(
        &painter,
        rect.left_center() + vec2(38.0, 0.0),
        Align2::LEFT_CENTER,
    );
    Ok(())
}
