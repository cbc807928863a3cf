//! A plain file dialog of our own, for a system that has none.

use std::{
    fs,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{Align2, CursorIcon, ScrollArea, Sense, Ui, vec2},
};

use super::{Browser, State, Wanted};
use crate::{
    i18n::{Words, say},
    window::{
        shell::Command,
        theme,
        ui::{
            Language, Outbox,
            widgets::{Button, dialog, glyph, hotspot, icon, text, text_box},
        },
    },
};

const ROW: f32 = 30.0;
/// In characters, within what every system allows.
const LONGEST_NAME: usize = 60;

pub struct Folder {
    typed: String,
    /// Folders first, each with whether it is one.
    entries: Result<Vec<(bool, PathBuf)>, String>,
    path: PathBuf,
}

impl Folder {
    pub fn read(path: PathBuf, extensions: &[&str]) -> Self {
        let wanted = |path: &PathBuf| {
            let hidden = path
                .file_name()
                .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
            let readable = path.extension().is_some_and(|found| {
                extensions
                    .iter()
                    .any(|known| found.eq_ignore_ascii_case(known))
            });
            !hidden && (readable || path.is_dir())
        };
        let entries = fs::read_dir(&path)
            .map_err(|error| error.to_string())
            .map(|entries| {
                let paths = entries.flatten().map(|entry| entry.path()).filter(wanted);
                let mut entries: Vec<_> = paths.map(|path| (path.is_dir(), path)).collect();
                entries.sort_by_cached_key(|(is_folder, path)| {
                    (!is_folder, path.display().to_string().to_lowercase())
                });
                entries
            });
        Self {
            typed: path.display().to_string(),
            entries,
            path,
        }
    }

    /// What the box at the top says.
    fn typed_path(&self) -> PathBuf {
        self.path.join(self.typed.trim().trim_matches('"'))
    }
}

pub fn draw(
    mut contexts: EguiContexts,
    mut browser: ResMut<Browser>,
    commands: Res<Outbox<Command>>,
    words: Res<Language>,
) -> Result {
    let Browser {
        wanted,
        state,
        name,
        ..
    } = &mut *browser;
    let State::Own(folder) = state else {
        return Ok(());
    };
    let (mut chosen, mut settled, mut cancelled) = (None, None, false);
    let dismissed = dialog(contexts.ctx_mut()?, "browser", 640.0, |ui| {
        let title = match wanted {
            Wanted::FileToOpen => say!(words, "browser-title"),
            Wanted::FolderToSaveIn => say!(words, "browser-folder-title"),
            Wanted::PlaceFor(_) => say!(words, "browser-save-as"),
        };
        text(title).bold().size(22.0).show(ui);
        chosen = show_path(ui, folder, **words).or(show_entries(ui, folder, **words));
        ui.horizontal(|ui| {
            let button = |label| Button::new(label).width(130.0).height(36.0);
            match wanted {
                Wanted::FileToOpen => {}
                Wanted::FolderToSaveIn => {
                    let here = button(say!(words, "browser-save-here"))
                        .width(160.0)
                        .primary(true);
                    settled = here.show(ui).then(|| folder.typed_path());
                }
                Wanted::PlaceFor(export) => {
                    let entered = text_box(
                        ui,
                        &say!(words, "browser-name"),
                        name,
                        "",
                        340.0,
                        LONGEST_NAME,
                    );
                    let file = export.file_for(&folder.typed_path().join(name.trim()));
                    let problem = match name.trim() {
                        "" => Some(say!(words, "browser-no-name")),
                        _ => file.exists().then(|| say!(words, "browser-name-taken")),
                    };
                    let is_free = problem.is_none();
                    let clicked = button(say!(words, "pause-save"))
                        .primary(true)
                        .blocked(problem)
                        .show(ui);
                    settled = (clicked || entered && is_free).then_some(file);
                }
            }
            cancelled = button(say!(words, "cancel")).show(ui);
        });
    });
    match chosen {
        Some(path) if path.is_dir() => *folder = Folder::read(path, wanted.extensions()),
        Some(file) if matches!(wanted, Wanted::FileToOpen) => settled = Some(file),
        _ if cancelled || dismissed => *state = State::Closed,
        _ => {}
    }
    if let Some(path) = settled {
        commands.send(browser.settle_on(path));
    }
    Ok(())
}

/// Returns where it asks to go.
fn show_path(ui: &mut Ui, folder: &mut Folder, words: Words) -> Option<PathBuf> {
    let row = ui.horizontal(|ui| {
        let parent = folder.path.parent().map(Path::to_owned);
        let up = Button::new(say!(words, "browser-up"))
            .icon_only(icon::ARROW_FAT_UP)
            .height(34.0)
            .blocked(parent.is_none().then(|| say!(words, "browser-top")))
            .show(ui);
        let entered = text_box(
            ui,
            &say!(words, "browser-path"),
            &mut folder.typed,
            "",
            500.0,
            4096,
        );
        let go = Button::new(say!(words, "games-open"))
            .width(90.0)
            .height(34.0)
            .show(ui);
        parent
            .filter(|_| up)
            .or((entered || go).then(|| folder.typed_path()))
    });
    row.inner
}

fn show_entries(ui: &mut Ui, folder: &Folder, words: Words) -> Option<PathBuf> {
    let mut chosen = None;
    let spacing = std::mem::take(&mut ui.spacing_mut().item_spacing.y);
    ScrollArea::vertical()
        .id_salt(&folder.path)
        .min_scrolled_height(380.0)
        .max_height(380.0)
        .auto_shrink(false)
        .show_rows(
            ui,
            ROW,
            folder.entries.as_ref().map_or(0, Vec::len),
            |ui, rows| {
                let entries = match &folder.entries {
                    Err(reason) => return drop(text(reason).colour(theme::danger()).show(ui)),
                    Ok(entries) if entries.is_empty() => {
                        return drop(text(say!(words, "browser-empty")).quiet().show(ui));
                    }
                    Ok(entries) => entries,
                };
                for (is_folder, path) in &entries[rows] {
                    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
                    let name = path.file_name().unwrap_or_default().display().to_string();
                    let response = hotspot(ui, rect, &name, Sense::click())
                        .on_hover_cursor(CursorIcon::PointingHand);
                    if response.hovered() {
                        ui.painter().rect_filled(rect, 6.0, theme::raised());
                    }
                    let (icon, colour) = if *is_folder {
                        (icon::FOLDER, theme::quiet())
                    } else {
                        (icon::FILE_TEXT, theme::go())
                    };
                    glyph(icon).size(17.0).colour(colour).at(
                        ui.painter(),
                        rect.left_center() + vec2(16.0, 0.0),
                        Align2::CENTER_CENTER,
                    );
                    text(name).size(14.0).fit(rect.width() - 40.0).at(
                        ui.painter(),
                        rect.left_center() + vec2(34.0, 0.0),
                        Align2::LEFT_CENTER,
                    );
                    chosen = chosen.take().or(response.clicked().then(|| path.clone()));
                }
            },
        );
    ui.spacing_mut().item_spacing.y = spacing;
    ui.add_space(spacing);
    chosen
}
