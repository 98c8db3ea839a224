//! Checks that the record that begins nearest wins.

use crate::{Click, Exercise, Pick, World};
use glpick::Hit;
use glpick::picking::read_records;
use std::process::ExitCode;

pub fn run(pick: Click, nearest: fn(&[Hit]) -> Option<&Hit>) -> ExitCode {
    let exercise = Exercise {
        hint: "Click a box near its top, then near its foot.",
        world,
        pick: Pick::Select(pick),
    };
    exercise.run(|| {
        exercise.check(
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
    })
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
