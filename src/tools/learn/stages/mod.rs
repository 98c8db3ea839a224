//! The stages' judge. It never reads the student's source.
//!
//! `plan` says what is done to a program at each stage. `play` does that to the student's program
//! and to the stage's solution, and each writes a report at every step. `frames` and `picks`
//! compare the two reports, and `judge` makes the verdict from the first difference.

mod fault;
mod frames;
mod judge;
mod picks;
mod picture;
mod plan;
mod play;
mod script;
mod step;
mod world;

pub use judge::check;
