//! What builds on the two plain passes. You need none of it to learn how picking works.

pub(super) mod area;
pub(super) mod checks;
pub(super) mod closest;
pub mod culling;
mod cut_out;
mod feedback;
pub(super) mod layer;
mod leave_out;
mod overlap;
pub(super) mod pick;
pub(super) mod reach;
pub(super) mod view;
mod visible;
