//! Why there is no context, and what to do about it.

use super::Profile;
use super::system::{GET_DISPLAY, GET_DRIVER};
use std::fmt::Display;

/// Why a context could not be made or used. The message says what is missing, and how to get
/// it on this system.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(Kind);

#[derive(Debug, thiserror::Error)]
pub(super) enum Kind {
    #[error(
        "no display to open a window on ({0}). {GET_DISPLAY} `glpick play SCRIPT` needs no window."
    )]
    NoDisplay(String),

    #[cfg(all(unix, not(target_os = "macos")))]
    #[error(
        "a window needs the library {file}, which is missing. On Debian or Ubuntu, run `sudo apt \
         install {package}`; elsewhere, install the package that holds that file."
    )]
    NoLibrary { file: &'static str, package: &'static str },

    #[error("no working OpenGL driver ({0}). {GET_DRIVER}")]
    NoDriver(String),

    #[error(
        "the OpenGL driver gives no compatibility profile, the only one with selection ({0}). \
         {GET_DRIVER}"
    )]
    NoCompatibility(String),

    #[error("this step needs OpenGL 3.3 core, and the driver does not give it ({0}). {GET_DRIVER}")]
    NoCore(String),

    #[error("this thread already has an OpenGL context: drop it first, or use another thread")]
    SecondContext,

    #[error(
        "this driver cannot draw a frame of {}x{} pixels: choose a size from 1x1 to {}x{}",
        size[0], size[1], limit[0], limit[1]
    )]
    BadSize { size: [u32; 2], limit: [u32; 2] },

    #[error(
        "the driver has no room for a frame of {}x{} pixels ({cause}): choose a smaller size",
        size[0], size[1]
    )]
    OutOfMemory { size: [u32; 2], cause: String },

    #[cfg(not(target_os = "macos"))]
    #[error("the window's OpenGL context was lost ({0}): start the program again")]
    Lost(String),
}

impl Error {
    pub(super) fn no_display(cause: impl Display) -> Error {
        Kind::NoDisplay(cause.to_string()).into()
    }

    pub(super) fn from_winit(error: impl Display) -> Error {
        // winit begins with a place in its own source: "os error at FILE:LINE: cause".
        let text = error.to_string();
        let cause = text.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
        Error::no_display(cause.map_or(text.as_str(), |(_, cause)| cause))
    }

    pub(super) fn no_driver(cause: impl Display) -> Error {
        Kind::NoDriver(cause.to_string()).into()
    }

    pub(super) fn no_compatibility(cause: impl Display) -> Error {
        Kind::NoCompatibility(cause.to_string()).into()
    }

    pub(super) fn no_profile(profile: Profile, cause: impl Display) -> Error {
        match profile {
            Profile::Compatibility => Error::no_compatibility(cause),
            Profile::Core => Kind::NoCore(cause.to_string()).into(),
        }
    }
}

impl From<Kind> for Error {
    fn from(kind: Kind) -> Error {
        Error(kind)
    }
}
