//! The window's hold on the user's folder: settings, results, and how saving is going.

use std::{io, path::PathBuf, sync::Arc};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use super::Alerts;
use crate::{
    i18n::say,
    storage::{FileWriter, Home, Purpose, Report, Results, Settings, SettingsFile},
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
            settings_file: settings
                .clone()
                .ok()
                .map(|loaded| SettingsFile::new(&home, loaded)),
            settings: settings.unwrap_or_default(),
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
    /// `None` if it could not be read, and so is left as it is.
    settings_file: Option<SettingsFile>,
    /// As of the last look at the record.
    pub results: Results,
    /// Why the last autosave failed, until one succeeds.
    pub autosave_failure: Option<String>,
    /// The named save that was written last.
    pub last_named: Option<PathBuf>,
}

impl Storage {
    pub fn refresh_results(&mut self) {
        self.writer.finish();
        self.results = Results::load(&self.home);
    }

    pub fn change_settings(&mut self, settings: Settings) {
        if let Some(file) = &self.settings_file {
            file.store(settings.clone(), &self.writer);
        }
        self.settings = settings;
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
        let failure = result.err().map(|error| match (&subject, error.kind()) {
            (Purpose::Deletion, io::ErrorKind::ResourceBusy) => say!(words, "delete-busy"),
            (Purpose::Deletion, _) => error.to_string(),
            (Purpose::Settings, _) if let Err(damage) = Settings::load(&storage.home) => {
                words.file_error(&damage)
            }
            _ => words.cannot_write(file.parent().unwrap_or(&file), &error),
        });
        match (subject, failure) {
            (Purpose::Autosave, failure) if failure == storage.autosave_failure => continue,
            (Purpose::Autosave, failure) => storage.autosave_failure = failure,
            (Purpose::Named, None) => storage.last_named = Some(file),
            (Purpose::Named, Some(failure)) => {
                alerts.raise(say!(words, "alert-not-saved"), failure)
            }
            (Purpose::Export, None) => alerts.point_to(file, say!(words, "alert-exported")),
            (Purpose::Lesson, None) => alerts.point_to(file, say!(words, "alert-lesson-saved")),
            (Purpose::Export | Purpose::Lesson | Purpose::Course, Some(failure)) => {
                alerts.raise(say!(words, "alert-not-exported"), failure)
            }
            (
                Purpose::Settings | Purpose::GameResult | Purpose::Deletion | Purpose::Course,
                None,
            ) => continue,
            (Purpose::Deletion, Some(failure)) => {
                alerts.raise(say!(words, "alert-not-deleted"), failure)
            }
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
