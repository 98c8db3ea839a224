//! A frame's matrices.

use super::checked::CheckedFrame;
use crate::gl::{self, precise};
use crate::tools::inspector::findings::calls::{modelview_not_a_number, projection_not_a_number};
use crate::tools::inspector::findings::finding::{Finding, Kind};
use crate::tools::inspector::recording::{Shape, has_perspective};
use crate::tools::inspector::words::constant;

/// A near plane that is closer than this may have been meant as 0.
const TINY_NEAR: f64 = 5e-5;
/// Beyond this many times the near plane's distance, 24 bits of depth cannot tell apart two things
/// that are a hundredth of their distance apart.
const DEPTH_RUNS_OUT: f64 = 2e5;

const MODE_REMEDY: &str =
    "Load the projection under GL_PROJECTION, and then call glMatrixMode(GL_MODELVIEW).";

pub(super) fn not_a_number(frame: &CheckedFrame) -> Option<Finding> {
    frame.shapes.iter().find_map(|shape| {
        projection_not_a_number(frame.recording, shape)
            .or_else(|| modelview_not_a_number(frame.recording, shape))
    })
}

pub(super) fn near_plane(frame: &CheckedFrame) -> Option<Finding> {
    let has_no_depth_left = |shape: &Shape| {
        // This entry of a perspective is about twice the near plane's distance.
        let near = precise(shape.state.projection).w.z.abs() / 2.0;
        let mut vertices = frame.recording.vertices_of(shape).iter();
        near < TINY_NEAR && vertices.any(|vertex| shape.in_clip(vertex).w > DEPTH_RUNS_OUT * near)
    };
    let shape = frame.first(|shape| shape.state.is_perspective() && has_no_depth_left(shape))?;
    Some(Kind::NearPlane.finding(format!(
        "The near plane is at 0, or almost, for {}. Everything then has the same depth, so \
         neither the depth test nor a pick can tell what is in front. Put it further than 0, such \
         as at 0.1.",
        frame.call_of(shape)
    )))
}

/// A matrix call that went to the wrong matrix.
pub(super) fn wrong_mode(frame: &CheckedFrame) -> Option<Finding> {
    if let Some(finding) = perspective_in_modelview(frame) {
        return Some(finding);
    }
    let shape = frame.first(|shape| shape.state.matrix_mode == gl::PROJECTION)?;
    let line =
        placing_in_projection(frame, shape).or_else(|| replaced_perspective(frame, shape))?;
    Some(Kind::MatrixMode.finding(format!(
        "The matrix mode is still {} at {}, which changes the wrong matrix. {MODE_REMEDY}",
        constant(shape.state.matrix_mode),
        frame.recording.call(line)
    )))
}

/// A vertex is multiplied by both matrices, so its place does not depend on which one holds what.
/// But lighting and fog are worked out between the two.
fn needs_eye_coordinates(shape: &Shape) -> bool {
    shape.state.is_on(gl::LIGHTING) || shape.state.is_on(gl::FOG)
}

fn perspective_in_modelview(frame: &CheckedFrame) -> Option<Finding> {
    let shape = frame.first(|shape| {
        has_perspective(precise(shape.modelview))
            && !shape.state.is_perspective()
            && needs_eye_coordinates(shape)
    })?;
    Some(Kind::MatrixMode.finding(format!(
        "At {} a perspective is in the modelview matrix, which spoils lighting and fog. \
         {MODE_REMEDY}",
        frame.call_of(shape)
    )))
}

/// The line of a move or a turn that was multiplied onto the perspective that `shape` is drawn in.
fn placing_in_projection(frame: &CheckedFrame, shape: &Shape) -> Option<usize> {
    if !needs_eye_coordinates(shape) {
        return None;
    }
    let lines = &frame.recording.lines;
    let is_placing = |line: usize| matches!(lines[line].call.family, "Translate" | "Rotate");
    let calls = frame.recording.projection_calls(shape.line);
    let mut in_perspective = calls.iter().filter(|made| has_perspective(precise(made.matrix)));
    in_perspective.find(|made| is_placing(made.line)).map(|made| made.line)
}

/// The line that replaced a perspective before anything was drawn in it.
fn replaced_perspective(frame: &CheckedFrame, shape: &Shape) -> Option<usize> {
    let recording = frame.recording;
    let load = *recording.projection_calls(shape.line).first()?;
    let replaced = recording.projections.iter().rfind(|made| made.line < load.line)?;
    // A program that names the mode again, or draws in between, means to change the projection.
    let is_meant = recording.lines[replaced.line..load.line]
        .iter()
        .any(|line| line.call.name == "glMatrixMode" || line.is_geometry());
    let is_lost = has_perspective(precise(replaced.matrix)) && !shape.state.is_perspective();
    let was_loaded =
        !matches!(recording.lines[replaced.line].call.name, "glPushMatrix" | "glPopMatrix");
    (is_lost && was_loaded && !is_meant).then_some(load.line)
}
