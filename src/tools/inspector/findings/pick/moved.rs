//! An object that the pick draws in one place, and the frame in another.

use super::checked::CheckedPick;
use crate::gl::precise;
use crate::tools::inspector::findings::finding::{Finding, Kind};
use crate::tools::inspector::recording::{Recording, Shape};
use crate::tools::inspector::study::Study;
use cgmath::{MetricSpace, Vector3};
use std::collections::HashSet;
use std::ptr;

/// A pick with more shapes of its own than this draws stand-ins, and not the frame's objects.
const MAX_UNMATCHED: usize = 256;
/// Sizes and places are the same if they differ by less than this share of the size.
const TOLERANCE: f64 = 0.01;

/// A shape that only the pick has, or only the frame, with the sphere around it.
struct Unmatched<'a> {
    shape: &'a Shape,
    center: Vector3<f64>,
    radius: f64,
}

/// One shape of the pick, and the frame's shape that is the same but for its place.
struct Move<'a> {
    in_pick: &'a Shape,
    in_frame: &'a Shape,
    distance: f64,
}

pub(super) fn drawn_elsewhere(checked: &CheckedPick) -> Option<Finding> {
    let study = &checked.study;
    // A pick that keeps its view in the projection has other eye coordinates than the frame.
    let has_frames_eye = study.camera.without_pick_matrix == precise(study.camera.part?.projection);
    if !has_frames_eye || checked.pick.is_frame_later || !checked.pick.is_complete() {
        return None;
    }
    let moves = find_moves(study);
    if moves.is_empty() {
        return None;
    }
    let in_pick = visible(study.replay().shapes_shown(study.region()));
    let in_frame = visible(study.frame_replay().shapes_shown(study.region()));
    for moved in &moves {
        let names = &moved.in_pick.names;
        let is_picked = in_pick.iter().any(|shape| shape.names == *names);
        let is_seen = in_frame.iter().any(|shape| has_names(study, &moves, shape, names));
        if is_picked == is_seen {
            continue;
        }
        let result =
            if is_seen { "misses it where it is seen" } else { "finds it where it is not" };
        return Some(Kind::Moved.finding(format!(
            "The pick draws {} elsewhere than the frame does: {} is {:.2} units from its place in \
             the frame, so the pick {result}. Place it with the same code in both, also while it \
             moves.",
            (checked.label)(names),
            checked.call(moved.in_pick.line),
            moved.distance
        )));
    }
    None
}

/// Each shape that is visible in some of these pixels, once.
fn visible(pixels: Vec<Option<&Shape>>) -> Vec<&Shape> {
    let mut seen = HashSet::new();
    pixels.into_iter().flatten().filter(|shape| seen.insert(ptr::from_ref(*shape))).collect()
}

/// Whether a shape of the frame belongs to the object that the pick draws under these names.
fn has_names(study: &Study, moves: &[Move], in_frame: &Shape, names: &[u32]) -> bool {
    let mut copies = study.pick.shapes().iter().zip(&study.copies);
    moves.iter().any(|moved| ptr::eq(moved.in_frame, in_frame) && *moved.in_pick.names == *names)
        || copies.any(|(own, copy)| {
            *own.names == *names && copy.is_some_and(|copy| ptr::eq(copy, in_frame))
        })
}

fn find_moves<'a>(study: &Study<'a>) -> Vec<Move<'a>> {
    let pick_only = only_in_pick(study);
    if pick_only.is_empty() || pick_only.len() > MAX_UNMATCHED {
        return Vec::new();
    }
    let frame_only = only_in_frame(study);
    let are_both_named =
        !study.pick.has_ids_for_names && study.part.iter().any(|shape| !shape.names.is_empty());
    let mut moves = Vec::new();
    for (index, own) in pick_only.iter().enumerate() {
        let is_alike = |other: &&Unmatched| {
            own.has_form_of(other) && (!are_both_named || own.shape.names == other.shape.names)
        };
        // Shapes of one form go together in the order of their drawing. If the frame has more or
        // fewer of them, there is no telling which is which.
        let candidates: Vec<_> = frame_only.iter().filter(is_alike).collect();
        if candidates.len() != pick_only.iter().filter(is_alike).count() {
            continue;
        }
        let Some(copy) = candidates.get(pick_only[..index].iter().filter(is_alike).count()) else {
            continue;
        };
        let distance = own.center.distance(copy.center);
        if distance > TOLERANCE * own.radius {
            moves.push(Move { in_pick: own.shape, in_frame: copy.shape, distance });
        }
    }
    moves
}

fn only_in_pick<'a>(study: &Study<'a>) -> Vec<Unmatched<'a>> {
    let recording = &*study.pick.recording;
    // A pick that waits for the next frame agrees with that one, and the scene has moved on.
    let is_in_own_frame = |shape: &Shape| {
        recording.shown().any(|shown| shown.key == shape.key && shown.modelview == shape.modelview)
    };
    let mut shapes = Vec::new();
    for (shape, copy) in study.pick.shapes().iter().zip(&study.copies) {
        if copy.is_none() && !shape.names.is_empty() && !is_in_own_frame(shape) {
            shapes.push(Unmatched::new(recording, shape));
        }
        if shapes.len() > MAX_UNMATCHED {
            break;
        }
    }
    shapes
}

fn only_in_frame<'a>(study: &Study<'a>) -> Vec<Unmatched<'a>> {
    let matched: HashSet<_> =
        study.copies.iter().flatten().map(|&copy| ptr::from_ref(copy)).collect();
    let unmatched = study.part.iter().filter(|&&shape| !matched.contains(&ptr::from_ref(shape)));
    unmatched.map(|shape| Unmatched::new(study.pick.frame(), shape)).collect()
}

impl<'a> Unmatched<'a> {
    fn new(recording: &Recording, shape: &'a Shape) -> Unmatched<'a> {
        let vertices = recording.vertices_of(shape).iter();
        let points: Vec<_> = vertices.map(|vertex| shape.in_eye(vertex).truncate()).collect();
        let center = points.iter().sum::<Vector3<f64>>() / points.len() as f64;
        let radius = points.iter().map(|point| point.distance(center)).fold(0.0, f64::max);
        Unmatched { shape, center, radius }
    }

    /// A shape that the pick draws larger, to be easier to hit, has another form.
    fn has_form_of(&self, other: &Unmatched) -> bool {
        self.shape.mode == other.shape.mode
            && self.shape.vertices.len() == other.shape.vertices.len()
            && (self.radius - other.radius).abs() <= TOLERANCE * self.radius
    }
}
