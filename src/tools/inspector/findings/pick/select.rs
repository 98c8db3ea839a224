//! A select pass's buffer, and what selection cannot hit.

use super::checked::CheckedPick;
use crate::gl;
use crate::picking::select::words_for;
use crate::tools::inspector::findings::finding::{Finding, Kind};
use crate::tools::inspector::recording::Shape;
use crate::tools::inspector::words::counted;
use cgmath::{InnerSpace, Vector2, vec2};

pub(super) fn overflow(checked: &CheckedPick) -> Option<Finding> {
    let buffer = checked.pick.pass().select_buffer()?;
    if !buffer.has_overflowed() {
        return None;
    }
    let objects = checked.pick.shapes().chunk_by(|a, b| a.names == b.names);
    let words: Vec<usize> = objects.map(|object| words_for(1, object[0].names.len())).collect();
    Some(Kind::Overflow.finding(format!(
        "The select buffer overflowed: glRenderMode returned -1, which is not a miss. \
         glSelectBuffer was given {}. A record takes 3 and its names, so the {} drawn may need \
         {}. Make the buffer that large.",
        counted(buffer.size, "word"),
        counted(words.len(), "object"),
        words.iter().sum::<usize>()
    )))
}

/// A wide point or line that covers the click in the frame, and that selection missed.
pub(super) fn wide_and_missed(checked: &CheckedPick) -> Option<Finding> {
    let pick = checked.pick;
    let is_click = pick.pointer.as_ref().is_none_or(|pointer| pointer.aim.is_click());
    if pick.pass().select_buffer().is_none() || !is_click {
        return None;
    }
    let hits = pick.hits();
    for shape in pick.shapes().iter().filter(|shape| !shape.has_area()) {
        let state = &shape.state;
        let width = if shape.mode == gl::POINTS { state.point_size } else { state.line_width };
        let is_missed =
            !shape.names.is_empty() && hits.iter().all(|hit| *hit.names != *shape.names);
        if width > 1.0
            && is_missed
            && let Some(distance) = pixels_from_click(checked, shape)
            && distance < f64::from(width) / 2.0
        {
            return Some(Kind::Thin.finding(format!(
                "{} is drawn {width} pixels wide, but selection knows no point size, line width \
                 or bitmap, and its middle is {distance:.1} pixels from the pointer. Make the \
                 region as wide.",
                (checked.label)(&shape.names)
            )));
        }
    }
    None
}

/// How far the nearest of a shape's points or lines is from the middle of the region.
fn pixels_from_click(checked: &CheckedPick, shape: &Shape) -> Option<f64> {
    let [width, height] = checked.study.camera.looked?.size;
    // The pick matrix has made the region the whole view, which runs from -1 to 1.
    let mut points = Vec::new();
    for vertex in checked.pick.recording.vertices_of(shape) {
        let clip = shape.in_clip(vertex);
        if clip.w > 0.0 {
            points.push(vec2(clip.x * width, clip.y * height) / (2.0 * clip.w));
        }
    }
    let to_segment = |ends: &[Vector2<f64>]| distance_from_origin(ends[0], ends[1]);
    match shape.mode {
        gl::POINTS => points.iter().map(|point| point.magnitude()).reduce(f64::min),
        gl::LINES => points.as_chunks::<2>().0.iter().map(|ends| to_segment(ends)).reduce(f64::min),
        _ => points.windows(2).map(to_segment).reduce(f64::min),
    }
}

fn distance_from_origin(start: Vector2<f64>, end: Vector2<f64>) -> f64 {
    if start == end {
        return start.magnitude();
    }
    let along = end - start;
    let share = (-start.dot(along) / along.magnitude2()).clamp(0.0, 1.0);
    (start + along * share).magnitude()
}
