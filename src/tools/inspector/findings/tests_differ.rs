//! Culling, masks and tests that differ between the frame and the pick, where that changes the answer.

use super::finding::{Finding, Kind};
use crate::gl;
use crate::picking::{Method, Region};
use crate::tools::inspector::recording::{State, Tests};
use crate::tools::inspector::study::Study;
use crate::tools::inspector::words::Labels;

/// Gives the first the second's value of one thing.
type Take = fn(Tests, Tests) -> Tests;

const ASPECTS: [(&str, Take); 6] = [
    ("Face culling (GL_CULL_FACE)", |own, frame| Tests { culling: frame.culling, ..own }),
    ("The depth test (GL_DEPTH_TEST)", |own, frame| Tests { depth: frame.depth, ..own }),
    ("The depth mask (glDepthMask)", |own, frame| Tests {
        writes_depth: frame.writes_depth,
        ..own
    }),
    ("The alpha test (GL_ALPHA_TEST)", |own, frame| Tests { cut_out: frame.cut_out, ..own }),
    ("The depth range (glDepthRange)", |own, frame| Tests {
        depth_range: frame.depth_range,
        ..own
    }),
    ("The polygon offset (glPolygonOffset)", |own, frame| Tests { offset: frame.offset, ..own }),
];

/// Draws the pick again with one thing at a time as the frame has it.
pub(super) fn findings(study: &Study, label: Labels) -> Option<Finding> {
    let (replay, region) = (study.replay(), study.region());
    let differs = |(name, take): (&str, Take)| {
        let as_frame = replay
            .with_tests(|n, own| study.twins[n].map_or(own, |it| take(own, it.state.tests())));
        let (shape, _) =
            replay.shapes.iter().zip(&as_frame.shapes).find(|(own, frame)| own.1 != frame.1)?.0;
        let (own, frame) = (replay.names_shown(region), as_frame.names_shown(region));
        // An edge may move by a pixel, which changes no answer.
        let (own, frame) =
            own.iter().zip(&frame).find(|(a, b)| !frame.contains(a) || !own.contains(b))?;
        let [own, frame] = [own, frame].map(|names| names.map_or("nothing".into(), label));
        let call = study.pick.recording.call(shape.line);
        Some(Kind::Tests.finding(format!(
            "{name} is not as in the frame at {call}, so the pick finds {own} where the frame shows {frame}. \
             Set it alike for both."
        )))
    };
    ASPECTS.into_iter().find_map(differs)
}

/// A scissor or stencil test that was left on has no say in the library's picks, or in selection.
pub(super) fn ignored(study: &Study) -> Option<Finding> {
    let (pass, hits) = (study.pick.pass(), study.pick.hits());
    let first = study
        .pick
        .shapes()
        .iter()
        .position(|shape| hits.first().is_some_and(|hit| *hit.names == *shape.names))?;
    let is_ignored = pass.library.is_some() || pass.method() == Some(Method::Select);
    let before = study.pick.recording.state_before(pass);
    let state: &State = study.twins[first].map_or(before, |twin| &twin.state);
    let test = if state.is_on(gl::SCISSOR_TEST)
        && Region::inside(study.region(), state.scissor).is_empty()
    {
        "The region is outside the scissor box, and the pick ignores the scissor test"
    } else if state.is_on(gl::STENCIL_TEST) && before.is_on(gl::STENCIL_TEST) {
        "The stencil test is on, and the pick ignores it"
    } else {
        return None;
    };
    is_ignored.then(|| {
        Kind::Tests.finding(format!(
            "{test}, so it may find what the frame hides. Leave that out while picking."
        ))
    })
}
