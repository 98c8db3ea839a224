//! A frame's depth buffer.

use super::checked::CheckedFrame;
use crate::gl;
use crate::tools::inspector::aim::Rectangle;
use crate::tools::inspector::findings::finding::{Finding, Kind};
use crate::tools::inspector::recording::{PixelTests, Shape};
use crate::tools::inspector::study::Replay;

/// Two depths that differ by less may belong to one surface, drawn twice.
const SAME_SURFACE: u32 = 1 << 12;
/// So few wrong pixels may come from rounding where two surfaces meet.
const HARMLESS_PIXELS: usize = 8;

pub(super) fn not_cleared(frame: &CheckedFrame) -> Option<Finding> {
    let recording = frame.recording;
    if recording.is_cut || recording.has_cleared_depth {
        return None;
    }
    let writes_depth = |shape: &Shape| {
        let tests = shape.state.tests();
        tests.writes_depth && tests.depth.is_some()
    };
    let is_tested = |shape: &Shape| shape.state.tests().depth != Some(gl::ALWAYS);
    let shape = frame.first(|shape| writes_depth(shape) && is_tested(shape))?;
    // A backdrop that is drawn under GL_ALWAYS does what a clear would do.
    let backdrop = frame.first(|shape| writes_depth(shape) && recording.fills_view(shape));
    if backdrop.is_some_and(|backdrop| !is_tested(backdrop) && backdrop.line <= shape.line) {
        return None;
    }
    let cause = match recording.lines.iter().position(|line| line.clears(gl::DEPTH_BUFFER_BIT)) {
        Some(line) => format!(
            "{} does nothing to the depths, as glDepthMask is off. Turn the mask on first",
            recording.call(line)
        ),
        None => {
            "the frame never clears the depth buffer. Add GL_DEPTH_BUFFER_BIT to its glClear".into()
        }
    };
    let call = frame.call_of(shape);
    Some(Kind::NoDepthClear.finding(format!("The last frame's depths can hide {call}: {cause}.")))
}

/// Draws the frame with the test and without, and sees whether the picture changes.
pub(super) fn not_tested(frame: &CheckedFrame) -> Option<Finding> {
    // What follows a call that turns the test on or off is meant to be so.
    let lines = &frame.recording.lines;
    let first_switch = lines.iter().position(|line| line.sets_switch(gl::DEPTH_TEST));
    let is_untested = |shape: &Shape| {
        let tests = shape.state.tests();
        tests.depth.is_none() && tests.writes_depth && first_switch.is_none_or(|at| shape.line < at)
    };
    let first = frame.first(|shape| is_untested(shape) && shape.state.is_perspective())?;
    let mut untested = frame.shapes.clone();
    untested.retain(|shape| is_untested(shape) && shape.state.projection == first.state.projection);

    let count = wrongly_covered_pixels(&Replay::of_frame(frame.gl, frame.recording, &untested));
    if count <= HARMLESS_PIXELS || !frame.recording.is_complete() {
        return None;
    }
    Some(Kind::NoDepthTest.finding(format!(
        "GL_DEPTH_TEST is off at {}, so in {count} pixels what is drawn later covers what is \
         nearer. Enable it, and clear the depth buffer for each frame.",
        frame.call_of(first)
    )))
}

fn wrongly_covered_pixels(replay: &Replay) -> usize {
    let whole = Rectangle::of_viewport(replay.viewport).region();
    let picture_under = |function| {
        let replay = replay.with_tests(|_, tests| PixelTests { depth: Some(function), ..tests });
        replay.image(whole, |_| replay.paint())
    };
    let painted = picture_under(gl::ALWAYS);
    let tested = picture_under(gl::LEQUAL);
    let differs = |&pixel: &usize| {
        painted.colors[pixel] != tested.colors[pixel]
            && painted.depths[pixel].abs_diff(tested.depths[pixel]) > SAME_SURFACE
    };
    (0..painted.colors.len()).filter(differs).count()
}
