//! Says what is wrong with a frame or a pick.
//!
//! A check is a function that looks for one mistake, and returns a [`Finding`] or nothing. It speaks
//! only where the cause is sure and has a consequence: state that is replaced before anything is
//! drawn under it is no fault.
//!
//! To add a finding:
//! 1. Write its check in the file for its topic, under `frame` or `pick`.
//! 2. List the check in `frame/all.rs` or `pick/all.rs`.
//! 3. If no [`Kind`] in `finding.rs` leads to the right page, add one. If a fault of the frame can
//!    cause it, say so in `follows_from` in `both.rs`.
//! 4. In `tests/inspector/cases`, add a program with the mistake, and a sound one that looks like it.

mod both;
mod calls;
mod finding;
mod frame;
mod pick;

pub(crate) use both::{of_both, of_recording};
pub(crate) use calls::of_calls;
pub(crate) use finding::{Finding, Kind, lines};
pub(crate) use pick::of_picks;
