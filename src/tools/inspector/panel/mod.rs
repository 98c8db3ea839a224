//! The panel that the I key opens.
//!
//! `inspector.rs` keeps the picks that the host hands in. `chosen.rs` chooses the one to show, a
//! file in `views` turns it into a view, and `layout.rs` puts that on the screen.

mod chosen;
mod controls;
mod faults;
mod inspection;
mod inspector;
mod layout;
mod pick_style;
mod placement;
mod shown;
mod subject;
mod views;
pub(crate) mod widgets;

pub(crate) use controls::{Controls, Orbit, Request, TABS, Tab};
pub(crate) use faults::{FAULTS, Fault, MAX_FIXED_WORDS, MAX_REGION};
pub(crate) use inspector::{Inspector, MAX_QUICK_OBJECTS};
pub(crate) use subject::{DrawAgain, Subject};
