//! Contexts, the window, scripts and text: what every program needs, and no student need read.
//!
//! The `window` and the `player` of scripts both hand events to a `Running`, which drives one `Lesson`.

mod clicks;
pub mod context;
mod event;
mod frame;
mod gesture;
mod inspecting;
mod keys;
mod lesson;
mod notes;
mod overlay;
mod painter;
mod player;
mod running;
mod screenshot;
pub(crate) mod script;
mod step;
mod window;

pub use event::{Button, Event, Key};
pub use frame::Frame;
pub(crate) use lesson::{Extras, Hook};
pub use lesson::{Lesson, Outcome};
pub(crate) use notes::{busy_sign, canvas, note, point, room, scene};
pub use step::Step;
