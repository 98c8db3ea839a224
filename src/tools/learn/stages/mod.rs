//! The stages' checks.
//!
//! A check never reads the student's source. It plays a script in the built program, and judges
//! the frames, the lines that the program says, and the inspector's recording of each pick.

mod frames;
mod picks;
mod plan;
mod play;
mod scene;
mod script;

use super::cargo::Program;
use super::verdict::Failure;
use anyhow::Result;

/// Checks a stage and those before it.
pub fn check(stage: usize, program: &Program) -> Result<Option<Failure>> {
    plan::scripts(stage)
        .iter()
        .find_map(|script| play::judge(script, program).transpose())
        .transpose()
}
