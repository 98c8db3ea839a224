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
        // Mesa restores the current colour only if something has made it notice the change.
        gl.unwatched(|| gl.floats(gl::CURRENT_COLOR));
        gl.PopAttrib();
    }
}

/// Until the result is dropped, x and y from -1 to 1 fill a rectangle, and nothing there is hidden.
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
///
/// GL would ignore both after a `glBegin`, so call [`close_begin`] after the caller's code.
pub(crate) struct SelectMode<'a> {
    gl: &'a Gl,
    callers_buffer: *mut c_void,
    callers_size: i32,
}

impl SelectMode<'_> {
    pub fn guard(gl: &Gl) -> SelectMode<'_> {
        gl.in_select_pass.set(true);
        let callers_buffer = gl.pointer(gl::SELECTION_BUFFER_POINTER);
        SelectMode { gl, callers_buffer, callers_size: gl.integer(gl::SELECTION_BUFFER_SIZE) }
    }
}

impl Drop for SelectMode<'_> {
    fn drop(&mut self) {
        self.gl.in_select_pass.set(false);
        if self.gl.integer(gl::RENDER_MODE) != gl::RENDER as i32 {
            self.gl.RenderMode(gl::RENDER);
        }
        // SAFETY: GL held this very pointer before the pass: null, or one the caller vouched for.
        unsafe { self.gl.SelectBuffer(self.callers_size, self.callers_buffer.cast()) };
    }
}

impl Gl {
    /// These stay off in our select pass. They change no hit, and crash some of Mesa's drivers.
    pub(super) fn may_enable(&self, switch: u32) -> bool {
        let colors = matches!(switch, gl::LIGHTING | gl::FOG | gl::TEXTURE_1D | gl::TEXTURE_2D);
        !colors || !self.in_select_pass.get() || self.is_compiling()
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

/// A stack that drawing code can push and pop.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stack {
    /// With its matrix mode, and the name of its depth.
    Matrix(u32, u32),
    Attribute,
    ClientAttribute,
}

impl Stack {
    /// Attributes come first, since popping them can change which texture matrix is meant.
    pub const ALL: [Stack; 5] = [
        Stack::Attribute,
        Stack::ClientAttribute,
        Stack::Matrix(gl::MODELVIEW, gl::MODELVIEW_STACK_DEPTH),
        Stack::Matrix(gl::PROJECTION, gl::PROJECTION_STACK_DEPTH),
        Stack::Matrix(gl::TEXTURE, gl::TEXTURE_STACK_DEPTH),
    ];

    pub fn depth(self, gl: &Gl) -> i32 {
        gl.integer(match self {
            Stack::Matrix(_, depth) => depth,
            Stack::Attribute => gl::ATTRIB_STACK_DEPTH,
            Stack::ClientAttribute => gl::CLIENT_ATTRIB_STACK_DEPTH,
        })
    }

    /// Pops or pushes until it is `depth` deep, and returns whether that was needed.
    pub fn restore(self, gl: &Gl, depth: i32) -> bool {
        let now = self.depth(gl);
        if now == depth {
            return false;
        }
        if let Stack::Matrix(mode, _) = self {
            gl.MatrixMode(mode);
        }
        for _ in depth..now {
            match self {
                Stack::Matrix(..) => gl.PopMatrix(),
                Stack::Attribute => gl.PopAttrib(),
                Stack::ClientAttribute => gl.PopClientAttrib(),
            }
        }
        for _ in now..depth {
            match self {
                Stack::Matrix(..) => gl.PushMatrix(),
                Stack::Attribute => gl.PushAttrib(0),
                Stack::ClientAttribute => gl.PushClientAttrib(0),
            }
        }
        true
    }
}
