//! The checks of a frame. `all.rs` lists them.

mod all;
mod blank;
mod checked;
mod depth;
mod lighting;
mod matrices;
mod textures;

pub(super) use all::{of_frame, of_view};
pub(super) use blank::is_behind_eye;
