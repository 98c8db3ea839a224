//! All that a student can skip.

#[cfg(feature = "app")]
pub(crate) mod app;
#[cfg(feature = "app")]
pub(crate) mod host;
pub(crate) mod inspector;
#[cfg(feature = "app")]
mod learn;
#[cfg(feature = "app")]
mod output;
