//! Messages that must be seen on any screen: a file that will not open, a game not being saved.

use std::{collections::VecDeque, path::PathBuf};

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, Id, LayerId, Order, vec2},
};

use super::{Command, Storage};
use crate::{
    i18n::say,
    window::{
        map::MapCamera,
        theme,
        ui::{
            Draw, Language, Outbox,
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
    written: Option<PathBuf>,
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

    /// Says where an export or a lesson went.
    pub fn point_to(&mut self, file: PathBuf, title: String) {
        self.0.push_back(Alert {
            title,
            body: file.display().to_string(),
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
    (words, commands): (Res<Language>, Res<Outbox<Command>>),
) -> Result {
    let Some(alert) = alerts.0.front_mut() else {
        return Ok(());
    };
    let mut read = false;
    let dismissed = dialog(contexts.ctx_mut()?, "alert", 580.0, |ui| {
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
            let Some(file) = &alert.written else {
                return;
            };
            let mut button = |label, icon| Button::new(label).icon(icon).height(36.0).show(ui);
            // No other program knows a scenario.
            if file.extension().is_some_and(|extension| extension != "ron") {
                let open = button(say!(words, "games-open"), icon::ARROW_SQUARE_OUT);
                commands.send_if(open, Command::HandOver(file.clone()));
            }
            let folder = button(say!(words, "exported-folder"), icon::FOLDER_OPEN);
            commands.send_if(
                folder,
                Command::HandOver(file.parent().unwrap_or(file).into()),
            );
            if button(say!(words, "exported-copy"), icon::COPY) {
                ui.ctx().copy_text(file.display().to_string());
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
