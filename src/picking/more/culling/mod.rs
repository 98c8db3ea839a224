//! Drawing only what a pass can see. OpenGL still decides every hit.
//!
//! Put each object's [`Bounds`] in an [`Index`]. In the drawing code, loop over
//! `index.touching(&names.volume())` where you looped over every object. The same loop then
//! culls the visible frame to its frustum, and a pick to its thin pick volume. For the
//! triangles of a mesh, a [`TriangleIndex`] finds fewer that are only near.

mod bounds;
mod index;
mod triangles;
mod volume;

pub use bounds::Bounds;
pub use index::Index;
pub use triangles::TriangleIndex;
pub use volume::Volume;
