//! What a check has found.

use std::path::PathBuf;

/// Why a task fails, for the student to read.
#[derive(Default)]
pub struct Failure {
    pub lines: Vec<String>,
    /// The first stage that is at fault, where the check can tell. Those before it have passed.
    pub stage: Option<usize>,
    pub picture: Option<PathBuf>,
}
