//! An OpenGL 3.3 core context, whose calls are those of the `gl` crate.

use super::claim::Claim;
use super::error::{Error, Kind};
use super::system::{self, Offscreen, Onscreen};
use super::{Format, Profile};
use std::ffi::c_void;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Window, WindowAttributes};

/// With no window. On macOS and Windows its frame is a framebuffer object.
pub(crate) struct CoreHeadless {
    offscreen: Offscreen,
    _claim: Claim,
}

impl CoreHeadless {
    pub fn new(size: [u32; 2]) -> Result<CoreHeadless, Error> {
        let claim = Claim::new()?;
        let offscreen = Offscreen::new(Format::default(), Profile::Core)?;
        load(|name| offscreen.address(name))?;
        let mut headless = CoreHeadless { offscreen, _claim: claim };
        headless.resize(size)?;
        Ok(headless)
    }

    pub fn resize(&mut self, size: [u32; 2]) -> Result<(), Error> {
        self.offscreen.resize(size).map_err(|cause| Kind::OutOfMemory { size, cause }.into())
    }
}

pub(crate) struct CoreWindow {
    // Fields drop in order, and the context must go before its window.
    onscreen: Onscreen,
    pub winit: Window,
    _claim: Claim,
}

impl CoreWindow {
    pub fn new(events: &ActiveEventLoop, attributes: WindowAttributes) -> Result<Self, Error> {
        let claim = Claim::new()?;
        let (winit, onscreen) = system::open(events, attributes, Format::default(), Profile::Core)?;
        let window = CoreWindow { onscreen, winit, _claim: claim };
        load(|name| window.onscreen.address(name))?;
        Ok(window)
    }

    pub fn resize(&self, size: [u32; 2]) {
        self.onscreen.resize(size);
    }

    pub fn swap(&self) -> Result<(), Error> {
        self.winit.pre_present_notify();
        self.onscreen.swap()
    }
}

/// Finds the current context's functions, and checks it: an old driver gives what it has,
/// whatever was asked for.
fn load(address: impl Fn(&str) -> *const c_void) -> Result<(), Error> {
    gl::load_with(address);
    if !gl::GetIntegerv::is_loaded() {
        return Err(Error::no_driver("its context does not answer"));
    }
    let integer = |name| {
        let mut value = 0;
        // SAFETY: each of these is one integer. A driver that does not know it leaves the 0.
        unsafe { gl::GetIntegerv(name, &mut value) };
        value as u32
    };
    if [gl::MAJOR_VERSION, gl::MINOR_VERSION].map(integer) < [3, 3] {
        return Err(Error::no_profile(Profile::Core, "its OpenGL is older"));
    }
    if integer(gl::CONTEXT_PROFILE_MASK) & gl::CONTEXT_CORE_PROFILE_BIT == 0 {
        return Err(Error::no_profile(Profile::Core, "it gave a compatibility profile"));
    }
    Ok(())
}
