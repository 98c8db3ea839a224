//! Checks that the framebuffer suits colour IDs, and sets aside what the plain pass does not know of.

use super::rules;
use crate::error::Error;
use crate::gl::notes::{Note, Notes};
use crate::gl::switched_off::SwitchedOff;
use crate::gl::{self, Gl};

/// The caller's state is put back when this is dropped.
pub(crate) struct ColorState<'a> {
    pub gl: &'a Gl,
    /// Whether the drawing code uses the scissor test, so that the pass must leave it alone.
    pub has_own_scissor: bool,
    /// Whether the greater depth wins, so that the pass must clear the depths to 0.
    pub has_reversed_depth: bool,
    /// Whether GL was set up to draw a sprite, which may or may not be meant for the pick.
    pub was_set_for_sprites: bool,
    had_color_array: bool,
    had_no_draw_buffer: bool,
    _off: SwitchedOff<'a>,
}

impl ColorState<'_> {
    pub fn prepare(gl: &Gl) -> Result<ColorState<'_>, Error> {
        check_framebuffer(gl)?;
        let had_color_array = gl.is_on(gl::COLOR_ARRAY);
        if had_color_array {
            gl.DisableClientState(gl::COLOR_ARRAY);
        }
        let had_no_draw_buffer = gl.integer(gl::DRAW_BUFFER) as u32 == gl::NONE;
        if had_no_draw_buffer {
            gl.DrawBuffer(gl.integer(gl::READ_BUFFER) as u32);
        }
        Ok(ColorState {
            gl,
            has_own_scissor: false,
            has_reversed_depth: gl.has_reversed_depth(),
            was_set_for_sprites: gl.is_on(gl::ALPHA_TEST) && gl.is_on(gl::TEXTURE_2D),
            had_color_array,
            had_no_draw_buffer,
            _off: SwitchedOff::spoilers(gl),
        })
    }

    /// Allows for what the drawing code did in an earlier pass, and says whether any of it is new.
    pub fn allow_for(&mut self, notes: Notes) -> bool {
        let before = (self.has_own_scissor, self.has_reversed_depth);
        self.has_own_scissor |= notes.has(Note::Scissor);
        self.has_reversed_depth |= notes.has(Note::ReversedDepth);
        before != (self.has_own_scissor, self.has_reversed_depth)
    }
}

impl Drop for ColorState<'_> {
    fn drop(&mut self) {
        if self.had_color_array {
            self.gl.EnableClientState(gl::COLOR_ARRAY);
        }
        if self.had_no_draw_buffer {
            self.gl.DrawBuffer(gl::NONE);
        }
    }
}

fn check_framebuffer(gl: &Gl) -> Result<(), Error> {
    let [drawn, read] = gl.framebuffers();
    let is_none = |buffer| gl.integer(buffer) as u32 == gl::NONE;
    if gl.integer(gl::DEPTH_BITS) == 0 {
        Err(Error::NoDepthBuffer)
    } else if gl.has_pack_buffer() {
        Err(rules::PACK_BUFFER)
    } else if drawn != read {
        Err(rules::READ_FRAMEBUFFER)
    } else if drawn != 0 && gl.integer(gl::SAMPLES) > 0 {
        // GL reads no pixels from a framebuffer object that has samples.
        Err(Error::Multisampled)
    } else if is_none(gl::DRAW_BUFFER) && is_none(gl::READ_BUFFER) {
        Err(rules::NO_DRAW_BUFFER)
    } else {
        Ok(())
    }
}
