//! The part of a recording that is one pick.

use super::gl_state::GlState;
use super::pixels::Pixels;
use super::select_buffer::SelectBuffer;
use crate::picking::{Hit, Method, Reach, Region};
use std::ops::Range;
use std::rc::Rc;

/// Drawing in select mode, drawing that ends in a read of colours, or a read of depths.
#[derive(Default)]
pub(crate) struct Pass {
    /// They begin where the pass before ended, so they include the calls that set this one up.
    pub lines: Range<usize>,
    pub shapes: Range<usize>,
    /// The line that entered select mode.
    pub select_line: Option<usize>,
    /// `None` if it did not come to its end.
    pub answer: Option<Answer>,
    /// Whether it gave its objects colours and no names, so that their IDs stand in for names.
    pub has_ids_for_names: bool,
    pub library: Option<LibraryPick>,
}

pub(crate) enum Answer {
    Select(SelectBuffer),
    Color(Pixels),
    Depth(Pixels),
}

/// What is known of a pass that the library made. It may draw again to check its answer, and only
/// its first pass is recorded.
pub(crate) struct LibraryPick {
    pub region: Region,
    /// Whether it is `glpick::pick` or `pick_area`, and not one of the plain passes.
    pub is_checked: bool,
    pub reach: Reach,
    /// GL's state as the pick found it.
    pub before: Rc<GlState>,
    /// `None` for `select::pass`, which leaves the records to its caller.
    pub hits: Option<Vec<Hit>>,
    pub error: Option<String>,
}

impl Pass {
    /// A read of depths has none.
    pub fn method(&self) -> Option<Method> {
        match self.answer {
            Some(Answer::Color(_)) => Some(Method::Color),
            Some(Answer::Depth(_)) => None,
            Some(Answer::Select(_)) | None => Some(Method::Select),
        }
    }

    /// The region that the library was given, or that the program read.
    pub fn asked(&self) -> Option<Region> {
        match &self.library {
            Some(library) => Some(library.region),
            None => self.pixels().map(|pixels| pixels.region),
        }
    }

    pub fn select_buffer(&self) -> Option<&SelectBuffer> {
        match &self.answer {
            Some(Answer::Select(buffer)) => Some(buffer),
            _ => None,
        }
    }

    pub fn pixels(&self) -> Option<&Pixels> {
        match &self.answer {
            Some(Answer::Color(pixels) | Answer::Depth(pixels)) => Some(pixels),
            _ => None,
        }
    }

    pub fn has_overflowed(&self) -> bool {
        self.select_buffer().is_some_and(SelectBuffer::has_overflowed)
    }

    /// Whether it is the select pass of a `glpick::pick`, so that a colour pass has then said which
    /// of its records is visible.
    pub fn has_visibility_pass(&self) -> bool {
        let has_records = self.select_buffer().is_some_and(|buffer| !buffer.words.is_empty());
        has_records && self.library.as_ref().is_some_and(|library| library.is_checked)
    }

    /// The error that the library returned.
    pub fn error(&self) -> Option<&str> {
        self.library.as_ref()?.error.as_deref()
    }
}
