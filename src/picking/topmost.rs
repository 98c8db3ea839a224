//! Flat scenes, where what is drawn later lies on top and depth says nothing.

use super::checks::{self, rules};
use super::{Method, Names, Region, pick};
use crate::error::Error;
use crate::gl::{self, Gl};
use std::cell::Cell;
use std::rc::Rc;

/// The names of the last named thing that `draw` puts in `region`.
///
/// # Errors
/// As [`pick`], and if the names change more often than the depth buffer can tell apart: about
/// a million times with 24 bits, and 4096 times with 16.
pub fn topmost(
    gl: &Gl,
    method: Method,
    region: Region,
    mut draw: impl FnMut(&mut Names),
) -> Result<Option<Vec<u32>>, Error> {
    gl.unwatched(|| checks::check_ready(gl))?;
    // Kept here: Mesa's glPopAttrib misses a change that was made under a later glPushAttrib.
    let [callers_near, callers_far, ..] = gl.floats(gl::DEPTH_RANGE).map(f64::from);
    let callers_test = gl.integer(gl::DEPTH_FUNC) as u32;
    gl.DepthFunc(gl::LEQUAL);
    let bits = if method == Method::Color { gl.integer(gl::DEPTH_BITS) } else { 24 };
    let slices = 1u32 << (bits.clamp(16, 24) - 4);
    let used = Rc::new(Cell::new(0));
    let hits = pick(gl, method, region, |names| {
        used.set(0);
        let used = Rc::clone(&used);
        // Each new name gets a thin slice of the depth range, nearer than the one before.
        names.follow(move |gl, _| {
            used.set(used.get() + 1);
            let thickness = 0.5 / f64::from(slices);
            let near = 0.75 - f64::from(used.get()) * thickness;
            gl.DepthRange(near, near + thickness / 2.0);
            gl.Enable(gl::DEPTH_TEST);
        });
        draw(names);
    });
    gl.DepthRange(callers_near, callers_far);
    gl.DepthFunc(callers_test);
    let hits = hits?;
    if used.get() > slices {
        return Err(rules::TOO_MANY_SLICES);
    }
    Ok(hits.nearest_named().map(|hit| hit.names.clone()))
}
