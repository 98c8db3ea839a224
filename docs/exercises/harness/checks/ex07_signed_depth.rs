//! Checks that depths compare over their whole range.

use crate::{Click, Exercise, Pick, World};
use std::process::ExitCode;

pub fn run(pick: Click, nearest: fn(&[u32], usize) -> Option<u32>) -> ExitCode {
    let exercise = Exercise {
        hint: "Click the top of the blue box, and read the depths in the terminal.",
        world: World::boxes,
        pick: Pick::Select(pick),
    };
    exercise.run(|| {
        exercise.check(
            "A depth runs from 0 at the near plane to 4294967295 at the far one, so every depth\n\
         in the far half has its top bit set. What does the comparison make of that bit?",
        );
        let far = [1, 4_000_000_001, u32::MAX, 7];
        let near = [1, 4_000_000_000, u32::MAX, 8];
        for words in [[far, near], [near, far]] {
            assert!(
                nearest(words.as_flattened(), 2) == Some(8),
                "\nA depth of 4000000000 did not beat one of 4000000001.\n\n\
             Keep all 32 bits: an f32 has only 24, and far things differ in the last few.\n"
            );
        }
    })
}
