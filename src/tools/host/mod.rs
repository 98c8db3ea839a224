//! Contexts, the window, scripts and text: what every program needs, and no student need read.
//!
//! The `window` and the `player` of scripts both make events, which `delivery` hands to a
//! `Running` lesson. `overlay` draws its frame, with text and the inspector's panel over it.

mod clicks;
pub mod context;
mod delivery;
mod event;
mod frame;
mod gesture;
mod gl_errors;
mod inspecting;
mod keys;
mod lesson;
mod notes;
mod overlay;
mod player;
mod record;
mod reporting;
mod running;
mod screenshot;
pub(crate) mod script;
mod settings;
mod step;
mod subject;
mod window;

pub(crate) use event::MainCommand;
pub use event::{Button, Event, Key};
pub use frame::Frame;
pub use lesson::{Lesson, Outcome};
pub(crate) use lesson::{MakeLesson, Picker};
pub(crate) use notes::{KeyHelp, Phrase, Ring};
pub(crate) use player::play;
pub(crate) use settings::{ProgramKind, Settings};
pub use step::Step;
pub(crate) use window::open_window;
