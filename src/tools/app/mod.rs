//! The `glpick` command: what it adds to `program.rs`, and its `doctor` and `bench`.

mod bench;
mod doctor;
mod example;
pub(crate) mod flags;
mod hud;
mod known_pick;
mod lesson;
mod options;
mod reach;
mod report;
mod walk;
