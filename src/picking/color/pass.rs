//! A colour pass, in the order of the gpwiki article.

use super::ids::{IdImage, Ids};
use crate::gl::guard::Saved;
use crate::gl::spoilers::SPOILERS;
use crate::gl::{self, Gl, pixels};
use crate::picking::names::{Names, Pass};
use crate::picking::region::Region;

/// Draws every object flat in a colour of its own, and reads the region back.
pub(crate) fn plain_pass(
    gl: &Gl,
    region: Region,
    mut ids: Ids,
    draw: impl FnOnce(&mut Names),
) -> IdImage {
    let buffers = gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT | gl::SCISSOR_BIT;
    let _saved = Saved::new(gl, buffers | gl::ENABLE_BIT | gl::CURRENT_BIT | gl::POLYGON_BIT);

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
    draw(&mut Names::new(gl, Pass::Color(region, &mut ids)));

    // 4. Read the region. The buffers are not swapped, so nobody sees it.
    IdImage {
        colors: pixels::colors(gl, region.rectangle()),
        depths: pixels::depths(gl, region.rectangle()),
        ids,
    }
}

pub(crate) fn flat_state(gl: &Gl) {
    for spoiler in SPOILERS.iter().filter(|spoiler| gl.knows(spoiler.switch)) {
        gl.Disable(spoiler.switch);
    }
    gl.PolygonMode(gl::FRONT_AND_BACK, gl::FILL);
    gl.ColorMask(gl::TRUE, gl::TRUE, gl::TRUE, gl::TRUE);
    gl.DepthMask(gl::TRUE);
    // A tie in depth goes as in the caller's frame: to the first drawn only under GL_LESS.
    if !gl.is_on(gl::DEPTH_TEST) || gl.integer(gl::DEPTH_FUNC) != gl::LESS as i32 {
        gl.DepthFunc(gl::LEQUAL);
    }
    gl.Enable(gl::DEPTH_TEST);
}
