//! How a panel asks for something without changing anything itself.

use std::sync::{Mutex, MutexGuard, PoisonError};

use bevy::prelude::Resource;

/// Requests made while drawing, to be carried out once afterwards.
#[derive(Resource)]
pub struct Outbox<T: Send + 'static>(Mutex<Vec<T>>);

impl<T: Send> Default for Outbox<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T: Send> Outbox<T> {
    pub fn send(&self, request: T) {
        self.requests().push(request);
    }

    /// Sends `request` if a widget was `clicked`.
    pub fn send_if(&self, clicked: bool, request: T) {
        self.requests().extend(clicked.then_some(request));
    }

    pub fn take(&self) -> Vec<T> {
        std::mem::take(&mut self.requests())
    }

    fn requests(&self) -> MutexGuard<'_, Vec<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
