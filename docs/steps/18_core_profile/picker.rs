//! The pick: draw IDs into a small target, start a copy, and come back for it.

use crate::mesh::Mesh;
use crate::shader::Program;
use cgmath::Matrix4;
use gl::types::GLsync;
use gl::{FRAMEBUFFER, PIXEL_PACK_BUFFER, RENDERBUFFER};
use glpick::Region;
use std::ptr::{null, null_mut};

/// What `id.frag` writes: an ID and a depth.
pub type IdPixel = [u32; 2];

pub struct Picker {
    program: Program,
    target: u32,
    /// The target's IDs, and its depth buffer.
    renderbuffers: [u32; 2],
    pack_buffer: u32,
    /// The fence of the pick that is under way, and how many pixels it has.
    pending: Option<(GLsync, usize)>,
}

impl Picker {
    pub fn new() -> Picker {
        let mut target = 0;
        let mut renderbuffers = [0; 2];
        let mut pack_buffer = 0;
        // SAFETY: there is room for each name.
        unsafe {
            gl::GenFramebuffers(1, &mut target);
            gl::GenRenderbuffers(2, renderbuffers.as_mut_ptr());
            gl::GenBuffers(1, &mut pack_buffer);
        }
        let program = Program::new(include_str!("id.frag"));
        Picker { program, target, renderbuffers, pack_buffer, pending: None }
    }

    /// `camera` must begin with the region's pick matrix.
    pub fn start(&mut self, mesh: &Mesh, camera: Matrix4<f32>, region: Region) {
        // With no window, the frame may be a framebuffer object too, so do not assume 0.
        let mut frame = 0;
        // SAFETY: the binding is one integer.
        unsafe { gl::GetIntegerv(gl::FRAMEBUFFER_BINDING, &mut frame) };

        self.bind_target(region.width, region.height);
        self.draw_ids(mesh, camera);
        self.start_copy(region.width, region.height);

        // SAFETY: the context is current.
        unsafe { gl::BindFramebuffer(FRAMEBUFFER, frame as u32) };
    }

    // NEW: a framebuffer of our own, as small as the region, that holds integers.
    fn bind_target(&self, width: i32, height: i32) {
        let [ids, depths] = self.renderbuffers;
        // SAFETY: the context is current.
        unsafe {
            gl::BindFramebuffer(FRAMEBUFFER, self.target);
            gl::BindRenderbuffer(RENDERBUFFER, ids);
            gl::RenderbufferStorage(RENDERBUFFER, gl::RG32UI, width, height);
            gl::FramebufferRenderbuffer(FRAMEBUFFER, gl::COLOR_ATTACHMENT0, RENDERBUFFER, ids);
            gl::BindRenderbuffer(RENDERBUFFER, depths);
            gl::RenderbufferStorage(RENDERBUFFER, gl::DEPTH_COMPONENT24, width, height);
            gl::FramebufferRenderbuffer(FRAMEBUFFER, gl::DEPTH_ATTACHMENT, RENDERBUFFER, depths);
            gl::Viewport(0, 0, width, height);
        }
    }

    fn draw_ids(&self, mesh: &Mesh, camera: Matrix4<f32>) {
        // SAFETY: a clear colour is four numbers.
        unsafe {
            // NEW: `glClear` is undefined on integers. ID 0 still means "nothing".
            gl::ClearBufferuiv(gl::COLOR, 0, [0; 4].as_ptr());
            gl::Clear(gl::DEPTH_BUFFER_BIT);
            gl::Enable(gl::DEPTH_TEST);
        }
        self.program.start(camera);
        mesh.draw(&self.program);
    }

    // NEW: read into a buffer of GL's own, and put a fence after the read.
    fn start_copy(&mut self, width: i32, height: i32) {
        let count = width as usize * height as usize;
        let bytes = (count * size_of::<IdPixel>()) as isize;
        // SAFETY: with a pack buffer bound, the pointer of `ReadPixels` is an offset into it.
        unsafe {
            gl::BindBuffer(PIXEL_PACK_BUFFER, self.pack_buffer);
            gl::BufferData(PIXEL_PACK_BUFFER, bytes, null(), gl::STREAM_READ);
            gl::ReadPixels(0, 0, width, height, gl::RG_INTEGER, gl::UNSIGNED_INT, null_mut());
            gl::BindBuffer(PIXEL_PACK_BUFFER, 0);
            self.pending = Some((gl::FenceSync(gl::SYNC_GPU_COMMANDS_COMPLETE, 0), count));
        }
    }

    // NEW: the region's pixels, if the GPU has passed the fence. A timeout of 0 never waits.
    pub fn collect(&mut self) -> Option<Vec<IdPixel>> {
        let (fence, count) = self.pending?;
        // SAFETY: a pending fence has not been deleted.
        let status = unsafe { gl::ClientWaitSync(fence, gl::SYNC_FLUSH_COMMANDS_BIT, 0) };
        if status == gl::TIMEOUT_EXPIRED {
            return None;
        }
        let mut pixels = vec![[0; 2]; count];
        let bytes = (count * size_of::<IdPixel>()) as isize;
        // SAFETY: `pixels` holds that many bytes, and the fence is not used again.
        unsafe {
            gl::BindBuffer(PIXEL_PACK_BUFFER, self.pack_buffer);
            gl::GetBufferSubData(PIXEL_PACK_BUFFER, 0, bytes, pixels.as_mut_ptr().cast());
            gl::BindBuffer(PIXEL_PACK_BUFFER, 0);
            gl::DeleteSync(fence);
        }
        self.pending = None;
        Some(pixels)
    }
}
