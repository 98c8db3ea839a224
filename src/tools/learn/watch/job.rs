//! Work on another thread, so that the watcher stays free to answer.

use crate::tools::learn::process::Cancel;
use anyhow::{Result, anyhow};
use std::thread::{self, JoinHandle};

/// Dropping a job stops it, and waits until all that it started has ended.
pub struct Job<T> {
    cancel: Cancel,
    thread: Option<JoinHandle<Result<T>>>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce(&Cancel) -> Result<T> + Send + 'static) -> Job<T> {
        let cancel = Cancel::default();
        let its_cancel = cancel.clone();
        Job { cancel, thread: Some(thread::spawn(move || work(&its_cancel))) }
    }

    /// The result, once, when the work is done.
    pub fn take_result(&mut self) -> Option<Result<T>> {
        let thread = self.thread.take_if(|thread| thread.is_finished())?;
        Some(thread.join().unwrap_or_else(|_| Err(anyhow!("the check itself has a bug"))))
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.set();
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
