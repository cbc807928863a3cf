//! A crash leaves a report on disk, which the next launch offers to show. It is sent nowhere.

use std::{backtrace::Backtrace, env::consts, fs};

use bevy::prelude::*;

use super::{Alerts, Storage};
use crate::{
    i18n::say,
    storage::{Home, write_whole},
    window::ui::Language,
};

/// In characters. The rest is in the file.
const MOST_SHOWN: usize = 4000;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, offer_the_report);
}

pub fn report(home: &Home, cause: &str) {
    let (version, trace) = (env!("CARGO_PKG_VERSION"), Backtrace::force_capture());
    let report = format!(
        "Cordon {version} on {} {}\n{cause}\n\n{trace}",
        consts::OS,
        consts::ARCH
    );
    // One panic often sets off others, and the first is the cause. With the disk full there is nobody to tell.
    if !home.unseen_crash().exists() {
        write_whole(&home.unseen_crash(), report).ok();
    }
}

fn offer_the_report(storage: Res<Storage>, mut alerts: ResMut<Alerts>, words: Res<Language>) {
    let unseen = storage.home.unseen_crash();
    let Ok(report) = fs::read(&unseen) else {
        return;
    };
    let kept = storage.home.new_crash();
    let file = fs::rename(&unseen, &kept).map_or(unseen, |()| kept);
    let report = String::from_utf8_lossy(&report)
        .chars()
        .take(MOST_SHOWN)
        .collect();
    let body = say!(words, "crash-body", file = file.display().to_string());
    alerts.offer_details(say!(words, "crash-title"), body, report);
}
