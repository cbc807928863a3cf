//! Writes files on a thread of its own, each one whole or not at all.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Mutex, mpsc},
    thread::{self, JoinHandle},
    time::Duration,
};

use atomic_write_file::AtomicWriteFile;

use super::Unsaved;

/// What a write was for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    Autosave,
    Named,
    /// A picture or a scenario, for use outside the game.
    Export,
    /// One that the teacher has just written or copied.
    Lesson,
    /// Listing a lesson that was opened, or taking one off the list.
    Course,
    Settings,
    /// How a game ended, for the record.
    GameResult,
    Deletion,
}

/// How a write went.
#[derive(Debug)]
pub struct Report {
    pub subject: Purpose,
    pub file: PathBuf,
    pub result: io::Result<()>,
}

type Writer = dyn FnOnce(&Path) -> io::Result<()> + Send;

struct Job {
    subject: Purpose,
    file: PathBuf,
    write: Box<Writer>,
}

enum Order {
    Write(Job),
    /// Answered once everything ordered before it is written.
    Acknowledge(mpsc::Sender<()>),
}

/// Dropping it finishes the writes that are waiting.
pub struct FileWriter {
    pub unsaved: Unsaved,
    orders: Option<mpsc::Sender<Order>>,
    reports: Mutex<mpsc::Receiver<Report>>,
    thread: Option<JoinHandle<()>>,
}

impl FileWriter {
    /// `wake` is called on the writing thread whenever there is a new report.
    pub fn new(wake: impl Fn() + Send + 'static) -> Self {
        let (orders, inbox) = mpsc::channel();
        let (outbox, reports) = mpsc::channel();
        let thread = thread::spawn(move || {
            while let Ok(first) = inbox.recv() {
                work_through(
                    [first].into_iter().chain(inbox.try_iter()).collect(),
                    &outbox,
                );
                wake();
            }
        });
        Self {
            unsaved: Unsaved::default(),
            orders: Some(orders),
            reports: Mutex::new(reports),
            thread: Some(thread),
        }
    }

    pub fn write(&self, subject: Purpose, file: PathBuf, text: String) {
        self.write_with(subject, file, move |file| write_whole(file, &text));
    }

    pub fn write_with(
        &self,
        subject: Purpose,
        file: PathBuf,
        write: impl FnOnce(&Path) -> io::Result<()> + Send + 'static,
    ) {
        self.order(Order::Write(Job {
            subject,
            file,
            write: Box::new(write),
        }));
    }

    /// Waits until everything ordered so far is written.
    pub fn finish(&self) {
        self.when_finished()();
    }

    /// The same wait, for another thread to make.
    pub fn when_finished(&self) -> impl FnOnce() + Send + use<> {
        let (done, wait) = mpsc::channel();
        self.order(Order::Acknowledge(done));
        move || _ = wait.recv()
    }

    /// The reports that have come in since the last call.
    pub fn reports(&self) -> Vec<Report> {
        self.reports
            .lock()
            .map(|reports| reports.try_iter().collect())
            .unwrap_or_default()
    }

    fn order(&self, order: Order) {
        self.orders
            .as_ref()
            .and_then(|orders| orders.send(order).ok());
    }
}

/// Skips a write that a later one replaces, so that a slow disk never falls further behind.
fn work_through(mut orders: std::collections::VecDeque<Order>, outbox: &mpsc::Sender<Report>) {
    let mut waiting = Vec::new();
    while let Some(order) = orders.pop_front() {
        match order {
            Order::Acknowledge(done) => waiting.push(done),
            Order::Write(Job {
                subject,
                file,
                write,
            }) => {
                if !orders
                    .iter()
                    .any(|later| matches!(later, Order::Write(job) if job.file == file))
                {
                    let result = write(&file);
                    outbox
                        .send(Report {
                            subject,
                            file,
                            result,
                        })
                        .ok();
                }
            }
        }
    }
    for done in waiting {
        done.send(()).ok();
    }
}

impl Drop for FileWriter {
    fn drop(&mut self) {
        self.orders = None;
        self.thread.take().map(JoinHandle::join);
    }
}

/// Replaces `file` so that a crash leaves either the old text or the new.
pub fn write_whole(file: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    let write = || {
        let mut draft = AtomicWriteFile::open(file)?;
        draft.write_all(contents.as_ref())?;
        draft.commit()
    };
    // Windows will not replace a file while another program, such as a virus scanner, has it open.
    let is_passing = |error: &io::Error| {
        cfg!(windows)
            && matches!(
                error.raw_os_error(),
                Some(ACCESS_DENIED | SHARING_VIOLATION)
            )
    };
    persevere(write, is_passing)
}

const ACCESS_DENIED: i32 = 5;
const SHARING_VIOLATION: i32 = 32;

/// Tries again for about two thirds of a second, while the error is one that may pass.
pub fn persevere(
    mut attempt: impl FnMut() -> io::Result<()>,
    is_passing: impl Fn(&io::Error) -> bool,
) -> io::Result<()> {
    for milliseconds in [10, 20, 40, 80, 160, 320] {
        match attempt() {
            Err(error) if is_passing(&error) => thread::sleep(Duration::from_millis(milliseconds)),
            result => return result,
        }
    }
    attempt()
}
