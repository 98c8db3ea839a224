//! A window on X11 or Wayland.

use crate::tools::host::context::surface::Onscreen;
use crate::tools::host::context::{Error, Format, Profile, surface};
use glutin::config::ConfigSurfaceTypes;
use glutin::display::{Display, DisplayApiPreference};
use glutin::platform::x11::X11GlConfigExt;
use glutin::prelude::*;
use winit::event_loop::ActiveEventLoop;
use winit::platform::x11::{WindowAttributesExtX11, register_xlib_error_hook};
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle};
use winit::window::{Window, WindowAttributes};

/// The libraries that are loaded at run time, each with its Debian package.
const WAYLAND: &[(&str, &str)] = &[
    ("libwayland-client.so.0", "libwayland-client0"),
    ("libwayland-egl.so.1", "libwayland-egl1"),
    ("libxkbcommon.so.0", "libxkbcommon0"),
];
const X11: &[(&str, &str)] = &[
    ("libX11.so.6", "libx11-6"),
    ("libX11-xcb.so.1", "libx11-xcb1"),
    ("libXcursor.so.1", "libxcursor1"),
    ("libXi.so.6", "libxi6"),
    ("libxkbcommon.so.0", "libxkbcommon0"),
    ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
];

/// Looks for what winit needs, as it panics over some missing libraries.
pub fn check_desktop() -> Result<(), Error> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let libraries = if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
        WAYLAND
    } else if is_set("DISPLAY") {
        X11
    } else {
        return Err(Error::no_display("neither DISPLAY nor WAYLAND_DISPLAY is set"));
    };
    for &(file, package) in libraries {
        // SAFETY: these are system libraries, which winit is about to load anyway.
        let Ok(library) = (unsafe { libloading::Library::new(file) }) else {
            return Err(Error(format!(
                "a window needs the library {file}, which is missing. On Debian or Ubuntu, run \
                 `sudo apt install {package}`; elsewhere, install the package that has that file."
            )));
        };
        // It stays loaded for winit.
        std::mem::forget(library);
    }
    Ok(())
}

pub fn open(
    event_loop: &ActiveEventLoop,
    mut attributes: WindowAttributes,
    format: Format,
    profile: Profile,
) -> Result<(Window, Onscreen), Error> {
    let desktop = event_loop.display_handle().map_err(Error::no_display)?.as_raw();
    let api = DisplayApiPreference::EglThenGlx(Box::new(register_xlib_error_hook));
    // SAFETY: the handle is winit's, and each of its windows keeps the connection open.
    let display = unsafe { Display::new(desktop, api) }.map_err(Error::no_driver)?;
    let template = surface::any_config(ConfigSurfaceTypes::WINDOW).build();
    // SAFETY: the template names no window.
    let configs = unsafe { display.find_configs(template) }.map_err(Error::no_driver)?;
    // An X11 visual with alpha would let the desktop show through.
    let opaque = configs
        .filter(|config| config.x11_visual().is_none_or(|visual| !visual.supports_transparency()));
    let config = surface::closest(opaque, format)?;

    // On X11 the config decides how the window is made, so it is chosen first.
    if let Some(visual) = config.x11_visual() {
        attributes = attributes.with_x11_visual(visual.visual_id() as _);
    }
    let window = event_loop.create_window(attributes).map_err(Error::from_winit)?;
    let handle = window.window_handle().map_err(Error::no_display)?.as_raw();
    let size = window.inner_size().into();
    // SAFETY: `context::Window` drops the context before the window.
    let onscreen = unsafe { Onscreen::new(&config, handle, size, format, profile) }?;
    Ok((window, onscreen))
}
