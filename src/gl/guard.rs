//! Guards that put GL back as it was, on every way out of a pass.

use crate::gl::{self, Gl};
use std::ffi::c_void;

/// Restores the matrices, and the attribute groups it was given, when dropped.
pub(crate) struct Saved<'a> {
    gl: &'a Gl,
    /// Kept here, because the projection stack may hold only two and the caller may use both.
    pub projection: [f32; 16],
    modelview: [f32; 16],
}

impl Saved<'_> {
    /// With all that a pass changes, and the tests and masks that its drawing code may change.
    pub fn for_pass(gl: &Gl) -> Saved<'_> {
        let buffers = gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT | gl::STENCIL_BUFFER_BIT;
        let others = gl::ENABLE_BIT | gl::CURRENT_BIT | gl::POLYGON_BIT | gl::SCISSOR_BIT;
        Saved::new(gl, buffers | others)
    }

    pub fn new(gl: &Gl, attributes: u32) -> Saved<'_> {
        // The transform group has the matrix mode.
        gl.PushAttrib(attributes | gl::TRANSFORM_BIT);
        Saved { gl, projection: gl.projection(), modelview: gl.modelview() }
    }
}

impl Drop for Saved<'_> {
    fn drop(&mut self) {
        let gl = self.gl;
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadMatrixf(&self.projection);
        gl.MatrixMode(gl::MODELVIEW);
        gl.LoadMatrixf(&self.modelview);
        // Mesa restores the current colour only if something has made it notice the change.
        gl.unwatched(|| gl.floats(gl::CURRENT_COLOR));
        gl.PopAttrib();
    }
}

/// Until the result is dropped, x and y from -1 to 1 fill a rectangle, and nothing is hidden.
pub(crate) fn blank_view(gl: &Gl, [x, y, width, height]: [i32; 4]) -> Saved<'_> {
    let saved = Saved::new(gl, gl::ALL_ATTRIB_BITS);
    gl.Viewport(x, y, width, height);
    for matrix in [gl::PROJECTION, gl::MODELVIEW] {
        gl.MatrixMode(matrix);
        gl.LoadIdentity();
    }
    let clip_planes = gl::CLIP_PLANE0..=gl::CLIP_PLANE5;
    for test in clip_planes.chain([gl::DEPTH_TEST, gl::SCISSOR_TEST, gl::CULL_FACE]) {
        gl.Disable(test);
    }
    saved
}

/// Leaves select mode when dropped, and makes GL forget the pass's buffer.
pub(crate) struct SelectMode<'a> {
    gl: &'a Gl,
    callers_buffer: *mut c_void,
    callers_size: i32,
}

impl SelectMode<'_> {
    pub fn guard(gl: &Gl) -> SelectMode<'_> {
        gl.flags.in_select_pass.set(true);
        let callers_buffer = gl.pointer(gl::SELECTION_BUFFER_POINTER);
        SelectMode { gl, callers_buffer, callers_size: gl.integer(gl::SELECTION_BUFFER_SIZE) }
    }
}

impl Drop for SelectMode<'_> {
    fn drop(&mut self) {
        self.gl.flags.in_select_pass.set(false);
        if self.gl.integer(gl::RENDER_MODE) != gl::RENDER as i32 {
            // After a glBegin, GL would ignore the calls below.
            close_begin(self.gl);
            self.gl.RenderMode(gl::RENDER);
        }
        // SAFETY: GL held this very pointer before the pass: null, or one of the caller's own.
        unsafe { self.gl.SelectBuffer(self.callers_size, self.callers_buffer.cast()) };
    }
}

impl Gl {
    /// These stay off in our select pass. They change no hit, and crash some of Mesa's drivers.
    pub(super) fn may_enable(&self, switch: u32) -> bool {
        let is_for_colors =
            matches!(switch, gl::LIGHTING | gl::FOG | gl::TEXTURE_1D | gl::TEXTURE_2D);
        !is_for_colors || !self.flags.in_select_pass.get() || self.is_compiling()
    }
}

/// Ends a `glBegin` that was left open, and returns whether there was one.
pub(crate) fn close_begin(gl: &Gl) -> bool {
    if gl.answers() {
        return false;
    }
    gl.End();
    gl.forget_error(gl::INVALID_OPERATION);
    gl.answers()
}

/// Ends a `glNewList` that was left open, and returns whether there was one.
pub(crate) fn close_list(gl: &Gl) -> bool {
    let is_open = gl.integer(gl::LIST_INDEX) != 0;
    if is_open {
        gl.EndList();
    }
    is_open
}
