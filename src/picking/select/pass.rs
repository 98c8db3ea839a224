//! A pick by selection, in the order of Tutorial 27.

use super::depth_wrap;
use super::matrix::pick_matrix;
use super::records::{MAX_WORDS, collect_records, words_for};
use crate::error::Error;
use crate::gl::guard::{Saved, SelectMode};
use crate::gl::{self, Gl};
use crate::picking::announce::announced;
use crate::picking::hit::Hits;
use crate::picking::names::{Names, Purpose};
use crate::picking::region::Region;

/// Everything that `draw` puts in `region` under a name, hidden or not, nearest first.
///
/// This is one plain select pass, so an object that only touches the region is a hit too. Nothing
/// checks the drawing code: [`glpick::pick`](crate::pick) does.
///
/// # Errors
/// [`Error::BadState`] on a driver whose selection loses hits.
pub fn pick(gl: &Gl, region: Region, mut draw: impl FnMut(&mut Names)) -> Result<Hits, Error> {
    // `announced` only lets the inspector know.
    announced(gl, region, || {
        gl.check_selection()?;
        let mut pass = |buffer: &mut [u32]| plain_pass(gl, region, buffer, &mut draw);
        let mut records = collect_records(&mut pass)?;
        // Mesa gives a wrong depth at the far plane: see chapter 6.
        depth_wrap::correct(gl, &mut records, &mut pass)?;
        // This sorts them, nearest first.
        Ok(Hits::from(records))
    })
}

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
    // When we return, this puts back the matrices and the rest of the state.
    let saved = Saved::for_pass(gl);
    // Colours cannot change a hit. Working them out takes time, and can crash Mesa's softpipe.
    for switch in [gl::LIGHTING, gl::FOG, gl::TEXTURE_2D] {
        gl.Disable(switch);
    }
    // A wireframe would hit only on its edges.
    gl.PolygonMode(gl::FRONT_AND_BACK, gl::FILL);
    // When we return, or if `draw` panics, this leaves select mode and takes the buffer back.
    let _leave = SelectMode::guard(gl);

    // 1. Give GL the buffer, and switch to select mode.
    // SAFETY: `buffer` is borrowed until we return, and by then `_leave` has taken it from GL.
    unsafe { gl.SelectBuffer(buffer.len().min(MAX_WORDS) as i32, buffer.as_mut_ptr()) };
    gl.RenderMode(gl::SELECT);

    // 2. Put the pick matrix in front of the projection.
    gl.MatrixMode(gl::PROJECTION);
    gl.LoadMatrixf(&pick_matrix(region, viewport));
    gl.MultMatrixf(&saved.projection);
    gl.MatrixMode(gl::MODELVIEW);

    // 3. Draw under names.
    gl.InitNames();
    let mut names = Names::new(gl, Purpose::Select(region));
    draw(&mut names);

    // 4. Back to render mode, which returns the number of records, or -1 after an overflow.
    let count = gl.RenderMode(gl::RENDER);
    if count < 0 {
        return Err(Error::Overflow { enough: names.enough_words });
    }
    Ok(count as usize)
}
