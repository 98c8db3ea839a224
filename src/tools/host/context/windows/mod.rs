//! Windows: WGL, with a GPU's driver or with the built-in OpenGL 1.1 one.

mod hidden;

pub use super::surface::Onscreen;
pub use hidden::Offscreen;

use super::{Error, Format, Profile, surface};
use glutin::config::{ColorBufferType, ConfigSurfaceTypes};
use glutin::display::{Display, DisplayApiPreference};
use glutin::prelude::*;
use std::ffi::{CString, c_void};
use windows_sys::Win32::System::LibraryLoader::{GetModuleHandleW, GetProcAddress};
use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle, WindowsDisplayHandle};
use winit::window::{Window, WindowAttributes};

pub const GET_DISPLAY: &str = "Run this while logged in at a desktop, not as a service.";

pub const GET_DRIVER: &str = "Install the driver from your GPU's maker. On Windows on ARM, install \
    Microsoft's \"OpenCL, OpenGL, and Vulkan Compatibility Pack\" from the Microsoft Store. For \
    software rendering, put the opengl32.dll of Mesa's llvmpipe, and the DLLs that come with it, \
    beside the program.";

pub fn open(
    event_loop: &ActiveEventLoop,
    attributes: WindowAttributes,
    format: Format,
    profile: Profile,
) -> Result<(Window, Onscreen), Error> {
    let window = event_loop.create_window(attributes).map_err(Error::from_winit)?;
    let handle = window.window_handle().map_err(Error::no_display)?.as_raw();
    // SAFETY: `context::Window` drops the context before the window.
    let onscreen = unsafe { context_on(handle, window.inner_size().into(), format, profile) }?;
    Ok((window, onscreen))
}

/// # Safety
/// The window must outlive the result.
unsafe fn context_on(
    window: RawWindowHandle,
    size: [u32; 2],
    format: Format,
    profile: Profile,
) -> Result<Onscreen, Error> {
    let api = DisplayApiPreference::Wgl(Some(window));
    // SAFETY: the window is alive.
    let display = unsafe { Display::new(WindowsDisplayHandle::new().into(), api) };
    let display = display.map_err(Error::no_driver)?;

    // The built-in driver answers with one format, the nearest. Ask it for a good one first.
    let any = surface::any_config(ConfigSurfaceTypes::WINDOW).compatible_with_native_window(window);
    let [r_size, g_size, b_size, alpha] = format.bits.map(|bits| bits.min(16));
    let color = ColorBufferType::Rgb { r_size, g_size, b_size };
    let good = any.clone().with_buffer_type(color).with_alpha_size(alpha).with_depth_size(24);
    let configs = [good, any].into_iter().filter_map(|template| {
        // SAFETY: the window is alive.
        unsafe { display.find_configs(template.build()) }.ok()
    });
    let config = surface::closest(configs.flatten(), format)?;
    // SAFETY: the caller keeps the window alive.
    unsafe { Onscreen::new(&config, window, size, format, profile) }
}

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
