//! Checks that ids survive a framebuffer with few bits.

use crate::{Click, Exercise, Pick, World};
use glpick::context::Format;
use std::process::ExitCode;

pub fn run(
    pick: Click,
    encode: fn(u32, [u32; 3]) -> [f32; 3],
    decode: fn([u8; 3], [u32; 3]) -> u32,
) -> ExitCode {
    let exercise = Exercise {
        hint: "Click along the top row of tiles.",
        world: || World {
            format: Format { bits: [5, 6, 5, 0], ..Format::default() },
            ..World::tiles(10, 6, 0.1)
        },
        pick: Pick::Color(pick),
    };
    exercise.run(|| {
    const LESSON: &str = "A channel of 5 bits has 32 levels, and GL has to store one of them:\n\
                          1/255 and 2/255 both end up as 0. Count in the levels that there are.";
    exercise.check(LESSON);

    for bits in [[5, 6, 5], [5, 5, 5], [4, 4, 4], [3, 3, 2], [8, 8, 8]] {
        let colors = 1u32 << bits.iter().sum::<u32>();
        for id in (0..colors).step_by(colors as usize / 4096 + 1).chain([colors - 1]) {
            let pixel = crate::narrowed(encode(id, bits).map(|c| (c * 255.0).round() as u8), bits);
            let back = decode(pixel, bits);
            assert!(
                back == id,
                "\nWith bits {bits:?}, ID {id} reads back as {pixel:?}, and decodes to {back}.\n\n\
                 {LESSON}\n"
            );
        }
    }
})
}
