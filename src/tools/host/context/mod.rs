//! A compatibility context, in a window or with none. Chapter 18 alone gets a core one.
//!
//! Each system's module has the same parts: an `Offscreen` for [`Headless`], and an
//! `Onscreen` for the window, which `open` makes.

mod advice;
mod claim;
mod error;
mod format;
mod headless;
mod window;

// Only Windows and macOS use this. Linux builds it to test it.
#[cfg(any(windows, target_os = "macos", test))]
mod framebuffer;
#[cfg(not(target_os = "macos"))]
mod surface;

#[cfg(all(unix, not(target_os = "macos")))]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;

#[cfg(all(unix, not(target_os = "macos")))]
use linux as system;
#[cfg(target_os = "macos")]
use macos as system;
#[cfg(windows)]
use windows as system;

pub(crate) use advice::GET_DRIVER;
pub use error::Error;
pub use format::Format;
pub(crate) use format::Profile;
pub use headless::Headless;
pub(crate) use window::{Window, event_loop};
