//! Checks that no two objects share a color.

use crate::{Click, Exercise, Pick, World};
use std::process::ExitCode;

pub fn run(pick: Click, colors: fn(usize) -> Vec<[u8; 3]>) -> ExitCode {
    let exercise = Exercise {
        hint: "Click a tile in the top row, then one in the bottom row.",
        world: || World::tiles(25, 15, 0.08),
        pick: Pick::Color(pick),
    };
    exercise.run(|| {
    const LESSON: &str = "A byte is never more than 255: one more than that is 0. When a channel\n\
                          wraps round, the next one has to count up, or the colours repeat.";
    exercise.check(LESSON);

    let mut owners = std::collections::HashMap::new();
    for (object, color) in colors(70_000).into_iter().enumerate() {
        assert!(color != [0; 3], "\nObject {object} is black, like the background.\n\n{LESSON}\n");
        if let Some(owner) = owners.insert(color, object) {
            panic!("\nObjects {owner} and {object} are both {color:?}.\n\n{LESSON}\n");
        }
    }
})
}
