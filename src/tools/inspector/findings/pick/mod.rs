//! The checks of a pick. `all.rs` lists them.

mod all;
mod checked;
mod color_ids;
mod color_state;
mod matrices;
mod moved;
mod names;
mod pixel_tests;
mod region;
mod select;

pub(crate) use all::of_picks;
