//! macOS: the legacy profile, OpenGL 2.1, which glutin never asks for.

mod appkit;
mod cgl;

pub use appkit::{Onscreen, open};
pub use cgl::Offscreen;

pub const GET_DISPLAY: &str = "Run this from a terminal on the Mac's own desktop.";

pub const GET_DRIVER: &str = "OpenGL and a software renderer come with macOS. Run this while \
    logged in at the Mac's desktop; in a virtual machine, turn on its graphics acceleration.";
