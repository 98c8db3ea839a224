//! A select pass, in the order of Tutorial 27.

use super::matrix::pick_matrix;
use super::records::words_for;
use crate::error::Error;
use crate::gl::guard::{Saved, SelectMode};
use crate::gl::{self, Gl};
use crate::picking::names::{Names, Pass};
use crate::picking::region::Region;

/// Some drivers count the buffer's bytes in a signed 32-bit integer.
pub(crate) const MAX_WORDS: usize = i32::MAX as usize / 4;

/// Draws once in select mode, and returns how many records GL wrote into `buffer`.
pub(crate) fn plain_pass(
    gl: &Gl,
    region: Region,
    buffer: &mut [u32],
    draw: impl FnOnce(&mut Names),
) -> Result<usize, Error> {
    let viewport = gl.viewport();
    let region = region.inside(viewport);
    if region.is_empty() {
        return Ok(0);
    }
    if buffer.is_empty() {
        return Err(Error::Overflow { enough: words_for(1, 1) });
    }
    let attributes = gl::POLYGON_BIT | gl::ENABLE_BIT | gl::CURRENT_BIT | gl::DEPTH_BUFFER_BIT;
    let saved = Saved::new(gl, attributes);
    // Colours cannot change a hit. Working them out takes time, and can crash Mesa's softpipe.
    for switch in [gl::LIGHTING, gl::FOG, gl::TEXTURE_2D] {
        gl.Disable(switch);
    }

    // 1. Give GL the buffer, and switch to select mode.
    let _leave = SelectMode::guard(gl);
    // SAFETY: `buffer` is borrowed until we return, and by then `_leave` has taken it from GL.
    unsafe { gl.SelectBuffer(buffer.len().min(MAX_WORDS) as i32, buffer.as_mut_ptr()) };
    gl.RenderMode(gl::SELECT);

    // 2. Put the pick matrix in front of the projection.
    gl.MatrixMode(gl::PROJECTION);
    gl.LoadMatrixf(&pick_matrix(region, viewport));
    gl.MultMatrixf(&saved.projection);
    gl.MatrixMode(gl::MODELVIEW);

    // 3. Draw under names. A wireframe would hit only on its edges.
    gl.PolygonMode(gl::FRONT_AND_BACK, gl::FILL);
    gl.InitNames();
    let mut names = Names::new(gl, Pass::Select(region));
    draw(&mut names);

    // 4. Back to render mode, which returns the number of records, or -1.
    let count = gl.RenderMode(gl::RENDER);
    usize::try_from(count).map_err(|_| Error::Overflow { enough: names.max_words })
}
