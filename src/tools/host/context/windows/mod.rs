//! Windows: WGL, with a GPU's driver or with the built-in OpenGL 1.1 one.

mod built_in;
mod desktop;
mod hidden;

pub use super::surface::Onscreen;
pub use built_in::built_in;
pub use desktop::open;
pub use hidden::Offscreen;
