//! The checks around the two plain passes: a pick is right, or it says why not.
//!
//! `around` checks GL before and after any pick, and `drawing` runs the drawing code. `select`
//! and `color` judge the notes that it left, and `rules` has what they say.

pub(crate) mod around;
pub(crate) mod color;
mod color_pass;
pub(crate) mod color_state;
pub(crate) mod drawing;
mod other_bindings;
pub(crate) mod rules;
pub(crate) mod select;
mod spread;
