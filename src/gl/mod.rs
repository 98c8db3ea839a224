//! The calls of OpenGL 1.1.
//!
//! `glLoadName(3)` is written `gl.LoadName(3)`, and `GL_SELECT` is `gl::SELECT`. The value
//! `gl` is a [`Gl`], which proves that a context is current. A call is therefore `unsafe`
//! only when it hands GL a pointer. GL keeps the pointers of vertex arrays and of the select and
//! feedback buffers, so give it null in their place before you free them.

mod arrays;
mod errors;
pub(crate) mod guard;
#[cfg(feature = "app")]
pub(crate) mod highlight;
pub(crate) mod newer;
pub(crate) mod notes;
pub(crate) mod pixels;
mod query;
pub(crate) mod spoilers;
mod vertices;
pub(crate) mod watch;

use crate::error::Error;
pub(crate) use query::precise;

use ::gl::types::*;
use std::cell::{Cell, OnceCell};
use std::ffi::c_void;
use std::marker::PhantomData;
use std::sync::{Mutex, PoisonError};
use vertices::padded;
use watch::{Arg, Seen};

#[allow(clippy::all, clippy::undocumented_unsafe_blocks, dead_code, unsafe_op_in_unsafe_fn)]
mod legacy {
    include!(concat!(env!("OUT_DIR"), "/legacy.rs"));
}
include!(concat!(env!("OUT_DIR"), "/commands.rs"));

/// `GL_MULTISAMPLE`, from OpenGL 1.3. Ask [`Gl::has_multisampling`] before using it.
pub const MULTISAMPLE: GLenum = ::gl::MULTISAMPLE;
/// `GL_SAMPLES`, from OpenGL 1.3. Ask [`Gl::has_multisampling`] before using it.
pub const SAMPLES: GLenum = ::gl::SAMPLES;
/// `GL_FRAMEBUFFER_SRGB`, from OpenGL 3.0. Ask [`Gl::has_srgb`] before using it.
pub const FRAMEBUFFER_SRGB: GLenum = ::gl::FRAMEBUFFER_SRGB;

/// Proof that a compatibility context is current on this thread. Every GL call goes through it.
pub struct Gl {
    newer: newer::Newer,
    notes: notes::Noter,
    arrays: arrays::Arrays,
    watch: watch::Watch,
    /// An error that we took from GL, and that the caller's next `GetError` is to return.
    unread_error: Cell<Option<GLenum>>,
    ran_out_of_memory: Cell<bool>,
    in_select_pass: Cell<bool>,
    pub(crate) selects_rightly: OnceCell<bool>,
    /// Whether the frame is a framebuffer object that stands in for a window.
    pub(crate) has_hidden_frame: bool,
    /// Whether this is chapter 18's context, which has none of the legacy calls.
    is_core: bool,
    // A context is current on one thread only.
    not_send: PhantomData<*const ()>,
}

impl Gl {
    /// As [`Gl::load`]. With `is_core`, any context will do, and only its own calls may be used.
    ///
    /// # Safety
    /// As for [`Gl::load`].
    pub(crate) unsafe fn find(
        mut loader: impl FnMut(&str) -> *const c_void,
        is_core: bool,
    ) -> Result<Gl, Error> {
        // The addresses are global, and for 1.1 they are the same in every context. Writing
        // them once keeps one thread from changing them under another.
        static LOADED: Mutex<bool> = Mutex::new(false);
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        if !*loaded {
            *loaded = load_all(&mut |name| loader(name));
        }
        if !::gl::GetString::is_loaded() {
            return Err(Error::NoContext);
        }
        let mut gl = Gl {
            newer: Default::default(),
            notes: Default::default(),
            arrays: Default::default(),
            watch: Default::default(),
            unread_error: Cell::new(None),
            ran_out_of_memory: Cell::new(false),
            in_select_pass: Cell::new(false),
            selects_rightly: OnceCell::new(),
            has_hidden_frame: false,
            is_core,
            not_send: PhantomData,
        };
        let version = gl.string(VERSION).ok_or(Error::NoContext)?;
        if is_core {
            return Ok(gl);
        } else if !*loaded || !newer::is_compatible(&gl, &version) {
            return Err(Error::NoCompatibility { version });
        }
        // SAFETY: the caller vouches for `loader`.
        gl.newer = unsafe { newer::Newer::find(&gl, &version, loader) };
        Ok(gl)
    }
}
