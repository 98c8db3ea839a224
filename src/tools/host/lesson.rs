//! What a program does for its window.

use super::event::Event;
use super::frame::Frame;
use super::script::MainCommand;
use crate::gl::Gl;
use crate::picking::Pixel;
use crate::tools::inspector::panel::{DrawAgain, Inspector};
use crate::tools::inspector::words::numbered;

/// What a lesson's handler returns. Any error will do: the window shows it and goes on.
pub type Outcome = Result<(), Box<dyn std::error::Error + Send + Sync>>;

/// A small program. The context is current and the viewport set before each call.
pub trait Lesson {
    /// Loads the projection and modelview matrices. It runs before each event and each frame.
    fn camera(&self, gl: &Gl);

    /// Clears and draws the frame.
    fn draw(&mut self, gl: &Gl);

    /// Answers an event. Events wait for the next frame, and come just before it is drawn.
    ///
    /// # Errors
    /// The lesson's own.
    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome;

    /// Moves the lesson on by this much time, before a frame. Returns whether it is still moving.
    ///
    /// The window goes on drawing while it returns true, and time at rest is not counted. In a
    /// script, time passes only at `wait` and `key`.
    fn advance(&mut self, _seconds: f32) -> bool {
        false
    }

    /// Text for the bottom right corner, asked for at each frame. It is not printed, so it may
    /// change with every move of the pointer.
    fn status(&self) -> String {
        String::new()
    }

    /// Lines of text over the frame, such as a button's, each with the pixel at its middle.
    fn captions(&self, _frame: &Frame) -> Vec<(Pixel, String)> {
        Vec::new()
    }

    /// What the inspector calls the object with these names. Left alone, `[2, 3]` is `2 → 3`.
    fn label(&self, names: &[u32]) -> String {
        numbered(names)
    }

    /// Does a little of a long job, such as opening a file, and says whether more remains. The
    /// window draws a frame between the parts. A script waits for the last one.
    ///
    /// # Errors
    /// The lesson's own, which is taken for a file that was refused.
    fn work(
        &mut self,
        _gl: &Gl,
        _frame: &mut Frame,
    ) -> Result<bool, Box<dyn std::error::Error + Send + Sync>> {
        Ok(false)
    }

    #[doc(hidden)]
    fn hook(&mut self) -> Option<Hook<'_>> {
        None
    }
}

pub struct Hook<'a>(pub(crate) &'a mut dyn Extras);

/// What only the main program has.
pub(crate) trait Extras {
    fn run(&mut self, gl: &Gl, command: MainCommand, frame: &mut Frame) -> Outcome;

    /// One of the inspector's views, as it is to be printed.
    fn printed(&self, view: &str, lines: Vec<String>) -> Vec<String>;

    /// Its own text, in place of a lesson's hint and lines.
    fn show(&self, egui: &egui::Context, frame: &Frame);

    /// What the window is to say first, if this event will take long.
    fn busy_sign(&self, event: &Event) -> Option<String>;

    /// Lends the inspector its drawing code.
    fn draw_again(&self, gl: &Gl, work: &mut dyn FnMut(DrawAgain));

    /// Does what the panel's switches have asked of the scene.
    fn obey(&mut self, inspector: &mut Inspector, frame: &Frame);
}
