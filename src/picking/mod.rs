//! The two ways to pick, and what they share. Nothing here knows of pillars or windows.
//!
//! Read `region.rs`, `names.rs` and `hit.rs`, and then `select/pass.rs` for Tutorial 27's pick and
//! `color/pass.rs` for the article's. `more/` builds on those, and can wait.

pub(crate) mod color;
mod hit;
mod method;
pub(crate) mod more;
mod names;
mod pick;
mod region;
pub mod select;

pub use color::code::ColorCode;
pub use hit::{Depth, Hit, Hits};
pub use method::Method;
pub use more::area::Area;
pub use more::closest::closest;
pub use more::culling;
pub use more::layer::Layer;
pub use more::reach::{Reach, pick_area};
pub use more::view::View;
pub use names::Names;
pub use pick::pick;
pub use region::{Pixel, Region};
pub use select::matrix::pick_matrix;
pub use select::records::read_records;
