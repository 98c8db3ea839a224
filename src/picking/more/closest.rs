//! Points and lines, which are too thin to click on.

use super::area::Area;
use super::checks::around::around;
use super::pick::hits_in;
use super::reach::Reach;
use crate::error::Error;
use crate::gl::Gl;
use crate::picking::{Hit, Method, Names, Pixel, Region};

/// A circle this large holds any frame.
const MAX_RADIUS: u32 = 1 << 15;

/// The named thing that comes closest to the pointer on the screen, within `radius` pixels.
/// Of those that come equally close, it is the nearest to the eye.
///
/// Name the points or the lines. Draw the faces with no name, and they hide what is behind them,
/// unless the reach is [`Reach::All`].
///
/// # Errors
/// As [`pick_area`](super::pick::pick_area).
pub fn closest(
    gl: &Gl,
    method: Method,
    reach: Reach,
    at: Pixel,
    radius: u32,
    frame: [u32; 2],
    mut draw: impl FnMut(&mut Names),
) -> Result<Option<Hit>, Error> {
    // There is one answer, so it must be one that is visible.
    let reach = if reach == Reach::Native { Reach::Visible } else { reach };
    let radius = radius.min(MAX_RADIUS);
    let mut within =
        |square: u32| hits_in(gl, method, reach, &Area::circle(at, square, frame), &mut draw);
    let hits = around(gl, Region::click(at, 2 * radius + 1, frame), || {
        // A hit does not say where it is. So look for the smallest circle that has one, by halves.
        // `low` and `high` are squares of radii, since those are whole numbers.
        let mut low = 0;
        let mut high = radius.pow(2);
        let mut hits = within(high)?;
        while hits.len() > 1 && low < high {
            let middle = low.midpoint(high);
            let inner = gl.unwatched(|| within(middle))?;
            if inner.is_empty() {
                low = middle + 1;
            } else {
                high = middle;
                hits = inner;
            }
        }
        Ok(hits)
    });
    Ok(hits?.into_iter().next())
}
