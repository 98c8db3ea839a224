//! Linux: a window on X11 or Wayland, or an EGL pbuffer with no display server.

mod desktop;
mod pbuffer;

pub use super::surface::Onscreen;
pub use desktop::{check_desktop, open};
pub use pbuffer::Offscreen;
