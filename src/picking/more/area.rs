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
        let last_row = i32::try_from(frame[1]).unwrap_or(i32::MAX) - 1;
        let mut ends = Vec::new();
        let mut crossings = Vec::new();
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            // Corners and level edges cross no row, but are on the outline.
            ends.push((from, if from.y == to.y { to } else { from }));
            // Each edge leaves out its last row, so that two that meet cross that row once.
            for y in from.y.min(to.y).max(0)..from.y.max(to.y).min(last_row + 1) {
                crossings.push((y, crossing(from, to, y)));
            }
        }
        let step =
            |a: Pixel, b: Pixel| (f64::from(a.x) - f64::from(b.x), f64::from(a.y) - f64::from(b.y));
        let (dx, dy) = corners
            .iter()
            .map(|&it| step(it, corners[0]))
            .find(|&it| it != (0.0, 0.0))
            .unwrap_or_default();
        if corners.iter().map(|&it| step(it, corners[0])).all(|(x, y)| x * dy == y * dx) {
            // A straight stroke encloses nothing, so it takes the pixels that it runs through.
            let half = (dx / dy).abs() / 2.0;
            let [from, to] = Pixel::bounds(corners);
            let column = |x: f64| (x.round() as i32).clamp(from.x, to.x);
            let stroke = |&(y, x): &(i32, f64)| {
                (Pixel { x: column(x - half), y }, Pixel { x: column(x + half), y })
            };
            ends.extend(crossings.iter().map(stroke));
        }
        // Along a row, the first crossing leads in, the second out, the third in again.
        crossings.sort_by(|a, b| b.0.cmp(&a.0).then(a.1.total_cmp(&b.1)));
        for &[(y, left), (_, right)] in crossings.as_chunks::<2>().0 {
            if left.ceil() <= right.floor() {
                ends.push((
                    Pixel { x: left.ceil() as i32, y },
                    Pixel { x: right.floor() as i32, y },
                ));
            }
        }
        let [from, to] = Pixel::bounds(corners);
        Ok(Area::of_strips(Region::drag(from, to, frame), ends, frame))
    }

    /// The pixels whose squared distance from `at` is `square` or less.
    pub(super) fn circle(at: Pixel, square: u32, frame: [u32; 2]) -> Area {
        let radius = square.isqrt();
        let ends = (-(radius as i32)..=radius as i32).map(|down| {
            let half = (square - down.unsigned_abs().pow(2)).isqrt() as i32;
            let y = at.y.saturating_add(down);
            (Pixel { x: at.x.saturating_sub(half), y }, Pixel { x: at.x.saturating_add(half), y })
        });
        Area::of_strips(Region::click(at, 2 * radius + 1, frame), ends.collect(), frame)
    }

    fn of_strips(region: Region, ends: Vec<(Pixel, Pixel)>, frame: [u32; 2]) -> Area {
        let strips = ends.into_iter().map(|(from, to)| Region::drag(from, to, frame));
        let mut strips: Vec<_> = strips.filter(|strip| !strip.is_empty()).collect();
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

/// The x at which an edge crosses row `y`.
fn crossing(from: Pixel, to: Pixel, y: i32) -> f64 {
    let [x0, y0, x1, y1, y] = [from.x, from.y, to.x, to.y, y].map(f64::from);
    x0 + (y - y0) * (x1 - x0) / (y1 - y0)
}
