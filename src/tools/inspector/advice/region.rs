//! Advice on a region that is not where the user aimed.

use super::{Adviser, Pointer};
use crate::picking::{Pixel, Region};
use crate::tools::inspector::recording::Area;

const CHAPTER: &str = "04-mouse-to-region";

impl Pointer {
    /// The rectangle that was aimed at, in window coordinates.
    fn area(self) -> Area {
        let middle = |a: i32, b: i32| f64::from(a).midpoint(b.into()) + 0.5;
        let length = |a: i32, b: i32| f64::from(a.abs_diff(b)) + 1.0;
        let Pointer { from, to, frame } = self;
        let center = [middle(from.x, to.x), f64::from(frame[1]) - middle(from.y, to.y)];
        Area { center, size: [length(from.x, to.x), length(from.y, to.y)] }
    }

    fn is_in_frame(self) -> bool {
        !Region::drag(self.from, self.to, self.frame).is_empty()
    }
}

impl Adviser<'_> {
    pub(super) fn is_under_pointer(&self, area: Area) -> bool {
        let Some(pointer) = self.pointer else { return true };
        let viewport = self.recording.viewport();
        let click = |at: Pixel| Pointer { from: at, to: at, ..pointer }.area();
        // A program that takes no drags may treat either end as a click.
        let ends = [pointer.from, pointer.to];
        ends.into_iter().any(|end| is_centered(area, click(end), viewport))
            || pointer.from != pointer.to && has_edges(area, pointer.area(), viewport)
    }

    pub(super) fn region(&mut self) {
        let recording = self.recording;
        if self.pointer.is_some_and(|pointer| !pointer.is_in_frame()) {
            return;
        }
        let area = recording.area().filter(|_| !recording.has_empty_region);
        let Some(area) = area.filter(|area| area.size.iter().all(|&side| side > 0.0)) else {
            let text = "The region has no size, so nothing can be hit. Make it at least one pixel \
                        each way: a drag includes both its corners.";
            return self.say("09-dragging", text.into());
        };
        let Some(pointer) = self.pointer.filter(|_| !self.is_under_pointer(area)) else { return };

        let line = recording.pixels().map(|pixels| pixels.line).or(recording.projection().0);
        let call = line.map_or("The pass".into(), |line| self.call(line));
        let aimed = pointer.area();
        let ([x, y], [aimed_x, aimed_y]) = (area.center, aimed.center);
        let [columns, rows] = pointer.frame.map(f64::from);
        let is_same_column = (x - aimed_x).abs() <= 1.0;
        let flip = match recording.pixels() {
            Some(_) => format!("The mouse's row y is GL's row {rows} - 1 - y."),
            None => format!("The middle of the mouse's row y is at {rows} - (y + 0.5)."),
        };
        let (fault, remedy) = if is_same_column && (rows - y - aimed_y).abs() <= 1.0 {
            let why = "The mouse counts rows from the top, and GL from the bottom.";
            ("The y flip is missing", format!("{why} {flip}"))
        } else if (x - aimed_x).abs() < 0.9 && (y - aimed_y).abs() < 1.6 {
            ("The region is one row off", flip)
        } else if is_same_column && (y - aimed_y).abs() > 1.0 {
            let used = rows + y - aimed_y;
            let remedy =
                format!("That is a flip in a frame {used:.0} rows high, and this one has {rows}.");
            ("The region is not under the pointer", remedy)
        } else if (x - aimed_x).abs() > area.size[0] / 2.0 {
            (
                "The region is not under the pointer",
                format!(
                    "Its x is {:.2} times the pointer's: use framebuffer pixels, not logical ones, and \
                 the frame's size now, {columns}×{rows}.",
                    x / aimed_x
                ),
            )
        } else {
            (
                "The region is not centred on the pointer",
                "gluPickMatrix takes the region's \
                centre, and glReadPixels its bottom left corner."
                    .into(),
            )
        };
        let [width, height] = area.size;
        self.say(CHAPTER, format!(
            "{fault}: {call} takes {width}×{height} pixels around ({x}, {y}), but the pointer is \
             at ({aimed_x}, {aimed_y}) in GL's window coordinates. {remedy}"
        ));
    }
}

/// The low and the high edge along an axis, cut to the viewport.
fn edges(area: Area, axis: usize, viewport: [i32; 4]) -> [f64; 2] {
    let start = f64::from(viewport[axis]);
    let end = start + f64::from(viewport[axis + 2]);
    [-0.5, 0.5].map(|side| (area.center[axis] + side * area.size[axis]).clamp(start, end))
}

/// Half a pixel off is allowed, and more where the edge of the viewport has cut the region.
fn is_centered(area: Area, click: Area, viewport: [i32; 4]) -> bool {
    [0, 1].into_iter().all(|axis| {
        let off = (area.center[axis] - click.center[axis]).abs();
        let [low, high] =
            edges(area, axis, viewport).map(|edge| edge.round() as i32 - viewport[axis]);
        let is_cut = low == 0 || high == viewport[axis + 2];
        off < 0.9 || is_cut && off <= area.size[axis] / 2.0
    })
}

fn has_edges(area: Area, drag: Area, viewport: [i32; 4]) -> bool {
    [0, 1].into_iter().all(|axis| {
        let (found, aimed) = (edges(area, axis, viewport), edges(drag, axis, viewport));
        (found[0] - aimed[0]).abs() <= 1.1 && (found[1] - aimed[1]).abs() <= 1.1
    })
}
