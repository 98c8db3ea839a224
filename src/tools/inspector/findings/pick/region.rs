//! A region that is not where the user aimed: how far off it is, and any cause that fits.

use super::checked::CheckedPick;
use crate::tools::inspector::aim::{CLICK_TOLERANCE, Pointer, Rectangle};
use crate::tools::inspector::findings::finding::{Finding, Kind};
use crate::tools::inspector::words::rounded;

/// The factors between logical and physical pixels that desktops offer.
const SCALES: [f64; 6] = [1.25, 1.5, 1.75, 2.0, 2.5, 3.0];
/// A region of an even size is half a pixel off, besides any mistake.
const HALF_A_PIXEL: f64 = 0.6;

const RECHECK: &str = "Check each step from the mouse to the region.";

/// The mistakes that are known by where they put the region. The first that fits is told.
const MISTAKES: [fn(&Miss) -> Option<Explanation>; 6] =
    [one_row_off, no_flip, old_height, swapped_axes, corner_for_center, scaled_pixels];

/// Where the pass looked and where the user aimed, in GL's window coordinates.
struct Miss<'a> {
    pointer: &'a Pointer,
    looked: Rectangle,
    aimed: Rectangle,
    /// How far the region's centre is to the right of the aim.
    right: f64,
    /// How far it is above the aim.
    up: f64,
    /// The frame's height.
    rows: f64,
    reads_pixels: bool,
}

struct Explanation {
    fault: String,
    cause: String,
}

pub(super) fn misplaced(checked: &CheckedPick) -> Option<Finding> {
    let camera = &checked.study.camera;
    let pointer = checked.pick.pointer.as_ref()?;
    let looked = camera.looked?;
    // A program with several views may pick in each, wherever the pointer is.
    let is_in_view = !pointer.region().inside(camera.viewport).is_empty();
    if !is_in_view || pointer.fits(looked, camera.viewport) {
        return None;
    }
    let aimed = pointer.rectangle();
    let [x, y] = looked.center;
    let [aimed_x, aimed_y] = aimed.center;
    let read_line = checked.pick.pass().pixels().map(|pixels| pixels.line);
    let miss = Miss {
        pointer,
        looked,
        aimed,
        right: x - aimed_x,
        up: y - aimed_y,
        rows: f64::from(pointer.frame[1]),
        reads_pixels: read_line.is_some(),
    };
    let known_mistake = MISTAKES.iter().find_map(|mistake| mistake(&miss));
    let Explanation { fault, cause } = known_mistake.unwrap_or_else(|| measured(&miss));

    let line = read_line.or(camera.pick_matrix_line).or(camera.line);
    let call = line.map_or("the pass".into(), |line| checked.call(line));
    let [width, height] = looked.size;
    let text = format!(
        "{fault}: {call} takes {width}×{height} pixels around ({x}, {y}), but the pointer is at \
         ({aimed_x}, {aimed_y}) in GL's window coordinates. {cause}"
    );
    Some(Kind::Region.finding(text))
}

fn explanation(fault: impl Into<String>, cause: impl Into<String>) -> Explanation {
    Explanation { fault: fault.into(), cause: cause.into() }
}

fn is_near(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1.0
}

fn how_to_flip(miss: &Miss) -> String {
    if miss.reads_pixels {
        format!("The mouse's row y is GL's row {} - 1 - y.", miss.rows)
    } else {
        format!("The middle of the mouse's row y is at {} - (y + 0.5).", miss.rows)
    }
}

fn one_row_off(miss: &Miss) -> Option<Explanation> {
    let is_one_row = (CLICK_TOLERANCE..1.0 + HALF_A_PIXEL).contains(&miss.up.abs());
    if !is_one_row || miss.right.abs() >= CLICK_TOLERANCE {
        return None;
    }
    Some(explanation("The region is one row off", how_to_flip(miss)))
}

