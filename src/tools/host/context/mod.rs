//! A compatibility context, in a window or with none. Chapter 18 alone gets a core one.
//!
//! Each system's module has the same parts: an `Offscreen` for [`Headless`], an `Onscreen` for
//! the window with `open` to make it, and the advice that errors give there.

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
#[path = "linux/mod.rs"]
mod system;
#[cfg(target_os = "macos")]
#[path = "macos/mod.rs"]
mod system;
#[cfg(windows)]
#[path = "windows/mod.rs"]
mod system;

pub use error::Error;
pub use format::Format;
pub(crate) use format::Profile;
pub use headless::Headless;
pub(crate) use system::GET_DRIVER;
pub(crate) use window::{Window, event_loop};
