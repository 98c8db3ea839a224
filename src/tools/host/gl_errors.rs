//! A window shows a lesson's first GL error unasked, with the call that caused it.

use super::frame::Frame;
use super::lesson::Lesson;
use super::record::record_frame;
use crate::gl::{self, Gl, guard};
use crate::tools::inspector::findings::{self, Finding, Kind};
use crate::tools::inspector::recording::Recording;
use crate::tools::inspector::words::constant;

/// The errors among the calls that a lesson made as it started.
pub(super) fn of_set_up(recording: &Recording) -> Vec<Finding> {
    let mut errors = findings::of_calls(recording, "the set-up");
    errors.retain(|error| matches!(error.kind, Kind::GlError | Kind::OpenBegin | Kind::NearPlane));
    errors
}

/// The error of the frame that was just drawn. An open `glBegin` is one, and is closed.
pub(super) fn of_frame(gl: &Gl, is_core: bool) -> Option<u32> {
    let was_open = !is_core && guard::close_begin(gl);
    gl.peek_new_error().or(was_open.then_some(gl::INVALID_OPERATION))
}

/// Draws the frame again, to find the call that causes its error.
pub(super) fn find_cause(gl: &Gl, lesson: &mut dyn Lesson, frame: &Frame) -> Option<String> {
    let recording = record_frame(gl, lesson, frame);
    let first = findings::of_calls(&recording, "the frame").into_iter().next()?;
    Some(first.text)
}

pub(super) fn without_cause(error: u32) -> String {
    format!("GL refused a call with {}.", constant(error))
}
