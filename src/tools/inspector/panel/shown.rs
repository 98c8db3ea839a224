//! What the panel shows: a view of one pick, and that pick's marks in the scene.

use super::chosen::Chosen;
use super::controls::Tab;
use super::faults::Faults;
use super::inspection::Inspection;
use super::placement::{FrameNow, as_rect, placement};
use super::subject::Subject;
use super::views::View;
use crate::gl::{self, highlight::highlight};
use crate::picking::Region;
use crate::tools::inspector::aim::Pointer;
use crate::tools::inspector::recording::Recording;
use crate::tools::inspector::study::Replay;
use egui::Rect;
use std::rc::Rc;

const LIT: [f32; 4] = [1.0, 0.9, 0.2, 0.35];
/// Fainter, where something hides it.
const LIT_AND_HIDDEN: [f32; 4] = [1.0, 0.9, 0.2, 0.15];

pub(super) struct Shown {
    pub chosen: Chosen,
    pub view: Box<dyn View>,
    /// Where the pick looked, in its own frame.
    pub region: Region,
    /// The same in the frame as it is now, if the region is not empty.
    pub region_now: Option<Rect>,
    pub made_for: ViewSettings,
    /// The frame as it was when the view was made.
    frame: Option<Rc<Recording>>,
}

/// A view is made anew when one of these changes.
#[derive(Clone, PartialEq)]
pub(super) struct ViewSettings {
    pub tab: Tab,
    pub faults: Faults,
    pub pick: usize,
    /// Where Live is.
    pub pointer: Option<Pointer>,
    pub frame_size: [u32; 2],
}

impl Shown {
    pub fn new(
        subject: &Subject,
        chosen: Chosen,
        view: Box<dyn View>,
        made_for: ViewSettings,
        frame: Option<Rc<Recording>>,
    ) -> Shown {
        let mut shown =
            Shown { chosen, view, region: Region::EMPTY, region_now: None, made_for, frame };
        let Some(pick) = shown.chosen.pick() else { return shown };
        let inspection = Inspection::new(subject, pick, Faults::default());
        let region = inspection.study.region();
        // The region stays with what it hit or, after a miss, with the first thing that was drawn.
        let anchor = match pick.hits().first() {
            Some(hit) => hit.names.clone(),
            None => pick.shapes().first().map_or(Vec::new(), |shape| shape.names.to_vec()),
        };
        let moved = placement(&inspection, &anchor, shown.frame_now());
        shown.region = region;
        if !region.is_empty() {
            shown.region_now = Some(moved.transform_rect(as_rect(region.rectangle())));
        }
        shown
    }

    /// Tints one of the pick's objects, over a finished frame.
    pub fn light(&self, subject: &Subject, names: &[u32]) {
        let Some(pick) = self.chosen.pick() else { return };
        let inspection = Inspection::new(subject, pick, Faults::default());
        let object = inspection.pickable().only(|shape| *shape.names == *names);
        let moved = placement(&inspection, names, self.frame_now());
        let now = moved.transform_rect(as_rect(object.viewport));
        let viewport = [now.min.x, now.min.y, now.width(), now.height()].map(|n| n.round() as i32);
        let object = Replay { viewport, ..object };

        let gl = subject.gl;
        object.run(|| {
            highlight(gl, LIT, || object.draw_bare());
            gl.Disable(gl::DEPTH_TEST);
            highlight(gl, LIT_AND_HIDDEN, || object.draw_bare());
        });
    }

    fn frame_now(&self) -> FrameNow<'_> {
        FrameNow { size: self.made_for.frame_size, recording: self.frame.as_deref() }
    }
}
