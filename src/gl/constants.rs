//! OpenGL's constants, without their `GL_`. `build.rs` writes those of 1.1.

use ::gl::types::*;

include!(concat!(env!("OUT_DIR"), "/constants.rs"));

/// `GL_MULTISAMPLE`, from OpenGL 1.3. Ask [`has_multisampling`](crate::Gl::has_multisampling) first.
pub const MULTISAMPLE: GLenum = ::gl::MULTISAMPLE;
/// `GL_SAMPLES`, from OpenGL 1.3. Ask [`has_multisampling`](crate::Gl::has_multisampling) first.
pub const SAMPLES: GLenum = ::gl::SAMPLES;
/// `GL_FRAMEBUFFER_SRGB`, from OpenGL 3.0. Ask [`has_srgb`](crate::Gl::has_srgb) first.
pub const FRAMEBUFFER_SRGB: GLenum = ::gl::FRAMEBUFFER_SRGB;

/// Every OpenGL 1.1 constant: its value and its name.
pub(crate) fn constants() -> impl Iterator<Item = (u32, &'static str)> {
    NAMES.iter().copied()
}
