//! Why an object that reaches into a region is not visible there.

use super::replay::{Replay, ReplayedShape};
use crate::gl;
use crate::picking::Region;
use crate::tools::inspector::recording::PixelTests;
use std::collections::BTreeMap;

/// Depths this close are one depth: drivers work them out with 24 bits, of the 32 that they report.
const SAME_DEPTH: u32 = 1 << 10;

/// The names are those of what is visible in the object's place.
#[derive(PartialEq)]
pub(crate) enum Hidden {
    /// It covers no pixel's centre.
    NoPixel,
    /// The alpha test cuts it away there.
    Hole,
    WritesNoDepth(Vec<u32>),
    PaintedOver(Vec<u32>),
    Tie(Vec<u32>),
    Behind(Vec<u32>),
}

/// Where one other shape is visible in the object's place.
struct Cover {
    /// The object's own shape at the first such pixel.
    own_shape: usize,
    /// The difference of their depths there.
    depth_gap: u32,
    pixels: usize,
}

/// Draws the object alone, and compares that with the whole picture. `None` if it is visible.
pub(crate) fn why_hidden(replay: &Replay, names: &[u32], region: Region) -> Option<Hidden> {
    let object = replay.only(|shape| *shape.names == *names);
    let alone = object.with_tests(|_, tests| PixelTests {
        depth: Some(gl::LEQUAL),
        writes_depth: true,
        ..tests
    });
    let mut covers = BTreeMap::new();
    for (visible, own) in replay.shown(region).into_iter().zip(alone.shown(region)) {
        let Some(own_shape) = own.shape else { continue };
        if visible.shape.is_some_and(|index| *replay.shapes[index].shape.names == *names) {
            return None;
        }
        let depth_gap = visible.depth.0.abs_diff(own.depth.0);
        covers.entry(visible.shape).or_insert(Cover { own_shape, depth_gap, pixels: 0 }).pixels +=
            1;
    }
    Some(match covers.into_iter().max_by_key(|(_, cover)| cover.pixels) {
        Some((Some(rival), cover)) => {
            how_covered(replay, rival, &object.shapes[cover.own_shape], cover.depth_gap)
        }
        None if has_pixel_without_cut_out(&alone, region) => Hidden::Hole,
        _ => Hidden::NoPixel,
    })
}

fn has_pixel_without_cut_out(alone: &Replay, region: Region) -> bool {
    let solid = alone.with_tests(|_, tests| PixelTests { cut_out: None, ..tests });
    solid.shown(region).iter().any(|sample| sample.shape.is_some())
}

fn how_covered(replay: &Replay, rival_index: usize, own: &ReplayedShape, depth_gap: u32) -> Hidden {
    let rival = replay.shapes[rival_index];
    let names = rival.shape.names.to_vec();
    let is_rival_later = rival.shape.line > own.shape.line;
    let is_depth_cleared_between = replay.shapes[..=rival_index]
        .iter()
        .any(|between| between.shape.follows_depth_clear && between.shape.line > own.shape.line);
    let is_rival_untested = matches!(rival.tests.depth, None | Some(gl::ALWAYS));
    let writes_depth = own.tests.writes_depth && own.tests.depth.is_some();

    if is_rival_later && (is_depth_cleared_between || is_rival_untested) {
        Hidden::PaintedOver(names)
    } else if is_rival_later && !writes_depth {
        Hidden::WritesNoDepth(names)
    } else if depth_gap <= SAME_DEPTH {
        Hidden::Tie(names)
    } else {
        Hidden::Behind(names)
    }
}
