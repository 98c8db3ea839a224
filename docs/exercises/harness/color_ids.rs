//! The parts of a pick by colour. An exercise writes out one, and takes the rest from here.

use crate::regions::between;
use crate::state::flat;
use crate::world::World;
use glpick::{Gl, Pixel, Region, gl};

/// An ID as three bytes, the lowest in red.
pub fn color_of(id: u32) -> [u8; 3] {
    let [red, green, blue, _] = id.to_le_bytes();
    [red, green, blue]
}

/// The reverse of [`color_of`].
pub fn id_of([red, green, blue]: [u8; 3]) -> u32 {
    u32::from_le_bytes([red, green, blue, 0])
}

impl World {
    /// Draws every block in the colour of its ID, which is its index plus one.
    pub fn draw_ids(&self, gl: &Gl) {
        for (id, block) in (1..).zip(&self.blocks) {
            gl.Color3ubv(&color_of(id));
            block.draw(gl);
        }
    }
}

/// The block that [`World::draw_ids`] paints in this colour. Black is no block.
pub fn block_of(color: [u8; 3]) -> Option<usize> {
    (id_of(color) as usize).checked_sub(1)
}

/// Makes every pixel black, and as far away as can be.
pub fn clear_to_black(gl: &Gl) {
    gl.ClearColor(0.0, 0.0, 0.0, 1.0);
    gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
}

/// The colour under the mouse.
pub fn read_pixel(gl: &Gl, mouse: Pixel) -> [u8; 3] {
    let Region { x, y, .. } = between(gl, mouse, mouse);
    let mut pixel = [0u8; 4];
    gl.PixelStorei(gl::PACK_SKIP_ROWS, 0);
    gl.PixelStorei(gl::PACK_SKIP_PIXELS, 0);
    // SAFETY: one RGBA pixel is four bytes, and GL skips none before it.
    unsafe { gl.ReadPixels(x, y, 1, 1, gl::RGBA, gl::UNSIGNED_BYTE, pixel.as_mut_ptr().cast()) };
    let [red, green, blue, _] = pixel;
    [red, green, blue]
}

/// A whole colour pass: the colour that `draw` leaves under the mouse, on black.
pub fn color_pass(gl: &Gl, mouse: Pixel, draw: impl FnOnce()) -> [u8; 3] {
    flat(gl, || {
        clear_to_black(gl);
        draw();
        read_pixel(gl, mouse)
    })
}

/// A colour as it reads back from a framebuffer with these bits of red, green and blue: each
/// channel at its nearest level. One that came from such a framebuffer stays as it is.
pub fn narrowed(color: [u8; 3], bits: [u32; 3]) -> [u8; 3] {
    std::array::from_fn(|channel| {
        let top_level = ((1 << bits[channel]) - 1) as f32;
        let level = (f32::from(color[channel]) / 255.0 * top_level).round();
        (level / top_level * 255.0).round() as u8
    })
}
