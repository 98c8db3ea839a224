//! Exercise 18: a 16-bit screen.
//!
//! With 5 bits of red, 6 of green and 5 of blue, a click picks a tile nearby, or nothing.
//! Fix `encode` and `decode`.

use glpick::{Gl, Pixel};
use harness::World;

/// The colour of an ID, from 0 to 1, on a framebuffer with these bits of red, green and blue.
fn encode(id: u32, _bits: [u32; 3]) -> [f32; 3] {
    [id, id >> 8, id >> 16].map(|rest| (rest & 255) as f32 / 255.0)
}

/// The ID of a pixel. `glReadPixels` scales each channel to 0..=255, whatever bits it has.
fn decode([red, green, blue]: [u8; 3], _bits: [u32; 3]) -> u32 {
    u32::from(red) | u32::from(green) << 8 | u32::from(blue) << 16
}

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    // Some systems have only 5 bits of green.
    let [red, green, blue, _] = gl.color_bits();
    let bits = [red.min(5), green.min(6), blue.min(5)];
    let seen = harness::color_pass(gl, mouse, || {
        for (id, block) in (1..).zip(&world.blocks) {
            gl.Color3fv(&encode(id, bits));
            block.draw(gl);
        }
    });
    // Few desktops still grant such a framebuffer. On the others, this drops the extra bits.
    let seen = harness::narrowed(seen, bits);
    (decode(seen, bits) as usize).checked_sub(1)
}

/// Opens the window, or runs the check. Nothing here needs fixing.
fn main() -> std::process::ExitCode {
    harness::ex18_few_bits::run(pick, encode, decode)
}
