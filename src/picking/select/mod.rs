//! Picking in selection mode, in the order of Tutorial 27.

mod depth_wrap;
pub(super) mod matrix;
pub(super) mod records;

use super::{Hits, Names, Region, checks, drawing, pick_matrix, read_records};
use crate::error::Error;
use crate::gl::guard::{Saved, SelectMode};
use crate::gl::{self, Gl};

/// The four steps of a select pass. [`pass`] and [`pick`] run them with checks around them.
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
    let saved = Saved::new(gl, gl::POLYGON_BIT | gl::ENABLE_BIT | gl::CURRENT_BIT);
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
    let mut names = Names::for_select(gl, region);
    drawing::run(gl, &mut names, draw)?;

    // 4. Back to render mode, which returns the number of records, or -1.
    let count = gl.RenderMode(gl::RENDER);
    usize::try_from(count).map_err(|_| Error::Overflow { enough: names.max_words() })
}

/// Draws once in select mode, and returns how many records GL wrote into `buffer`.
///
/// # Errors
/// [`Error::Overflow`] if they did not fit, and as [`pick`](crate::pick).
pub fn pass(
    gl: &Gl,
    region: Region,
    buffer: &mut [u32],
    draw: impl FnOnce(&mut Names),
) -> Result<usize, Error> {
    checks::select::pass(gl, region, buffer, draw)
}

/// Everything that `draw` puts in `region`, hidden or not.
///
/// The buffer starts at `words` words. If it overflows, it grows and the pass runs again.
///
/// # Errors
/// As [`pick`](crate::pick).
pub fn pick(
    gl: &Gl,
    region: Region,
    words: usize,
    draw: impl FnMut(&mut Names),
) -> Result<Hits, Error> {
    let mut buffer = vec![0; words.min(MAX_WORDS)];
    checks::select::pick(gl, region, draw, |mut draw| {
        let records = || loop {
            match plain_pass(gl, region, &mut buffer, &mut draw) {
                Err(Error::Overflow { enough }) if buffer.len() < MAX_WORDS => {
                    buffer = vec![0; enough.max(2 * buffer.len()).min(MAX_WORDS)];
                }
                count => return read_records(&buffer, count?),
            }
        };
        depth_wrap::corrected(gl, records).map(Hits::from)
    })
}

/// The buffer that holds one record for each of `objects` objects, named `depth` names deep.
pub fn words_for(objects: usize, depth: usize) -> usize {
    objects.saturating_mul(depth.saturating_add(3))
}

/// Some drivers count the buffer's bytes in a signed 32-bit integer.
const MAX_WORDS: usize = i32::MAX as usize / 4;
