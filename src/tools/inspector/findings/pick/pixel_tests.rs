//! Culling, masks and tests that differ between the frame and the pick, where that changes the
//! answer.

use super::checked::CheckedPick;
use crate::gl;
use crate::picking::Method;
use crate::tools::inspector::findings::finding::{Finding, Kind};
use crate::tools::inspector::recording::PixelTests;
use crate::tools::inspector::study::{Replay, Study};

/// Changes some of a pick's own tests to the frame's.
type TakeFromFrame = fn(PixelTests, PixelTests) -> PixelTests;

struct Setting {
    name: &'static str,
    take: TakeFromFrame,
}

const SETTINGS: [Setting; 6] = [
    Setting {
        name: "Face culling (GL_CULL_FACE)",
        take: |own, frame| PixelTests { culling: frame.culling, ..own },
    },
    Setting {
        name: "The depth test (GL_DEPTH_TEST)",
        take: |own, frame| PixelTests { depth: frame.depth, ..own },
    },
    Setting {
        name: "The depth mask (glDepthMask)",
        take: |own, frame| PixelTests { writes_depth: frame.writes_depth, ..own },
    },
    Setting {
        name: "The alpha test (GL_ALPHA_TEST)",
        take: |own, frame| PixelTests { cut_out: frame.cut_out, ..own },
    },
    Setting {
        name: "The depth range (glDepthRange)",
        take: |own, frame| PixelTests { depth_range: frame.depth_range, ..own },
    },
    Setting {
        name: "The polygon offset (glPolygonOffset)",
        take: |own, frame| PixelTests { offset: frame.offset, ..own },
    },
];

/// The names that are visible at one pixel under the pick's tests, and under the frame's.
struct Difference<'a> {
    in_pick: Option<&'a [u32]>,
    in_frame: Option<&'a [u32]>,
    /// The line of the first shape whose tests differ.
    line: usize,
}

/// Draws the pick again, with one setting at a time as the frame has it.
pub(super) fn differ(checked: &CheckedPick) -> Option<Finding> {
    if !checked.pick.is_complete() {
        return None;
    }
    let study = &checked.study;
    let replay = study.replay();
    // Two settings may differ, and still give the frame's picture together.
    let result = difference(study, &replay, |_, frame| frame)?;
    let label = |names: Option<&[u32]>| names.map_or("nothing".into(), checked.label);
    SETTINGS.iter().find_map(|setting| {
        let line = difference(study, &replay, setting.take)?.line;
        Some(Kind::Tests.finding(format!(
            "{} is not as in the frame at {}, so the pick finds {} where the frame shows {}. Set \
             it the same for both.",
            setting.name,
            checked.call(line),
            label(result.in_pick),
            label(result.in_frame)
        )))
    })
}

fn difference<'a>(study: &Study, own: &Replay<'a>, take: TakeFromFrame) -> Option<Difference<'a>> {
    let as_frame = own.with_tests(|index, tests| match study.copies[index] {
        Some(copy) => take(tests, copy.state.tests()),
        None => tests,
    });
    let mut shapes = own.shapes.iter().zip(&as_frame.shapes);
    let (changed, _) = shapes.find(|(before, after)| before.tests != after.tests)?;

    let names_shown = |replay: &Replay<'a>| -> Vec<Option<&'a [u32]>> {
        let shapes = replay.shapes_shown(study.region()).into_iter();
        shapes.map(|shape| shape.map(|shape| &*shape.names)).collect()
    };
    let pick_pixels = names_shown(own);
    let frame_pixels = names_shown(&as_frame);
    // An edge may move by a pixel, which changes no answer.
    let mut pixels = pick_pixels.iter().zip(&frame_pixels);
    let (&in_pick, &in_frame) = pixels.find(|(in_pick, in_frame)| {
        in_pick != in_frame && (!frame_pixels.contains(in_pick) || !pick_pixels.contains(in_frame))
    })?;
    Some(Difference { in_pick, in_frame, line: changed.shape.line })
}

/// Selection ignores the scissor and stencil tests. So does the library, if they were left on.
pub(super) fn ignored(checked: &CheckedPick) -> Option<Finding> {
    let pick = checked.pick;
    if pick.pass().library.is_none() && pick.pass().method() != Some(Method::Select) {
        return None;
    }
    let hits = pick.hits();
    let winner = hits.first()?;
    let index = pick.shapes().iter().position(|shape| *shape.names == *winner.names)?;
    let before = pick.state_before();
    let in_frame = checked.study.copies[index].map_or(before, |copy| &copy.state);

    let is_outside_scissor = checked.study.region().inside(in_frame.scissor).is_empty();
    let fault = if in_frame.is_on(gl::SCISSOR_TEST) && is_outside_scissor {
        "The region is outside the scissor box, and the pick ignores the scissor test"
    } else if in_frame.has_stencil_mask && before.has_stencil_mask {
        "The stencil test is on, and the pick ignores it"
    } else {
        return None;
    };
    Some(Kind::Tests.finding(format!(
        "{fault}, so it may find what the frame hides. Leave that out while picking."
    )))
}
