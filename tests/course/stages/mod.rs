//! The stages: their checks pass right programs, and tell wrong ones why they fail.

mod pick_slips;
mod port;
mod program;
mod right_programs;
mod scene_slips;
mod solutions;
mod variant;
mod verdicts;

pub use solutions::solution_command;
