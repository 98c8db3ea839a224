//! Checks that depths compare over their whole range.

use crate::exercise::Exercise;
use crate::failure::{Checked, Failure, attempt};
use crate::pick::{Click, Pick};
use crate::world::World;
use std::process::ExitCode;

type Nearest = fn(&[u32], usize) -> Option<u32>;

const NEXT: &str = "A depth runs from 0 at the near plane to 4294967295 at the far one, so every \
    depth in the upper half has its top bit set. Look at what `nearest` makes of that bit.";

pub fn run(pick: Click, nearest: Nearest) -> ExitCode {
    let exercise = Exercise {
        hint: "Click the top of the blue box, and read the depths in the terminal.",
        world: World::boxes,
        pick: Pick::Select(pick),
    };
    exercise.run(|| {
        exercise.pick_everywhere(NEXT)?;
        last_bit_counts(nearest)
    })
}

fn last_bit_counts(nearest: Nearest) -> Checked {
    const FAR: u32 = 7;
    const NEAR: u32 = 8;
    let far = [1, 4_000_000_001, u32::MAX, FAR];
    let near = [1, 4_000_000_000, u32::MAX, NEAR];
    let did = "The check gave `nearest` two records whose depths differ by 1, in both orders.";
    for words in [[far, near], [near, far]] {
        if attempt(did, || nearest(words.as_flattened(), 2))? != Some(NEAR) {
            return Err(Failure {
                did: did.into(),
                saw: "A depth of 4000000000 did not beat one of 4000000001.".into(),
                expected: "The smaller depth should win, however close the other is.".into(),
                cause: None,
                next: "Compare all 32 bits. Far things differ only in the last few, and an f32 \
                    has only 24.",
            });
        }
    }
    Ok(())
}
