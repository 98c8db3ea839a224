//! Runs the caller's drawing code inside a pass.

use super::Names;
use crate::error::Error;
use crate::gl::{self, Gl};
use std::panic::{self, AssertUnwindSafe};

/// Runs the caller's drawing code, and reports how it misused the names or panicked.
pub(super) fn run(gl: &Gl, names: &mut Names, draw: impl FnOnce(&mut Names)) -> Result<(), Error> {
    let stacks = [gl::MODELVIEW_STACK_DEPTH, gl::PROJECTION_STACK_DEPTH, gl::ATTRIB_STACK_DEPTH];
    let before = stacks.map(|stack| gl.integer(stack));
    let Err(panic) = panic::catch_unwind(AssertUnwindSafe(|| draw(names))) else {
        return names.check();
    };

    // It may have stopped after a glBegin or a push. A needless glEnd only sets an error.
    gl.End();
    gl.GetError();
    let extra = |stack: usize| before[stack]..gl.integer(stacks[stack]);
    extra(2).for_each(|_| gl.PopAttrib());
    for (stack, mode) in [gl::MODELVIEW, gl::PROJECTION].into_iter().enumerate() {
        gl.MatrixMode(mode);
        extra(stack).for_each(|_| gl.PopMatrix());
    }
    let text = panic.downcast_ref::<String>().map(String::as_str);
    let message = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message");
    Err(Error::Panicked { message: message.into() })
}
