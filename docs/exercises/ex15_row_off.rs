//! Exercise 15: one row off.
//!
//! These tiles are about one pixel high, and a click picks the one above it.
//! Mend `read_pixel`.
//!
//! See it:   `cargo run --example ex15_row_off`
//! Check it: `cargo run -- learn check ex15_row_off`
//! A hint:   `cargo run -- learn hint ex15_row_off`

mod stage;

use glpick::{Gl, Pixel, gl};
use stage::{Exercise, Pick, World};

/// The colour under the mouse.
fn read_pixel(gl: &Gl, mouse: Pixel) -> [u8; 3] {
    let viewport = gl.viewport();
    let (x, y) = (mouse.x, viewport[3] - mouse.y);
    let mut pixel = [0u8; 4];
    // SAFETY: one RGBA pixel is four bytes.
    unsafe { gl.ReadPixels(x, y, 1, 1, gl::RGBA, gl::UNSIGNED_BYTE, pixel.as_mut_ptr().cast()) };
    [pixel[0], pixel[1], pixel[2]]
}

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    stage::block_of(stage::flat(gl, || {
        stage::clear_to_black(gl);
        world.draw_ids(gl);
        read_pixel(gl, mouse)
    }))
}

// The window and the check. Nothing below needs mending.

const EXERCISE: Exercise = Exercise {
    hint: "Each row of this panel is a tile, counted from the top. Click a few.",
    world: || World::tiles(1, 352, 0.0),
    pick: Pick::Color(pick),
};

fn main() -> std::process::ExitCode {
    EXERCISE.run()
}

#[test]
fn the_pixel_read_is_the_pixel_clicked() {
    EXERCISE.check(
        "A frame of 180 rows numbers them from 0 to 179, from the top for the mouse and from\n\
         the bottom for OpenGL. Which row does the code read for the mouse's row 0?",
    );
}
