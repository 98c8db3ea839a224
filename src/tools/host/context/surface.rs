//! A context on a window's surface, through glutin: EGL or GLX on Linux, WGL on Windows.

use super::{Error, Format, Profile};
use glutin::config::{Api, ColorBufferType, Config, ConfigSurfaceTypes, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder, GlProfile, Version};
use glutin::context::{NotCurrentContext, PossiblyCurrentContext};
use glutin::display::{Display, GetGlDisplay};
use glutin::prelude::*;
use glutin::surface::{Surface, SurfaceAttributesBuilder, SwapInterval, WindowSurface};
use std::ffi::{CString, c_void};
use std::num::NonZeroU32;
use winit::raw_window_handle::RawWindowHandle;

pub struct Onscreen {
    context: PossiblyCurrentContext,
    surface: Surface<WindowSurface>,
}

impl Onscreen {
    /// Makes a context on `window`, and makes it current.
    ///
    /// # Safety
    /// The window must outlive the result.
    pub unsafe fn new(
        config: &Config,
        window: RawWindowHandle,
        size: [u32; 2],
        format: Format,
        profile: Profile,
    ) -> Result<Onscreen, Error> {
        let [width, height] = size.map(at_least_one);
        let attributes = SurfaceAttributesBuilder::<WindowSurface>::new()
            .with_srgb(format.srgb.then_some(true))
            .build(window, width, height);
        // SAFETY: the caller keeps the window alive.
        let surface = unsafe { config.display().create_window_surface(config, &attributes) };
        let surface = surface.map_err(Error::no_driver)?;
        // SAFETY: as above.
        let context = unsafe { create_context(config, Some(window), profile) }?;
        let context = context.make_current(&surface).map_err(Error::no_driver)?;

        // On Wayland, a swap that waits for the screen blocks while the window is hidden.
        let interval = match window {
            RawWindowHandle::Wayland(_) => SwapInterval::DontWait,
            _ => SwapInterval::Wait(NonZeroU32::MIN),
        };
        // Old drivers cannot set this, and draw correctly without it.
        let _ = surface.set_swap_interval(&context, interval);
        Ok(Onscreen { context, surface })
    }

    pub fn address(&self, name: &str) -> *const c_void {
        #[cfg(windows)]
        if let Some(function) = super::system::built_in(name) {
            return function;
        }
        address(&self.context.display(), name)
    }

    pub fn resize(&self, size: [u32; 2]) {
        let [width, height] = size.map(at_least_one);
        self.surface.resize(&self.context, width, height);
    }

    pub fn swap(&self) -> Result<(), Error> {
        self.surface.swap_buffers(&self.context).map_err(|cause| {
            Error(format!(
                "the window's OpenGL context was lost ({cause}): start the program again"
            ))
        })
    }
}

impl Drop for Onscreen {
    fn drop(&mut self) {
        // A context is not freed while it is current.
        let _ = self.context.make_not_current_in_place();
    }
}

/// Matches every desktop OpenGL config with a depth buffer, so that the choice is ours.
pub fn any_config(surface: ConfigSurfaceTypes) -> ConfigTemplateBuilder {
    ConfigTemplateBuilder::new()
        .with_api(Api::OPENGL)
        .with_surface_type(surface)
        .with_buffer_type(ColorBufferType::Rgb { r_size: 1, g_size: 1, b_size: 1 })
        .with_alpha_size(0)
        .with_depth_size(1)
        .with_stencil_size(0)
}

/// The config nearest to `requested`. A driver's first is often one with 10 bits a channel.
pub fn closest(configs: impl Iterator<Item = Config>, requested: Format) -> Result<Config, Error> {
    let offers = configs.filter_map(|config| Some((format_of(&config)?, config)));
    let best = offers.min_by_key(|(offer, config)| {
        // Windows lists the formats of its slow built-in driver among the GPU's.
        let is_slow = !config.hardware_accelerated();
        (is_slow, requested.distance(*offer, config.depth_size()))
    });
    let cause = "it has no desktop OpenGL with a depth buffer";
    let (_, config) = best.ok_or_else(|| Error::no_profile(Profile::Compatibility, cause))?;
    Ok(config)
}

/// Gives `None` for a config that has no red, green and blue.
fn format_of(config: &Config) -> Option<Format> {
    let ColorBufferType::Rgb { r_size, g_size, b_size } = config.color_buffer_type()? else {
        return None;
    };
    Some(Format {
        bits: [r_size, g_size, b_size, config.alpha_size()],
        samples: config.num_samples(),
        srgb: config.srgb_capable(),
    })
}

/// # Safety
/// The window, if there is one, must outlive the result.
pub unsafe fn create_context(
    config: &Config,
    window: Option<RawWindowHandle>,
    profile: Profile,
) -> Result<NotCurrentContext, Error> {
    // By default, glutin asks for more than an old driver has. A newer one still gives its newest.
    let (version, gl_profile) = match profile {
        Profile::Compatibility => (Version::new(1, 1), GlProfile::Compatibility),
        Profile::Core => (Version::new(3, 3), GlProfile::Core),
    };
    let attributes = ContextAttributesBuilder::new()
        .with_context_api(ContextApi::OpenGl(Some(version)))
        .with_profile(gl_profile)
        .build(window);
    // SAFETY: the caller keeps the window alive.
    let context = unsafe { config.display().create_context(config, &attributes) };
    // GLX lists configs even when no driver is installed, and fails only here.
    context.map_err(|error| match profile {
        Profile::Compatibility => {
            Error::no_driver(format!("it gives no compatibility context: {error}"))
        }
        Profile::Core => Error::no_profile(profile, error),
    })
}

pub fn address(display: &Display, name: &str) -> *const c_void {
    CString::new(name).map_or(std::ptr::null(), |name| display.get_proc_address(&name))
}

fn at_least_one(side: u32) -> NonZeroU32 {
    NonZeroU32::new(side).unwrap_or(NonZeroU32::MIN)
}
