//! Choosing a file to open or a folder to save in: the system's dialog, or a plain one of our own where there is none.

use std::{
    fs,
    path::{Path, PathBuf},
    pin::Pin,
    sync::{Mutex, mpsc},
    time::{Duration, Instant},
};

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    winit::{EventLoopProxyWrapper, WINIT_WINDOWS},
};
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Align2, CursorIcon, ScrollArea, Sense, Ui, vec2},
};

use super::{Command, waker};
use crate::{
    i18n::{Words, say},
    window::{
        theme,
        ui::{
            Draw, Frame, Language, Outbox, Pace,
            widgets::{Button, dialog, glyph, hotspot, icon, text, text_box},
        },
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Browser>()
        .add_systems(PreUpdate, run_system_dialog.before(Frame::Navigate))
        .add_systems(
            EguiPrimaryContextPass,
            draw.after(Draw::Screen).before(Draw::Overlays),
        );
}

/// Linux without a portal or zenity answers "cancelled" at once. No person is as quick as this.
const TOO_QUICK_FOR_A_PERSON: Duration = Duration::from_millis(600);
const ROW: f32 = 30.0;
const EXTENSIONS: [&str; 2] = ["ron", "txt"];

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Wanted {
    #[default]
    FileToOpen,
    /// For the games that could not be autosaved.
    FolderToSaveIn,
}

#[derive(Resource, Default)]
pub struct Browser {
    wanted: Wanted,
    state: State,
}

#[derive(Default)]
enum State {
    #[default]
    Closed,
    Asked,
    System(Mutex<mpsc::Receiver<Answer>>),
    Own(Folder),
}

enum Answer {
    Picked(PathBuf),
    Cancelled,
    NoDialog,
}

struct Folder {
    typed: String,
    /// Folders first, each with whether it is one.
    entries: Result<Vec<(bool, PathBuf)>, String>,
    path: PathBuf,
}

impl Wanted {
    fn command(self, picked: PathBuf) -> Command {
        match self {
            Self::FileToOpen => Command::Open(picked),
            Self::FolderToSaveIn => Command::SaveAndQuit(Some(picked)),
        }
    }
}

impl Browser {
    pub fn ask(&mut self, wanted: Wanted) {
        if matches!(self.state, State::Closed) {
            (self.wanted, self.state) = (wanted, State::Asked);
        }
    }

    /// Our own dialog is on screen.
    pub fn is_showing(&self) -> bool {
        matches!(self.state, State::Own(_))
    }
}

impl Folder {
    fn read(path: PathBuf) -> Self {
        let wanted = |path: &PathBuf| {
            let hidden = path
                .file_name()
                .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
            let readable = path.extension().is_some_and(|found| {
                EXTENSIONS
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

    fn working() -> Self {
        Self::read(std::env::current_dir().unwrap_or_else(|_| ".".into()))
    }
}

/// Runs on the main thread, as macOS demands of whatever opens a dialog.
fn run_system_dialog(
    mut browser: ResMut<Browser>,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
    (commands, words): (Res<Outbox<Command>>, Res<Language>),
    mut pace: ResMut<Pace>,
    _: NonSendMarker,
) {
    let wanted = browser.wanted;
    browser.state = match &browser.state {
        State::Asked if event_loop.is_none() => State::Own(Folder::working()),
        State::Asked => {
            let (answer, answers) = mpsc::channel();
            let wake = waker(event_loop.as_deref());
            let opened = Instant::now();
            // With no owner, it could hide behind the game.
            let system = WINIT_WINDOWS.with_borrow(|all| {
                let owners = all.windows.values();
                owners.fold(rfd::AsyncFileDialog::new(), |dialog, owner| {
                    dialog.set_parent(&**owner)
                })
            });
            let picking: Pin<Box<dyn Future<Output = _> + Send>> = match wanted {
                Wanted::FileToOpen => Box::pin(
                    system
                        .add_filter(say!(words, "browser-filter"), &EXTENSIONS)
                        .pick_file(),
                ),
                Wanted::FolderToSaveIn => Box::pin(system.pick_folder()),
            };
            std::thread::spawn(move || {
                let picked = bevy::tasks::block_on(picking)
                    .map(|file: rfd::FileHandle| Answer::Picked(file.path().into()));
                let unpicked = if opened.elapsed() < TOO_QUICK_FOR_A_PERSON {
                    Answer::NoDialog
                } else {
                    Answer::Cancelled
                };
                answer.send(picked.unwrap_or(unpicked)).ok();
                wake();
            });
            State::System(Mutex::new(answers))
        }
        State::System(answers) => match answers.lock().map(|answers| answers.try_recv()) {
            Ok(Err(mpsc::TryRecvError::Empty)) => return,
            Ok(Ok(Answer::Picked(file))) => {
                commands.send(wanted.command(file));
                State::Closed
            }
            Ok(Ok(Answer::Cancelled)) => State::Closed,
            _ => State::Own(Folder::working()),
        },
        State::Closed | State::Own(_) => return,
    };
    pace.keep_drawing();
}

fn draw(
    mut contexts: EguiContexts,
    mut browser: ResMut<Browser>,
    commands: Res<Outbox<Command>>,
    words: Res<Language>,
) -> Result {
    let saving = browser.wanted == Wanted::FolderToSaveIn;
    let State::Own(folder) = &mut browser.state else {
        return Ok(());
    };
    let mut chosen = None;
    let (mut cancelled, mut here) = (false, false);
    let dismissed = dialog(contexts.ctx_mut()?, "browser", 640.0, |ui| {
        text(say!(
            words,
            if saving {
                "browser-folder-title"
            } else {
                "browser-title"
            }
        ))
        .bold()
        .size(22.0)
        .show(ui);
        ui.horizontal(|ui| {
            let parent = folder.path.parent().map(Path::to_owned);
            let up = Button::new(say!(words, "browser-up"))
                .icon_only(icon::ARROW_FAT_UP)
                .height(34.0);
            let up = up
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
            chosen =
                parent.filter(|_| up).or((entered || go)
                    .then(|| folder.path.join(folder.typed.trim().trim_matches('"'))));
        });
        chosen = chosen.take().or(show_entries(ui, folder, **words));
        ui.horizontal(|ui| {
            let button = |label| Button::new(label).width(160.0).height(36.0);
            here = saving
                && button(say!(words, "browser-save-here"))
                    .primary(true)
                    .show(ui);
            cancelled = button(say!(words, "cancel")).show(ui);
        });
    });
    match chosen {
        _ if here => {
            let typed = folder.path.join(folder.typed.trim().trim_matches('"'));
            commands.send(Wanted::FolderToSaveIn.command(typed));
            browser.state = State::Closed;
        }
        Some(path) if path.is_dir() => *folder = Folder::read(path),
        Some(_) if saving => {}
        Some(file) => {
            commands.send(Wanted::FileToOpen.command(file));
            browser.state = State::Closed;
        }
        None if cancelled || dismissed => browser.state = State::Closed,
        None => {}
    }
    Ok(())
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
