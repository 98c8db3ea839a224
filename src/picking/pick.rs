//! The one call that most programs need.

use super::more::checks;
use super::{Hits, Method, Names, Region};
use crate::error::Error;
use crate::gl::Gl;

/// Finds what `draw` puts in `region`, under the current viewport and matrices.
///
/// The first hit is the object that shows, and selection goes on to list the hidden ones. What is
/// drawn under no name is never a hit. The colour method paints over the region in the back
/// buffer, so pick before you draw the frame.
///
/// `draw` may run more than once, and must draw the same each time. It must leave the projection
/// and the viewport alone, pop what it pushes, and change no name between `glBegin` and `glEnd`.
/// While [`Names::is_picking`] it must set no colour, lighting or texture.
///
/// # Errors
/// When `draw` breaks those rules, misuses its [`Names`] or panics, when GL refuses a call, or
/// when GL's state or framebuffer does not suit the method.
pub fn pick(
    gl: &Gl,
    method: Method,
    region: Region,
    mut draw: impl FnMut(&mut Names),
) -> Result<Hits, Error> {
    checks::around(gl, region, || match method {
        // `select/pass.rs`, with checks around it.
        Method::Select => checks::select::hits(gl, region, &mut draw),
        // `color/pass.rs`, likewise.
        Method::Color => checks::color::hits(gl, &region.into(), &mut draw),
    })
}
