//! What every check of a pick is given.

use crate::tools::inspector::recording::{Answer, Pixels, Recording, Shape};
use crate::tools::inspector::study::{Pick, Study};
use crate::tools::inspector::words::Labels;

pub(super) struct CheckedPick<'a> {
    pub pick: &'a Pick,
    pub study: Study<'a>,
    /// A frame that was drawn after the pick.
    pub next_frame: Option<&'a Recording>,
    pub label: Labels<'a>,
}

impl<'a> CheckedPick<'a> {
    /// A line, as a sentence names it.
    pub fn call(&self, line: usize) -> String {
        self.pick.recording.call(line)
    }

    pub fn color_of(&self, shape: &Shape) -> [f32; 4] {
        self.pick.recording.color_of(shape)
    }

    /// What it read, if it is a colour pass.
    pub fn colors(&self) -> Option<&'a Pixels> {
        match &self.pick.pass().answer {
            Some(Answer::Color(pixels)) => Some(pixels),
            _ => None,
        }
    }

    /// The best guide to what a frame will do after this pick, if any frame was recorded.
    pub fn any_frame(&self) -> Option<&'a Recording> {
        let frame = self.next_frame.unwrap_or(self.pick.frame());
        frame.shown().next().is_some().then_some(frame)
    }
}
