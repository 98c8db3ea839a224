//! GL calls that `Gl` knows nothing of, as a program with bindings of its own makes them.
#![cfg(target_os = "linux")]

use glpick::{Gl, gl};
use std::ffi::{CString, c_char, c_void};
use std::sync::LazyLock;

pub fn address(name: &str) -> *const c_void {
    // SAFETY: EGL is loaded already.
    static EGL: LazyLock<libloading::Library> =
        LazyLock::new(|| unsafe { libloading::Library::new("libEGL.so.1") }.unwrap());
    type Find = unsafe extern "C" fn(*const c_char) -> *const c_void;
    let name = CString::new(name).unwrap();
    // SAFETY: this is the function's type.
    unsafe { EGL.get::<Find>(b"eglGetProcAddress").unwrap()(name.as_ptr()) }
}

/// Calls a GL function that `Gl` knows nothing of. Each argument comes with its type.
macro_rules! own {
    ($name:ident($($value:expr => $kind:ty),*) $(-> $result:ty)?) => {{
        let address = crate::own_bindings::address(stringify!($name));
        let function: extern "system" fn($($kind),*) $(-> $result)? =
            // SAFETY: the tests give each function its own types, and large enough pointers.
            unsafe { std::mem::transmute(address) };
        function($($value),*)
    }};
}
pub(crate) use own;

/// One of the drivers that these tests run on has only OpenGL 1.2, and so none of this state.
pub fn is_old(gl: &Gl) -> bool {
    gl.string(gl::VERSION).unwrap().as_str() < "3"
}

/// From now on GL draws into a framebuffer that has a stencil buffer too. It needs OpenGL 3.
pub fn add_stencil_buffer(gl: &Gl) {
    let [_, _, width, height] = gl.viewport();
    let (target, storage) = (::gl::FRAMEBUFFER, ::gl::RENDERBUFFER);
    own!(glBindFramebufferEXT(target => u32, 1 => u32));
    for (name, format, place) in [
        (1, gl::RGBA8, ::gl::COLOR_ATTACHMENT0),
        (2, ::gl::DEPTH24_STENCIL8, ::gl::DEPTH_STENCIL_ATTACHMENT),
    ] {
        own!(glBindRenderbufferEXT(storage => u32, name => u32));
        own!(glRenderbufferStorage(storage => u32, format => u32, width => i32, height => i32));
        own!(glFramebufferRenderbuffer(target => u32, place => u32, storage => u32, name => u32));
    }
    assert_eq!(crate::integer(gl, gl::STENCIL_BITS), 8);
}
