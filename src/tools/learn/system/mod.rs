//! What differs between the systems: ending a program with all that it started, limits, Ctrl-C,
//! and reading single keys.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::{Group, SingleKeys, catch_interrupts, is_interrupted, spawn};
#[cfg(windows)]
pub use windows::{Group, SingleKeys, catch_interrupts, is_interrupted, spawn};
