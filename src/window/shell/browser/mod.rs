//! Choosing a file to open or a place to save: the system's dialog, or our own where there is none.

mod own;

use std::{
    path::PathBuf,
    pin::Pin,
    sync::{Arc, Mutex, mpsc},
    time::{Duration, Instant},
};

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    winit::{EventLoopProxyWrapper, WINIT_WINDOWS},
};
use bevy_egui::EguiPrimaryContextPass;

use super::{Command, Export, waker};
use crate::{
    i18n::say,
    storage::{Home, free_name},
    window::ui::{Draw, Frame, Language, Outbox, Pace},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Browser>()
        .add_systems(PreUpdate, run_system_dialog.before(Frame::Navigate))
        .add_systems(
            EguiPrimaryContextPass,
            own::draw.after(Draw::Screen).before(Draw::Overlays),
        );
}

/// Linux without a portal or zenity answers "cancelled" at once. No person is as quick as this.
const TOO_QUICK_FOR_A_PERSON: Duration = Duration::from_millis(600);

#[derive(Clone, Default)]
pub enum Wanted {
    #[default]
    FileToOpen,
    /// For the games that could not be autosaved.
    FolderToSaveIn,
    PlaceFor(Arc<Export>),
}

#[derive(Resource, Default)]
pub struct Browser {
    wanted: Wanted,
    state: State,
    /// Of the file to save.
    name: String,
    /// Where the last export went.
    exports: Option<PathBuf>,
}

#[derive(Default)]
enum State {
    #[default]
    Closed,
    Asked,
    System(Mutex<mpsc::Receiver<Answer>>),
    Own(own::Folder),
}

enum Answer {
    Picked(PathBuf),
    Cancelled,
    NoDialog,
}

impl Wanted {
    fn extensions(&self) -> &'static [&'static str] {
        match self {
            Self::PlaceFor(export) => export.extensions(),
            _ => &["ron", "txt", "csv", "tsv"],
        }
    }
}

impl Browser {
    pub fn ask(&mut self, wanted: Wanted) {
        if matches!(self.state, State::Closed) {
            (self.wanted, self.state) = (wanted, State::Asked);
        }
    }

    /// Offers a free name, where the last export went.
    pub fn save_as(&mut self, export: Export, home: &Home) {
        let folder = self.exports.get_or_insert_with(|| home.exports());
        // If it cannot be made, the dialog says so or starts elsewhere.
        std::fs::create_dir_all(&folder).ok();
        self.name = free_name(folder, &export.title(), export.extensions()[0]);
        self.ask(Wanted::PlaceFor(export.into()));
    }

    /// Our own dialog is on screen.
    pub fn is_showing(&self) -> bool {
        matches!(self.state, State::Own(_))
    }

    /// Closes it, with what is to be done.
    fn settle_on(&mut self, picked: PathBuf) -> Command {
        self.state = State::Closed;
        match std::mem::take(&mut self.wanted) {
            Wanted::FileToOpen => Command::Open(picked),
            Wanted::FolderToSaveIn => Command::SaveAndQuit(Some(picked)),
            Wanted::PlaceFor(export) => {
                self.exports = picked.parent().map(Into::into);
                Command::ExportTo(export, picked)
            }
        }
    }

    fn first_folder(&self) -> PathBuf {
        let working = || std::env::current_dir().ok();
        self.exports
            .clone()
            .or_else(working)
            .unwrap_or_else(|| ".".into())
    }

    fn own_dialog(&self) -> State {
        State::Own(own::Folder::read(
            self.first_folder(),
            self.wanted.extensions(),
        ))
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
    browser.state = match &browser.state {
        State::Asked if event_loop.is_none() => browser.own_dialog(),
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
            let picking: Pin<Box<dyn Future<Output = _> + Send>> = match &browser.wanted {
                Wanted::FileToOpen => Box::pin(
                    system
                        .add_filter(say!(words, "browser-filter"), browser.wanted.extensions())
                        .pick_file(),
                ),
                Wanted::FolderToSaveIn => Box::pin(system.pick_folder()),
                Wanted::PlaceFor(export) => {
                    let named = system
                        .set_directory(browser.first_folder())
                        .set_file_name(&browser.name);
                    let kinds = export.extensions().iter();
                    let filtered = kinds.fold(named, |dialog, kind| {
                        dialog.add_filter(kind.to_uppercase(), &[kind])
                    });
                    Box::pin(filtered.save_file())
                }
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
        State::System(answers) => match answers.lock().map(|answers| answers.try_recv()).ok() {
            Some(Err(mpsc::TryRecvError::Empty)) => return,
            Some(Ok(Answer::Picked(file))) => {
                commands.send(browser.settle_on(file));
                State::Closed
            }
            Some(Ok(Answer::Cancelled)) => State::Closed,
            _ => browser.own_dialog(),
        },
        State::Closed | State::Own(_) => return,
    };
    pace.keep_drawing();
}
