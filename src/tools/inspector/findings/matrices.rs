//! Words for matrices that are not the frame's.

use super::finding::{Finding, Kind};
use crate::gl::{self, precise};
use crate::tools::inspector::recording::Shape;
use crate::tools::inspector::study::{Mismatch, Study};
use crate::tools::inspector::words::Labels;

pub(super) fn mismatch(study: &Study, label: Labels) -> Option<Finding> {
    let (recording, pointer) = (&study.pick.recording, study.pick.pointer.as_ref());
    let (shapes, part) = (study.pick.shapes(), study.part());
    let is_changed = matches!(study.sight.mismatch, Some(Mismatch::Projection | Mismatch::View))
        || shapes.iter().any(|shape| shape.state.projection != shapes[0].state.projection);
    let is_in = |mode, shape: &Shape| shape.state.matrix_mode == mode;
    if is_changed
        && !shapes.is_empty()
        && shapes.iter().all(|it| is_in(gl::PROJECTION, it))
        && part.iter().all(|it| is_in(gl::MODELVIEW, it))
    {
        return Some(Kind::Camera.finding(
            "The matrix mode is still GL_PROJECTION while the pick draws, so what should place an object \
             changes the projection. Call glMatrixMode(GL_MODELVIEW) after the pick matrix.",
        ));
    }
    let Some(mismatch) = study.sight.mismatch else { return replaced_while_drawing(study, label) };
    let call = study.sight.line.map_or("the pass".into(), |line| recording.call(line));
    let own_viewport @ [_, _, width, height] = study.sight.viewport;
    let (frame_projection, frame_viewport) = study.sight.part.unwrap_or_default();
    let whole = format!("the whole {width}×{height} view is picked");
    Some(match mismatch {
        Mismatch::Unknown => return None,
        Mismatch::NoSize if pointer.is_some_and(|it| it.aim.region(1, it.frame).is_empty()) => return None,
        Mismatch::NoSize => Kind::NoSize.finding(
            "The region has no size. Make it at least one pixel each way: a drag includes both its corners.",
        ),
        Mismatch::NoPickMatrix => Kind::PickMatrix.finding(format!(
            "There is no pick matrix, so {whole}. Put one in front of the projection, with \
             glMatrixMode(GL_PROJECTION) set. None is made for a region that has no size."
        )),
        Mismatch::Undone(made) => Kind::PickMatrix.finding(format!(
            "The projection is replaced: {call} undoes the pick matrix of {}, so {whole}. The drawing \
             code must leave the projection alone.",
            recording.call(made)
        )),
        Mismatch::Alone => Kind::PickMatrix.finding(format!(
            "The pick matrix of {call} has replaced the projection. Multiply the camera's projection in after it."
        )),
        Mismatch::WrongSide => Kind::PickMatrix.finding(format!(
            "The pick matrix is on the wrong side of the projection: {call} multiplies it in last. Load \
             the pick matrix first, then multiply by the projection."
        )),
        Mismatch::Projection => {
            let [own, frame] = [study.sight.camera, precise(frame_projection)].map(|matrix| {
                let kind = if matrix.z.w == 0.0 { "no perspective" } else { "a perspective" };
                format!("{kind}, and scales x by {:.4} and y by {:.4}", matrix.x.x, matrix.y.y)
            });
            Kind::Camera.finding(format!(
                "The pick's projection is not the frame's. It has {own}; the frame's has {frame}. Build both \
                 with the same code, from the frame's size now."
            ))
        }
        Mismatch::View => Kind::Camera.finding(
            "The pick's view is not the frame's: it draws the same shapes under another modelview matrix. \
             Load the frame's view before the pick.",
        ),
        Mismatch::Viewport => Kind::Camera.finding(format!(
            "The pick's viewport, {own_viewport:?}, is not the frame's, {frame_viewport:?}. Set the same one before the pick."
        )),
    })
}

fn replaced_while_drawing(study: &Study, label: Labels) -> Option<Finding> {
    let (recording, shapes) = (&study.pick.recording, study.pick.shapes());
    let shape = shapes.iter().find(|shape| shape.state.projection != shapes[0].state.projection)?;
    // Under a pick matrix of its own, it is a second part of the frame.
    let is_unnarrowed =
        study.pick.frame().shown().any(|it| it.state.projection == shape.state.projection)
            || shape.state.projection == recording.before.projection;
    let made = recording.projections.iter().rfind(|(line, _)| *line < shape.line)?;
    let (call, object) = (recording.call(made.0), label(&shape.names));
    (is_unnarrowed && study.pick.pass().select_line.is_some()).then(|| {
        Kind::PickMatrix.finding(format!(
            "The projection is replaced in the middle of the pass, by {call}, so {object} is not tested \
             against the region. Leave the projection alone while picking."
        ))
    })
}

pub(super) fn not_restored(study: &Study) -> Option<Finding> {
    let (recording, sight) = (&study.pick.recording, &study.sight);
    let is_narrow = study.pick.pass().select_line.is_some()
        && sight.looked.is_some()
        && sight.mismatch.is_none();
    let is_left =
        precise(recording.after.projection) == sight.projection && sight.projection != sight.camera;
    let call = recording.call(sight.line.filter(|_| is_narrow && is_left)?);
    Some(Kind::PickMatrix.finding(format!(
        "The projection is not restored: GL still holds the pick matrix of {call}, so whatever comes next \
         is drawn or picked through it. Put the old projection back."
    )))
}
