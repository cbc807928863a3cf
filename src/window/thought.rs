//! Work done on another thread, so that no frame waits for it.

use std::{
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use super::store::Store;

/// An answer on its way. Dropping it tells the work to stop.
pub struct Thought<T> {
    answer: Arc<OnceLock<T>>,
    cancelled: Arc<AtomicBool>,
}

impl<T: Send + Sync + 'static> Thought<T> {
    /// The window is woken when `work` is done.
    pub fn start(store: &Store, work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let thought = Self {
            answer: Arc::default(),
            cancelled: Arc::default(),
        };
        let (answer, cancelled, wake) = (
            thought.answer.clone(),
            thought.cancelled.clone(),
            store.wake.clone(),
        );
        thread::spawn(move || {
            answer.get_or_init(|| work(&cancelled));
            wake();
        });
        thought
    }

    pub fn answer(&self) -> Option<&T> {
        self.answer.get()
    }
}

impl<T> Drop for Thought<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}
