//! A separate program that makes its own context, and uses glpick only to pick. It runs on Linux.

use glpick::{Gl, Method, Names, Pixel, Region};
use glutin::api::egl::{config::Config, device::Device, display::Display};
use glutin::config::{Api, ConfigSurfaceTypes, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder, GlProfile, Version};
use glutin::prelude::*;
use glutin::surface::{PbufferSurface, SurfaceAttributesBuilder};
use std::error::Error;
use std::ffi::CString;

const FRAME: [u32; 2] = [640, 480];

fn main() -> Result<(), Box<dyn Error>> {
    // Any window library will do. This context has no window, so it runs with no display too.
    let display = open_display()?;
    let config = choose_config(&display)?;

    // Selection needs the compatibility profile.
    let attributes = ContextAttributesBuilder::new()
        .with_profile(GlProfile::Compatibility)
        .with_context_api(ContextApi::OpenGl(Some(Version::new(1, 1))))
        .build(None);
    // SAFETY: the attributes hold no window handle.
    let context = unsafe { display.create_context(&config, &attributes) }?;

    // A pbuffer is a frame that is never shown.
    let [width, height] = FRAME;
    let size = SurfaceAttributesBuilder::<PbufferSurface>::new()
        .build(width.try_into()?, height.try_into()?);
    // SAFETY: the config is this display's own.
    let surface = unsafe { display.create_pbuffer_surface(&config, &size) }?;
    let _current = context.make_current(&surface)?;

    let address = |name: &str| display.get_proc_address(&CString::new(name).unwrap());
    // SAFETY: the addresses are the driver's, and the context stays current while `gl` is used.
    let gl = unsafe { Gl::load(address) }?;
    pick_a_tile(&gl)?;
    Ok(())
}

/// The first GPU or software renderer that opens.
fn open_display() -> Result<Display, Box<dyn Error>> {
    for device in Device::query_devices()? {
        // SAFETY: no native display is passed.
        if let Ok(display) = unsafe { Display::with_device(&device, None) } {
            return Ok(display);
        }
    }
    Err("EGL has no device that opens".into())
}

/// Desktop OpenGL, with the depth buffer that a pick needs.
fn choose_config(display: &Display) -> Result<Config, Box<dyn Error>> {
    let template = ConfigTemplateBuilder::new()
        .with_api(Api::OPENGL)
        .with_depth_size(24)
        .with_surface_type(ConfigSurfaceTypes::PBUFFER)
        .build();
    // SAFETY: the template holds no window handle.
    let mut configs = unsafe { display.find_configs(template) }?;
    Ok(configs.next().ok_or("EGL has no config for OpenGL with a depth buffer")?)
}

fn pick_a_tile(gl: &Gl) -> Result<(), glpick::Error> {
    const TILES: u32 = 7;
    let draw = |names: &mut Names| {
        names.with(TILES, |names| {
            for (index, z) in [(0, 0.5), (1, -0.5)] {
                gl.LoadIdentity();
                gl.Translatef(0.0, 0.0, z);
                names.with(index, |_| gl.Rectf(0.0, 0.0, 1.0, 1.0));
            }
        })
    };
    let region = Region::click(Pixel::at(480.0, 120.0), 1, FRAME);
    for method in [Method::Select, Method::Color] {
        for hit in glpick::pick(gl, method, region, draw)? {
            println!("{method}: {:?} at depth {:.2}", hit.names, hit.min_depth.window());
        }
    }
    Ok(())
}
