//! A region that is not where the user aimed: what was measured, and a cause if the numbers fit one.

use super::finding::{Finding, Kind};
use crate::tools::inspector::study::Study;

/// The factors between logical and physical pixels that desktops offer.
const SCALES: [f64; 6] = [1.25, 1.5, 1.75, 2.0, 2.5, 3.0];

pub(super) fn misplaced(study: &Study) -> Option<Finding> {
    let (pointer, looked) = study.pick.pointer.as_ref().zip(study.sight.looked)?;
    // A program with several views may pick in each, wherever the pointer is.
    let is_in_view = !pointer.aim.region(1, pointer.frame).inside(study.sight.viewport).is_empty();
    if !is_in_view || pointer.fits(looked, study.sight.viewport) {
        return None;
    }
    let aimed = pointer.between(pointer.aim.ends());
    let ([x, y], [aimed_x, aimed_y]) = (looked.center, aimed.center);
    let (right, up, rows) = (x - aimed_x, y - aimed_y, f64::from(pointer.frame[1]));
    let is_near = |a: f64, b: f64| (a - b).abs() <= 1.0;
    let flip = match study.pick.pass().pixels() {
        Some(_) => format!("The mouse's row y is GL's row {rows} - 1 - y."),
        None => format!("The middle of the mouse's row y is at {rows} - (y + 0.5)."),
    };
    // The mouse may be scaled before the flip or after it.
    let is_scale = |&scale: &f64| {
        let is_near = |a: f64, b: f64| (a - b).abs() <= scale.max(1.0);
        is_near(x, scale * aimed_x)
            && (is_near(y, scale * aimed_y) || is_near(rows - y, scale * (rows - aimed_y)))
    };
    let scale = SCALES.into_iter().flat_map(|scale| [scale, 1.0 / scale]).find(is_scale);
    let old_rows = pointer
        .earlier_frames
        .iter()
        .map(|size| f64::from(size[1]))
        .find(|&old| is_near(up, old - rows));
    let [width, height] = looked.size;
    let is_corner = |offset: f64, side: f64| side > 1.0 && (offset.abs() - side / 2.0).abs() <= 0.6;

    let (fault, cause) = if right.abs() < 0.9 && up.abs() < 1.6 && up.abs() >= 0.9 {
        ("The region is one row off".into(), flip)
    } else if is_near(right, 0.0) && is_near(rows - y, aimed_y) {
        (
            "The y flip is missing, or is made twice".into(),
            format!(
                "The mouse counts rows from the top, and GL from the bottom. {flip} `Region::click` does that itself."
            ),
        )
    } else if let Some(old) = old_rows.filter(|_| is_near(right, 0.0)) {
        let cause = format!(
            "That is a flip in the {old} rows that the frame had before, and it now has {rows}."
        );
        ("The region is not under the pointer".into(), cause)
    } else if is_near(x, rows - aimed_y) && is_near(rows - y, aimed_x) {
        ("The region is not under the pointer".into(), "That fits x and y being swapped.".into())
    } else if is_corner(right, width) && is_corner(up, height) {
        let cause =
            "gluPickMatrix takes the region's centre, and glReadPixels its bottom left corner.";
        ("The region has a corner at the pointer".into(), cause.into())
    } else if let Some(scale) = scale {
        let cause =
            "That fits a mix of logical and physical pixels: use the framebuffer's own.".into();
        (format!("The region is at {scale:.2} times the pointer's place, in both axes"), cause)
    } else if is_near(right, 0.0) && is_near(up, 0.0)
        || is_near(looked.size[0], aimed.size[0])
        || aimed.size == [1.0; 2]
    {
        let [across, down] =
            [(right, ["left", "right"]), (up, ["down", "up"])].map(|(offset, ways)| {
                format!(
                    "{} pixels {}",
                    (offset.abs() * 100.0).round() / 100.0,
                    ways[usize::from(offset >= 0.0)]
                )
            });
        let is_scaled = width.fract() != 0.0 || height.fract() != 0.0;
        let cause = if is_scaled {
            "A size of no whole pixels fits a pick matrix for another viewport."
        } else {
            ""
        };
        (format!("At this click the region has an offset of {across} and {down}"), cause.into())
    } else {
        (
            format!("The region is not the drag's {}×{} pixels", aimed.size[0], aimed.size[1]),
            String::new(),
        )
    };
    let line = study.pick.pass().pixels().map(|pixels| pixels.line).or(study.sight.line);
    let call = line.map_or("the pass".into(), |line| study.pick.recording.call(line));
    let text = format!(
        "{fault}: {call} takes {width}×{height} pixels around ({x}, {y}), but the pointer is at \
         ({aimed_x}, {aimed_y}) in GL's window coordinates. {cause}"
    );
    Some(Kind::Region.finding(text.trim_end()))
}
