//! Checks that the record that begins nearest wins.

use crate::exercise::Exercise;
use crate::failure::{Checked, Failure, attempt};
use crate::pick::{Click, Pick};
use crate::world::World;
use glpick::Hit;
use glpick::picking::read_records;
use std::process::ExitCode;

type Nearest = fn(&[Hit]) -> Option<&Hit>;

const NEXT: &str = "A record spans a range of depths, from a box's front face to its back face, \
    and the ground can lie inside that range. Which end of each range does the eye see? Compare \
    those ends in `nearest`.";

pub fn run(pick: Click, nearest: Nearest) -> ExitCode {
    let exercise = Exercise {
        hint: "Click a box near its top, then near its foot.",
        world,
        pick: Pick::Select(pick),
    };
    exercise.run(|| {
        exercise.pick_everywhere(NEXT)?;
        long_block_wins(nearest)
    })
}

fn long_block_wins(nearest: Nearest) -> Checked {
    const LONG: u32 = 7;
    const SHORT: u32 = 8;
    let long = [1, 100, 900, LONG];
    let short = [1, 200, 300, SHORT];
    let did = "The check gave `nearest` a record with depths from 100 to 900, and one from 200 to \
        300, in both orders.";
    for words in [[long, short], [short, long]] {
        let records = read_records(words.as_flattened(), 2).expect("two whole records");
        let winner = attempt(did, || nearest(&records))?;
        if winner.is_none_or(|record| record.names != [LONG]) {
            return Err(Failure {
                did: did.into(),
                saw: "It did not always return the one from 100 to 900.".into(),
                expected: "It should, since that block begins nearer to the eye.".into(),
                cause: None,
                next: "The eye meets a block where it begins, however far back it goes. Compare \
                    only the depths at which the blocks begin.",
            });
        }
    }
    Ok(())
}

/// The boxes are sunk into a thin ground, and seen from higher up.
fn world() -> World {
    let mut world = World { pitch: 38.0, ..World::boxes() };
    let (ground, boxes) = world.blocks.split_first_mut().expect("the ground comes first");
    ground.min[1] = -0.01;
    for block in boxes {
        block.min[1] = -0.7;
    }
    world
}
