//! What a program does for its window.

use super::event::Event;
use super::frame::Frame;
use crate::gl::Gl;
use crate::picking::{Method, Names, Pixel, Reach};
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

    /// Advances the lesson by this much time, before a frame. Returns whether it is still moving.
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

    /// What the inspector calls the object with these names. By default, `[2, 3]` is `2 → 3`.
    fn label(&self, names: &[u32]) -> String {
        numbered(names)
    }

    /// Does a little of a long job, such as opening a file, and says whether more remains.
    ///
    /// A window calls it before each frame. A script calls it after each event, until the job is
    /// done.
    ///
    /// # Errors
    /// The lesson's own. It counts as a bad file, so a script ends with status 2.
    fn work(
        &mut self,
        _gl: &Gl,
        _frame: &mut Frame,
    ) -> Result<bool, Box<dyn std::error::Error + Send + Sync>> {
        Ok(false)
    }

    /// If `handle` will take long over this event, what the window is to show meanwhile.
    fn busy_sign(&self, _event: &Event) -> Option<String> {
        None
    }

    /// Lets the inspector pick in the scene as it is now. Only the main program does.
    #[doc(hidden)]
    fn picker(&self) -> Option<Picker<'_>> {
        None
    }
}

/// How a lesson picks.
pub struct Picker<'a> {
    pub(crate) draw: DrawUnderNames<'a>,
    pub(crate) method: Method,
    pub(crate) reach: Reach,
    pub(crate) pick_size: u32,
    pub(crate) brute_force: bool,
    /// About how many objects `draw` draws.
    pub(crate) objects: usize,
}

type DrawUnderNames<'a> = Box<dyn Fn(&Gl, &mut Names) + 'a>;

/// Makes a lesson, once there is a context.
pub(crate) type MakeLesson<'a> = Box<dyn FnOnce(&Gl, &mut Frame) -> Box<dyn Lesson> + 'a>;
