//! The `glpick` command: what it adds to `program.rs`, and its `doctor` and `bench`.

mod bench;
mod doctor;
mod extras;
pub(crate) mod flags;
mod hud;
mod reach;
mod report;
mod state;
mod walk;
