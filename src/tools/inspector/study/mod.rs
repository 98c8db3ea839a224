//! Compares a pick with the frame that it belongs to, and draws what was recorded again.
//!
//! A [`Pick`] is a recorded pass, with the pointer and the frame. A [`Study`] adds what comparing
//! the two has found: the pass's camera, and each shape's copy in the frame.

mod camera;
mod comparison;
mod distances;
mod hidden;
mod pass_matrices;
mod pick;
mod replay;

pub(crate) use comparison::Study;
pub(crate) use distances::Distances;
pub(crate) use hidden::{Hidden, why_hidden};
pub(crate) use pass_matrices::{Mismatch, is_pick_matrix};
pub(crate) use pick::Pick;
pub(crate) use replay::{Replay, ReplayedShape};
