//! Picking by unique colour IDs, in the order of the gpwiki article.

pub(super) mod code;
pub(crate) mod ids;
mod samples;

pub(crate) use super::checks::color::pick;

use super::{ColorCode, Names, Region, drawing};
use crate::error::Error;
use crate::gl::{self, Gl};
use crate::gl::{guard::Saved, pixels};
use ids::{IdImage, Ids};

/// How much of the back buffer a colour pass paints.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fill {
    /// Only the pixels that will be read.
    Region,
    /// Every pixel, as the article does.
    WholeFrame,
}

/// The switches of OpenGL 1.1 that could change a colour on its way to the framebuffer.
const SPOILERS: [u32; 17] = [
    gl::MAP1_COLOR_4,
    gl::MAP2_COLOR_4,
    gl::TEXTURE_1D,
    gl::TEXTURE_2D,
    gl::LIGHTING,
    gl::COLOR_MATERIAL,
    gl::FOG,
    gl::BLEND,
    gl::DITHER,
    gl::COLOR_LOGIC_OP,
    gl::POINT_SMOOTH,
    gl::LINE_SMOOTH,
    gl::POLYGON_SMOOTH,
    gl::LINE_STIPPLE,
    gl::POLYGON_STIPPLE,
    gl::ALPHA_TEST,
    gl::STENCIL_TEST,
];

/// Draws every object flat in a colour of its own, and reads the region back.
/// [`pick`] runs this with checks around it.
pub(crate) fn pass(
    gl: &Gl,
    region: Region,
    fill: Fill,
    draw: impl FnOnce(&mut Names),
) -> Result<IdImage, Error> {
    let region = region.inside(gl.viewport());
    let mut ids = Ids::new(ColorCode::new(gl.color_bits()));
    if region.is_empty() {
        return Ok(IdImage { colors: Vec::new(), depths: Vec::new(), ids });
    }
    if gl.integer(gl::DEPTH_BITS) == 0 {
        return Err(Error::NoDepthBuffer);
    }
    let buffers = gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT | gl::SCISSOR_BIT;
    let _saved = Saved::new(gl, buffers | gl::ENABLE_BIT | gl::CURRENT_BIT | gl::POLYGON_BIT);

    // 1. Make colours arrive exactly as they are given.
    flat_state(gl);
    gl.checking(|| samples::check(gl, region))?;

    // 2. Clear to ID 0, which no object has.
    gl.Disable(gl::SCISSOR_TEST);
    if fill == Fill::Region {
        gl.Enable(gl::SCISSOR_TEST);
        gl.Scissor(region.x, region.y, region.width, region.height);
    }
    gl.ClearColor(0.0, 0.0, 0.0, 1.0);
    gl.ClearDepth(1.0);
    gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);

    // 3. Draw. Each new name sets the next colour.
    gl.MatrixMode(gl::MODELVIEW);
    gl.Color4f(0.0, 0.0, 0.0, 1.0);
    drawing::run(gl, &mut Names::for_color(gl, region, &mut ids), draw)?;
    ids.check()?;

    // 4. Read the region. The buffers are not swapped, so nobody sees it.
    Ok(IdImage {
        colors: pixels::colors(gl, region.rectangle()),
        depths: pixels::depths(gl, region.rectangle()),
        ids,
    })
}

fn flat_state(gl: &Gl) {
    for spoiler in SPOILERS {
        gl.Disable(spoiler);
    }
    if gl.has_multisampling() {
        gl.Disable(gl::MULTISAMPLE);
    }
    if gl.has_srgb() {
        gl.Disable(gl::FRAMEBUFFER_SRGB);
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
