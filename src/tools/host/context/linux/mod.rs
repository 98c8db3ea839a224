//! Linux: a window on X11 or Wayland, or an EGL pbuffer with no display server.

mod desktop;
mod pbuffer;

pub use super::surface::Onscreen;
pub use desktop::{check_desktop, open};
pub use pbuffer::Offscreen;

pub const GET_DISPLAY: &str = "Run this on a desktop, over `ssh -X`, or under `xvfb-run`.";

pub const GET_DRIVER: &str = "Set LIBGL_ALWAYS_SOFTWARE=1 to use Mesa's software renderer, which \
    needs no GPU. To get Mesa: `sudo apt install libegl1 libgl1-mesa-dri` on Debian or Ubuntu, \
    `sudo dnf install mesa-libEGL mesa-dri-drivers` on Fedora, `sudo pacman -S mesa` on Arch.";
