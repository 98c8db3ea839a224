//! Runs a lesson in a window.

mod event_loop;
mod input;
#[cfg(all(unix, not(target_os = "macos")))]
mod wayland_drops;

pub(super) use event_loop::open;
