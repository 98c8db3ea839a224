//! How one kind of script line is written, and how it is read.

use super::command::Command;
use super::words::Words;
use anyhow::Result;

pub(super) struct Syntax {
    /// The line's first word.
    pub name: &'static str,
    /// The words after it, as an error message shows them.
    pub arguments: &'static str,
    /// Reads those words.
    pub read: fn(&mut Words) -> Result<Command>,
}

impl Syntax {
    pub const fn new(
        name: &'static str,
        arguments: &'static str,
        read: fn(&mut Words) -> Result<Command>,
    ) -> Syntax {
        Syntax { name, arguments, read }
    }

    pub fn usage(&self) -> String {
        format!("{} {}", self.name, self.arguments).trim_end().into()
    }
}
