//! Checks that IDs survive a framebuffer with few bits.

use crate::color_ids::narrowed;
use crate::exercise::Exercise;
use crate::failure::{Checked, Failure, attempt};
use crate::pick::{Click, Pick};
use crate::world::World;
use glpick::context::Format;
use std::process::ExitCode;

type Encode = fn(u32, [u32; 3]) -> [f32; 3];
type Decode = fn([u8; 3], [u32; 3]) -> u32;

const NEXT: &str = "A channel of 5 bits has 32 levels, and GL has to store one of them: 1/255 and \
    2/255 both end up as 0. Make `encode` and `decode` count in the levels that `bits` allows, \
    and round to the nearest level.";

/// Bits of red, green and blue.
const FRAMEBUFFERS: [[u32; 3]; 5] = [[5, 6, 5], [5, 5, 5], [4, 4, 4], [3, 3, 2], [8, 8, 8]];
/// About how many IDs to try for each.
const SAMPLES: usize = 4096;

pub fn run(pick: Click, encode: Encode, decode: Decode) -> ExitCode {
    let exercise =
        Exercise { hint: "Click along the top row of tiles.", world, pick: Pick::Color(pick) };
    exercise.run(|| {
        exercise.pick_everywhere(NEXT)?;
        for bits in FRAMEBUFFERS {
            for id in ids_to_try(bits) {
                id_survives(id, bits, encode, decode)?;
            }
        }
        Ok(())
    })
}

/// IDs from all over the range that these bits can hold, with the last one.
fn ids_to_try([red, green, blue]: [u32; 3]) -> impl Iterator<Item = u32> {
    let colors = 1u32 << (red + green + blue);
    let step = colors as usize / SAMPLES + 1;
    (0..colors).step_by(step).chain([colors - 1])
}

fn id_survives(id: u32, bits: [u32; 3], encode: Encode, decode: Decode) -> Checked {
    let did = format!("The check sent ID {id} through `encode`, a framebuffer and `decode`.");
    let color = attempt(&did, || encode(id, bits))?;
    let pixel = narrowed(color.map(|channel| (channel * 255.0).round() as u8), bits);
    let decoded = attempt(&did, || decode(pixel, bits))?;
    if decoded == id {
        return Ok(());
    }
    Err(Failure {
        did,
        saw: format!("With bits {bits:?}, the pixel reads as {pixel:?}, and decodes to {decoded}."),
        expected: format!("It should decode to {id} again."),
        cause: None,
        next: NEXT,
    })
}

fn world() -> World {
    let format = Format { bits: [5, 6, 5, 0], ..Format::default() };
    World { format, ..World::tiles(10, 6, 0.1) }
}
