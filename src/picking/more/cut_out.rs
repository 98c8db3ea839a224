//! Sprites and fences: the alpha test, kept in the colour pass.

use crate::gl::notes::Note;
use crate::gl::{self, Gl};
use crate::picking::names::{Names, Purpose};

impl Names<'_> {
    /// Runs `draw` with the bound 2D texture, cut away where its alpha is `threshold` or less.
    ///
    /// The frame and both methods get the same holes. Selection never looks at a texture, so a
    /// colour pass tells it what is visible.
    pub fn cut_out(&mut self, threshold: f32, draw: impl FnOnce()) {
        let gl = self.gl;
        gl.PushAttrib(gl::ENABLE_BIT | gl::COLOR_BUFFER_BIT | gl::TEXTURE_BIT | gl::CURRENT_BIT);
        gl.unnoted(|| {
            gl.Enable(gl::TEXTURE_2D);
            gl.Enable(gl::ALPHA_TEST);
            gl.AlphaFunc(gl::GREATER, threshold);
            if let Purpose::Color(_, ids) = &mut self.purpose {
                keep_holes(gl);
                ids.give_up_alpha();
            }
        });
        gl.note(Note::PixelsLeftOut);
        draw();
        gl.PopAttrib();
    }
}

/// Lets the texture cut holes, and leaves the current colour as it is.
pub(super) fn keep_holes(gl: &Gl) {
    gl.Enable(gl::TEXTURE_2D);
    gl.Enable(gl::ALPHA_TEST);
    // GL_BLEND mixes the vertex colour with a second one, in the texel's proportions.
    // If both are the ID, the texture changes only alpha.
    let id = gl.floats(gl::CURRENT_COLOR);
    gl.TexEnvi(gl::TEXTURE_ENV, gl::TEXTURE_ENV_MODE, gl::BLEND as i32);
    // SAFETY: a colour is four floats.
    unsafe { gl.TexEnvfv(gl::TEXTURE_ENV, gl::TEXTURE_ENV_COLOR, id.as_ptr()) };
    // The texel's alpha must not be read back as a part of the ID.
    gl.ColorMask(gl::TRUE, gl::TRUE, gl::TRUE, gl::FALSE);
}
