//! Picking in selection mode: the pass, the pick matrix and the records.

pub(super) mod depth_wrap;
pub(super) mod matrix;
pub(crate) mod pass;
pub(super) mod records;

pub use super::more::checks::select::pass;
pub use pass::pick;
pub use records::words_for;
