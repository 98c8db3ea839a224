//! Makes sense of a colour pass that a program wrote in raw calls.

use super::contents::Recording;
use super::gl_state::GlState;
use super::pass::{Answer, Pass};
use super::pixels::Pixels;
use super::shape::Shape;
use crate::gl;

/// A program may draw its frame and then its IDs, with no clear of the colours between. The IDs
/// then begin where the first shape comes again, in another colour and with something turned off.
/// Returns that shape's index in `shapes`.
pub(super) fn start_after_frame(recording: &Recording, shapes: &[Shape]) -> Option<usize> {
    let first = shapes.first()?;
    shapes.iter().position(|shape| {
        shape.key == first.key
            && shape.modelview == first.modelview
            && !shape.state.lost_since(&first.state).is_empty()
            && recording.color_of(shape) != recording.color_of(first)
    })
}

/// Names each shape from `first_shape` on by its ID. One `glBegin` may hold many objects, each in
/// its own colour, so a shape is split wherever the colour changes.
pub(super) fn name_by_id(recording: &mut Recording, first_shape: usize, pixels: &Pixels) {
    for shape in recording.shapes.split_off(first_shape) {
        let corners = corners_of_one_primitive(&shape);
        let starts: Vec<usize> = shape.vertices.clone().step_by(corners).collect();
        let color_at = |index: usize| recording.vertices[index].color;
        for run in starts.chunk_by(|&a, &b| color_at(a) == color_at(b)) {
            let start = run[0];
            let end = (start + run.len() * corners).min(shape.vertices.end);
            let names = [pixels.id_of(color_at(start))].into();
            recording.shapes.push(Shape { names, vertices: start..end, ..shape.clone() });
        }
    }
}

/// A strip, a fan or a polygon cannot be split.
fn corners_of_one_primitive(shape: &Shape) -> usize {
    match shape.mode {
        gl::POINTS => 1,
        gl::LINES => 2,
        gl::TRIANGLES => 3,
        gl::QUADS => 4,
        _ => shape.vertices.len(),
    }
}

/// Whether a colour pass has changed state that has not been put back yet.
pub(super) fn has_lost_state(recording: &Recording) -> bool {
    recording.passes.iter().filter_map(Pass::pixels).any(|pixels| !pixels.lost.is_empty())
}

/// What a colour pass changed no longer counts as lost once it has been put back.
pub(super) fn forget_restored(recording: &mut Recording, now: &GlState) {
    for pass in &mut recording.passes {
        if let Some(Answer::Color(pixels)) = &mut pass.answer {
            let still_lost = now.lost_since(&recording.before);
            pixels.lost.retain(|setting| still_lost.contains(setting));
        }
    }
}
