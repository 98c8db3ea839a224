//! The functions of OpenGL 1.1, which Windows itself exports.

use std::ffi::{CString, c_void};
use windows_sys::Win32::System::LibraryLoader::{GetModuleHandleW, GetProcAddress};

/// A function of OpenGL 1.1. `wglGetProcAddress` knows only the newer ones; these come from
/// opengl32.dll, which passes each call on to whichever context is current.
pub fn built_in(name: &str) -> Option<*const c_void> {
    let name = CString::new(name).ok()?;
    // SAFETY: both names end in 0, and glutin has loaded the library and never unloads it.
    let function = unsafe {
        GetProcAddress(GetModuleHandleW(windows_sys::w!("opengl32.dll")), name.as_ptr().cast())
    };
    function.map(|function| function as *const c_void)
}
