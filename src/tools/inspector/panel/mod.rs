//! The panel that the I key opens.

mod controls;
mod faults;
mod inspection;
mod inspector;
mod layout;
mod subject;
mod views;
pub(crate) mod widgets;

pub(crate) use controls::{Controls, Orbit, Request, TABS, Tab};
pub(crate) use faults::{FAULTS, Fault, MAX_REGION, MAX_WORDS};
pub(crate) use inspector::{Inspector, MAX_QUICK_OBJECTS};
pub(crate) use subject::{DrawAgain, Subject};
