//! Guards that put GL back as it was, on every way out of a pass.

use crate::gl::{self, Gl};
use std::ffi::c_void;

/// Restores the matrices, and the attribute groups it was given, when dropped.
pub(crate) struct Saved<'a> {
    gl: &'a Gl,
    /// Kept here, because the projection stack may hold only two and the caller may use both.
    pub projection: [f32; 16],
    modelview: [f32; 16],
    matrix_mode: u32,
}

impl Saved<'_> {
    pub fn new(gl: &Gl, attributes: u32) -> Saved<'_> {
        gl.PushAttrib(attributes);
        let matrix_mode = gl.integer(gl::MATRIX_MODE) as u32;
        Saved { gl, projection: gl.projection(), modelview: gl.modelview(), matrix_mode }
    }
}

impl Drop for Saved<'_> {
    fn drop(&mut self) {
        let gl = self.gl;
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadMatrixf(&self.projection);
        gl.MatrixMode(gl::MODELVIEW);
        gl.LoadMatrixf(&self.modelview);
        gl.MatrixMode(self.matrix_mode);
        gl.PopAttrib();
    }
}

/// Leaves select mode when dropped, and makes GL forget the pass's buffer.
pub(crate) struct SelectMode<'a> {
    gl: &'a Gl,
    callers_buffer: *mut c_void,
    callers_size: i32,
}

impl SelectMode<'_> {
    pub fn guard(gl: &Gl) -> SelectMode<'_> {
        let mut callers_buffer = std::ptr::null_mut();
        // SAFETY: GL writes one pointer.
        unsafe { gl.GetPointerv(gl::SELECTION_BUFFER_POINTER, &raw mut callers_buffer) };
        SelectMode { gl, callers_buffer, callers_size: gl.integer(gl::SELECTION_BUFFER_SIZE) }
    }
}

impl Drop for SelectMode<'_> {
    fn drop(&mut self) {
        if self.gl.integer(gl::RENDER_MODE) != gl::RENDER as i32 {
            self.gl.RenderMode(gl::RENDER);
        }
        // SAFETY: GL held this very pointer before the pass: null, or one the caller vouched for.
        unsafe { self.gl.SelectBuffer(self.callers_size, self.callers_buffer.cast()) };
    }
}
