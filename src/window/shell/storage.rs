//! The window's hold on the user's folder: settings, the list of games, and how saving is going.

use std::{path::PathBuf, sync::Arc};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use super::Alerts;
use crate::{
    i18n::say,
    storage::{FileWriter, Home, Purpose, Report, Results, SaveList, Settings},
    window::ui::{Frame, Language, Pace},
};

pub fn plugin(home: Home) -> impl Plugin {
    move |app: &mut App| {
        let settings = Settings::load(&home);
        if let Err(error) = &settings {
            let words = **app.world().resource::<Language>();
            let problem = words.file_error(error);
            let body = say!(words, "alert-settings-body", problem = problem);
            app.world_mut()
                .resource_mut::<Alerts>()
                .raise(say!(words, "alert-settings"), body);
        }
        let writer = FileWriter::new(waker(app.world().get_resource()));
        app.insert_resource(Storage {
            home: home.clone(),
            writer,
            wake: Arc::new(waker(app.world().get_resource())),
            settings_damaged: settings.is_err(),
            settings: settings.unwrap_or_default(),
            listing: SaveList::default(),
            results: Results::default(),
            autosave_failure: None,
            last_named: None,
        })
        .add_systems(PreUpdate, read_write_reports.in_set(Frame::Navigate))
        .add_systems(Last, finish_writing.run_if(on_message::<AppExit>));
    }
}

#[derive(Resource)]
pub struct Storage {
    pub home: Home,
    pub writer: FileWriter,
    pub wake: Arc<dyn Fn() + Send + Sync>,
    pub settings: Settings,
    /// The settings file could not be read, so it is left as it is.
    settings_damaged: bool,
    /// As of the last visit to the menu or the list.
    pub listing: SaveList,
    /// As of the last look at the record.
    pub results: Results,
    /// Why the last autosave failed, until one succeeds.
    pub autosave_failure: Option<String>,
    /// The named save that was written last.
    pub last_named: Option<PathBuf>,
}

impl Storage {
    pub fn refresh_listing(&mut self) {
        self.writer.finish();
        self.listing = self.home.list();
    }

    pub fn refresh_results(&mut self) {
        self.writer.finish();
        self.results = Results::load(&self.home);
    }

    pub fn change_settings(&mut self, settings: Settings) {
        self.settings = settings;
        if !self.settings_damaged {
            self.settings.store(&self.home, &self.writer);
        }
    }
}

/// Wakes the sleeping window from another thread.
pub fn waker(proxy: Option<&EventLoopProxyWrapper>) -> impl Fn() + Send + Sync + use<> {
    let proxy = proxy.map(|proxy| (**proxy).clone());
    move || {
        // A window that has closed needs no waking.
        proxy
            .as_ref()
            .and_then(|proxy| proxy.send_event(WinitUserEvent::WakeUp).ok());
    }
}

fn read_write_reports(
    mut storage: ResMut<Storage>,
    mut alerts: ResMut<Alerts>,
    words: Res<Language>,
    mut pace: ResMut<Pace>,
) {
    for Report {
        subject,
        file,
        result,
    } in storage.writer.reports()
    {
        let folder = file.parent().unwrap_or(&file).display().to_string();
        let failure = result.err().map(|error| {
            say!(
                words,
                "write-failed",
                folder = folder,
                reason = error.to_string()
            )
        });
        match (subject, failure) {
            (Purpose::Autosave, failure) if failure == storage.autosave_failure => continue,
            (Purpose::Autosave, failure) => storage.autosave_failure = failure,
            (Purpose::Named, None) => storage.last_named = Some(file),
            (Purpose::Named, Some(failure)) => {
                alerts.raise(say!(words, "alert-not-saved"), failure)
            }
            (Purpose::Export, None) => alerts.point_to(&file, **words),
            (Purpose::Export, Some(failure)) => {
                alerts.raise(say!(words, "alert-not-exported"), failure)
            }
            (Purpose::Settings | Purpose::GameResult, None) => continue,
            (Purpose::GameResult, Some(failure)) => {
                alerts.raise(say!(words, "alert-result-not-saved"), failure)
            }
            (Purpose::Settings, Some(failure)) => {
                alerts.raise(say!(words, "alert-settings-not-saved"), failure)
            }
        }
        pace.keep_drawing();
    }
}

fn finish_writing(storage: Res<Storage>) {
    storage.writer.finish();
}
