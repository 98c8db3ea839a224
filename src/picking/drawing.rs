//! Runs the caller's drawing code inside a pass, and closes whatever it leaves open.

use super::Names;
use super::checks::rules;
use crate::error::Error;
use crate::gl::Gl;
use crate::gl::guard::{self, Stack};
use std::panic::{self, AssertUnwindSafe};

/// Runs `draw`, and reports a panic, or anything that it began or pushed and did not finish.
pub(super) fn run(gl: &Gl, names: &mut Names, draw: impl FnOnce(&mut Names)) -> Result<(), Error> {
    let (viewport, depths) = gl.unwatched(|| (gl.viewport(), Stack::ALL.map(|it| it.depth(gl))));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| draw(names)));
    let left_open = gl.unwatched(|| tidy_up(gl, viewport, depths));
    if let Err(panic) = outcome {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let message = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message");
        return Err(Error::Panicked { message: message.into() });
    }
    left_open.map_or_else(|| names.check(), Err)
}

/// Puts everything right, and returns the first fault.
fn tidy_up(gl: &Gl, viewport: [i32; 4], depths: [i32; Stack::ALL.len()]) -> Option<Error> {
    let mut fault = guard::close_begin(gl).then_some(rules::NO_END);
    if !gl.answers() {
        // Mesa ignores glEnd for good once it has run out of memory after a glBegin.
        gl.note_out_of_memory();
        return Some(Error::OutOfMemory);
    }
    if guard::close_list(gl) {
        // The list may have run as it ended, and have a glBegin of its own.
        guard::close_begin(gl);
        fault = fault.or(Some(rules::NO_END_LIST));
    }
    for (stack, depth) in Stack::ALL.into_iter().zip(depths) {
        if stack.restore(gl, depth) {
            fault = fault.or(Some(match stack {
                Stack::Matrix(..) => rules::MATRIX_STACK,
                Stack::Attribute | Stack::ClientAttribute => rules::ATTRIBUTE_STACK,
            }));
        }
    }
    if gl.viewport() != viewport {
        let [x, y, width, height] = viewport;
        gl.Viewport(x, y, width, height);
    }
    fault
}
