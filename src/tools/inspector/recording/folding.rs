//! Keeps the list of calls short: the calls that place an object get no lines of their own.
//!
//! A call that raised an error always keeps its line.

use super::contents::Recording;
use super::line::Role;

/// Removes the placing calls at the end of the list, but none before `first_line`. It is called
/// when an object is about to be drawn.
pub(super) fn fold_placing(recording: &mut Recording, first_line: usize) {
    let first_line = first_line.max(after_last_error(recording));
    let lines = &mut recording.lines;
    while lines.len() > first_line && lines[lines.len() - 1].role == Role::Placing {
        lines.pop();
    }
}

/// Removes the last line, if it is a pop that follows an object.
pub(super) fn fold_pop(recording: &mut Recording) {
    if let [.., object, pop] = &recording.lines[..]
        && object.is_geometry()
        && pop.role == Role::Placing
        && matches!(pop.call.name, "glPopMatrix" | "glPopClientAttrib")
        && after_last_error(recording) < recording.lines.len()
    {
        recording.lines.pop();
    }
}

fn after_last_error(recording: &Recording) -> usize {
    recording.errors.last().map_or(0, |error| error.line + 1)
}
