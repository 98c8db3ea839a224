//! Changes GL's state for a while.

use glpick::{Gl, gl};

/// Runs `pass`, and then puts back whatever state it has changed, but for the matrices.
pub fn keeping_state<T>(gl: &Gl, pass: impl FnOnce() -> T) -> T {
    gl.PushAttrib(gl::ALL_ATTRIB_BITS);
    let result = pass();
    gl.PopAttrib();
    result
}

/// Runs `pass` with everything off that would change a colour in these worlds.
pub fn flat<T>(gl: &Gl, pass: impl FnOnce() -> T) -> T {
    keeping_state(gl, || {
        gl.Disable(gl::LIGHTING);
        gl.Disable(gl::FOG);
        gl.Disable(gl::DITHER);
        pass()
    })
}
