//! The stages' judge. It never reads the student's source: it plays one script in their program
//! and in the stage's solution, and compares what the two show, say and report.

mod frames;
mod picks;
mod picture;
mod plan;
mod play;

pub use play::check;
