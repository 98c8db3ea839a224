//! The calls of OpenGL 1.1.
//!
//! `glLoadName(3)` is written `gl.LoadName(3)`, and `GL_SELECT` is `gl::SELECT`. The value
//! `gl` is a [`Gl`], which proves that a context is current. A call is therefore `unsafe`
//! only when it hands GL a pointer. GL keeps the pointers of vertex arrays and of the select and
//! feedback buffers, so give it null in their place before you free them.

mod arrays;
mod constants;
mod draw_vertices;
mod drivers;
mod errors;
mod features;
mod find;
mod geometry;
pub(crate) mod guard;
mod handle;
#[cfg(feature = "app")]
pub(crate) mod highlight;
mod methods;
mod newer;
pub(crate) mod notes;
mod noting;
pub(crate) mod pixels;
mod query;
mod seen;
pub(crate) mod spoilers;
pub(crate) mod stacks;
pub(crate) mod switched_off;
pub(crate) mod watch;

pub use constants::*;
pub use handle::Gl;
pub(crate) use query::precise;
