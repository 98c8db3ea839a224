//! Exercise 18: a 16-bit screen.
//!
//! With 5 bits of red, 6 of green and 5 of blue, a click picks a tile nearby, or nothing.
//! Mend `encode` and `decode`.
//!
//! See it:   `cargo run --example ex18_few_bits`
//! Check it: `cargo run -- learn check ex18_few_bits`
//! A hint:   `cargo run -- learn hint ex18_few_bits`

mod stage;

use glpick::context::Format;
use glpick::{Gl, Pixel};
use stage::{Exercise, Pick, World};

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
    let seen = stage::color_pass(gl, mouse, || {
        for (id, block) in (1..).zip(&world.blocks) {
            gl.Color3fv(&encode(id, bits));
            block.draw(gl);
        }
    });
    // Few desktops still grant such a framebuffer. On the others, this drops the extra bits.
    let seen = stage::narrowed(seen, bits);
    (decode(seen, bits) as usize).checked_sub(1)
}

// The window and the check. Nothing below needs mending.

const EXERCISE: Exercise = Exercise {
    hint: "Click along the top row of tiles.",
    world: || World {
        format: Format { bits: [5, 6, 5, 0], ..Format::default() },
        ..World::tiles(10, 6, 0.1)
    },
    pick: Pick::Color(pick),
};

fn main() -> std::process::ExitCode {
    EXERCISE.run()
}

#[test]
fn ids_survive_a_framebuffer_with_few_bits() {
    const LESSON: &str = "A channel of 5 bits has 32 levels, and GL has to store one of them:\n\
                          1/255 and 2/255 both end up as 0. Count in the levels that there are.";
    EXERCISE.check(LESSON);

    for bits in [[5, 6, 5], [5, 5, 5], [4, 4, 4], [3, 3, 2], [8, 8, 8]] {
        let colors = 1u32 << bits.iter().sum::<u32>();
        for id in (0..colors).step_by(colors as usize / 4096 + 1).chain([colors - 1]) {
            let pixel = stage::narrowed(encode(id, bits).map(|c| (c * 255.0).round() as u8), bits);
            let back = decode(pixel, bits);
            assert!(
                back == id,
                "\nWith bits {bits:?}, ID {id} reads back as {pixel:?}, and decodes to {back}.\n\n\
                 {LESSON}\n"
            );
        }
    }
}
