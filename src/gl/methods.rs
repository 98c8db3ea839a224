//! Each command of OpenGL 1.1 as a method of [`Gl`]. `build.rs` writes them from its table.

use super::constants::QUADS;
use super::geometry::padded;
use super::handle::Gl;
use super::notes::Note;
use super::seen::{Arg, Call, Kind, Seen};
use ::gl::types::*;
use std::ffi::c_void;

#[allow(clippy::all, clippy::undocumented_unsafe_blocks, dead_code, unsafe_op_in_unsafe_fn)]
mod legacy {
    include!(concat!(env!("OUT_DIR"), "/legacy.rs"));
}

include!(concat!(env!("OUT_DIR"), "/methods.rs"));
