//! Exercise 6: through the box.
//!
//! These boxes are sunk into the ground. A click low on one picks the ground behind its face.
//! Mend `nearest`.
//!
//! See it:   `cargo run --example ex06_nearest`
//! Check it: `cargo run -- learn check ex06_nearest`
//! A hint:   `cargo run -- learn hint ex06_nearest`

mod stage;

use glpick::picking::read_records;
use glpick::{Gl, Hit, Pixel};
use stage::{Exercise, Pick, World};

/// The record whose block comes closest to the eye. Records are in the order of drawing.
fn nearest(records: &[Hit]) -> Option<&Hit> {
    let (mut best, rest) = records.split_first()?;
    for record in rest {
        if record.max_depth < best.min_depth {
            best = record;
        }
    }
    Some(best)
}

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    let mut buffer = [0; 64];
    let count = stage::within(gl, stage::around(gl, mouse), || world.select(gl, &mut buffer));
    let records = read_records(&buffer, count as usize).unwrap();
    world.named(&nearest(&records)?.names)
}

// The window and the check. Nothing below needs mending.

const EXERCISE: Exercise = Exercise {
    hint: "Click a box near its top, then near its foot.",
    world,
    pick: Pick::Select(pick),
};

fn main() -> std::process::ExitCode {
    EXERCISE.run()
}

fn world() -> World {
    let mut world = World::boxes();
    for block in &mut world.blocks {
        block.min[1] = -0.7;
    }
    world.blocks[0].min[1] = -0.01;
    world.tilt[0] = 38.0;
    world
}

#[test]
fn the_record_that_begins_nearest_wins() {
    EXERCISE.check(
        "A record spans a range of depths, from a box's front face to its back face.\n\
         The ground can lie inside that range. Which end of each range does the eye see?",
    );
    let long = [1, 100, 900, 7];
    let short = [1, 200, 300, 8];
    for words in [[long, short], [short, long]] {
        let records = read_records(words.as_flattened(), 2).unwrap();
        assert!(
            nearest(&records).is_some_and(|record| record.names == [7]),
            "\nA block from depth 100 to 900 did not beat one from 200 to 300.\n\n\
             The eye meets a block where it begins, however far back it goes.\n"
        );
    }
}
