//! The student's program with a few expressions changed: to another right one, or to a wrong one.

/// Each is an expression of `student.rs`, wherever it stands, and what takes its place.
pub type Changes = &'static [(&'static str, &'static str)];

pub struct Variant {
    pub name: &'static str,
    /// How far the student has come, and so the stage that is checked.
    pub stage: usize,
    pub changes: Changes,
    /// Words that the verdict must have, or `None` if the program must pass.
    pub says: Option<&'static str>,
    /// The stage whose check must fail.
    pub fails_at: usize,
}

pub const fn right(name: &'static str, stage: usize, changes: Changes) -> Variant {
    Variant { name, stage, changes, says: None, fails_at: stage + 1 }
}

pub const fn wrong(
    name: &'static str,
    stage: usize,
    changes: Changes,
    says: &'static str,
) -> Variant {
    Variant { name, stage, changes, says: Some(says), fails_at: stage }
}

impl Variant {
    /// For a slip that also breaks what an earlier stage asks for.
    pub const fn breaking(self, stage: usize) -> Variant {
        Variant { fails_at: stage, ..self }
    }
}
