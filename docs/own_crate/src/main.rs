//! A program that is no part of glpick. It makes its own context, and only picks with glpick.

use glpick::{Gl, Method, Names, Pixel, Region};
use glutin::api::egl::{device::Device, display::Display};
use glutin::config::{Api, ConfigSurfaceTypes, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder, GlProfile, Version};
use glutin::prelude::*;
use glutin::surface::{PbufferSurface, SurfaceAttributesBuilder};
use std::error::Error;
use std::ffi::CString;

const FRAME: [u32; 2] = [640, 480];

fn main() -> Result<(), Box<dyn Error>> {
    // Any window library will do. This context has no window, so that a test can run it.
    let display = Device::query_devices()?
        // SAFETY: no native display is passed.
        .find_map(|device| unsafe { Display::with_device(&device, None) }.ok())
        .ok_or("no EGL device")?;
    let wish = ConfigTemplateBuilder::new().with_api(Api::OPENGL).with_depth_size(24);
    let wish = wish.with_surface_type(ConfigSurfaceTypes::PBUFFER).build();
    let profile = ContextAttributesBuilder::new().with_profile(GlProfile::Compatibility);
    let profile = profile.with_context_api(ContextApi::OpenGl(Some(Version::new(1, 1))));
    let size = SurfaceAttributesBuilder::<PbufferSurface>::new();
    let size = size.build(FRAME[0].try_into()?, FRAME[1].try_into()?);
    // SAFETY: none of these names a window.
    let (context, surface) = unsafe {
        let config = display.find_configs(wish)?.next().ok_or("no EGL config")?;
        let context = display.create_context(&config, &profile.build(None))?;
        (context, display.create_pbuffer_surface(&config, &size)?)
    };
    let _current = context.make_current(&surface)?;

    let address = |name: &str| display.get_proc_address(&CString::new(name).unwrap());
    // SAFETY: the addresses are the driver's, and the context stays current while `gl` is used.
    let gl = unsafe { Gl::load(address) }?;
    Ok(pick_a_tile(&gl)?)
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
