//! Runs a lesson in a window.

mod event_loop;
mod input;
mod lesson_window;
#[cfg(all(unix, not(target_os = "macos")))]
mod wayland_drops;

pub(crate) use event_loop::open_window;
