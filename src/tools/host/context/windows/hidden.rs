//! A context on a window that is never shown. It is made without winit, which allows a process
//! one event loop, and so only one test could have a context.

use super::desktop::context_on;
use crate::tools::host::context::framebuffer::Framebuffer;
use crate::tools::host::context::surface::Onscreen;
use crate::tools::host::context::{Error, Format, Profile};
use std::ffi::c_void;
use std::io;
use std::num::NonZeroIsize;
use std::ptr::null;
use std::sync::{Mutex, PoisonError};
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::UI::WindowsAndMessaging::*;
use winit::raw_window_handle::Win32WindowHandle;

pub struct Offscreen {
    /// The built-in driver has none, and draws into the window's back buffer, in plain memory.
    framebuffer: Option<Framebuffer>,
    // Fields drop in order, and the context must go before its window.
    context: Onscreen,
    window: HiddenWindow,
}

impl Offscreen {
    pub fn new(format: Format, profile: Profile) -> Result<Offscreen, Error> {
        // A window class can be half registered when another thread comes to use it.
        static LOCK: Mutex<()> = Mutex::new(());
        let _lock = LOCK.lock().unwrap_or_else(PoisonError::into_inner);
        let window = HiddenWindow::new().map_err(Error::no_driver)?;
        // SAFETY: the window is kept, and dropped after the context.
        let context = unsafe { context_on(window.0.into(), [1, 1], format, profile) }?;
        // SAFETY: the context is current, and is kept beside the framebuffer.
        let framebuffer =
            unsafe { Framebuffer::new(|name| context.address(name), format, profile) };
        Ok(Offscreen { framebuffer, context, window })
    }

    pub fn address(&self, name: &str) -> *const c_void {
        self.context.address(name)
    }

    pub fn resize(&mut self, size: [u32; 2]) -> Result<(), String> {
        match &mut self.framebuffer {
            Some(framebuffer) => framebuffer.resize(size),
            None => {
                self.window.resize(size).map_err(|error| error.to_string())?;
                // Some drivers resize the back buffer only at a swap. One that refuses to swap a
                // hidden window may draw all the same.
                let _ = self.context.swap();
                Ok(())
            }
        }
    }
}

struct HiddenWindow(Win32WindowHandle);

impl HiddenWindow {
    fn new() -> io::Result<HiddenWindow> {
        // SAFETY: null asks for this program's own module.
        let program = unsafe { GetModuleHandleW(null()) };
        let name = windows_sys::w!("glpick hidden window");
        let class = WNDCLASSW {
            style: CS_OWNDC,
            lpfnWndProc: Some(DefWindowProcW),
            hInstance: program,
            lpszClassName: name,
            // SAFETY: zero means "none" in each of the other fields.
            ..unsafe { std::mem::zeroed() }
        };
        // SAFETY: the name is static. Registering it a second time fails, and does no harm.
        unsafe { RegisterClassW(&class) };

        // A pop-up has no border, so all of it is frame. `SetPixelFormat` demands the clipping.
        let style = WS_POPUP | WS_CLIPCHILDREN | WS_CLIPSIBLINGS;
        // SAFETY: the strings end in 0, and there is no parent, menu or parameter.
        let window =
            unsafe { CreateWindowExW(0, name, name, style, 0, 0, 1, 1, 0, 0, program, null()) };
        let window = NonZeroIsize::new(window).ok_or_else(io::Error::last_os_error)?;
        let mut handle = Win32WindowHandle::new(window);
        handle.hinstance = NonZeroIsize::new(program);
        Ok(HiddenWindow(handle))
    }

    fn resize(&self, size: [u32; 2]) -> io::Result<()> {
        let [width, height] = size.map(|side| side as i32);
        let only_size = SWP_NOMOVE | SWP_NOZORDER | SWP_NOACTIVATE;
        // SAFETY: the window is alive, and belongs to this thread.
        match unsafe { SetWindowPos(self.0.hwnd.get(), 0, 0, 0, width, height, only_size) } {
            0 => Err(io::Error::last_os_error()),
            _ => Ok(()),
        }
    }
}

impl Drop for HiddenWindow {
    fn drop(&mut self) {
        // SAFETY: the window is ours, and is not used again.
        unsafe { DestroyWindow(self.0.hwnd.get()) };
    }
}
