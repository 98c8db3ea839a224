//! The window that the course's steps and exercises run in, and your own programs too.
//!
//! A step implements [`Lesson`] and hands it to [`Step::run`]. With `--play SCRIPT` on its
//! command line it runs with no window, as `glpick play` does. The I key opens the inspector
//! on the lesson's last click or drag.

pub use crate::tools::host::{Button, Event, Frame, Key, Lesson, Outcome, Step};
