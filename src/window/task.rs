//! Work done on another thread, so that no frame waits for it.

use std::{
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use super::storage::Storage;

/// An answer on its way. Dropping it tells the work to stop.
pub struct Task<T> {
    answer: Arc<OnceLock<T>>,
    cancelled: Arc<AtomicBool>,
}

impl<T: Send + Sync + 'static> Task<T> {
    /// The window is woken when `work` is done.
    pub fn start(storage: &Storage, work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let task = Self {
            answer: Arc::default(),
            cancelled: Arc::default(),
        };
        let answer = task.answer.clone();
        let cancelled = task.cancelled.clone();
        let wake = storage.wake.clone();
        thread::spawn(move || {
            answer.get_or_init(|| work(&cancelled));
            wake();
        });
        task
    }

    pub fn answer(&self) -> Option<&T> {
        self.answer.get()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}
