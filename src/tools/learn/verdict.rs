//! What a check has found, in one shape for the stages and the exercises.

use std::path::PathBuf;

/// The result of checking one task.
#[derive(Default)]
pub struct Verdict {
    /// For a stage: the last one up to it that passes with all before it, or 0.
    pub reached: Option<usize>,
    /// `None` if the task passes.
    pub failure: Option<Failure>,
}

/// Why a task fails. Each text is whole sentences, and one that is empty is left out.
#[derive(Default)]
pub struct Failure {
    /// What the check did.
    pub did: String,
    /// What it saw.
    pub saw: String,
    /// Lines that the program or the compiler printed.
    pub quoted: Vec<String>,
    /// What it should have seen.
    pub expected: String,
    /// Why the two differ, where the check can tell.
    pub cause: Option<String>,
    /// What the student can do about it.
    pub next: String,
    /// The stage whose check failed. Those before it have passed.
    pub stage: Option<usize>,
    pub picture: Option<PathBuf>,
    /// The arguments that open the student's program at the failing step, with the inspector on.
    pub inspect: Option<Vec<String>>,
}

impl Failure {
    /// A paragraph for each part. A quoted line is indented, and is not to be wrapped.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = vec![self.did.clone(), self.saw.clone()];
        lines.extend(self.quoted.iter().map(|line| format!("    {line}")));
        lines.push(self.expected.clone());
        if let Some(cause) = &self.cause {
            lines.push(format!("Cause: {cause}"));
        }
        if !self.next.is_empty() {
            lines.push(format!("Next: {}", self.next));
        }
        lines.retain(|line| !line.is_empty());
        lines
    }
}
