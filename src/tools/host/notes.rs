//! What the window writes over a program's picture. `overlay` draws it.

use crate::picking::Pixel;
use egui::Color32;

#[derive(Debug, Default)]
pub(crate) struct Notes {
    /// The last error or warning. It stays until the next click.
    pub error: Option<String>,
    /// What is about to take a long time. It is shown for one frame.
    pub busy_sign: Option<String>,
    /// A line at the bottom left. If it is empty, what the program said last is shown there.
    pub status_line: Vec<Phrase>,
    /// A table of keys, in the middle of the window.
    pub key_list: &'static [KeyHelp],
    pub ring: Option<Ring>,
}

/// A part of the status line.
#[derive(Debug)]
pub(crate) struct Phrase {
    pub text: String,
    pub color: Color32,
}

#[derive(Debug)]
pub(crate) struct KeyHelp {
    pub key: &'static str,
    pub action: &'static str,
}

/// Marks a click. It widens as it fades.
#[derive(Debug)]
pub(crate) struct Ring {
    pub center: Pixel,
    /// From 1 at the click, down to 0.
    pub opacity: f32,
}
