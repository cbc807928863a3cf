//! Work done on Bevy's task pool, so that no frame waits for it.

use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicBool, AtomicU32, Ordering},
};

use bevy::{app::TaskPoolPlugin, tasks::AsyncComputeTaskPool};

use super::Storage;
use crate::bench::Progress;

/// A hint, a trial, a teammate, the coach, a par, the risk, the list of games and the bench's two. Each keeps
/// its thread until it is done or cancelled, and so needs one of its own, however few cores there are.
const MAX_TASKS: usize = 9;

pub fn task_pools() -> TaskPoolPlugin {
    let mut pools = TaskPoolPlugin::default();
    let threads = &mut pools.task_pool_options.async_compute;
    (threads.min_threads, threads.max_threads) = (MAX_TASKS, MAX_TASKS);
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

    pub fn is_running(&self) -> bool {
        self.answer().is_none()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

/// A task that says what it is working on, and how far it has got.
pub struct Job<Question, Answer> {
    pub question: Question,
    task: Task<Option<Answer>>,
    /// The bits of an `f32`.
    done: Arc<AtomicU32>,
}

impl<Question: Clone + Send + 'static, Answer: Send + Sync + 'static> Job<Question, Answer> {
    pub fn start(
        storage: &Storage,
        question: Question,
        work: impl FnOnce(Question, Progress) -> Option<Answer> + Send + 'static,
    ) -> Self {
        let done = Arc::<AtomicU32>::default();
        let (asked, noted) = (question.clone(), done.clone());
        let task = Task::start(storage, move |cancelled| {
            work(asked, &|part| {
                noted.store(part.to_bits(), Ordering::Relaxed);
                !cancelled.load(Ordering::Relaxed)
            })
        });
        Self {
            question,
            task,
            done,
        }
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.task.answer()?.as_ref()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        f32::from_bits(self.done.load(Ordering::Relaxed))
    }
}
