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
pub(crate) mod watch;

use crate::error::Error;
pub(crate) use query::precise;

use ::gl::types::*;
use std::cell::{Cell, OnceCell, RefCell};
use std::ffi::c_void;
use std::marker::PhantomData;
use std::sync::{Mutex, PoisonError};
use watch::{Arg, Seen, Watcher};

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
    watched: Cell<bool>,
    watchers: RefCell<Vec<Watcher>>,
    /// An error that we took from GL, and that the caller's next `GetError` is to return.
    unread_error: Cell<Option<GLenum>>,
    ran_out_of_memory: Cell<bool>,
    in_select_pass: Cell<bool>,
    pub(crate) selects_rightly: OnceCell<bool>,
    /// Whether the frame is a framebuffer object that stands in for a window.
    pub(crate) has_hidden_frame: bool,
    // A context is current on one thread only.
    not_send: PhantomData<*const ()>,
}

impl Gl {
    /// Finds the GL functions with `loader`, such as glutin's `get_proc_address`.
    ///
    /// # Errors
    /// [`Error::NoContext`], or [`Error::NoCompatibility`] on a core or ES context.
    ///
    /// # Safety
    /// `loader` must return the real address of each function, or null. The context must be
    /// current on this thread whenever the result is used.
    pub unsafe fn load(mut loader: impl FnMut(&str) -> *const c_void) -> Result<Gl, Error> {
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
            watched: Cell::new(false),
            watchers: RefCell::default(),
            unread_error: Cell::new(None),
            ran_out_of_memory: Cell::new(false),
            in_select_pass: Cell::new(false),
            selects_rightly: OnceCell::new(),
            has_hidden_frame: false,
            not_send: PhantomData,
        };
        let version = gl.string(VERSION).ok_or(Error::NoContext)?;
        if !*loaded || !newer::is_compatible(&gl, &version) {
            return Err(Error::NoCompatibility { version });
        }
        // SAFETY: the caller vouches for `loader`.
        gl.newer = unsafe { newer::Newer::find(&gl, &version, loader) };
        Ok(gl)
    }
}
