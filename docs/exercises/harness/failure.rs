//! What a check says when it fails. The stages' verdicts have the same shape.

use crate::panics;
use std::fmt;

/// Each part is one or more whole sentences.
pub struct Failure {
    /// It begins with "The check", which is how `glpick learn` finds the verdict's first line.
    pub did: String,
    pub saw: String,
    pub expected: String,
    /// Only if the check has made sure of it. A guess belongs in `next`.
    pub cause: Option<&'static str>,
    pub next: &'static str,
}

/// How a check, or one step of it, has ended.
pub type Checked = Result<(), Failure>;

/// Runs the student's `code`, and fails if it panics. `did` says what the check is doing.
pub fn attempt<T>(did: &str, code: impl FnOnce() -> T) -> Result<T, Failure> {
    panics::catch(code).map_err(|panic| Failure {
        did: did.into(),
        saw: panic,
        expected: "It should have returned an answer.".into(),
        cause: None,
        next: "Go to that line, and follow the check's values through it.",
    })
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}", self.did)?;
        writeln!(out, "{}", self.saw)?;
        writeln!(out, "{}", self.expected)?;
        if let Some(cause) = self.cause {
            writeln!(out, "Cause: {cause}")?;
        }
        write!(out, "Next: {}", self.next)
    }
}
