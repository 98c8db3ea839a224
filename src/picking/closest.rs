//! Points and lines, which are too thin to click on.

use super::checks::extra_pass;
use super::{Area, Hit, Method, Names, Pixel, Reach, pick_area};
use crate::error::Error;
use crate::gl::Gl;

/// A circle this large holds any frame.
const MAX_RADIUS: u32 = 1 << 15;

/// The named thing that comes closest to the pointer on the screen, within `radius` pixels.
/// Of those that come equally close, it is the nearest to the eye.
///
/// Name the points or the lines. Draw the faces with no name, and they hide what is behind them
/// under [`Reach::Visible`].
///
/// # Errors
/// As [`pick_area`].
pub fn closest(
    gl: &Gl,
    method: Method,
    reach: Reach,
    at: Pixel,
    radius: u32,
    frame: [u32; 2],
    mut draw: impl FnMut(&mut Names),
) -> Result<Option<Hit>, Error> {
    let mut within = |square: u32| {
        let hits = pick_area(gl, method, reach, &Area::circle(at, square, frame), &mut draw)?;
        Ok::<_, Error>(hits.into_iter().filter(|hit| !hit.names.is_empty()).collect::<Vec<_>>())
    };
    // A hit does not say where it is. So look for the smallest circle that has one, by halves.
    let mut low = 0;
    let mut high = radius.min(MAX_RADIUS).pow(2);
    let mut hits = within(high)?;
    while hits.len() > 1 && low < high {
        let middle = low.midpoint(high);
        let inner = extra_pass(gl, || within(middle))?;
        if inner.is_empty() {
            low = middle + 1;
        } else {
            high = middle;
            hits = inner;
        }
    }
    Ok(hits.into_iter().next())
}
