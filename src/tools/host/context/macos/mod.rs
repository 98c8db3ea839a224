//! macOS: the legacy profile, OpenGL 2.1, which glutin never asks for.

mod appkit;
mod cgl;

pub use appkit::{Onscreen, open};
pub use cgl::Offscreen;
