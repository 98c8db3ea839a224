//! Corrects depths that wrapped round in the driver.
//!
//! Mesa scales a depth to 32 bits in single precision. At the far plane the product is 2³²,
//! which is stored as 0, and a hair before the near plane it is negative, which is stored as
//! nearly `u32::MAX`. Left alone, the furthest object could win a click.

use crate::error::Error;
use crate::gl::{self, Gl};
use crate::picking::{Depth, Hit};

/// How far past either plane rounding can carry a depth.
const MAX_ROUNDING: u32 = 1 << 16;

/// What `records` returns, with true depths. It runs a select pass each time it is called.
pub(crate) fn corrected(
    gl: &Gl,
    mut records: impl FnMut() -> Result<Vec<Hit>, Error>,
) -> Result<Vec<Hit>, Error> {
    let mut hits = records()?;
    let mut ambiguous = Vec::new();
    for (index, hit) in hits.iter_mut().enumerate() {
        let (min, max) = (hit.min_depth.0, hit.max_depth.0);
        let at_a_plane = |depth: u32| !(MAX_ROUNDING..=u32::MAX - MAX_ROUNDING).contains(&depth);
        match (at_a_plane(min), at_a_plane(max)) {
            (true, true) => ambiguous.push(index),
            (true, false) if min > max => hit.min_depth = Depth(0),
            (false, true) if min > max => hit.max_depth = Depth(u32::MAX),
            _ => {}
        }
    }
    if ambiguous.is_empty() {
        return Ok(hits);
    }

    // Both depths are at a plane, but which? Ask again with the depth range squeezed into
    // its middle half, where nothing wraps.
    let squeezed = gl.unwatched(|| {
        let range = gl.floats(gl::DEPTH_RANGE).map(f64::from);
        gl.DepthRange(0.25 + range[0] / 2.0, 0.25 + range[1] / 2.0);
        let squeezed = records();
        gl.DepthRange(range[0], range[1]);
        squeezed
    })?;
    let stretch = |depth: Depth| Depth(depth.0.saturating_sub(1 << 30).saturating_mul(2));
    for index in ambiguous {
        if let Some(again) = squeezed.get(index) {
            hits[index].min_depth = stretch(again.min_depth);
            hits[index].max_depth = stretch(again.max_depth);
        }
    }
    Ok(hits)
}
