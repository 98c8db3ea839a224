//! Catches a driver that goes on multisampling when it is told to stop, as zink can.

use crate::error::Error;
use crate::gl::guard::blank_view;
use crate::gl::{self, Gl, pixels};
use crate::picking::Region;
use crate::picking::color::pass::flat_state;

/// Paints half of the region's first pixel white on black. It must not come back grey.
pub(super) fn check(gl: &Gl, region: Region) -> Result<(), Error> {
    if !gl.has_multisampling() || gl.integer(gl::SAMPLES) < 2 {
        return Ok(());
    }
    let pixel = Region { width: 1, height: 1, ..region };
    let _saved = blank_view(gl, pixel.rectangle());
    flat_state(gl);
    gl.Disable(gl::DEPTH_TEST);
    for (level, right) in [(0.0, 1.0), (1.0, 0.0)] {
        gl.Color4f(level, level, level, 1.0);
        gl.Rectf(-1.0, -1.0, right, 1.0);
    }
    match pixels::colors(gl, pixel.rectangle())[0][0] {
        0 | u16::MAX => Ok(()),
        _ => Err(Error::Multisampled),
    }
}
