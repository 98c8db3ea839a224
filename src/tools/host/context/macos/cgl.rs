//! A context with no window, through CGL, the layer beneath AppKit's OpenGL classes.

use crate::tools::host::context::framebuffer::Framebuffer;
use crate::tools::host::context::{Error, Format, Profile};
use libloading::Library;
use std::ffi::{CStr, c_char, c_void};
use std::ptr::{null, null_mut};
use std::sync::LazyLock;

type Object = *mut c_void;

#[link(name = "OpenGL", kind = "framework")]
unsafe extern "C" {
    fn CGLChoosePixelFormat(attributes: *const u32, format: &mut Object, screens: &mut i32) -> i32;
    fn CGLDestroyPixelFormat(format: Object) -> i32;
    fn CGLCreateContext(format: Object, share: Object, context: &mut Object) -> i32;
    fn CGLDestroyContext(context: Object) -> i32;
    fn CGLSetCurrentContext(context: Object) -> i32;
    fn CGLSetParameter(context: Object, name: u32, value: &i32) -> i32;
    safe fn CGLGetCurrentContext() -> Object;
    safe fn CGLErrorString(error: i32) -> *const c_char;
}

const PFA_ALLOW_OFFLINE_RENDERERS: u32 = 96;
const PFA_OPENGL_PROFILE: u32 = 99;
const PROFILE_LEGACY: u32 = 0x1000;
/// 3.2 or newer.
const PROFILE_CORE: u32 = 0x3200;
const CP_SWAP_INTERVAL: u32 = 222;

pub struct Offscreen {
    framebuffer: Framebuffer,
    _context: Context,
}

impl Offscreen {
    pub fn new(format: Format, profile: Profile) -> Result<Offscreen, Error> {
        let context = Context::new(profile)?;
        // SAFETY: the context is current, and is kept beside the framebuffer.
        let framebuffer = unsafe { Framebuffer::new(address, format, profile) }
            .ok_or_else(|| Error::no_driver("it cannot make a framebuffer object"))?;
        Ok(Offscreen { framebuffer, _context: context })
    }

    pub fn address(&self, name: &str) -> *const c_void {
        address(name)
    }

    pub fn resize(&mut self, size: [u32; 2]) -> Result<(), String> {
        self.framebuffer.resize(size)
    }
}

struct Context(Object);

impl Context {
    fn new(profile: Profile) -> Result<Context, Error> {
        let version = if profile == Profile::Core { PROFILE_CORE } else { PROFILE_LEGACY };
        // An "offline" GPU has no screen. Acceleration is not demanded, so software may serve.
        let attributes = [PFA_OPENGL_PROFILE, version, PFA_ALLOW_OFFLINE_RENDERERS, 0];
        let (mut format, mut screens, mut context) = (null_mut(), 0, null_mut());
        // SAFETY: the list ends in 0.
        check(unsafe { CGLChoosePixelFormat(attributes.as_ptr(), &mut format, &mut screens) })?;
        if format.is_null() {
            return Err(Error::no_profile(profile, "CGL has no pixel format for it"));
        }
        // SAFETY: the format is alive, and the context keeps its own reference to it.
        let created = unsafe { CGLCreateContext(format, null_mut(), &mut context) };
        // SAFETY: the format is not used again.
        unsafe { CGLDestroyPixelFormat(format) };
        check(created)?;
        let context = Context(context);
        // SAFETY: the context is alive.
        check(unsafe { CGLSetCurrentContext(context.0) })?;
        Ok(context)
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        // SAFETY: the context is ours, and is not used again.
        unsafe {
            CGLSetCurrentContext(null_mut());
            CGLDestroyContext(self.0);
        }
    }
}

/// Makes the current context's swaps wait for the screen.
pub fn wait_for_screen() {
    // SAFETY: this parameter is one integer, and CGL refuses a null context.
    unsafe { CGLSetParameter(CGLGetCurrentContext(), CP_SWAP_INTERVAL, &1) };
}

/// macOS has no `GetProcAddress`: the framework exports every function.
pub fn address(name: &str) -> *const c_void {
    const PATH: &str = "/System/Library/Frameworks/OpenGL.framework/OpenGL";
    // SAFETY: the program is linked to this framework, so it is loaded already.
    static OPENGL: LazyLock<Option<Library>> = LazyLock::new(|| unsafe { Library::new(PATH) }.ok());
    let Some(opengl) = &*OPENGL else { return null() };
    // SAFETY: the symbol is taken as a plain address.
    unsafe { opengl.get::<*const c_void>(name.as_bytes()) }.map_or(null(), |symbol| *symbol)
}

fn check(error: i32) -> Result<(), Error> {
    if error == 0 {
        return Ok(());
    }
    // SAFETY: CGL has a constant string for every code, known or not.
    let text = unsafe { CStr::from_ptr(CGLErrorString(error)) };
    Err(Error::no_driver(format!("CGL: {}", text.to_string_lossy())))
}
