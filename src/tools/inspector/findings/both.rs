//! Puts the findings on a click's picks and on the frame together. The picks' come first, as the
//! click is what the student asked about.

use super::finding::{Finding, Kind};
use super::frame::{of_frame, of_view};
use super::pick::of_picks;
use crate::gl::Gl;
use crate::tools::inspector::recording::Recording;
use crate::tools::inspector::study::Pick;
use crate::tools::inspector::words::{Labels, numbered};

/// The findings on the picks of a click, and on a frame that was drawn after them.
pub(crate) fn of_both(
    gl: &Gl,
    frame: Option<&Recording>,
    picks: &[Pick],
    label: Labels,
) -> Vec<Finding> {
    let in_frame = frame.map_or(Vec::new(), |frame| of_frame(gl, frame));
    together(of_picks(gl, picks, frame, label), in_frame)
}

/// The findings on the picks of one recording, and on the view of whatever else it drew. That need
/// not be a whole frame, so the frame's other checks do not apply.
pub(crate) fn of_recording(gl: &Gl, picks: &[Pick]) -> Vec<Finding> {
    let in_view = picks.first().map_or(Vec::new(), |pick| of_view(gl, &pick.recording));
    together(of_picks(gl, picks, None, &numbered), in_view)
}

fn together(mut in_picks: Vec<Finding>, in_frame: Vec<Finding>) -> Vec<Finding> {
    for cause in &in_frame {
        in_picks.retain(|finding| !follows_from(finding.kind, cause.kind));
    }
    in_picks.extend(in_frame);
    in_picks
}

/// A pick is not to blame for differing from a frame that is wrong.
fn follows_from(in_pick: Kind, in_frame: Kind) -> bool {
    let is_difference = matches!(in_pick, Kind::Tests | Kind::Camera | Kind::Moved);
    match in_frame {
        Kind::NotANumber => is_difference || matches!(in_pick, Kind::NotANumber | Kind::NoSize),
        Kind::OpenBegin
        | Kind::MatrixMode
        | Kind::NearPlane
        | Kind::NoDepthTest
        | Kind::NoDepthClear => is_difference,
        Kind::Blank => matches!(in_pick, Kind::Tests | Kind::Blank),
        _ => false,
    }
}
