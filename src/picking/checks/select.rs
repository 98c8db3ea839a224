//! The checks around a select pass.

use super::{Draw, THOROUGH, extra_pass, monitor, outside_viewport, rules, with_gl_checked};
use crate::error::Error;
use crate::gl::newer::SwitchedOff;
use crate::gl::{self, Gl, notes};
use crate::picking::select::plain_pass;
use crate::picking::{Hits, Names, Region};

/// One pass. It cannot draw again to be sure, so any loaded projection counts as the wrong one.
pub(in crate::picking) fn pass(
    gl: &Gl,
    region: Region,
    buffer: &mut [u32],
    draw: impl FnOnce(&mut Names),
) -> Result<usize, Error> {
    with_gl_checked(gl, || {
        let _off = gl.unwatched(|| SwitchedOff::discard(gl));
        let mut noted = 0;
        let count = plain_pass(gl, region, buffer, |names| noted = monitor::run(gl, names, draw));
        match judge(noted, count)? {
            1.. if noted & notes::PROJECTION_LOADED != 0 => Err(rules::PROJECTION),
            count => Ok(count),
        }
    })
}

/// A whole pick. `passes` runs the drawing code that it is given in as many passes as it needs.
pub(in crate::picking) fn pick(
    gl: &Gl,
    region: Region,
    mut draw: impl FnMut(&mut Names),
    passes: impl FnOnce(Draw) -> Result<Hits, Error>,
) -> Result<Hits, Error> {
    with_gl_checked(gl, || {
        let _off = gl.unwatched(|| SwitchedOff::discard(gl));
        if gl.unwatched(|| region.inside(gl.viewport()).is_empty()) {
            let pass = |pixel, draw: Draw| plain_pass(gl, pixel, &mut [0], draw).err();
            return outside_viewport(gl, region, &mut draw, pass);
        }
        let mut noted = 0;
        let hits = passes(&mut |names| noted |= monitor::run(gl, names, &mut draw));
        let mut hits = judge(noted, hits)?;

        // A shader with a matrix of its own hits everything, and programs may rely on that.
        let is_suspect = noted & notes::PROJECTION != 0 || THOROUGH && noted & notes::SHADER == 0;
        if is_suspect && !hits.is_empty() && ignores_pick_matrix(gl, region, draw) {
            return Err(rules::PROJECTION);
        }
        if gl.unwatched(|| gl.has_reversed_depth()) {
            hits.reverse_depth();
        }
        Ok(hits)
    })
}

/// The broken rule that explains `outcome`, or makes it worthless.
fn judge<T>(noted: u32, outcome: Result<T, Error>) -> Result<T, Error> {
    match outcome {
        Err(Error::BrokenRule { .. } | Error::Panicked { .. }) => outcome,
        _ if noted & notes::RENDER_MODE != 0 => Err(rules::RENDER_MODE),
        _ if noted & notes::NAME_INSIDE_BEGIN != 0 => Err(rules::NAME_INSIDE_BEGIN),
        _ if noted & notes::VIEWPORT != 0 => Err(rules::VIEWPORT),
        _ => outcome,
    }
}

/// Draws again, under a projection that clips everything away. Whatever still hits was drawn
/// under another one. Drawing code that only multiplies the projection does no harm, and passes.
fn ignores_pick_matrix(gl: &Gl, region: Region, draw: impl FnOnce(&mut Names)) -> bool {
    extra_pass(gl, || {
        let records = plain_pass(gl, region, &mut [0], |names| {
            let projection = gl.projection();
            // Culling must choose as it did before, or the drawing code would see the difference.
            names.true_projection = Some(projection);
            gl.MatrixMode(gl::PROJECTION);
            gl.LoadIdentity();
            gl.Translatef(0.0, 0.0, -10_000.0);
            gl.MultMatrixf(&projection);
            gl.MatrixMode(gl::MODELVIEW);
            draw(names);
        });
        // No record fits in one word.
        matches!(records, Err(Error::Overflow { .. }))
    })
}
