//! Holds a pick against the frame that it belongs to, and draws what was recorded again.

mod pick;
mod replay;
mod sight;

pub(crate) use pick::{Distance, Pick, Study};
pub(crate) use replay::{Hidden, Replay};
pub(crate) use sight::Mismatch;
