//! A frame that draws things, none of which can be seen.

use super::checked::CheckedFrame;
use crate::gl;
use crate::tools::inspector::findings::finding::{Finding, Kind};
use crate::tools::inspector::recording::{Recording, Shape, Vertex};
use crate::tools::inspector::words::bytes;
use cgmath::{InnerSpace, Matrix3, SquareMatrix, Vector4, vec3};

/// Whether a point in clip coordinates lies outside one plane of the view volume.
type IsOutside = fn(Vector4<f64>) -> bool;

const BEHIND_EYE: IsOutside = |point| point.w <= 0.0;
const BEFORE_NEAR: IsOutside = |point| point.z < -point.w;
const BEYOND_FAR: IsOutside = |point| point.z > point.w;
const PLANES: [IsOutside; 7] = [
    BEHIND_EYE,
    BEFORE_NEAR,
    BEYOND_FAR,
    |point| point.x < -point.w,
    |point| point.x > point.w,
    |point| point.y < -point.w,
    |point| point.y > point.w,
];

/// As `apparent_area` measures it.
const LESS_THAN_A_PIXEL: f64 = 1e-7;

const LOOK_AT_IT: &str =
    "The eye looks along -z. Move the scene away from it, to negative z, or turn the camera round.";

pub(super) fn blank_frame(frame: &CheckedFrame) -> Option<Finding> {
    if frame.shapes.is_empty() || !frame.recording.is_complete() {
        return None;
    }
    let cause = empty_viewport(frame)
        .or_else(|| out_of_view(frame))
        .or_else(|| no_area(frame))
        .or_else(|| all_culled(frame))
        .or_else(|| cleared_last(frame))
        .or_else(|| depth_test_always_fails(frame))
        .or_else(|| in_background_color(frame));
    match cause {
        Some(cause) => Some(Kind::Blank.finding(format!("The frame is blank: {cause}"))),
        None => scene_behind_eye(frame),
    }
}

/// Whether all of a shape lies behind the eye, or level with it.
pub(crate) fn is_behind_eye(recording: &Recording, shape: &Shape) -> bool {
    is_outside(recording, shape, BEHIND_EYE)
}

fn is_outside(recording: &Recording, shape: &Shape, plane: IsOutside) -> bool {
    recording.vertices_of(shape).iter().all(|vertex| plane(shape.in_clip(vertex)))
}

fn is_out_of_view(recording: &Recording, shape: &Shape) -> bool {
    PLANES.into_iter().any(|plane| is_outside(recording, shape, plane))
}

fn empty_viewport(frame: &CheckedFrame) -> Option<String> {
    let is_empty = |[_, _, width, height]: [i32; 4]| width == 0 || height == 0;
    if !frame.shapes.iter().all(|shape| is_empty(shape.state.viewport)) {
        return None;
    }
    Some("the viewport has no size. Give glViewport the frame's width and height.".into())
}

fn out_of_view(frame: &CheckedFrame) -> Option<String> {
    let recording = frame.recording;
    if !frame.shapes.iter().all(|shape| is_out_of_view(recording, shape)) {
        return None;
    }
    let is_all = |plane| frame.shapes.iter().all(|shape| is_outside(recording, shape, plane));
    let place = if is_all(BEHIND_EYE) {
        format!("behind the eye, or level with it. {LOOK_AT_IT}")
    } else if is_all(BEFORE_NEAR) {
        "on the eye's side of the near plane. Move it further away, or that plane closer.".into()
    } else if is_all(BEYOND_FAR) {
        "beyond the far plane. Move it closer, or that plane further away.".into()
    } else {
        "outside the view. Check where the camera is and looks, and the projection.".into()
    };
    Some(format!("all that is drawn lies {place}"))
}

/// Buttons or a backdrop may be visible, while the scene itself is not.
fn scene_behind_eye(frame: &CheckedFrame) -> Option<Finding> {
    let first = frame.first(|shape| shape.state.is_perspective())?;
    let mut scene = frame.shapes.iter().filter(|shape| shape.state.is_perspective());
    if !scene.all(|shape| is_behind_eye(frame.recording, shape)) {
        return None;
    }
    Some(Kind::Blank.finding(format!(
        "All that is drawn in perspective, from {} on, lies behind the eye. {LOOK_AT_IT}",
        frame.call_of(first)
    )))
}

