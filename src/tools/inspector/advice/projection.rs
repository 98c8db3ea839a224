//! Advice on the pick matrix and the projection.

use super::Adviser;
use crate::gl::precise;
use crate::tools::inspector::recording::{Area, Kind, Shape};
use cgmath::{Matrix4, SquareMatrix};

const CHAPTER: &str = "05-pick-matrix";

impl Adviser<'_> {
    /// Says whether the pass looked at a rectangle, which can then be held against the pointer.
    pub(super) fn projection(&mut self) -> bool {
        let recording = self.recording;
        if recording.select_buffer().is_none() {
            return recording.pixels().is_some() || recording.has_empty_region;
        }
        let fault = self.fault_in_matrix();
        let is_narrowed = fault.is_none() && !self.is_visibility_test();
        if let Some((chapter, text)) = fault {
            self.say(chapter, text);
        } else {
            self.replaced_while_drawing();
        }

        let (line, projection) = recording.projection();
        let is_left =
            recording.after.projection == projection && recording.before.projection != projection;
        if let Some(line) = line.filter(|_| is_left && is_narrowed) {
            let call = self.call(line);
            self.say(
                CHAPTER,
                format!(
                    "The projection is not restored: GL still holds the pick matrix of {call}, so \
                 whatever comes next is drawn or picked through it. Put the old projection back."
                ),
            );
        }
        is_narrowed
    }

    /// With no names, no pick matrix and one object, a pass only asks whether that is in view.
    pub(super) fn is_visibility_test(&self) -> bool {
        let recording = self.recording;
        recording.projections.is_empty()
            && recording.shapes.len() <= 1
            && recording.lines.iter().all(|line| line.kind != Kind::Name)
    }

    fn fault_in_matrix(&self) -> Option<(&'static str, String)> {
        let recording = self.recording;
        let (line, projection) = recording.projection();
        let call = line.map_or(String::new(), |line| self.call(line));
        let (before, pass) = (precise(recording.before.projection), precise(projection));
        if !projection.iter().all(|number| number.is_finite()) {
            return Some((
                "09-dragging",
                format!(
                    "The region has no size, so {call} divided by zero. Make it at least one pixel each way."
                ),
            ));
        }

        let area = recording.area();
        let fits = |area: Option<Area>| area.is_some_and(|area| self.is_under_pointer(area));
        let is_whole = |area: Option<Area>| area.is_some_and(|area| recording.is_whole_view(area));
        let lone = recording.lone_pick_matrix();
        // A drag may take in the whole view.
        if is_whole(area) && self.pointer.is_none_or(|it| it.from == it.to || !fits(area)) {
            return self.no_pick_matrix(lone.map(|(line, _)| line), &call);
        }
        if lone.is_some_and(|(_, lone)| lone == pass) && before != Matrix4::identity() {
            return Some((
                CHAPTER,
                format!(
                    "The pick matrix of {call} has replaced the projection. Multiply the camera's \
                 projection in after it."
                ),
            ));
        }
        let behind = before.invert().and_then(|inverse| recording.area_of(inverse * pass));
        let is_other_side = match area {
            Some(_) => self.pointer.is_some() && !fits(area) && fits(behind),
            None => behind.is_some(),
        };
        if is_other_side {
            return Some((
                CHAPTER,
                format!(
                    "The pick matrix is on the wrong side of the projection: {call} multiplies it in \
                 last. Load the pick matrix first, then multiply by the projection."
                ),
            ));
        }
        area.is_none().then(|| (CHAPTER, format!(
            "After {call} the projection is not a pick matrix in front of the camera's. Load the \
             pick matrix, multiply by the projection, and go back to GL_MODELVIEW before drawing."
        )))
    }

    fn no_pick_matrix(&self, made: Option<usize>, call: &str) -> Option<(&'static str, String)> {
        let [_, _, width, height] = self.recording.viewport();
        let whole = format!("the whole {width}×{height} view is picked");
        let is_thin = |it: super::Pointer| (it.from.x == it.to.x) != (it.from.y == it.to.y);
        Some(match made {
            // With no pointer to go by, the caller may have meant the whole view.
            None if self.is_visibility_test() || self.pointer.is_none() && !call.is_empty() => {
                return None;
            }
            Some(made) => (
                CHAPTER,
                format!(
                    "The projection is replaced: {call} undoes the pick matrix of {}, so {whole}. \
                 The drawing code must leave the projection alone.",
                    self.call(made)
                ),
            ),
            None if self.pointer.is_some_and(is_thin) => (
                "09-dragging",
                format!(
                    "The drag's region has no size, so there is no pick matrix, and {whole}. Count \
                 both corners, so that it is at least one pixel each way."
                ),
            ),
            None if call.is_empty() => (
                CHAPTER,
                format!(
                    "There is no pick matrix, so {whole}. Put one in front of the projection, with \
                 glMatrixMode(GL_PROJECTION) set."
                ),
            ),
            None => (
                CHAPTER,
                format!(
                    "There is no pick matrix: after {call} the projection is as it was, so {whole}. \
                 gluPickMatrix does the same when its region has no size."
                ),
            ),
        })
    }

    fn replaced_while_drawing(&mut self) {
        let shapes = &self.recording.shapes;
        let is_other = |shape: &&Shape| shape.state.projection != shapes[0].state.projection;
        let Some(shape) = shapes.iter().find(is_other) else { return };
        let made = self.recording.projections.iter().rfind(|(line, _)| *line < shape.line);
        let call = made.map_or("a display list".into(), |&(line, _)| self.call(line));
        let object = (self.label)(&shape.names);
        self.say(CHAPTER, format!(
            "The projection is replaced in the middle of the pass, by {call}, so {object} is not \
             tested against the region. Draw in GL_MODELVIEW mode, and leave the projection alone."
        ));
    }
}
