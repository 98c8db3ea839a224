//! Sprites and fences: the alpha test, kept in the colour pass.

use super::Names;
use crate::gl;

impl Names<'_> {
    /// Runs `draw` with the bound 2D texture, cut away where its alpha is `threshold` or less.
    ///
    /// The frame and a colour pass get the same holes. Selection never looks at a texture: it
    /// hits the whole shape, unless its reach is [`Visible`](super::Reach::Visible).
    pub fn cut_out(&mut self, threshold: f32, draw: impl FnOnce()) {
        if self.is_picking() && self.ids().is_none() {
            return draw();
        }
        let gl = self.gl;
        gl.PushAttrib(gl::ENABLE_BIT | gl::COLOR_BUFFER_BIT | gl::TEXTURE_BIT | gl::CURRENT_BIT);
        gl.unnoted(|| {
            gl.Enable(gl::TEXTURE_2D);
            gl.Enable(gl::ALPHA_TEST);
            gl.AlphaFunc(gl::GREATER, threshold);
            if let Some(ids) = self.ids() {
                // GL_BLEND mixes the vertex colour with a second one, in the texel's proportions.
                // Make both the ID, and the texture has a say in alpha alone.
                let id = ids.color();
                gl.TexEnvi(gl::TEXTURE_ENV, gl::TEXTURE_ENV_MODE, gl::BLEND as i32);
                // SAFETY: a colour is four floats.
                unsafe { gl.TexEnvfv(gl::TEXTURE_ENV, gl::TEXTURE_ENV_COLOR, id.as_ptr()) };
                // The texel's alpha must not be read back as a part of the ID.
                gl.ColorMask(gl::TRUE, gl::TRUE, gl::TRUE, gl::FALSE);
                ids.give_up_alpha();
            }
        });
        draw();
        gl.PopAttrib();
    }
}
