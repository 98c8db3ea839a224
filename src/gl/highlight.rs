//! Draws a tint over a finished frame.

use crate::gl::{self, Gl};

/// Tints the visible parts of what `draw` draws again, over a finished frame.
/// `color` is red, green, blue and opacity.
pub fn highlight(gl: &Gl, color: [f32; 4], draw: impl FnOnce()) {
    let buffers = gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT;
    gl.PushAttrib(buffers | gl::ENABLE_BIT | gl::CURRENT_BIT | gl::POLYGON_BIT);
    for switch in [gl::LIGHTING, gl::FOG, gl::TEXTURE_2D] {
        gl.Disable(switch);
    }
    gl.Enable(gl::BLEND);
    gl.BlendFunc(gl::SRC_ALPHA, gl::ONE_MINUS_SRC_ALPHA);
    // The surface is in the depth buffer already, and must not lose to itself.
    gl.DepthFunc(gl::LEQUAL);
    gl.DepthMask(gl::FALSE);
    gl.Enable(gl::POLYGON_OFFSET_FILL);
    gl.PolygonOffset(-0.25, -2.0);
    gl.Color4fv(&color);
    draw();
    gl.PopAttrib();
}
