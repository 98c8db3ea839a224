//! A context on an EGL device, drawing into a pbuffer.

use crate::tools::host::context::{Error, Format, Profile, surface};
use glutin::api::egl::{device::Device, display::Display as EglDisplay};
use glutin::config::{AsRawConfig, Config, ConfigSurfaceTypes, RawConfig};
use glutin::context::{AsRawContext, NotCurrentContext, RawContext};
use glutin::display::{AsRawDisplay, Display, GetGlDisplay, RawDisplay};
use glutin::prelude::*;
use std::ffi::c_void;
use std::ptr::null;
use std::sync::OnceLock;

const EGL_NONE: i32 = 0x3038;
const EGL_HEIGHT: i32 = 0x3056;
const EGL_WIDTH: i32 = 0x3057;
const EGL_GL_COLORSPACE: i32 = 0x309D;
const EGL_GL_COLORSPACE_SRGB: i32 = 0x3089;

/// glutin cannot ask for an sRGB pbuffer, so the pbuffer is made and bound through EGL itself.
pub struct Offscreen {
    display: &'static EglDisplay,
    config: Config,
    context: NotCurrentContext,
    pbuffer: *const c_void,
    srgb: bool,
}

impl Offscreen {
    pub fn new(format: Format, profile: Profile) -> Result<Offscreen, Error> {
        // One display serves every thread, and stays open: closing it ends all its contexts.
        static DISPLAY: OnceLock<Result<EglDisplay, String>> = OnceLock::new();
        let display = DISPLAY.get_or_init(open_device).as_ref().map_err(Error::no_driver)?;
        let config = surface::closest(configs(display), format)?;
        // SAFETY: there is no window.
        let context = unsafe { surface::create_context(&config, None, profile) }?;
        let srgb = format.srgb && config.srgb_capable();
        let mut offscreen = Offscreen { display, config, context, pbuffer: null(), srgb };
        if offscreen.resize([1, 1]).is_err() {
            // Only some configs can be sRGB, and EGL tells which only by refusing.
            offscreen.srgb = false;
            offscreen.resize([1, 1]).map_err(Error::no_driver)?;
        }
        Ok(offscreen)
    }

    pub fn address(&self, name: &str) -> *const c_void {
        surface::address(&self.config.display(), name)
    }

    /// A pbuffer cannot be resized, so this moves the context to a new one.
    pub fn resize(&mut self, [width, height]: [u32; 2]) -> Result<(), String> {
        let (RawDisplay::Egl(display), RawConfig::Egl(config), RawContext::Egl(context)) =
            (self.display.raw_display(), self.config.raw_config(), self.context.raw_context())
        else {
            unreachable!("an EGL display makes EGL objects");
        };
        let mut attributes = vec![EGL_WIDTH, width as i32, EGL_HEIGHT, height as i32];
        if self.srgb {
            attributes.extend([EGL_GL_COLORSPACE, EGL_GL_COLORSPACE_SRGB]);
        }
        attributes.push(EGL_NONE);

        let egl = self.display.egl();
        // SAFETY: the handles are alive, and the list ends in `EGL_NONE`.
        let new = unsafe { egl.CreatePbufferSurface(display, config, attributes.as_ptr()) };
        // SAFETY: the handles are alive, and the context belongs to this thread.
        if new.is_null() || unsafe { egl.MakeCurrent(display, new, new, context) } == 0 {
            // SAFETY: this takes no arguments.
            let code = unsafe { egl.GetError() };
            self.destroy(new);
            return Err(format!("EGL error {code:#x}"));
        }
        let old = std::mem::replace(&mut self.pbuffer, new);
        self.destroy(old);
        Ok(())
    }

    fn destroy(&self, pbuffer: *const c_void) {
        if let RawDisplay::Egl(display) = self.display.raw_display()
            && !pbuffer.is_null()
        {
            // SAFETY: the pbuffer is ours, and is not used again.
            unsafe { self.display.egl().DestroySurface(display, pbuffer) };
        }
    }
}

impl Drop for Offscreen {
    fn drop(&mut self) {
        // A context is not freed while it is current.
        if let RawDisplay::Egl(display) = self.display.raw_display() {
            // SAFETY: null handles release this thread's context.
            unsafe { self.display.egl().MakeCurrent(display, null(), null(), null()) };
        }
        self.destroy(self.pbuffer);
    }
}

/// The first device that can draw. Mesa lists its software renderer after the GPUs.
fn open_device() -> Result<EglDisplay, String> {
    let devices = Device::query_devices().map_err(|e| format!("looking for EGL devices: {e}"))?;
    // Mesa ignores its own variable once a program names a GPU.
    let software = std::env::var("LIBGL_ALWAYS_SOFTWARE").is_ok_and(|v| v == "1" || v == "true");
    devices
        .filter(|device| !software || device.extensions().contains("EGL_MESA_device_software"))
        // SAFETY: no native display is passed.
        .filter_map(|device| unsafe { EglDisplay::with_device(&device, None) }.ok())
        .find(|display| configs(display).next().is_some())
        .ok_or_else(|| "no EGL device offers desktop OpenGL".into())
}

fn configs(display: &EglDisplay) -> impl Iterator<Item = Config> + use<> {
    let display = Display::Egl(display.clone());
    let template = surface::any_config(ConfigSurfaceTypes::PBUFFER).build();
    // SAFETY: the template names no window.
    let configs = unsafe { display.find_configs(template) };
    configs.into_iter().flatten().collect::<Vec<_>>().into_iter()
}
