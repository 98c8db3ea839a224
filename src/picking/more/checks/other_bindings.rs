//! Calls through a program's own bindings leave no notes. What they did shows only in GL's state.

use crate::gl::notes::Note;
use crate::gl::{self, Gl};

/// The tests that decide which object gets a pixel.
#[derive(Clone, Copy)]
pub(super) struct PixelTests {
    /// Whether each of [`TESTS`] is on.
    are_on: [bool; TESTS.len()],
    depth_mask: u8,
    depth_function: u32,
    scissor_box: [i32; 4],
}

const TESTS: [u32; 4] = [gl::DEPTH_TEST, gl::ALPHA_TEST, gl::STENCIL_TEST, gl::SCISSOR_TEST];

impl PixelTests {
    pub fn current(gl: &Gl) -> PixelTests {
        PixelTests {
            are_on: TESTS.map(|test| gl.is_on(test)),
            depth_mask: gl.integer(gl::DEPTH_WRITEMASK) as u8,
            depth_function: gl.integer(gl::DEPTH_FUNC) as u32,
            scissor_box: gl.scissor_box(),
        }
    }

    /// Notes each change since `self`, as the call that made it would have been noted.
    fn note_changes(self, gl: &Gl) {
        let now = PixelTests::current(gl);
        for (index, test) in TESTS.into_iter().enumerate() {
            match (self.are_on[index], now.are_on[index]) {
                (false, true) => gl.note_enable(test),
                (true, false) => gl.note_test(test, false),
                _ => {}
            }
        }
        if now.depth_mask != self.depth_mask {
            gl.note_depth_mask(now.depth_mask);
        }
        if now.depth_function != self.depth_function {
            gl.note_depth_function(now.depth_function);
        }
        if now.scissor_box != self.scissor_box {
            gl.note(Note::Scissor);
        }
    }
}

/// Notes what the drawing code of a select pass has done so far.
pub(super) fn note_in_select_pass(gl: &Gl, before: PixelTests) {
    // Between glBegin and glEnd, GL answers no query.
    if gl.is_inside_begin() || !gl.answers() {
        return gl.note(Note::NameInsideBegin);
    }
    if gl.integer(gl::RENDER_MODE) != gl::SELECT as i32 {
        gl.note(Note::RenderMode);
    }
    gl.note_viewport(gl.viewport());
    note_in_any_pass(gl, before);
}

/// Notes what the drawing code of a colour pass has left behind.
pub(super) fn note_after_color_pass(gl: &Gl, before: PixelTests) {
    if gl.is_inside_begin() || !gl.answers() {
        return;
    }
    for spoiler in [gl::LIGHTING, gl::FOG, gl::TEXTURE_1D, gl::TEXTURE_2D, gl::BLEND] {
        if gl.is_on(spoiler) {
            gl.note_enable(spoiler);
        }
    }
    note_in_any_pass(gl, before);
}

fn note_in_any_pass(gl: &Gl, before: PixelTests) {
    if gl.has_shader() {
        gl.note(Note::Shader);
    }
    if gl.has_reversed_depth() {
        gl.note(Note::ReversedDepth);
    }
    before.note_changes(gl);
    // Their drawing cannot be seen either, so take it that they have drawn.
    gl.note_settings_used();
}
