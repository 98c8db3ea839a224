//! Exercise 9: four words an object.
//!
//! The buffer is sized for every tile, yet a drag over all of them overflows it.
//! Mend `words_for`.
//!
//! See it:   `cargo run --example ex09_buffer_size`
//! Check it: `cargo run -- learn check ex09_buffer_size`
//! A hint:   `cargo run -- learn hint ex09_buffer_size`

mod stage;

use glpick::{Gl, Pixel};
use stage::{Exercise, Pick, World};

/// Exactly the words that `objects` hit records take, when each has `depth` names.
fn words_for(objects: usize, _depth: usize) -> usize {
    4 * objects
}

fn pick(gl: &Gl, world: &World, from: Pixel, to: Pixel) -> Vec<usize> {
    let mut buffer = vec![0; words_for(world.blocks.len(), world.blocks[0].names.len())];
    let count = stage::within(gl, stage::between(gl, from, to), || world.select(gl, &mut buffer));
    world.all(&stage::read_hits(&buffer, count))
}

// The window and the check. Nothing below needs mending.

const EXERCISE: Exercise = Exercise {
    hint: "Drag over half of the tiles, then over all of them.",
    world: || world(2),
    pick: Pick::Drag(pick),
};

fn main() -> std::process::ExitCode {
    EXERCISE.run()
}

/// Twenty tiles, each with its own name on top of the names of its groups.
fn world(depth: usize) -> World {
    let mut world = World::tiles(5, 4, 0.1);
    for block in &mut world.blocks {
        block.names.splice(..0, vec![2; depth - 1]);
    }
    world
}

#[test]
fn the_buffer_holds_a_record_for_every_object() {
    const LESSON: &str = "A record is as long as the name stack was deep, plus what comes before\n\
                          the names. Count the words in the record of a tile named [2, 7].";
    EXERCISE.check(LESSON);

    let (context, _) = EXERCISE.open();
    for (objects, depth) in [(20, 1), (20, 2), (7, 3), (12, 6)] {
        let mut world = world(depth);
        world.blocks.truncate(objects);
        let words = words_for(objects, depth);
        let fits = |words| world.select(context.gl(), &mut vec![0; words]) >= 0;
        let asked = format!("For {objects} objects with {depth} name(s) each, {words} words");
        assert!(fits(words), "\n{asked} overflow.\n\n{LESSON}\n");
        assert!(!fits(words - 1), "\n{asked} are more than GL writes.\n\n{LESSON}\n");
    }
}
