//! The two ways to pick, and what they share. Nothing here knows of pillars or windows.
//!
//! [`select::pick`] and [`color::pick`] are the two methods as the course teaches them: one plain
//! pass each. [`pick`] builds on both, and checks the drawing code.

mod announce;
pub mod color;
mod hit;
mod method;
mod more;
mod names;
mod region;
pub mod select;

pub use color::code::ColorCode;
pub use hit::{Depth, Hit, Hits};
pub use method::Method;
pub use more::area::Area;
pub use more::closest::closest;
pub use more::culling;
pub use more::layer::Layer;
pub use more::pick::{pick, pick_area};
pub use more::reach::Reach;
pub use more::view::View;
pub use names::Names;
pub use region::{Pixel, Region};
pub use select::matrix::pick_matrix;
pub use select::records::read_records;
