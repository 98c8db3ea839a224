//! The checks around the two plain passes: a pick is right, or it says why not.
//!
//! `state` checks GL before and after any pick, and `drawing` watches the drawing code. `select`
//! and `color` judge what it saw, and find out which object shows.

pub(crate) mod color;
mod depth_wrap;
pub(crate) mod drawing;
mod driver;
pub(crate) mod rules;
mod samples;
pub(crate) mod select;
mod state;

pub(crate) use state::around;
