//! A pick by colour IDs, in the order of the gpwiki article.

use super::code::ColorCode;
use super::ids::Ids;
use super::image::IdImage;
use crate::error::Error;
use crate::gl::guard::Saved;
use crate::gl::{self, Gl, pixels};
use crate::picking::announce::announced;
use crate::picking::hit::Hits;
use crate::picking::names::{Names, Purpose};
use crate::picking::region::Region;

/// Everything that `draw` leaves visible in `region` under a name, nearest first.
///
/// This is one plain colour pass, with the IDs 1, 2, 3… It paints over the region in the back
/// buffer. Nothing checks the drawing code: [`glpick::pick`](crate::pick) does.
///
/// # Errors
/// [`Error::UnknownColor`], [`Error::OutOfColors`] or [`Error::Multisampled`].
pub fn pick(gl: &Gl, region: Region, draw: impl FnOnce(&mut Names)) -> Result<Hits, Error> {
    // `announced` only lets the inspector know.
    announced(gl, region, || {
        let region = region.inside(gl.viewport());
        if region.is_empty() {
            return Ok(Hits::default());
        }
        gl.check_multisampling(region.rectangle())?;
        let ids = Ids::new(ColorCode::new(gl.color_bits()));
        plain_pass(gl, region, ids, draw).hits()
    })
}

/// Draws every object flat in a colour of its own, and reads the region back.
pub(crate) fn plain_pass(
    gl: &Gl,
    region: Region,
    mut ids: Ids,
    draw: impl FnOnce(&mut Names),
) -> IdImage {
    // When we return, this puts back the matrices and the rest of the state.
    let _saved = Saved::for_pass(gl);

    // 1. Make colours arrive exactly as they are given.
    flat_state(gl);

    // 2. Clear the region to ID 0, which no object has.
    gl.Enable(gl::SCISSOR_TEST);
    gl.Scissor(region.x, region.y, region.width, region.height);
    let [red, green, blue, alpha] = ids.color();
    gl.ClearColor(red, green, blue, alpha);
    gl.ClearDepth(1.0);
    gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);

    // 3. Draw. Each new name sets the next colour.
    gl.MatrixMode(gl::MODELVIEW);
    gl.Color4f(red, green, blue, alpha);
    draw(&mut Names::new(gl, Purpose::Color(region, &mut ids)));

    // 4. Read the region. The buffers are not swapped, so nobody sees it.
    IdImage {
        colors: pixels::colors(gl, region.rectangle()),
        depths: pixels::depths(gl, region.rectangle()),
        ids,
    }
}

pub(crate) fn flat_state(gl: &Gl) {
    // Lighting, fog, textures, blending, dithering and the like.
    gl.disable_spoilers();
    gl.PolygonMode(gl::FRONT_AND_BACK, gl::FILL);
    gl.ColorMask(gl::TRUE, gl::TRUE, gl::TRUE, gl::TRUE);
    gl.DepthMask(gl::TRUE);
    // A tie in depth goes as in the caller's frame: to the first drawn only under GL_LESS.
    if !gl.is_on(gl::DEPTH_TEST) || gl.integer(gl::DEPTH_FUNC) != gl::LESS as i32 {
        gl.DepthFunc(gl::LEQUAL);
    }
    gl.Enable(gl::DEPTH_TEST);
}
