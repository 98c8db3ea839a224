//! The stages in which a student builds Tutorial 27, and their checks.
//!
//! A check never reads the student's source. It plays a script in the built program, and judges
//! the frames, the lines that the program says, and the inspector's recording of each pick.

mod frames;
mod list;
mod picks;
mod plan;
mod play;
mod scene;
mod script;
pub mod source;

pub use list::STAGES;

use std::path::Path;

/// The student's file, from the project's top folder.
pub const FILE: &str = "docs/stages/my_tutorial27.rs";
/// Its name as a Cargo example.
pub const EXAMPLE: &str = "my_tutorial27";

/// The whole file as `STAGES[stage]` begins.
pub fn start(stage: usize) -> String {
    source::after(stage)
}

/// The whole file once `STAGES[stage]` is done.
pub fn solution(stage: usize) -> String {
    source::after(stage + 1)
}

/// Checks `STAGES[stage]` and those before it. The error is for the student to read.
pub fn check(stage: usize, program: &Path) -> Result<(), String> {
    let scripts = plan::scripts(stage + 1);
    std::thread::scope(|scope| {
        let start = |script| scope.spawn(move || play::judge(script, program));
        let runs: Vec<_> = scripts.iter().map(start).collect();
        runs.into_iter().try_for_each(|run| run.join().expect("a check does not panic"))
    })
}
