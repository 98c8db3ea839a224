//! Drivers that lose hits, or a clear.

use super::rules;
use crate::error::Error;
use crate::gl::guard::blank_view;
use crate::gl::{self, Gl, pixels};
use crate::picking::Region;
use crate::picking::select::pass::plain_pass;

const TRIANGLES: usize = 48;

/// Zink in Mesa 22.3 loses a scissored clear that comes after a flush, unless a read lies between.
pub(super) fn before_clear(gl: &Gl, region: Region) {
    if gl.string(gl::RENDERER).is_some_and(|renderer| renderer.starts_with("zink")) {
        pixels::colors(gl, [region.x, region.y, 1, 1]);
    }
}

/// Tries the driver at its first pick by selection. On a GPU, Mesa selects with a shader that
/// drops parts of a triangle which several planes clip.
pub(super) fn check(gl: &Gl) -> Result<(), Error> {
    let is_right = *gl.selects_rightly.get_or_init(|| gl.unwatched(|| known_hits(gl) == TRIANGLES));
    if is_right { Ok(()) } else { Err(rules::LOST_HITS) }
}

/// Selects large triangles that all lie across the view, and counts the records.
pub(super) fn known_hits(gl: &Gl) -> usize {
    let pixel = Region { x: 0, y: 0, width: 1, height: 1 };
    if !gl.answers() {
        return 0;
    } else if gl.attribute_room() < 2 || gl.has_shader() {
        // It cannot be tried now, and is trusted.
        return TRIANGLES;
    }
    let _saved = blank_view(gl, pixel.rectangle());
    let records = plain_pass(gl, pixel, &mut [0; 4 * TRIANGLES], |names| {
        for number in 0..TRIANGLES {
            let corner = |corner: usize| {
                let (y, x) = (0.7 * number as f32 + 2.1 * corner as f32).sin_cos();
                let radius = [2.5, 9.0, 40.0, 300.0, 2000.0][(number + number / 5 * corner) % 5];
                [radius * x, radius * y, 0.3 * radius * x]
            };
            names.with(1, |_| gl.draw_vertices(gl::TRIANGLES, &[0, 1, 2].map(corner)));
        }
    });
    gl.take_error();
    records.unwrap_or(0)
}
