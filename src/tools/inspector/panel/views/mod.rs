//! The views, one to a tab. Each is a [`View`], and `of_pick.rs` says which a tab gets.

mod advice;
mod broken;
mod buffer;
mod call_notes;
mod calls;
mod compare;
mod fault_switches;
mod id_buffer;
mod id_picture;
mod of_pick;
mod outside;
mod pyramid;
mod view;
mod volume;

pub(super) use advice::Advice;
pub(super) use fault_switches::fault_switches;
pub(super) use of_pick::of_pick;
pub(super) use view::{View, text};
