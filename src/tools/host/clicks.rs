//! Collects for the inspector the picks that a lesson makes in answer to one click.

use crate::picking::Method;
use crate::tools::inspector::aim::{Aim, Pointer};
use crate::tools::inspector::findings;
use crate::tools::inspector::panel::Inspector;
use crate::tools::inspector::recording::{Keep, Pass, Recording};
use crate::tools::inspector::study::Pick;
use std::rc::Rc;

/// One click or drag. A lesson may pick at its press, at its release, or in the frame after it.
#[derive(Default)]
pub(super) struct Click {
    /// The frame that the user aimed at, if that was recorded.
    pub aimed_at: Option<Rc<Recording>>,
    /// Its aim, if it has ended with no pick. The next frame may make one, so that is recorded.
    pub awaits_frame: Option<Aim>,
    picks: Vec<Pick>,
}

impl Click {
    pub fn begin(inspector: &mut Inspector) -> Click {
        inspector.unrecorded = None;
        inspector.in_click.clear();
        Click::default()
    }

    /// Whether the lesson has picked, even if the pick was too large to record.
    pub fn has_picked(&self, inspector: &Inspector) -> bool {
        !self.picks.is_empty() || inspector.unrecorded.is_some()
    }

    /// Adds what the lesson did at one of the click's events.
    pub fn add_event(&mut self, inspector: &mut Inspector, recorded: Recorded) {
        let Recorded { recording, keep, pointer } = recorded;
        if recording.is_cut && keep == Keep::Small {
            inspector.set_unrecorded(pointer, None);
        } else if !recording.passes.is_empty() {
            self.picks.extend(Pick::all(recording, Some(pointer), self.aimed_at.clone()));
            inspector.set_picks(self.picks.clone());
        } else if !recording.errors.is_empty() {
            inspector.in_click.extend(findings::of_calls(&recording, "the click"));
        }
    }

    /// Adds the frame after a click that made no pick. Tutorial 27 picks only then.
    pub fn add_next_frame(&mut self, inspector: &mut Inspector, mut recorded: Recorded) {
        // If this frame has no pick either, the lesson may have picked when the pointer moved.
        inspector.set_picks(inspector.hover.clone());
        recorded.recording.passes.retain(|pass| !reads_visible_frame(pass));
        if !recorded.recording.passes.is_empty() || recorded.recording.is_cut {
            self.add_event(inspector, recorded);
        }
    }
}

/// What a lesson did, how much of that was kept, and where the user was aiming.
pub(super) struct Recorded {
    pub recording: Recording,
    pub keep: Keep,
    pub pointer: Pointer,
}

/// A frame may read its own pixels, as a magnifier does. A real colour pass is painted over.
fn reads_visible_frame(pass: &Pass) -> bool {
    let is_painted_over = pass.pixels().is_some_and(|pixels| pixels.is_painted_over);
    pass.method() == Some(Method::Color) && !is_painted_over
}
