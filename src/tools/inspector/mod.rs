//! Shows the inside of a pick, and says what is wrong with it. It knows no scene.
//!
//! A pick and a frame are each kept as a `recording`. A `study` compares the two, and `findings`
//! says what is wrong. `explain` gives that as text, and `panel` shows it in a window.
// Without the panel, some of what is recorded has no reader.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

pub(crate) mod aim;
mod depth_read;
pub(crate) mod explain;
pub(crate) mod findings;
#[cfg(feature = "app")]
pub(crate) mod panel;
pub(crate) mod recording;
#[cfg(feature = "app")]
pub(crate) mod report;
pub(crate) mod study;
pub(crate) mod words;
