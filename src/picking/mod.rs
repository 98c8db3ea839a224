//! The two ways to pick, and what they share. Nothing here knows of pillars or windows.

pub mod culling;
pub mod select;

mod area;
mod checks;
mod closest;
// Only the program paints the whole frame.
#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(crate) mod color;
mod cut_out;
mod drawing;
mod feedback;
mod hit;
mod layer;
mod names;
pub(crate) mod reach;
mod region;
mod topmost;
mod view;

pub use area::Area;
pub use closest::closest;
pub use color::code::ColorCode;
pub use hit::{Depth, Hit, Hits};
pub use layer::Layer;
pub use names::Names;
pub use reach::{Reach, pick_area};
pub use region::{Pixel, Region};
pub use select::matrix::pick_matrix;
pub use select::records::read_records;
pub use topmost::topmost;
pub use view::View;

use crate::error::Error;
use crate::gl::Gl;
use std::fmt;

/// How to ask OpenGL what is in a region.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub enum Method {
    /// Selection mode. It reports everything in the region, hidden or not.
    #[default]
    Select,
    /// Unique colour IDs. It reports only what is visible.
    Color,
}

impl Method {
    /// The method that this one is not.
    pub fn other(self) -> Method {
        match self {
            Method::Select => Method::Color,
            Method::Color => Method::Select,
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Method::Select => "select",
            Method::Color => "color",
        })
    }
}

/// Finds what `draw` puts in `region`, under the current viewport and matrices.
///
/// `draw` may run more than once, and must draw the same each time. The colour method paints
/// over the region in the back buffer, so pick before you draw the frame.
///
/// `draw` must leave the projection and the viewport alone, pop what it pushes, and change no
/// name between `glBegin` and `glEnd`. While [`Names::is_picking`] it must set no colour,
/// lighting or texture. A debug build checks this with a second pass each time. A release build
/// runs that pass only when it has seen a reason to.
///
/// # Errors
/// When `draw` breaks those rules, misuses its [`Names`] or panics, when GL refuses a call, or
/// when GL's state or framebuffer does not suit the method.
pub fn pick(
    gl: &Gl,
    method: Method,
    region: Region,
    draw: impl FnMut(&mut Names),
) -> Result<Hits, Error> {
    match method {
        Method::Select => select::pick(gl, region, select::words_for(256, 3), draw),
        Method::Color => color::pick(gl, region, color::Fill::Region, draw),
    }
}
