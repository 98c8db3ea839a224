//! The pick: draw IDs into a small target, start a copy, and come back for it.

use crate::mesh::Mesh;
use crate::shader::Program;
use cgmath::Matrix4;
use gl::types::GLsync;
use gl::{COLOR_ATTACHMENT0, DEPTH_ATTACHMENT, FRAMEBUFFER, PIXEL_PACK_BUFFER, RENDERBUFFER};
use glpick::Region;
use std::ptr::{null, null_mut};

/// What `id.frag` writes. `repr(C)` keeps the fields in this order.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct IdPixel {
    pub id: u32,
    pub depth: u32,
}

/// A copy of pixels that the GPU may not have finished.
#[derive(Clone, Copy)]
struct PendingCopy {
    fence: GLsync,
    pixel_count: usize,
}

pub struct Picker {
    program: Program,
    target: u32,
    id_buffer: u32,
    depth_buffer: u32,
    pack_buffer: u32,
    pending: Option<PendingCopy>,
}

impl Picker {
    pub fn new() -> Picker {
        let mut target = 0;
        let mut id_buffer = 0;
        let mut depth_buffer = 0;
        let mut pack_buffer = 0;
        // SAFETY: each call writes one integer.
        unsafe {
            gl::GenFramebuffers(1, &mut target);
            gl::GenRenderbuffers(1, &mut id_buffer);
            gl::GenRenderbuffers(1, &mut depth_buffer);
            gl::GenBuffers(1, &mut pack_buffer);
        }
        let program = Program::new(include_str!("id.frag"));
        Picker { program, target, id_buffer, depth_buffer, pack_buffer, pending: None }
    }

    /// `camera` is the region's pick matrix, times the projection, times the view.
    pub fn start(&mut self, mesh: &Mesh, camera: Matrix4<f32>, region: Region) {
        // Note which framebuffer the frame is drawn in. With no window, it may not be 0.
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
        let Picker { id_buffer, depth_buffer, .. } = *self;
        // SAFETY: the context is current.
        unsafe {
            gl::BindFramebuffer(FRAMEBUFFER, self.target);
            gl::BindRenderbuffer(RENDERBUFFER, id_buffer);
            gl::RenderbufferStorage(RENDERBUFFER, gl::RG32UI, width, height);
            gl::FramebufferRenderbuffer(FRAMEBUFFER, COLOR_ATTACHMENT0, RENDERBUFFER, id_buffer);
            gl::BindRenderbuffer(RENDERBUFFER, depth_buffer);
            gl::RenderbufferStorage(RENDERBUFFER, gl::DEPTH_COMPONENT24, width, height);
            gl::FramebufferRenderbuffer(FRAMEBUFFER, DEPTH_ATTACHMENT, RENDERBUFFER, depth_buffer);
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
        let pixel_count = width as usize * height as usize;
        let bytes = (pixel_count * size_of::<IdPixel>()) as isize;
        // SAFETY: with a pack buffer bound, the pointer of `ReadPixels` is an offset into it.
        unsafe {
            gl::BindBuffer(PIXEL_PACK_BUFFER, self.pack_buffer);
            gl::BufferData(PIXEL_PACK_BUFFER, bytes, null(), gl::STREAM_READ);
            gl::ReadPixels(0, 0, width, height, gl::RG_INTEGER, gl::UNSIGNED_INT, null_mut());
            gl::BindBuffer(PIXEL_PACK_BUFFER, 0);
            let fence = gl::FenceSync(gl::SYNC_GPU_COMMANDS_COMPLETE, 0);
            self.pending = Some(PendingCopy { fence, pixel_count });
        }
    }

    // NEW: the region's pixels, if the GPU has passed the fence. A timeout of 0 never waits.
    pub fn collect(&mut self) -> Option<Vec<IdPixel>> {
        let PendingCopy { fence, pixel_count } = self.pending?;
        // SAFETY: a pending fence has not been deleted.
        let status = unsafe { gl::ClientWaitSync(fence, gl::SYNC_FLUSH_COMMANDS_BIT, 0) };
        if status == gl::TIMEOUT_EXPIRED {
            return None;
        }
        let mut pixels = vec![IdPixel::default(); pixel_count];
        let bytes = (pixel_count * size_of::<IdPixel>()) as isize;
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
