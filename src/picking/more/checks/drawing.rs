//! Runs the caller's drawing code inside a pass, and closes whatever it leaves open.

use super::rules;
use crate::error::Error;
use crate::gl::notes::{Note, Notes};
use crate::gl::stacks::Stack;
use crate::gl::{self, Gl, guard};
use crate::picking::names::{Names, Purpose};
use std::panic::{self, AssertUnwindSafe};

pub(crate) type Draw<'a> = &'a mut dyn FnMut(&mut Names);

/// Runs `draw`, and returns the notes of what it did. A panic is an error, and so is anything
/// that it began or pushed and did not finish.
pub(crate) fn run(
    gl: &Gl,
    names: &mut Names,
    draw: impl FnOnce(&mut Names),
) -> Result<Notes, Error> {
    let viewport = gl.unwatched(|| gl.viewport());
    let depths = gl.unwatched(|| Stack::ALL.map(|stack| stack.depth(gl)));
    let (outcome, notes) =
        gl.noting(viewport, || panic::catch_unwind(AssertUnwindSafe(|| draw(names))));
    let left_open = gl.unwatched(|| tidy_up(gl, viewport, depths));
    if let Err(panic) = outcome {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let message = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message");
        return Err(Error::Panicked { message: message.into() });
    }
    // In select mode GL has the count, with the names of any raw `glPushName`.
    let left = match names.purpose {
        Purpose::Select(_) => gl.unwatched(|| gl.integer(gl::NAME_STACK_DEPTH)) as usize,
        _ => names.stack.len(),
    };
    match left_open.or(names.fault.take()) {
        Some(fault) => Err(fault),
        None if notes.has(Note::NamesInList) => Err(rules::NAMES_IN_LIST),
        None if left > 0 => Err(Error::Unbalanced { left }),
        None => Ok(notes),
    }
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
                Stack::Matrix { .. } => rules::MATRIX_STACK,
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
