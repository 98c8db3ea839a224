//! Why there is no context, and what to do about it.

use super::Profile;
use super::advice::{GET_DISPLAY, GET_DRIVER};
use std::fmt::Display;

/// Why a context could not be made or used. The message says what is missing, and how to get
/// it on this system.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(super) String);

impl Error {
    pub(super) fn no_display(cause: impl Display) -> Error {
        let remedy = format!("{GET_DISPLAY} `glpick play SCRIPT` needs no window.");
        Error(format!("no display to open a window on ({cause}). {remedy}"))
    }

    pub(super) fn from_winit(error: impl Display) -> Error {
        // winit begins with a place in its own source: "os error at FILE:LINE: cause".
        let text = error.to_string();
        let cause = text.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
        Error::no_display(cause.map_or(text.as_str(), |(_, cause)| cause))
    }

    pub(super) fn no_driver(cause: impl Display) -> Error {
        Error(format!("no working OpenGL driver ({cause}). {GET_DRIVER}"))
    }

    pub(super) fn no_profile(profile: Profile, cause: impl Display) -> Error {
        let fault = match profile {
            Profile::Compatibility => {
                "the OpenGL driver gives no compatibility profile, the only one with selection"
            }
            Profile::Core => "this step needs OpenGL 3.3 core, and the driver does not give it",
        };
        Error(format!("{fault} ({cause}). {GET_DRIVER}"))
    }
}
