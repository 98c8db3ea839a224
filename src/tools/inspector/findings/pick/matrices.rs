//! A pick's matrices. `study` has compared them with the frame's, and this puts that into words.

use super::checked::CheckedPick;
use crate::gl::{self, precise};
use crate::tools::inspector::findings::calls::{
    is_finite, modelview_not_a_number, projection_not_a_number,
};
use crate::tools::inspector::findings::finding::{Finding, Kind};
use crate::tools::inspector::findings::frame::is_behind_eye;
use crate::tools::inspector::recording::{Recording, Shape, has_perspective};
use crate::tools::inspector::study::Mismatch;
use cgmath::Matrix4;

pub(super) fn not_a_number(checked: &CheckedPick) -> Option<Finding> {
    let pick = checked.pick;
    // If the pass itself spoiled the projection, the cause is a region of no size.
    if !is_finite(&pick.state_before().projection) {
        return projection_not_a_number(&pick.recording, pick.shapes().first()?);
    }
    pick.shapes().iter().find_map(|shape| modelview_not_a_number(&pick.recording, shape))
}

pub(super) fn wrong_mode(checked: &CheckedPick) -> Option<Finding> {
    let shapes = checked.pick.shapes();
    let first = shapes.first()?;
    let is_projection_changed =
        matches!(checked.study.camera.mismatch, Some(Mismatch::Projection | Mismatch::View))
            || shapes.iter().any(|shape| shape.state.projection != first.state.projection);
    let is_pick_in_projection = shapes.iter().all(is_in_projection_mode);
    // A 2D program may stay in projection mode for its frames and its picks alike.
    let part = &checked.study.part;
    let is_frame_in_modelview = !part.iter().any(|shape| is_in_projection_mode(shape));
    if !is_projection_changed || !is_pick_in_projection || !is_frame_in_modelview {
        return None;
    }
    Some(Kind::Camera.finding(
        "The matrix mode is still GL_PROJECTION while the pick draws, so what should place an \
         object changes the projection. Call glMatrixMode(GL_MODELVIEW) after the pick matrix.",
    ))
}

fn is_in_projection_mode(shape: &Shape) -> bool {
    shape.state.matrix_mode == gl::PROJECTION
}

pub(super) fn mismatch(checked: &CheckedPick) -> Option<Finding> {
    let camera = &checked.study.camera;
    let frame = camera.part.unwrap_or_default();
    let call = camera.line.map_or("the pass".into(), |line| checked.call(line));
    let [_, _, width, height] = camera.viewport;
    let whole = format!("the whole {width}×{height} view is picked");
    let pointer = checked.pick.pointer.as_ref();
    let is_outside_frame = pointer.is_some_and(|pointer| pointer.region().is_empty());

    Some(match camera.mismatch? {
        Mismatch::Unknown => return None,
        Mismatch::NoSize if is_outside_frame => return None,
        Mismatch::NoSize => Kind::NoSize.finding(
            "The region has no size. Make it at least one pixel each way: a drag includes both \
             its corners.",
        ),
        Mismatch::NoPickMatrix => Kind::PickMatrix.finding(format!(
            "There is no pick matrix, so {whole}. Put one in front of the projection, with \
             glMatrixMode(GL_PROJECTION) set. None is made for a region that has no size."
        )),
        Mismatch::Undone(made) => Kind::PickMatrix.finding(format!(
            "The projection is replaced: {call} undoes the pick matrix of {}, so {whole}. The \
             drawing code must leave the projection alone.",
            checked.call(made)
        )),
        Mismatch::Alone => Kind::PickMatrix.finding(format!(
            "The pick matrix of {call} has replaced the projection. Multiply the camera's \
             projection in after it."
        )),
        Mismatch::WrongSide => Kind::PickMatrix.finding(format!(
            "The pick matrix is on the wrong side of the projection: {call} multiplies it in \
             last. Load the pick matrix first, then multiply by the projection."
        )),
        Mismatch::Projection => Kind::Camera.finding(format!(
            "The pick's projection is not the frame's. It has {}; the frame's has {}. Build both \
             with the same code, from the frame's size now.",
            describe(camera.without_pick_matrix),
            describe(precise(frame.projection))
        )),
        Mismatch::View => Kind::Camera.finding(
            "The pick's view is not the frame's: it draws the same shapes under another modelview \
             matrix. Load the frame's view before the pick.",
        ),
        Mismatch::Viewport => Kind::Camera.finding(format!(
            "The pick's viewport, {:?}, is not the frame's, {:?}. Set the same one before the \
             pick.",
            camera.viewport, frame.viewport
        )),
    })
}

