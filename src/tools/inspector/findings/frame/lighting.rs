//! A frame's lighting.

use super::checked::CheckedFrame;
use crate::gl;
use crate::tools::inspector::findings::finding::{Finding, Kind};
use crate::tools::inspector::recording::{Recording, Shape, Vertex};
use crate::tools::inspector::words::{bytes, rounded};
use cgmath::{InnerSpace, Vector3};

/// The cosine of about 45°. A smooth surface's normals stay closer than that to its faces'.
const LEAST_ALIGNMENT: f32 = 0.7;
/// GL's own material is close to this, so a white object looks right without `GL_COLOR_MATERIAL`.
const WHITE: [f32; 3] = [1.0; 3];

pub(super) fn no_normals(frame: &CheckedFrame) -> Option<Finding> {
    // A normal that is given for a shape that it does not fit is a choice, such as for grass that
    // is lit like the ground. It may be meant for the next shapes too.
    let mut is_normal_chosen = false;
    for shape in &frame.shapes {
        let is_lit_wrongly = is_lit(shape) && !has_fitting_normals(frame.recording, shape);
        if shape.has_normal {
            is_normal_chosen = is_lit_wrongly;
        } else if is_lit_wrongly && !is_normal_chosen {
            let normal = frame.recording.vertices_of(shape)[0].normal;
            let [x, y, z] = normal.map(|number| rounded(number.into(), 1));
            return Some(Kind::NoNormals.finding(format!(
                "Lighting is on at {}, which gives no normals, so all of it is lit as if it faced \
                 ({x:.1}, {y:.1}, {z:.1}). Call glNormal before its vertices, or turn lighting \
                 off for it.",
                frame.call_of(shape)
            )));
        }
    }
    None
}

pub(super) fn colors_ignored(frame: &CheckedFrame) -> Option<Finding> {
    let recording = frame.recording;
    // A program that sets materials knows that they are what counts.
    if recording.has_materials || !recording.unrecorded.is_empty() {
        return None;
    }
    let shape = frame.first(|shape| {
        is_lit(shape)
            && !shape.state.is_on(gl::COLOR_MATERIAL)
            && shape.has_color
            && recording.color_of(shape)[..3] != WHITE
    })?;
    Some(Kind::ColorsIgnored.finding(format!(
        "With lighting on, GL ignores the colour {} at {}, and uses the material's. Enable \
         GL_COLOR_MATERIAL.",
        bytes(recording.color_of(shape)),
        frame.call_of(shape)
    )))
}

/// A shader, if there is one, does its own lighting.
fn is_lit(shape: &Shape) -> bool {
    shape.state.is_on(gl::LIGHTING) && !shape.state.has_unrecorded_tests
}

fn has_fitting_normals(recording: &Recording, shape: &Shape) -> bool {
    let is_askew = |[a, b, c]: [&Vertex; 3]| {
        let facing = (b.point() - a.point()).cross(c.point() - a.point()).normalize();
        facing.dot(Vector3::from(a.normal).normalize()).abs() < LEAST_ALIGNMENT
    };
    !shape.triangles(recording.vertices_of(shape)).any(is_askew)
}
