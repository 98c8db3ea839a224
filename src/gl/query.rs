//! Safe forms of the `glGet` calls that picking needs.

use crate::gl::{self, Gl};
use cgmath::Matrix4;
use std::ffi::{CStr, c_void};

impl Gl {
    /// `GL_VIEWPORT`: x, y, width and height.
    pub fn viewport(&self) -> [i32; 4] {
        let mut viewport = [0; 4];
        // SAFETY: the viewport is four integers.
        unsafe { self.GetIntegerv(gl::VIEWPORT, viewport.as_mut_ptr()) };
        viewport
    }

    /// `GL_PROJECTION_MATRIX`, column by column.
    pub fn projection(&self) -> [f32; 16] {
        self.floats(gl::PROJECTION_MATRIX)
    }

    /// `GL_MODELVIEW_MATRIX`, column by column.
    pub fn modelview(&self) -> [f32; 16] {
        self.floats(gl::MODELVIEW_MATRIX)
    }

    /// The framebuffer's bits of red, green, blue and alpha.
    pub fn color_bits(&self) -> [u32; 4] {
        [gl::RED_BITS, gl::GREEN_BITS, gl::BLUE_BITS, gl::ALPHA_BITS]
            .map(|channel| self.integer(channel) as u32)
    }

    /// Whether this driver knows [`gl::MULTISAMPLE`] and [`gl::SAMPLES`].
    pub fn has_multisampling(&self) -> bool {
        self.features.multisampling
    }

    /// Whether this driver knows [`gl::FRAMEBUFFER_SRGB`].
    pub fn has_srgb(&self) -> bool {
        self.features.srgb
    }

    /// `glGetString`, as for `gl::RENDERER`.
    pub fn string(&self, name: u32) -> Option<String> {
        let text = self.GetString(name);
        // SAFETY: GL returns null, or a C string that lives as long as the context.
        (!text.is_null()).then(|| unsafe { CStr::from_ptr(text.cast()) }.to_string_lossy().into())
    }

    pub(crate) fn has_extension(&self, name: &str) -> bool {
        let all = self.string(gl::EXTENSIONS).unwrap_or_default();
        all.split(' ').any(|extension| extension == name)
    }

    pub(crate) fn is_on(&self, switch: u32) -> bool {
        self.IsEnabled(switch) != gl::FALSE
    }

    /// False between `glBegin` and `glEnd`, where GL ignores every query, and with no context.
    pub(crate) fn answers(&self) -> bool {
        self.integer(gl::RENDER_MODE) != 0
    }

    /// Whether the depth test is set up to let the greater depth win.
    pub(crate) fn has_reversed_depth(&self) -> bool {
        matches!(self.integer(gl::DEPTH_FUNC) as u32, gl::GREATER | gl::GEQUAL)
            && self.floats(gl::DEPTH_CLEAR_VALUE)[0] == 0.0
    }

    /// Whether the view has no perspective, as in a 2D program.
    pub(crate) fn is_flat_view(&self) -> bool {
        // A perspective makes w from x, y or z, in the matrix's bottom row.
        let is_flat = |matrix: [f32; 16]| [matrix[3], matrix[7], matrix[11]] == [0.0; 3];
        is_flat(self.projection()) && is_flat(self.modelview())
    }

    /// How many more times `glPushAttrib` will work.
    pub(crate) fn attribute_room(&self) -> i32 {
        self.integer(gl::MAX_ATTRIB_STACK_DEPTH) - self.integer(gl::ATTRIB_STACK_DEPTH)
    }

    /// Whether this driver has a switch of `SPOILERS`.
    pub(crate) fn knows(&self, switch: u32) -> bool {
        match switch {
            gl::MULTISAMPLE => self.has_multisampling(),
            gl::FRAMEBUFFER_SRGB => self.has_srgb(),
            _ => true,
        }
    }

    /// `GL_SCISSOR_BOX`: x, y, width and height.
    pub(crate) fn scissor_box(&self) -> [i32; 4] {
        self.four_floats(gl::SCISSOR_BOX).map(|number| number as i32)
    }

    /// The width and the height of a level of the bound 2D texture.
    pub(crate) fn texture_size(&self, level: i32) -> [i32; 2] {
        [gl::TEXTURE_WIDTH, gl::TEXTURE_HEIGHT].map(|name| {
            let mut side = 0;
            // SAFETY: a side is one integer.
            unsafe { self.GetTexLevelParameteriv(gl::TEXTURE_2D, level, name, &mut side) };
            side
        })
    }

    /// A setting of the bound 2D texture that is one integer.
    pub(crate) fn texture_setting(&self, name: u32) -> i32 {
        let mut values = [0; 4];
        // SAFETY: no setting of a texture is larger than a colour.
        unsafe { self.GetTexParameteriv(gl::TEXTURE_2D, name, values.as_mut_ptr()) };
        values[0]
    }

    /// The last level that the bound 2D texture's mipmaps need. Before OpenGL 1.2 they need all.
    pub(crate) fn last_texture_level(&self) -> i32 {
        let is_old = self.string(gl::VERSION).is_none_or(|version| version.starts_with("1.1"));
        if is_old { i32::MAX } else { self.texture_setting(::gl::TEXTURE_MAX_LEVEL) }
    }

    /// A pointer that GL holds.
    pub(crate) fn pointer(&self, name: u32) -> *mut c_void {
        let mut pointer = std::ptr::null_mut();
        // SAFETY: GL writes one pointer.
        unsafe { self.GetPointerv(name, &raw mut pointer) };
        pointer
    }

    /// The first integer of a piece of state, or 0 if GL does not answer.
    pub(crate) fn integer(&self, name: u32) -> i32 {
        let mut values = [0; 16];
        // SAFETY: no state that this crate asks for is larger than a matrix.
        unsafe { self.GetIntegerv(name, values.as_mut_ptr()) };
        values[0]
    }

    /// A piece of state that is a colour, or no larger.
    pub(crate) fn four_floats(&self, name: u32) -> [f32; 4] {
        let [a, b, c, d, ..] = self.floats(name);
        [a, b, c, d]
    }

    pub(crate) fn floats(&self, name: u32) -> [f32; 16] {
        let mut values = [0.0; 16];
        // SAFETY: no state that this crate asks for is larger than a matrix.
        unsafe { self.GetFloatv(name, values.as_mut_ptr()) };
        values
    }
}

/// One of GL's matrices in double precision, for sums that must round less than GL's own.
pub(crate) fn precise(matrix: [f32; 16]) -> Matrix4<f64> {
    *<&Matrix4<f64>>::from(&matrix.map(f64::from))
}
