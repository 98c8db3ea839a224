//! A frame in the driver's memory, through `GL_EXT_framebuffer_object`.
//!
//! A context with no window has no pixels on macOS, and a hidden window's are undefined on
//! Windows. This gives them some.

use super::{Format, Profile};
use crate::gl;
use std::ffi::c_void;
use std::mem::transmute_copy;

const FRAMEBUFFER: u32 = ::gl::FRAMEBUFFER;
const RENDERBUFFER: u32 = ::gl::RENDERBUFFER;

/// The extension's functions. They are newer than OpenGL 1.1, so `Gl` does not have them.
struct Functions {
    gen_frames: unsafe extern "system" fn(i32, *mut u32),
    gen_buffers: unsafe extern "system" fn(i32, *mut u32),
    delete_frames: unsafe extern "system" fn(i32, *const u32),
    delete_buffers: unsafe extern "system" fn(i32, *const u32),
    bind_frame: extern "system" fn(u32, u32),
    bind_buffer: extern "system" fn(u32, u32),
    storage: extern "system" fn(u32, u32, i32, i32),
    attach: extern "system" fn(u32, u32, u32, u32),
    status: extern "system" fn(u32) -> u32,
}

/// Its GL objects are freed with the context.
pub struct Framebuffer {
    functions: Functions,
    /// The internal format of its colour buffer.
    color: u32,
    frame: u32,
    buffers: [u32; 2],
}

impl Framebuffer {
    /// Binds a frame of one pixel, or gives `None` if the driver lacks the extension.
    ///
    /// # Safety
    /// `address` must find the functions of a context that is current whenever this is used.
    pub unsafe fn new(
        address: impl Fn(&str) -> *const c_void,
        requested: Format,
        profile: Profile,
    ) -> Option<Self> {
        // A core profile has the same functions as its own, and need not have the extension.
        let suffix = if profile == Profile::Core { "" } else { "EXT" };
        let address = |name: &str| address(&format!("{name}{suffix}"));
        // SAFETY: each field has the type of the function that it is given.
        let functions = unsafe {
            Functions {
                gen_frames: function(address("glGenFramebuffers"))?,
                gen_buffers: function(address("glGenRenderbuffers"))?,
                delete_frames: function(address("glDeleteFramebuffers"))?,
                delete_buffers: function(address("glDeleteRenderbuffers"))?,
                bind_frame: function(address("glBindFramebuffer"))?,
                bind_buffer: function(address("glBindRenderbuffer"))?,
                storage: function(address("glRenderbufferStorage"))?,
                attach: function(address("glFramebufferRenderbuffer"))?,
                status: function(address("glCheckFramebufferStatus"))?,
            }
        };
        let candidates: &[u32] = match requested.bits {
            _ if requested.srgb => &[::gl::SRGB8_ALPHA8],
            // The legacy profile of macOS is older than `GL_RGB565`.
            [0..=5, _, _, 0] => &[::gl::RGB565, gl::RGB5],
            [10..=16, ..] => &[gl::RGB10_A2],
            [.., 0] => &[gl::RGB8],
            _ => &[],
        };
        let mut framebuffer = Framebuffer { functions, color: 0, frame: 0, buffers: [0; 2] };
        for &color in candidates.iter().chain(&[gl::RGBA8]) {
            framebuffer.color = color;
            if framebuffer.resize([1, 1]).is_ok() {
                return Some(framebuffer);
            }
        }
        None
    }

    /// Makes a new frame first, so that the old one stays if that fails.
    pub fn resize(&mut self, [width, height]: [u32; 2]) -> Result<(), String> {
        let ext = &self.functions;
        let mut frame = 0;
        let mut buffers = [0; 2];
        // SAFETY: there is room for one name, and for two.
        unsafe {
            (ext.gen_frames)(1, &mut frame);
            (ext.gen_buffers)(2, buffers.as_mut_ptr());
        }
        (ext.bind_frame)(FRAMEBUFFER, frame);
        for (buffer, format, attachment) in [
            (buffers[0], self.color, ::gl::COLOR_ATTACHMENT0),
            (buffers[1], ::gl::DEPTH_COMPONENT24, ::gl::DEPTH_ATTACHMENT),
        ] {
            (ext.bind_buffer)(RENDERBUFFER, buffer);
            (ext.storage)(RENDERBUFFER, format, width as i32, height as i32);
            (ext.attach)(FRAMEBUFFER, attachment, RENDERBUFFER, buffer);
        }
        let status = (ext.status)(FRAMEBUFFER);
        let complete = status == ::gl::FRAMEBUFFER_COMPLETE;
        if complete {
            std::mem::swap(&mut self.frame, &mut frame);
            std::mem::swap(&mut self.buffers, &mut buffers);
        }
        (ext.bind_frame)(FRAMEBUFFER, self.frame);
        // SAFETY: these are one name, and two. At the first resize they are 0, which GL ignores.
        unsafe {
            (ext.delete_frames)(1, &frame);
            (ext.delete_buffers)(2, buffers.as_ptr());
        }
        if complete { Ok(()) } else { Err(format!("framebuffer status {status:#x}")) }
    }
}

/// # Safety
/// `F` must be the type of the function at `address`.
unsafe fn function<F>(address: *const c_void) -> Option<F> {
    // For a function that they lack, some Windows drivers give -1 or 1 to 3 rather than null.
    let found = !matches!(address as isize, -1..=3);
    // SAFETY: the caller's promise.
    found.then(|| unsafe { transmute_copy(&address) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gl::Gl;
    use crate::tools::host::context::system::Offscreen;

    #[test]
    fn frame_is_drawn_into_and_outlives_a_failed_resize() {
        let profile = Profile::Compatibility;
        let context = Offscreen::new(Format::default(), profile).unwrap();
        let address = |name: &str| context.address(name);
        // SAFETY: the context is current until the test ends.
        let (gl, frame) =
            unsafe { (Gl::load(address), Framebuffer::new(address, Format::default(), profile)) };
        let (mut gl, mut frame) = (gl.unwrap(), frame.expect("the driver has framebuffer objects"));
        gl.has_hidden_frame = true;

        frame.resize([300, 200]).unwrap();
        gl.DrawBuffer(gl::BACK);
        gl.ReadBuffer(gl::BACK);
        gl.ClearColor(1.0, 0.0, 1.0, 1.0);
        gl.Clear(gl::COLOR_BUFFER_BIT);
        assert_eq!(gl.GetError(), gl::NO_ERROR);
        assert!(frame.resize([1_000_000, 1]).is_err());

        let mut pixel = [0u8; 4];
        let into = pixel.as_mut_ptr().cast();
        // SAFETY: one RGBA pixel is four bytes.
        unsafe { gl.ReadPixels(299, 199, 1, 1, gl::RGBA, gl::UNSIGNED_BYTE, into) };
        assert_eq!(pixel, [255, 0, 255, 255]);
        assert!(gl.integer(gl::DEPTH_BITS) >= 24);
    }
}
