//! Runs the checks of a frame.

use super::checked::CheckedFrame;
use super::{blank, depth, lighting, matrices, textures};
use crate::gl::Gl;
use crate::tools::inspector::findings::calls::of_calls;
use crate::tools::inspector::findings::finding::{Finding, Kind, has_kind};
use crate::tools::inspector::recording::Recording;

type Check = fn(&CheckedFrame) -> Option<Finding>;

/// What is visible, and what is in front. One of these mistakes makes the later checks fail too, so
/// only the first that is found is told.
const VISIBILITY: [Check; 6] = [
    matrices::not_a_number,
    matrices::near_plane,
    matrices::wrong_mode,
    blank::blank_frame,
    depth::not_cleared,
    depth::not_tested,
];

/// How things look. Each of these mistakes is told.
const LOOKS: [Check; 4] =
    [textures::incomplete, textures::left_on, lighting::no_normals, lighting::colors_ignored];

pub(crate) fn of_frame(gl: &Gl, recording: &Recording) -> Vec<Finding> {
    let mut found = of_calls(recording, "the frame");
    if has_kind(&found, Kind::OpenBegin) {
        return found;
    }
    let frame = CheckedFrame::new(gl, recording);
    found.extend(VISIBILITY.iter().find_map(|check| check(&frame)));
    found.extend(LOOKS.iter().filter_map(|check| check(&frame)));
    found
}

/// Only whether anything that was drawn can be seen.
pub(crate) fn of_view(gl: &Gl, recording: &Recording) -> Vec<Finding> {
    let frame = CheckedFrame::new(gl, recording);
    matrices::not_a_number(&frame).or_else(|| blank::blank_frame(&frame)).into_iter().collect()
}