fn describe(projection: Matrix4<f64>) -> String {
    let kind = if has_perspective(projection) { "a perspective" } else { "no perspective" };
    format!("{kind}, and scales x by {:.4} and y by {:.4}", projection.x.x, projection.y.y)
}

pub(super) fn replaced_while_drawing(checked: &CheckedPick) -> Option<Finding> {
    let pick = checked.pick;
    if pick.pass().select_line.is_none() || checked.study.camera.mismatch.is_some() {
        return None;
    }
    let first = pick.shapes().first()?;
    let shape =
        pick.shapes().iter().find(|next| next.state.projection != first.state.projection)?;
    // Under a pick matrix of its own, it would be a second part of the frame, rightly picked.
    let projection = shape.state.projection;
    let has_no_pick_matrix = projection == pick.recording.before.projection
        || pick.frame().shown().any(|shown| shown.state.projection == projection);
    if !has_no_pick_matrix {
        return None;
    }
    let made = pick.recording.projections.iter().rfind(|made| made.line < shape.line)?;
    Some(Kind::PickMatrix.finding(format!(
        "The projection is replaced in the middle of the pass, by {}, so {} is not tested against \
         the region. Leave the projection alone while picking.",
        checked.call(made.line),
        (checked.label)(&shape.names)
    )))
}

/// Where a frame was recorded, its own check says this, and knows what else is in view.
pub(super) fn all_behind_eye(checked: &CheckedPick) -> Option<Finding> {
    let pick = checked.pick;
    let first = pick.shapes().first()?;
    let is_all_behind = pick.shapes().iter().all(|shape| is_behind_eye(&pick.recording, shape));
    if checked.any_frame().is_some() || !is_all_behind || !pick.is_complete() {
        return None;
    }
    Some(Kind::Blank.finding(format!(
        "All that the pick draws, from {} on, lies behind the eye, so nothing can be hit. The eye \
         looks along -z. Load the camera's view before the pick.",
        checked.call(first.line)
    )))
}

/// A pick matrix that is left in place does harm only if something then relies on the projection.
pub(super) fn not_restored(checked: &CheckedPick) -> Option<Finding> {
    let camera = &checked.study.camera;
    let has_pick_matrix = checked.pick.pass().select_line.is_some()
        && camera.looked.is_some()
        && camera.mismatch.is_none()
        && camera.projection != camera.without_pick_matrix;
    if !has_pick_matrix {
        return None;
    }
    let is_left = precise(checked.pick.recording.after.projection) == camera.projection;
    let result = match checked.any_frame() {
        _ if is_used_later(checked) => "what comes next is drawn or picked through it",
        _ if !is_left => return None,
        Some(frame) if loads_own_projection(frame) => return None,
        Some(_) => "the next frame is drawn through it",
        None => "a frame or a pick that loads no projection of its own goes through it",
    };
    Some(Kind::PickMatrix.finding(format!(
        "The projection is not restored: GL still holds the pick matrix of {}, so {result}. Put \
         the old projection back.",
        checked.call(camera.line?)
    )))
}

/// Whether the same recording goes on to draw, or to call `glpick::pick`, under the pick matrix.
fn is_used_later(checked: &CheckedPick) -> bool {
    let pick = checked.pick;
    let is_left = |projection| precise(projection) == checked.study.camera.projection;
    let mut later_shapes =
        pick.recording.shown().filter(|shape| shape.line >= pick.pass().lines.end);
    let later_passes = &pick.recording.passes[pick.index + 1..];
    let mut later_picks = later_passes.iter().filter_map(|pass| pass.library.as_ref());
    later_shapes.any(|shape| is_left(shape.state.projection))
        || later_picks.any(|library| is_left(library.before.projection))
}

fn loads_own_projection(frame: &Recording) -> bool {
    let mut shapes: Vec<&Shape> = frame.shown().collect();
    shapes.dedup_by_key(|shape| shape.state.projection);
    shapes.iter().all(|shape| {
        let calls = frame.projection_calls(shape.line);
        calls.first().is_some_and(|first| frame.lines[first.line].loads_matrix())
    })
}
