//! The pixels to pick in: a rectangle, or what a lasso encloses.

use crate::error::Error;
use crate::picking::{Pixel, Region};
use std::ops::Range;

/// Pixels of any shape. Make one from a [`Region`], or with [`Area::lasso`].
#[derive(Debug, Clone)]
pub struct Area {
    /// The box around it. The plain passes run on this.
    pub(crate) region: Region,
    /// Its pixels, in strips one row high, from the lowest row up. `None` if it fills the box.
    pub(super) strips: Option<Vec<Region>>,
}

impl From<Region> for Area {
    fn from(region: Region) -> Area {
        Area { region, strips: None }
    }
}

impl Area {
    /// The most corners that a lasso may have.
    pub const MAX_CORNERS: usize = 4096;

    /// The pixels whose middle is on or inside a closed outline, in a framebuffer of size `frame`.
    ///
    /// The outline may be concave, and may cross itself. What it goes round twice is outside.
    ///
    /// # Errors
    /// [`Error::Corners`], for fewer than three or more than [`Area::MAX_CORNERS`].
    pub fn lasso(corners: &[Pixel], frame: [u32; 2]) -> Result<Area, Error> {
        if !(3..=Area::MAX_CORNERS).contains(&corners.len()) {
            return Err(Error::Corners { count: corners.len(), limit: Area::MAX_CORNERS });
        }
        let mut crossings = crossings(corners, frame);
        let mut spans = corners_and_level_edges(corners);
        spans.extend(straight_stroke(corners, &crossings));
        // Along a row, the first crossing leads in, the second out, the third in again.
        crossings.sort_by(|a, b| b.row.cmp(&a.row).then(a.x.total_cmp(&b.x)));
        let (pairs, _) = crossings.as_chunks::<2>();
        for [entry, exit] in pairs {
            let (from, to) = (entry.x.ceil(), exit.x.floor());
            if from <= to {
                spans.push(Span { row: entry.row, from: from as i32, to: to as i32 });
            }
        }
        let [top_left, bottom_right] = Pixel::bounds(corners);
        Ok(Area::of_spans(Region::drag(top_left, bottom_right, frame), spans, frame))
    }

    /// The pixels whose squared distance from `at` is `square` or less.
    pub(super) fn circle(at: Pixel, square: u32, frame: [u32; 2]) -> Area {
        let radius = square.isqrt();
        let mut spans = Vec::new();
        for down in -(radius as i32)..=radius as i32 {
            let half = (square - down.unsigned_abs().pow(2)).isqrt() as i32;
            spans.push(Span {
                row: at.y.saturating_add(down),
                from: at.x.saturating_sub(half),
                to: at.x.saturating_add(half),
            });
        }
        Area::of_spans(Region::click(at, 2 * radius + 1, frame), spans, frame)
    }

    fn of_spans(region: Region, spans: Vec<Span>, frame: [u32; 2]) -> Area {
        let mut strips = Vec::new();
        for Span { row, from, to } in spans {
            let strip = Region::drag(Pixel { x: from, y: row }, Pixel { x: to, y: row }, frame);
            if !strip.is_empty() {
                strips.push(strip);
            }
        }
        strips.sort_by_key(|strip| strip.y);
        Area { region, strips: Some(strips) }
    }

    #[cfg(feature = "app")]
    pub(crate) fn rectangle(&self) -> Option<Region> {
        self.strips.is_none().then_some(self.region)
    }

    /// Whether it has no pixels. A pick in it hits nothing.
    #[cfg(feature = "app")]
    pub(crate) fn is_empty(&self) -> bool {
        self.region.is_empty() || self.strips.as_ref().is_some_and(Vec::is_empty)
    }

    /// Where its pixels are among those that a colour pass reads in this viewport.
    pub(crate) fn ranges(&self, viewport: [i32; 4]) -> Vec<Range<usize>> {
        let read = self.region.inside(viewport);
        let strips = self.strips.as_deref().unwrap_or(std::slice::from_ref(&read));
        let strips = strips.iter().map(|strip| strip.inside(read.rectangle()));
        let range = |strip: Region| {
            let start = (strip.y - read.y) as usize * read.width as usize;
            let start = start + (strip.x - read.x) as usize;
            start..start + strip.width as usize * strip.height as usize
        };
        strips.filter(|strip| !strip.is_empty()).map(range).collect()
    }
}

/// Some pixels of one row, as the mouse counts rows. Both ends are included.
struct Span {
    row: i32,
    from: i32,
    to: i32,
}

/// Where an edge of the outline crosses the middle of a row.
struct Crossing {
    row: i32,
    x: f64,
}

/// Each corner with the next one, and the last with the first.
fn edges(corners: &[Pixel]) -> impl Iterator<Item = (Pixel, Pixel)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

fn crossings(corners: &[Pixel], frame: [u32; 2]) -> Vec<Crossing> {
    let rows = i32::try_from(frame[1]).unwrap_or(i32::MAX);
    let mut crossings = Vec::new();
    for (from, to) in edges(corners) {
        let [x0, y0, x1, y1] = [from.x, from.y, to.x, to.y].map(f64::from);
        // Each edge leaves out its last row, so that two that meet cross that row once.
        for row in from.y.min(to.y).max(0)..from.y.max(to.y).min(rows) {
            let x = x0 + (f64::from(row) - y0) * (x1 - x0) / (y1 - y0);
            crossings.push(Crossing { row, x });
        }
    }
    crossings
}

/// These cross no row, but they are on the outline.
fn corners_and_level_edges(corners: &[Pixel]) -> Vec<Span> {
    let span = |(from, to): (Pixel, Pixel)| {
        let is_level = from.y == to.y;
        Span { row: from.y, from: from.x, to: if is_level { to.x } else { from.x } }
    };
    edges(corners).map(span).collect()
}

/// An outline that lies on one line encloses nothing, so it takes the pixels that it runs through.
/// For any other outline this gives none.
fn straight_stroke(corners: &[Pixel], crossings: &[Crossing]) -> Vec<Span> {
    let start = corners[0];
    let offset = |corner: &Pixel| {
        [f64::from(corner.x) - f64::from(start.x), f64::from(corner.y) - f64::from(start.y)]
    };
    let Some([dx, dy]) = corners.iter().find(|&&corner| corner != start).map(offset) else {
        return Vec::new();
    };
    let is_straight = corners.iter().map(offset).all(|[x, y]| x * dy == y * dx);
    if !is_straight {
        return Vec::new();
    }
    // Within one row, the line goes this far to each side of its crossing.
    let half = (dx / dy).abs() / 2.0;
    let [top_left, bottom_right] = Pixel::bounds(corners);
    let column = |x: f64| (x.round() as i32).clamp(top_left.x, bottom_right.x);
    let span = |&Crossing { row, x }: &Crossing| Span {
        row,
        from: column(x - half),
        to: column(x + half),
    };
    crossings.iter().map(span).collect()
}

impl Pixel {
    /// The top left and the bottom right corner of the box around `pixels`.
    pub(crate) fn bounds(pixels: &[Pixel]) -> [Pixel; 2] {
        let mut top_left = pixels.first().copied().unwrap_or(Pixel { x: 0, y: 0 });
        let mut bottom_right = top_left;
        for &Pixel { x, y } in pixels {
            top_left = Pixel { x: top_left.x.min(x), y: top_left.y.min(y) };
            bottom_right = Pixel { x: bottom_right.x.max(x), y: bottom_right.y.max(y) };
        }
        [top_left, bottom_right]
    }
}
