//! From the mouse, which counts rows from the top, to OpenGL, which counts from the bottom.

/// A framebuffer pixel as the mouse sees it: (0, 0) is the **top** left one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pixel {
    /// The column, from the left.
    pub x: i32,
    /// The row, from the top.
    pub y: i32,
}

impl Pixel {
    /// The pixel that holds a cursor position given in physical pixels.
    pub fn at(x: f64, y: f64) -> Pixel {
        // Not `round`: 9.7 is still in pixel 9. Not a bare cast: -0.5 is outside the frame.
        Pixel { x: x.floor() as i32, y: y.floor() as i32 }
    }
}

/// A rectangle of whole pixels as OpenGL sees it: (0, 0) is the **bottom** left one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Region {
    /// The leftmost column.
    pub x: i32,
    /// The lowest row.
    pub y: i32,
    /// How many columns.
    pub width: i32,
    /// How many rows.
    pub height: i32,
}

impl Region {
    pub(crate) const EMPTY: Region = Region { x: 0, y: 0, width: 0, height: 0 };

    /// A square of `side` pixels around a click, cut to a framebuffer of size `frame`.
    /// It is empty if the click is outside the frame.
    pub fn click(at: Pixel, side: u32, frame: [u32; 2]) -> Region {
        if side == 0 || Region::drag(at, at, frame).is_empty() {
            return Region::EMPTY;
        }
        let (before, after) = (((side - 1) / 2) as i32, (side / 2) as i32);
        let first = Pixel { x: at.x - before, y: at.y - before };
        let last = Pixel { x: at.x.saturating_add(after), y: at.y.saturating_add(after) };
        Region::drag(first, last, frame)
    }

    /// The rectangle that includes both corners, cut to a framebuffer of size `frame`.
    pub fn drag(from: Pixel, to: Pixel, frame: [u32; 2]) -> Region {
        let [columns, rows] = frame.map(|side| i32::try_from(side).unwrap_or(i32::MAX));
        let (left, right) = (from.x.min(to.x).max(0), from.x.max(to.x).min(columns - 1));
        let (top, bottom) = (from.y.min(to.y).max(0), from.y.max(to.y).min(rows - 1));
        if left > right || top > bottom {
            return Region::EMPTY;
        }
        // The y flip. Without the "- 1" the top row would land outside the frame.
        let y = rows - 1 - bottom;
        Region { x: left, y, width: right - left + 1, height: bottom - top + 1 }
    }

    /// Whether it has no pixels. A pick in an empty region hits nothing.
    pub fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    /// The middle, in window coordinates, where pixel 9 runs from 9.0 to 10.0.
    pub fn center(self) -> [f64; 2] {
        let middle = |start: i32, length: i32| f64::from(start) + f64::from(length) / 2.0;
        [middle(self.x, self.width), middle(self.y, self.height)]
    }

    /// x, y, width and height, as GL's calls take them.
    pub(crate) fn rectangle(self) -> [i32; 4] {
        [self.x, self.y, self.width, self.height]
    }

    /// One pixel of `viewport`, for a pass that is only to watch the drawing code.
    pub(crate) fn corner_of([x, y, ..]: [i32; 4]) -> Region {
        Region { x: x.max(0), y: y.max(0), width: 1, height: 1 }
    }

    /// The part that lies in `viewport`. Nothing is drawn outside it.
    pub(crate) fn inside(self, viewport: [i32; 4]) -> Region {
        let [vx, vy, vw, vh] = viewport;
        let (x, y) = (self.x.max(vx), self.y.max(vy));
        let right = self.x.saturating_add(self.width).min(vx.saturating_add(vw));
        let top = self.y.saturating_add(self.height).min(vy.saturating_add(vh));
        Region { x, y, width: right.saturating_sub(x), height: top.saturating_sub(y) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRAME: [u32; 2] = [100, 50];

    fn pixel(x: i32, y: i32) -> Pixel {
        Pixel { x, y }
    }

    fn region(x: i32, y: i32, width: i32, height: i32) -> Region {
        Region { x, y, width, height }
    }

    #[test]
    fn the_top_row_is_gls_last_and_the_bottom_row_its_first() {
        assert_eq!(Region::click(pixel(0, 0), 1, FRAME), region(0, 49, 1, 1));
        assert_eq!(Region::click(pixel(99, 49), 1, FRAME), region(99, 0, 1, 1));
    }

    #[test]
    fn a_click_is_centred_on_its_pixel_and_cut_to_the_frame() {
        assert_eq!(Region::click(pixel(10, 10), 3, FRAME).center(), [10.5, 39.5]);
        assert_eq!(Region::click(pixel(0, 0), 3, FRAME), region(0, 48, 2, 2));
        assert_eq!(Region::click(pixel(5, 5), u32::MAX, FRAME), region(0, 0, 100, 50));
    }

    #[test]
    fn a_click_just_outside_the_frame_has_no_region() {
        for at in [pixel(-1, 5), pixel(100, 5), pixel(5, 50), Pixel::at(5.0, -0.5)] {
            assert!(Region::click(at, 3, FRAME).is_empty(), "{at:?}");
        }
        assert!(Region::click(pixel(0, 0), 3, [0, 0]).is_empty());
    }

    #[test]
    fn a_drag_includes_both_corners_in_any_order() {
        assert_eq!(Region::drag(pixel(20, 5), pixel(10, 9), FRAME), region(10, 40, 11, 5));
        assert_eq!(Region::drag(pixel(7, 9), pixel(7, 5), FRAME), region(7, 40, 1, 5));
        let (low, high) = (pixel(i32::MIN, i32::MIN), pixel(i32::MAX, i32::MAX));
        assert_eq!(Region::drag(low, high, FRAME), region(0, 0, 100, 50));
    }
}
