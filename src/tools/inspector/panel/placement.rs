//! Where something of a pick's frame is now. Opening the panel makes the frame smaller.
//!
//! A scene shrinks with its frame. Buttons that are laid out in pixels do not, so an object that is
//! drawn flat is looked up in the new frame.

use super::inspection::Inspection;
use crate::tools::inspector::recording::{Recording, Shape};
use egui::emath::RectTransform;
use egui::{Pos2, Rect, pos2, vec2};
use std::ptr;

/// The frame as it is now.
#[derive(Clone, Copy)]
pub(super) struct FrameNow<'a> {
    pub size: [u32; 2],
    pub recording: Option<&'a Recording>,
}

/// From the pick's frame to the one now, around the object with these names. Both are in GL's
/// window coordinates.
pub(super) fn placement(inspection: &Inspection, names: &[u32], now: FrameNow) -> RectTransform {
    let whole = |[width, height]: [u32; 2]| {
        Rect::from_min_size(Pos2::ZERO, vec2(width as f32, height as f32))
    };
    let scaled = RectTransform::from_to(whole(inspection.frame_size()), whole(now.size));
    match now.recording {
        Some(frame) if inspection.frame_size() != now.size => {
            follow_flat_object(inspection, names, frame).unwrap_or(scaled)
        }
        _ => scaled,
    }
}

fn follow_flat_object(
    inspection: &Inspection,
    names: &[u32],
    now: &Recording,
) -> Option<RectTransform> {
    let then = inspection.pick.frame();
    let mut shapes = inspection.pick.shapes().iter().zip(&inspection.study.copies);
    let old = shapes.find_map(|(own, &copy)| if *own.names == *names { copy } else { None })?;
    if old.state.is_perspective() {
        return None;
    }
    let new = same_shape(old, then, now)?;
    let old_bounds = bounds(then, old);
    old_bounds.is_positive().then(|| RectTransform::from_to(old_bounds, bounds(now, new)))
}

/// The shape of the new frame that stands for one of the old frame. Its vertices may have changed.
fn same_shape<'a>(old: &Shape, then: &Recording, now: &'a Recording) -> Option<&'a Shape> {
    let is_alike = |shape: &&Shape| {
        shape.names == old.names
            && shape.mode == old.mode
            && shape.vertices.len() == old.vertices.len()
            && !shape.state.is_perspective()
    };
    let index = then.shown().filter(is_alike).position(|shape| ptr::eq(shape, old))?;
    now.shown().filter(is_alike).nth(index)
}

fn bounds(recording: &Recording, shape: &Shape) -> Rect {
    let [left, bottom, width, height] = shape.state.viewport.map(|number| number as f32);
    let mut bounds = Rect::NOTHING;
    for vertex in recording.vertices_of(shape) {
        let clip = shape.in_clip(vertex);
        let x = (clip.x / clip.w + 1.0) / 2.0;
        let y = (clip.y / clip.w + 1.0) / 2.0;
        bounds.extend_with(pos2(left + width * x as f32, bottom + height * y as f32));
    }
    bounds
}

/// A region or a viewport, for a placement to move.
pub(super) fn as_rect([x, y, width, height]: [i32; 4]) -> Rect {
    Rect::from_min_size(pos2(x as f32, y as f32), vec2(width as f32, height as f32))
}
