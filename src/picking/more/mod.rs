//! What builds on the two plain passes. You need none of it to learn how picking works.

pub(crate) mod area;
pub(crate) mod checks;
pub(crate) mod closest;
pub mod culling;
mod cut_out;
mod feedback;
pub(crate) mod layer;
pub(crate) mod reach;
pub(crate) mod view;
