//! The state that came after OpenGL 1.1 and can spoil a pick, as far as this driver has it.

use super::features::RGBA_INTEGER_MODE;
use crate::gl::{self, Gl};

impl Gl {
    pub(crate) fn has_shader(&self) -> bool {
        self.features.shaders.iter().any(|&name| self.integer(name) != 0)
    }

    /// Whether a buffer object is bound here, which makes an array's pointer an offset.
    pub(crate) fn has_array_buffer(&self, binding: u32) -> bool {
        self.features.vertex_buffers && self.integer(binding) != 0
    }

    pub(crate) fn has_integer_colors(&self) -> bool {
        self.features.integer_colors && self.integer(RGBA_INTEGER_MODE) != 0
    }

    pub(crate) fn has_pack_buffer(&self) -> bool {
        self.features.pixel_buffers && self.integer(::gl::PIXEL_PACK_BUFFER_BINDING) != 0
    }

    /// The framebuffer objects that GL draws to and reads from. The window's is 0.
    pub(crate) fn framebuffers(&self) -> [i32; 2] {
        if !self.features.framebuffers {
            return [0, 0];
        }
        [::gl::DRAW_FRAMEBUFFER_BINDING, ::gl::READ_FRAMEBUFFER_BINDING]
            .map(|name| self.integer(name))
    }

    /// A framebuffer object refuses `GL_BACK`, which a program that is right in a window may name.
    pub(super) fn color_buffer(&self, buffer: u32) -> u32 {
        let is_of_a_window = matches!(buffer, gl::FRONT_LEFT..=gl::FRONT_AND_BACK);
        if is_of_a_window && self.has_hidden_frame { ::gl::COLOR_ATTACHMENT0 } else { buffer }
    }

    /// Runs `work` with no buffer bound that would make a pointer to pixels an offset.
    pub(super) fn without_unpack_buffer(&self, work: impl FnOnce()) {
        match self.features.calls.bind_buffer {
            Some(bind) if self.features.pixel_buffers => {
                let callers = self.unwatched(|| self.integer(::gl::PIXEL_UNPACK_BUFFER_BINDING));
                bind(::gl::PIXEL_UNPACK_BUFFER, 0);
                work();
                bind(::gl::PIXEL_UNPACK_BUFFER, callers as u32);
            }
            _ => work(),
        }
    }

    /// Runs `work` with no shader program in use.
    pub(super) fn without_program(&self, work: impl FnOnce()) {
        let Some(use_program) = self.features.calls.use_program else { return work() };
        let callers = self.integer(::gl::CURRENT_PROGRAM) as u32;
        // A program that has been deleted lives only as long as it is in use.
        if callers == 0 || self.is_deleted(callers) {
            return work();
        }
        use_program(0);
        work();
        use_program(callers);
    }

    fn is_deleted(&self, program: u32) -> bool {
        let mut status = 0;
        if let Some(get_setting) = self.features.calls.get_program_setting {
            get_setting(program, ::gl::DELETE_STATUS, &mut status);
        }
        status != 0
    }

    /// Runs `work` with no vertex array object bound. In one, GL refuses arrays in our own memory.
    pub(super) fn without_vertex_array_object(&self, work: impl FnOnce()) {
        let Some(bind) = self.features.calls.bind_vertex_array else { return work() };
        let callers = self.integer(::gl::VERTEX_ARRAY_BINDING) as u32;
        if callers == 0 {
            return work();
        }
        bind(0);
        work();
        bind(callers);
    }

    /// Makes the pointer of `glVertexPointer` mean what it did in OpenGL 1.1.
    /// `glPopClientAttrib` undoes this.
    pub(super) fn use_plain_vertex_pointer(&self) {
        // With a buffer bound, the pointer would be an offset into it.
        if let Some(bind) = self.features.calls.bind_buffer {
            bind(::gl::ARRAY_BUFFER, 0);
        }
        // Generic attribute 0 would take the position's place.
        if let Some(disable) = self.features.calls.disable_vertex_attrib_array {
            disable(0);
        }
    }
}
