//! Picking by unique colour IDs: the pass, the IDs and their colours.

pub(super) mod code;
pub(crate) mod ids;
pub(crate) mod image;
pub(crate) mod pass;

pub use pass::pick;
