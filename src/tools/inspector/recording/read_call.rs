//! The arguments of a `glReadPixels`.

use crate::gl::watch::Call;
use crate::gl::{self, Gl};
use crate::picking::Region;

pub(super) struct ReadCall {
    pub region: Region,
    pub format: u32,
    data_type: u32,
}

impl ReadCall {
    pub fn of(call: &Call) -> ReadCall {
        let [x, y, width, height] = [0, 1, 2, 3].map(|index| call.number(index) as i32);
        ReadCall {
            region: Region { x, y, width, height },
            format: call.number(4) as u32,
            data_type: call.number(5) as u32,
        }
    }

    pub fn is_of_colors(&self) -> bool {
        matches!(self.format, gl::RED..=gl::LUMINANCE_ALPHA | ::gl::BGR | ::gl::BGRA)
    }

    /// The bytes that GL adds to each row of three-byte pixels, to reach `GL_PACK_ALIGNMENT`.
    pub fn padding(&self, gl: &Gl) -> i32 {
        if self.format != gl::RGB || self.data_type != gl::UNSIGNED_BYTE || self.region.height <= 1
        {
            return 0;
        }
        let alignment = gl.integer(gl::PACK_ALIGNMENT).max(1);
        let row_bytes = self.region.width.wrapping_mul(3);
        (alignment - row_bytes.rem_euclid(alignment)) % alignment
    }
}
