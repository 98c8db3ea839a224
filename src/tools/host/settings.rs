//! What is chosen before a program starts.

use super::context::{Format, Profile};
use super::event::Key;
use std::path::PathBuf;

#[derive(Debug, Clone)]
pub(crate) struct Settings {
    pub kind: ProgramKind,
    pub title: String,
    /// What to do in the window.
    pub hint: String,
    /// The line below the hint, which names the most useful keys.
    pub key_hint: String,
    pub inspector_key: Key,
    /// In logical pixels for a window.
    pub size: [u32; 2],
    pub format: Format,
    /// A file that the lesson is asked to open at once.
    pub file: Option<PathBuf>,
    /// Whether the script line `print` gives JSON.
    pub json: bool,
}

/// Each kind knows the script lines of the kinds before it too.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum ProgramKind {
    /// Chapter 18's step. It has no text or inspector, which are drawn with OpenGL 1.1.
    CoreStep,
    /// Any other step, an exercise, or a student's program.
    Step,
    /// `glpick` itself.
    Main,
}

impl Settings {
    pub fn new(title: &str, hint: &str) -> Settings {
        Settings {
            kind: ProgramKind::Step,
            title: format!("glpick: {title}"),
            hint: hint.into(),
            key_hint: "I  inspector".into(),
            inspector_key: Key::Char('I'),
            size: [960, 540],
            format: Format::default(),
            file: None,
            json: false,
        }
    }

    pub fn is_core(&self) -> bool {
        self.kind == ProgramKind::CoreStep
    }

    pub fn profile(&self) -> Profile {
        if self.is_core() { Profile::Core } else { Profile::Compatibility }
    }
}
