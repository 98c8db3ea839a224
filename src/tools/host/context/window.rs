//! A context that draws into a window.

use super::system::{self, Onscreen};
use super::{Error, Format, Profile, claim::Claim};
use crate::gl::Gl;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::WindowAttributes;

/// Connects to the desktop. winit allows this once, on the main thread.
pub(crate) fn event_loop<T>() -> Result<EventLoop<T>, Error> {
    #[cfg(all(unix, not(target_os = "macos")))]
    system::check_desktop()?;
    EventLoop::with_user_event().build().map_err(Error::from_winit)
}

/// An opaque window and its context, current on this thread.
pub(crate) struct Window {
    gl: Gl,
    // Fields drop in order, and the context must go before its window.
    onscreen: Onscreen,
    winit: winit::window::Window,
    _claim: Claim,
}

impl Window {
    pub(crate) fn new(
        event_loop: &ActiveEventLoop,
        attributes: WindowAttributes,
        format: Format,
        profile: Profile,
    ) -> Result<Window, Error> {
        let claim = Claim::new()?;
        let (winit, onscreen) = system::open(event_loop, attributes, format, profile)?;
        // SAFETY: the context has just been made current, and lives as long as `gl`.
        let gl = unsafe { claim.load(profile, |name| onscreen.address(name)) }?;
        Ok(Window { gl, onscreen, winit, _claim: claim })
    }

    pub(crate) fn winit(&self) -> &winit::window::Window {
        &self.winit
    }

    pub(crate) fn gl(&self) -> &Gl {
        &self.gl
    }

    /// Follows the window to a new size in pixels, and sets the viewport to all of it.
    pub(crate) fn resize(&self, size: [u32; 2]) {
        // A minimised window has no pixels, but a surface must have one.
        let size = size.map(|side| side.max(1));
        self.onscreen.resize(size);
        self.gl.Viewport(0, 0, size[0] as i32, size[1] as i32);
    }

    /// Shows what has been drawn.
    pub(crate) fn swap(&self) -> Result<(), Error> {
        // On Wayland this holds back the next redraw until the compositor wants it.
        self.winit.pre_present_notify();
        self.onscreen.swap()
    }
}
