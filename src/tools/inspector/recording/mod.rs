//! What a frame or a click really did: its calls, its geometry, and what GL answered.
//!
//! Start at `contents.rs`, which says what a [`Recording`] holds. `recorder.rs` fills one, with the
//! help of `shape_builder.rs` and `pass_finder.rs`.

mod color_pass;
mod contents;
mod folding;
mod gl_state;
mod keep;
mod line;
mod list_state;
mod pass;
mod pass_finder;
mod pixels;
mod read_call;
mod recorder;
mod select_buffer;
mod shape;
mod shape_builder;

pub(crate) use contents::{GlError, Recording};
pub(crate) use gl_state::{GlState, PixelTests, has_perspective, single_precision};
pub(crate) use keep::Keep;
pub(crate) use line::{Line, Role};
pub(crate) use pass::{Answer, Pass};
pub(crate) use pixels::Pixels;
pub(crate) use recorder::{Recorder, record};
pub(crate) use select_buffer::{Record, SelectBuffer};
pub(crate) use shape::{Shape, Vertex};
