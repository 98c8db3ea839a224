//! The watcher: it shows a task, checks it, and waits for a save or a key.

mod job;
mod keys;
mod saves;
mod screen;
mod watcher;

pub use watcher::run;
