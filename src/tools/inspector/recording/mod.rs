//! What one pick really did: its calls, its geometry, and what GL answered.
//!
//! A pick begins at `glRenderMode(GL_SELECT)`, or is the drawing that ends in a `glReadPixels`.
//! Of several picks the first is kept, and of a pick that overflows and tries again, the last try.

mod answer;
mod line;
mod pick_matrix;
mod recorder;
mod shapes;
mod state;
#[cfg(all(test, feature = "app"))]
mod tests;
mod vertices;

pub(crate) use answer::{Answer, Pixels, SelectBuffer};
pub(crate) use line::{Kind, Line, constant};
pub(crate) use pick_matrix::{Area, Distance};
pub(crate) use shapes::Shape;
pub(crate) use state::State;

use crate::gl::{Gl, watch::Seen};
use crate::picking::Reach;
use recorder::Recorder;
use std::cell::RefCell;
use std::rc::Rc;

/// Brute force over a million pillars would fill the memory.
const MAX_LINES: usize = 100_000;
const MAX_VERTICES: usize = 500_000;

#[derive(Default)]
pub(crate) struct Recording {
    pub lines: Vec<Line>,
    /// What the pass drew. Drawing that came before the pass is left out.
    pub shapes: Vec<Shape>,
    pub vertices: Vec<[f32; 4]>,
    /// `None` if no pass came to its end.
    pub answer: Option<Answer>,
    /// GL's state before the first call, and after the last.
    pub before: Rc<State>,
    pub after: Rc<State>,
    /// Each new projection matrix, after the line that made it.
    pub projections: Vec<(usize, [f32; 16])>,
    /// Each GL error, after the line that raised it.
    pub errors: Vec<(usize, u32)>,
    /// The line that entered select mode.
    pub select_line: Option<usize>,
    /// The line whose `glBegin` never met its `glEnd`.
    pub open_begin: Option<usize>,
    /// Whether `glpick::pick` was given a region with no pixels.
    pub has_empty_region: bool,
    /// What the pick went on to do, in passes that are not recorded.
    pub reach: Reach,
    /// Whether the pass drew something whose vertices only GL knows, such as a display list.
    pub has_unseen_geometry: bool,
    /// Whether it reached [`Keep::max_lines`] or [`Keep::max_vertices`].
    pub is_cut: bool,
}

/// How much of a pass to keep.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Keep {
    /// As `Region`, if the pass is small. A large one is cut, and goes on at its full speed.
    Small,
    /// The pixels that it read, and a few around them.
    Region,
    /// All the pixels that it painted, which takes a millisecond or so.
    Frame,
}

impl Keep {
    fn max_lines(self) -> usize {
        if self == Keep::Small { 2_000 } else { MAX_LINES }
    }

    fn max_vertices(self) -> usize {
        if self == Keep::Small { 10_000 } else { MAX_VERTICES }
    }
}

/// What `work` returns, and the pick that it made. GL's state and its unread error stay as
/// `work` leaves them.
pub(crate) fn record<T>(gl: &Gl, keep: Keep, work: impl FnOnce() -> T) -> (T, Recording) {
    let recorder = Rc::new(RefCell::new(gl.unwatched(|| Recorder::new(gl, keep))));
    let shared = Rc::clone(&recorder);
    let result = gl.watch(move |gl: &Gl, seen: Seen| shared.borrow_mut().see(gl, seen), work);
    let recording = gl.unwatched(|| recorder.borrow_mut().finish(gl));
    (result, recording)
}

impl Recording {
    /// Whether any pick was begun.
    pub fn has_pass(&self) -> bool {
        self.answer.is_some() || self.select_line.is_some() || self.has_empty_region
    }

    pub fn select_buffer(&self) -> Option<&SelectBuffer> {
        match &self.answer {
            Some(Answer::Select(buffer)) => Some(buffer),
            _ => None,
        }
    }

    pub fn pixels(&self) -> Option<&Pixels> {
        match &self.answer {
            Some(Answer::Color(pixels)) => Some(pixels),
            _ => None,
        }
    }

    /// The shapes that were drawn under exactly these names.
    pub fn shapes_named(&self, names: &[u32]) -> impl Iterator<Item = &Shape> {
        self.shapes.iter().filter(move |shape| *shape.names == *names)
    }

    /// What the views cannot show of this pass, a sentence for each.
    pub fn gaps(&self) -> Vec<String> {
        let mut gaps = Vec::new();
        if self.is_cut {
            gaps.push(format!(
                "The recording is cut: it holds {MAX_LINES} lines or {MAX_VERTICES} vertices at most."
            ));
        }
        if self.has_unseen_geometry {
            gaps.push("What display lists and buffer objects hold is not recorded.".into());
        }
        let has_records = self.select_buffer().is_some_and(|buffer| !buffer.words.is_empty());
        if has_records && self.shapes.is_empty() && gaps.is_empty() {
            gaps.push("What was drawn through other bindings than `Gl` is not recorded.".into());
        }
        gaps
    }
}
