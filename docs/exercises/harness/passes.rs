//! The parts of a pick. An exercise writes out one of them, and takes the rest from here.

use crate::world::World;
use glpick::picking::{pick_matrix, read_records, select};
use glpick::{Gl, Hits, Names, Pixel, Region, gl};
use std::panic::{self, AssertUnwindSafe};

/// The 3×3 pixels around a click.
pub fn around(gl: &Gl, mouse: Pixel) -> Region {
    Region::click(mouse, 3, frame(gl))
}

/// The pixels of a drag.
pub fn between(gl: &Gl, from: Pixel, to: Pixel) -> Region {
    Region::drag(from, to, frame(gl))
}

fn frame(gl: &Gl) -> [u32; 2] {
    let [_, _, width, height] = gl.viewport();
    [width as u32, height as u32]
}

/// Runs `pass` with the pick matrix of `region` in front of the projection.
pub fn within<T>(gl: &Gl, region: Region, pass: impl FnOnce() -> T) -> T {
    through(gl, pick_matrix(region, gl.viewport()), pass)
}

/// Runs `pass` with `matrix` in front of the projection.
pub fn through<T>(gl: &Gl, matrix: [f32; 16], pass: impl FnOnce() -> T) -> T {
    let projection = gl.projection();
    gl.MatrixMode(gl::PROJECTION);
    gl.LoadMatrixf(&matrix);
    gl.MultMatrixf(&projection);
    gl.MatrixMode(gl::MODELVIEW);
    let result = pass();
    gl.MatrixMode(gl::PROJECTION);
    gl.LoadMatrixf(&projection);
    gl.MatrixMode(gl::MODELVIEW);
    result
}

/// The first `count` records of a select buffer, nearest first.
pub fn read_hits(buffer: &[u32], count: i32) -> Hits {
    assert!(count >= 0, "glRenderMode returned {count}: {} words are too few", buffer.len());
    read_records(buffer, count as usize).expect("GL writes whole records").into()
}

/// The records of one select pass, sorted by their depths alone, as Tutorial 27 does.
pub fn records(gl: &Gl, region: Region, draw: impl FnOnce(&mut Names)) -> Hits {
    let mut buffer = [0; 256];
    let count = select::pass(gl, region, &mut buffer, draw).unwrap_or_else(|why| panic!("{why}"));
    read_hits(&buffer, count as i32)
}

/// Runs `draw` in select mode, and returns what `glRenderMode` does.
pub fn select(gl: &Gl, buffer: &mut [u32], draw: impl FnOnce()) -> i32 {
    let words = buffer.len();
    assert!((1..=1 << 26).contains(&words), "a select buffer of {words} words cannot be meant");
    // No hit depends on light or fog, and Mesa's softpipe can crash selecting with them on.
    flat(gl, || {
        // SAFETY: the buffer is borrowed until select mode has ended, even after a panic.
        unsafe { gl.SelectBuffer(words as i32, buffer.as_mut_ptr()) };
        gl.RenderMode(gl::SELECT);
        let outcome = panic::catch_unwind(AssertUnwindSafe(draw));
        let count = gl.RenderMode(gl::RENDER);
        // SAFETY: GL would hold on to the buffer, so give it none in its place.
        unsafe { gl.SelectBuffer(0, std::ptr::null_mut()) };
        outcome.map_or_else(|panic| panic::resume_unwind(panic), |()| count)
    })
}

impl World {
    /// Draws every block under its names in select mode, and returns what `glRenderMode` does.
    pub fn select(&self, gl: &Gl, buffer: &mut [u32]) -> i32 {
        select(gl, buffer, || {
            gl.InitNames();
            for block in &self.blocks {
                block.names.iter().for_each(|&name| gl.PushName(name));
                block.draw(gl);
                block.names.iter().for_each(|_| gl.PopName());
            }
        })
    }

    /// A select pass with a buffer that is large enough.
    pub fn hits(&self, gl: &Gl) -> Hits {
        let mut buffer = vec![0; self.blocks.iter().map(|block| 3 + block.names.len()).sum()];
        let count = self.select(gl, &mut buffer);
        read_hits(&buffer, count)
    }

    /// The block of the nearest hit.
    pub fn nearest(&self, hits: &Hits) -> Option<usize> {
        self.named(&hits.nearest()?.names)
    }

    /// The block of every hit.
    pub fn all(&self, hits: &Hits) -> Vec<usize> {
        hits.iter().filter_map(|hit| self.named(&hit.names)).collect()
    }

    /// Draws every block in the colour of its ID, which is its place in the list plus one.
    pub fn draw_ids(&self, gl: &Gl) {
        for (id, block) in (1..).zip(&self.blocks) {
            gl.Color3ubv(&color_of(id));
            block.draw(gl);
        }
    }
}

/// An ID as three bytes, the lowest in red.
pub fn color_of(id: u32) -> [u8; 3] {
    let [red, green, blue, _] = id.to_le_bytes();
    [red, green, blue]
}

/// The reverse of [`color_of`].
pub fn id_of([red, green, blue]: [u8; 3]) -> u32 {
    u32::from_le_bytes([red, green, blue, 0])
}

/// The block that [`World::draw_ids`] paints in this colour. Black is no block.
pub fn block_of(color: [u8; 3]) -> Option<usize> {
    (id_of(color) as usize).checked_sub(1)
}

/// Runs `pass`, and then puts back whatever state it has changed.
pub fn keeping_state<T>(gl: &Gl, pass: impl FnOnce() -> T) -> T {
    gl.PushAttrib(gl::ALL_ATTRIB_BITS);
    let result = pass();
    gl.PopAttrib();
    result
}

/// Runs `pass` with everything off that would change a colour in these worlds.
pub fn flat<T>(gl: &Gl, pass: impl FnOnce() -> T) -> T {
    keeping_state(gl, || {
        [gl::LIGHTING, gl::FOG, gl::DITHER].into_iter().for_each(|switch| gl.Disable(switch));
        pass()
    })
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
    [pixel[0], pixel[1], pixel[2]]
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
/// channel at its nearest level. One that came from such a framebuffer stays at its level.
pub fn narrowed(color: [u8; 3], bits: [u32; 3]) -> [u8; 3] {
    std::array::from_fn(|channel| {
        let top = ((1 << bits[channel]) - 1) as f32;
        let level = (f32::from(color[channel]) / 255.0 * top).round();
        (level / top * 255.0).round() as u8
    })
}