fn no_area(frame: &CheckedFrame) -> Option<String> {
    let recording = frame.recording;
    let mut area = 0.0;
    for shape in frame.shapes.iter().filter(|shape| !is_out_of_view(recording, shape)) {
        let triangles = shape.triangles(recording.vertices_of(shape));
        area += triangles.map(|corners| apparent_area(shape, corners).abs()).sum::<f64>();
        if area > LESS_THAN_A_PIXEL || !shape.has_area() {
            return None;
        }
    }
    Some(
        "all that is in view is seen edge-on, or is smaller than a pixel. Move the eye out of its \
         plane, and look for a scale of 0."
            .into(),
    )
}

/// Roughly how large a triangle looks, where the whole view is a few units. It is positive if the
/// corners run counter-clockwise on the screen, even if one is behind the eye.
fn apparent_area(shape: &Shape, corners: [&Vertex; 3]) -> f64 {
    let [a, b, c] = corners.map(|corner| {
        let clip = shape.in_clip(corner);
        vec3(clip.x, clip.y, clip.w)
    });
    let lengths = a.magnitude() * b.magnitude() * c.magnitude();
    if lengths == 0.0 { 0.0 } else { Matrix3::from_cols(a, b, c).determinant() / lengths }
}

fn all_culled(frame: &CheckedFrame) -> Option<String> {
    let recording = frame.recording;
    let is_unseen = |shape| is_culled(recording, shape) || is_out_of_view(recording, shape);
    if !frame.shapes.iter().all(|shape| is_unseen(shape)) {
        return None;
    }
    Some(
        "GL_CULL_FACE removes every polygon in view. Give their corners in the other order, or \
         turn culling off."
            .into(),
    )
}

fn is_culled(recording: &Recording, shape: &Shape) -> bool {
    let Some(culling) = shape.state.tests().culling else { return false };
    let is_removed = |corners: [&Vertex; 3]| {
        let winding = apparent_area(shape, corners);
        let is_front = (winding > 0.0) == (culling.front == gl::CCW);
        let face = if is_front { gl::FRONT } else { gl::BACK };
        winding == 0.0 || culling.faces == face || culling.faces == gl::FRONT_AND_BACK
    };
    shape.has_area() && shape.triangles(recording.vertices_of(shape)).all(is_removed)
}

fn cleared_last(frame: &CheckedFrame) -> Option<String> {
    let recording = frame.recording;
    let last_shape = frame.shapes.last()?;
    let line = recording.lines.iter().rposition(|line| line.clears(gl::COLOR_BUFFER_BIT))?;
    // A colour pass clears too, and so does a program that sets a scissor box for one view.
    let uses_scissor = last_shape.state.is_on(gl::SCISSOR_TEST)
        || recording.lines.iter().any(|line| line.sets_switch(gl::SCISSOR_TEST));
    if line < last_shape.line || !recording.passes.is_empty() || uses_scissor {
        return None;
    }
    Some(format!("{} comes after the drawing, and erases it. Clear first.", recording.call(line)))
}

fn depth_test_always_fails(frame: &CheckedFrame) -> Option<String> {
    let always_fails = |shape: &Shape| match shape.state.tests().depth {
        Some(gl::NEVER) => true,
        Some(gl::LESS | gl::LEQUAL) => shape.state.clear_depth == 0.0,
        Some(gl::GREATER | gl::GEQUAL) => shape.state.clear_depth == 1.0,
        _ => false,
    };
    if !frame.recording.has_cleared_depth || !frame.shapes.iter().all(|shape| always_fails(shape)) {
        return None;
    }
    Some(format!(
        "the depth buffer is cleared to {}, and nothing passes the depth test against that. The \
         usual pair is glClearDepth(1.0) and glDepthFunc(GL_LESS).",
        frame.shapes[0].state.clear_depth
    ))
}

fn in_background_color(frame: &CheckedFrame) -> Option<String> {
    const CHANGE_COLORS: [u32; 6] =
        [gl::LIGHTING, gl::FOG, gl::TEXTURE_1D, gl::TEXTURE_2D, gl::BLEND, gl::COLOR_LOGIC_OP];
    let background = frame.shapes[0].state.clear_color;
    let matches_background = |shape: &Shape| {
        let mut vertices = frame.recording.vertices_of(shape).iter();
        !CHANGE_COLORS.into_iter().any(|switch| shape.state.is_on(switch))
            && vertices.all(|vertex| vertex.color[..3] == background[..3])
    };
    if !frame.shapes.iter().all(|shape| matches_background(shape)) {
        return None;
    }
    Some(format!(
        "all that is drawn has the background's colour, {}. Call glColor before drawing.",
        bytes(background)
    ))
}
