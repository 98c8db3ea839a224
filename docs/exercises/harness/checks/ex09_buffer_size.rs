//! Checks that the buffer holds a record for every object.

use crate::{Drag, Exercise, Pick, World};
use std::process::ExitCode;

pub fn run(pick: Drag, words_for: fn(usize, usize) -> usize) -> ExitCode {
    let exercise = Exercise {
        hint: "Drag over half of the tiles, then over all of them.",
        world: || world(2),
        pick: Pick::Drag(pick),
    };
    exercise.run(|| {
    const LESSON: &str = "A record is as long as the name stack was deep, plus what comes before\n\
                          the names. Count the words in the record of a tile named [2, 7].";
    exercise.check(LESSON);

    let (context, _) = exercise.open();
    for (objects, depth) in [(20, 1), (20, 2), (7, 3), (12, 6)] {
        let mut world = world(depth);
        world.blocks.truncate(objects);
        let words = words_for(objects, depth);
        let fits = |words| world.select(context.gl(), &mut vec![0; words]) >= 0;
        let asked = format!("For {objects} objects with {depth} name(s) each, {words} words");
        assert!(fits(words), "\n{asked} overflow.\n\n{LESSON}\n");
        assert!(!fits(words - 1), "\n{asked} are more than GL writes.\n\n{LESSON}\n");
    }
})
}

/// Twenty tiles, each with its own name on top of the names of its groups.
fn world(depth: usize) -> World {
    let mut world = World::tiles(5, 4, 0.1);
    for block in &mut world.blocks {
        block.names.splice(..0, vec![2; depth - 1]);
    }
    world
}
