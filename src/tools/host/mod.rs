//! Contexts, the window, scripts and text: what every program needs, and no student need read.

pub mod context;
pub(crate) mod core_profile;
pub mod lesson;
pub(crate) mod overlay;
pub(crate) mod script;
pub(crate) mod window;

mod event;
mod frame;
mod gesture;
mod keys;

pub(crate) use event::Aim;
pub use event::{Event, Key};
pub use frame::Frame;

use crate::gl::Gl;
use anyhow::Result;
use script::Syntax;

/// What the window and the script player both drive. The viewport is set before each call.
pub(crate) trait Program {
    /// A script line that only this program knows.
    type Command: 'static;

    /// How each of those lines is written and read.
    fn syntax() -> Vec<Syntax<Self::Command>>;
    fn run(&mut self, gl: &Gl, command: Self::Command, frame: &mut Frame) -> Result<()>;

    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Result<()>;
    fn draw(&mut self, gl: &Gl, frame: &mut Frame);
    /// Text and panels, over what `draw` drew.
    fn show(&mut self, ui: &egui::Context, frame: &mut Frame);

    /// Lets time pass, and says whether anything is still moving.
    fn advance(&mut self, _seconds: f32) -> bool {
        false
    }

    /// Does a part of a long job, and says whether more remains. It runs before each frame.
    fn work(&mut self, gl: &Gl, frame: &mut Frame) -> Result<bool>;

    /// Whether a panel takes the right of the window.
    fn has_panel(&self) -> bool;

    /// Whether a pointer that only moves can change the picture.
    fn follows_pointer(&self) -> bool;

    /// The window has shown its first frame.
    fn opened(&mut self, _gl: &Gl, _frame: &mut Frame) -> Result<()> {
        Ok(())
    }
}
