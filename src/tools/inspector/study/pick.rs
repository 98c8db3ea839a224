//! One recorded pick, with what the user saw and aimed at.

use crate::picking::Hit;
use crate::tools::inspector::aim::Pointer;
use crate::tools::inspector::recording::{GlState, Pass, Recording, Shape};
use crate::tools::inspector::words::{Labels, numbered};
use std::rc::Rc;

#[derive(Clone)]
pub(crate) struct Pick {
    pub recording: Rc<Recording>,
    /// Which of the recording's passes it is.
    pub index: usize,
    /// Without this, nothing can be said of where the region is.
    pub pointer: Option<Pointer>,
    /// The frame that the user aimed at.
    pub frame: Option<Rc<Recording>>,
    /// Whether the pick and the frame were recorded at different times, so that things may have
    /// moved between them.
    pub is_frame_later: bool,
    /// Whether its names are really colour IDs, which the program's labels do not fit.
    pub has_ids_for_names: bool,
}

impl Pick {
    /// Every pick in a recording.
    pub fn all(
        recording: Recording,
        pointer: Option<Pointer>,
        frame: Option<Rc<Recording>>,
    ) -> Vec<Pick> {
        let recording = Rc::new(recording);
        let mut picks = Vec::new();
        for (index, pass) in recording.passes.iter().enumerate() {
            picks.push(Pick {
                recording: Rc::clone(&recording),
                index,
                pointer: pointer.clone(),
                frame: frame.clone(),
                is_frame_later: false,
                has_ids_for_names: pass.has_ids_for_names,
            });
        }
        picks
    }

    pub fn pass(&self) -> &Pass {
        &self.recording.passes[self.index]
    }

    pub fn shapes(&self) -> &[Shape] {
        self.recording.shapes_of(self.pass())
    }

    pub fn state_before(&self) -> &GlState {
        self.recording.state_before(self.pass())
    }

    pub fn hits(&self) -> Vec<Hit> {
        self.recording.hits(self.pass())
    }

    /// Why it cannot be drawn again as it was: a sentence for each reason.
    pub fn gaps(&self) -> Vec<String> {
        self.recording.gaps(&self.pass().lines)
    }

    pub fn is_complete(&self) -> bool {
        self.gaps().is_empty()
    }

    /// With no frame of its own, what its recording drew besides the picks stands in.
    pub fn frame(&self) -> &Recording {
        self.frame.as_ref().unwrap_or(&self.recording)
    }

    /// What to call its objects, given what the program calls names.
    pub fn labels<'a>(&self, programs: Labels<'a>) -> Labels<'a> {
        if self.has_ids_for_names { &numbered } else { programs }
    }
}
