//! A context on a window.

use crate::tools::host::context::surface::{self, Onscreen};
use crate::tools::host::context::{Error, Format, Profile};
use glutin::config::{ColorBufferType, ConfigSurfaceTypes};
use glutin::display::{Display, DisplayApiPreference};
use glutin::prelude::*;
use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle, WindowsDisplayHandle};
use winit::window::{Window, WindowAttributes};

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
pub(super) unsafe fn context_on(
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
