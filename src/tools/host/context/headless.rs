//! A context that draws into memory.

use super::claim::Claim;
use super::{Error, Format, Profile, system::Offscreen};
use crate::gl::{self, Gl};

/// A compatibility context with no window, current on the thread that made it.
///
/// Each thread may have one at a time. On Linux and macOS it needs no display server.
/// On macOS and Windows the frame is a framebuffer object, with no samples.
///
/// ```
/// let context = glpick::context::Headless::new([64, 48])?;
/// assert_eq!(context.gl().viewport(), [0, 0, 64, 48]);
/// # Ok::<(), glpick::context::Error>(())
/// ```
pub struct Headless {
    gl: Gl,
    offscreen: Offscreen,
    _claim: Claim,
}

impl Headless {
    /// Makes a context whose frame is `size` pixels wide and high, in the default [`Format`].
    ///
    /// # Errors
    /// If there is no driver with a compatibility profile, if this thread has a context already,
    /// or if the driver cannot draw a frame of that size.
    pub fn new(size: [u32; 2]) -> Result<Headless, Error> {
        Headless::with_format(size, Format::default())
    }

    /// Makes a context with the framebuffer closest to `format`.
    ///
    /// # Errors
    /// As for [`Headless::new`].
    pub fn with_format(size: [u32; 2], format: Format) -> Result<Headless, Error> {
        Headless::with_profile(size, format, Profile::Compatibility)
    }

    pub(crate) fn with_profile(
        size: [u32; 2],
        format: Format,
        profile: Profile,
    ) -> Result<Headless, Error> {
        let claim = Claim::new()?;
        // It starts at one pixel, as only a context can tell how large a frame may be.
        let offscreen = Offscreen::new(format, profile)?;
        // SAFETY: the context has just been made current, and lives as long as `gl`.
        let mut gl = unsafe { claim.load(profile, |name| offscreen.address(name)) }?;
        gl.has_hidden_frame = gl.integer(gl::DRAW_BUFFER) as u32 == ::gl::COLOR_ATTACHMENT0;
        let mut headless = Headless { gl, offscreen, _claim: claim };
        headless.resize(size)?;
        Ok(headless)
    }

    /// The OpenGL calls of this context.
    pub fn gl(&self) -> &Gl {
        &self.gl
    }

    /// Replaces the frame, and sets the viewport to all of it. Textures and other state stay.
    ///
    /// # Errors
    /// If a side is 0 or more than the driver can draw. The old frame then stays.
    pub fn resize(&mut self, size: [u32; 2]) -> Result<(), Error> {
        let mut limit = [0; 2];
        // SAFETY: this limit is two integers.
        unsafe { self.gl.GetIntegerv(gl::MAX_VIEWPORT_DIMS, limit.as_mut_ptr()) };
        let [widest, tallest] = limit.map(|side| side as u32);
        let [width, height] = size;
        let frame = format!("a frame of {width}x{height} pixels");
        if size.contains(&0) || width > widest || height > tallest {
            let remedy = format!("choose a size from 1x1 to {widest}x{tallest}");
            return Err(Error(format!("this driver cannot draw {frame}: {remedy}")));
        }
        if let Err(cause) = self.offscreen.resize(size) {
            // GL may have noted the failure too, and the next pick would be blamed for it.
            self.gl.GetError();
            let remedy = "choose a smaller size";
            return Err(Error(format!("the driver has no room for {frame} ({cause}): {remedy}")));
        }
        self.gl.Viewport(0, 0, width as i32, height as i32);
        Ok(())
    }
}
