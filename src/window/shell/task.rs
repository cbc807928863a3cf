//! Work done on Bevy's task pool, so that no frame waits for it.

use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicBool, Ordering},
};

use bevy::{app::TaskPoolPlugin, tasks::AsyncComputeTaskPool};

use super::Storage;

/// A hint, a teammate, the coach and the list of games. Each keeps its thread until it is done or
/// cancelled, and so needs one of its own, however few cores there are.
const MAX_TASKS: usize = 4;

pub fn task_pools() -> TaskPoolPlugin {
    let mut pools = TaskPoolPlugin::default();
    pools.task_pool_options.async_compute.min_threads = MAX_TASKS;
    pools
}

/// An answer on its way. Dropping it tells the work to stop, or never to start.
pub struct Task<T> {
    answer: Arc<OnceLock<T>>,
    cancelled: Arc<AtomicBool>,
    _running: bevy::tasks::Task<()>,
}

impl<T: Send + Sync + 'static> Task<T> {
    /// The window is woken once the answer can be read.
    pub fn start(storage: &Storage, work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let answer = Arc::<OnceLock<T>>::default();
        let cancelled = Arc::<AtomicBool>::default();
        let wake = storage.wake.clone();
        Self {
            answer: answer.clone(),
            cancelled: cancelled.clone(),
            _running: AsyncComputeTaskPool::get().spawn(async move {
                answer.get_or_init(|| work(&cancelled));
                wake();
            }),
        }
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