fn no_flip(miss: &Miss) -> Option<Explanation> {
    let mirrored_y = miss.rows - miss.looked.center[1];
    if !is_near(miss.right, 0.0) || !is_near(mirrored_y, miss.aimed.center[1]) {
        return None;
    }
    let cause = format!(
        "The mouse counts rows from the top, and GL from the bottom. {} `Region::click` does that \
         itself.",
        how_to_flip(miss)
    );
    Some(explanation("The y flip is missing, or is made twice", cause))
}

fn old_height(miss: &Miss) -> Option<Explanation> {
    if !is_near(miss.right, 0.0) {
        return None;
    }
    let mut heights = miss.pointer.earlier_frames.iter().map(|&[_, height]| f64::from(height));
    let old_rows = heights.find(|old_rows| is_near(miss.up, old_rows - miss.rows))?;
    let cause = format!(
        "That is a flip in the {old_rows} rows that the frame had before, and it now has {}.",
        miss.rows
    );
    Some(explanation("The region is not under the pointer", cause))
}

fn swapped_axes(miss: &Miss) -> Option<Explanation> {
    let [x, y] = miss.looked.center;
    let [aimed_x, aimed_y] = miss.aimed.center;
    if !is_near(x, miss.rows - aimed_y) || !is_near(miss.rows - y, aimed_x) {
        return None;
    }
    Some(explanation("The region is not under the pointer", "That fits x and y being swapped."))
}

fn corner_for_center(miss: &Miss) -> Option<Explanation> {
    let is_half_a_side =
        |offset: f64, side: f64| side > 1.0 && (offset.abs() - side / 2.0).abs() <= HALF_A_PIXEL;
    let [width, height] = miss.looked.size;
    if !is_half_a_side(miss.right, width) || !is_half_a_side(miss.up, height) {
        return None;
    }
    Some(explanation(
        "The region has a corner at the pointer",
        "gluPickMatrix takes the region's centre, and glReadPixels its bottom left corner.",
    ))
}

fn scaled_pixels(miss: &Miss) -> Option<Explanation> {
    let [x, y] = miss.looked.center;
    let [aimed_x, aimed_y] = miss.aimed.center;
    let fits = |&scale: &f64| {
        let is_scaled = |found: f64, aimed: f64| (found - scale * aimed).abs() <= scale.max(1.0);
        // The mouse may be scaled after the flip, or before it.
        is_scaled(x, aimed_x)
            && (is_scaled(y, aimed_y) || is_scaled(miss.rows - y, miss.rows - aimed_y))
    };
    let scale = SCALES.into_iter().flat_map(|scale| [scale, 1.0 / scale]).find(fits)?;
    Some(explanation(
        format!("The region is at {scale:.2} times the pointer's place, in both axes"),
        "That fits a mix of logical and physical pixels: use the framebuffer's own.",
    ))
}

/// No known mistake fits, so this only says how the region differs.
fn measured(miss: &Miss) -> Explanation {
    let [width, height] = miss.looked.size;
    let [aimed_width, aimed_height] = miss.aimed.size;
    let is_centered = is_near(miss.right, 0.0) && is_near(miss.up, 0.0);
    let is_click = miss.aimed.size == [1.0, 1.0];
    if !is_click && !is_centered && !is_near(width, aimed_width) {
        let fault = format!("The region is not the drag's {aimed_width}×{aimed_height} pixels");
        return explanation(fault, RECHECK);
    }
    let fault = format!(
        "At this click the region has an offset of {} pixels {} and {} pixels {}",
        rounded(miss.right.abs(), 2),
        if miss.right < 0.0 { "left" } else { "right" },
        rounded(miss.up.abs(), 2),
        if miss.up < 0.0 { "down" } else { "up" },
    );
    if width.fract() != 0.0 || height.fract() != 0.0 {
        explanation(fault, "A size of no whole pixels fits a pick matrix for another viewport.")
    } else {
        explanation(fault, RECHECK)
    }
}
