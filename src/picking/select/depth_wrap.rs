//! Corrects depths that wrapped round in the driver. Nearly every record is left as it is.
//!
//! Mesa scales a depth to 32 bits in single precision. At the far plane the product is 2³²,
//! which is stored as 0. Just before the near plane it is negative, which is stored as nearly
//! `u32::MAX`. Left alone, the furthest object could win a click.

use super::records::collect_records;
use crate::error::Error;
use crate::gl::{self, Gl};
use crate::picking::hit::{Depth, Hit};

/// How far past either plane rounding can carry a depth.
const MAX_ROUNDING: u32 = 1 << 16;
/// The depth 0.25.
const QUARTER: u32 = 1 << 30;

/// Gives `records` their true depths. `pass` is the select pass that they came from.
pub(crate) fn correct(
    gl: &Gl,
    records: &mut [Hit],
    pass: impl FnMut(&mut [u32]) -> Result<usize, Error>,
) -> Result<(), Error> {
    for record in records.iter_mut() {
        if record.min_depth > record.max_depth && !is_ambiguous(record) {
            if is_at_a_plane(record.max_depth) {
                record.max_depth = Depth(u32::MAX);
            } else if is_at_a_plane(record.min_depth) {
                record.min_depth = Depth(0);
            }
        }
    }
    if !records.iter().any(is_ambiguous) {
        return Ok(());
    }

    // Ask again with the depth range squeezed into its middle half, where nothing wraps.
    let squeezed = gl.unwatched(|| {
        let [near, far, ..] = gl.floats(gl::DEPTH_RANGE).map(f64::from);
        gl.DepthRange(0.25 + near / 2.0, 0.25 + far / 2.0);
        let squeezed = collect_records(pass);
        gl.DepthRange(near, far);
        squeezed
    })?;
    let stretch = |depth: Depth| Depth(depth.0.saturating_sub(QUARTER).saturating_mul(2));
    for (record, again) in records.iter_mut().zip(squeezed) {
        if is_ambiguous(record) {
            record.min_depth = stretch(again.min_depth);
            record.max_depth = stretch(again.max_depth);
        }
    }
    Ok(())
}

/// Both depths are at a plane, and nothing tells which.
fn is_ambiguous(record: &Hit) -> bool {
    is_at_a_plane(record.min_depth) && is_at_a_plane(record.max_depth)
}

fn is_at_a_plane(depth: Depth) -> bool {
    depth.0 < MAX_ROUNDING || depth.0 > u32::MAX - MAX_ROUNDING
}
