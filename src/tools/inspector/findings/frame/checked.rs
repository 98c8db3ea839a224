//! What every check of a frame is given.

use crate::gl::Gl;
use crate::tools::inspector::recording::{Recording, Shape};

pub(super) struct CheckedFrame<'a> {
    pub gl: &'a Gl,
    pub recording: &'a Recording,
    /// What it drew for the user to see, without any pass that it made.
    pub shapes: Vec<&'a Shape>,
}

impl<'a> CheckedFrame<'a> {
    pub fn new(gl: &'a Gl, recording: &'a Recording) -> CheckedFrame<'a> {
        CheckedFrame { gl, recording, shapes: recording.shown().collect() }
    }

    /// The first shape that `is_wanted` accepts.
    pub fn first(&self, is_wanted: impl Fn(&Shape) -> bool) -> Option<&'a Shape> {
        self.shapes.iter().copied().find(|shape| is_wanted(shape))
    }

    /// The call that drew a shape, as a sentence names it.
    pub fn call_of(&self, shape: &Shape) -> String {
        self.recording.call(shape.line)
    }
}
