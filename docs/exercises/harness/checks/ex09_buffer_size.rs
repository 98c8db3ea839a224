//! Checks that the buffer holds a record for every object, and no more.

use crate::exercise::Exercise;
use crate::failure::{Checked, Failure, attempt};
use crate::pick::{Drag, Pick};
use crate::world::World;
use glpick::picking::select;
use std::cmp::Ordering;
use std::process::ExitCode;

type WordsFor = fn(usize, usize) -> usize;

const NEXT: &str = "Write out the record of a tile named [2, 7], and count its words. Then do the \
    same for three names, and put the rule into `words_for`.";

/// The name of the group that all the tiles are in.
const GROUP: u32 = 2;

pub fn run(pick: Drag, words_for: WordsFor) -> ExitCode {
    let exercise = Exercise {
        hint: "Drag over half of the tiles, then over all of them.",
        world,
        pick: Pick::Drag(pick),
    };
    exercise.run(|| {
        exercise.pick_everywhere(NEXT)?;
        for (objects, depth) in [(20, 1), (20, 2), (7, 3), (12, 6)] {
            size_is_exact(words_for, objects, depth)?;
        }
        Ok(())
    })
}

fn size_is_exact(words_for: WordsFor, objects: usize, depth: usize) -> Checked {
    let did = format!("The check called `words_for({objects}, {depth})`.");
    let words = attempt(&did, || words_for(objects, depth))?;
    let right = select::words_for(objects, depth);
    let saw = match words.cmp(&right) {
        Ordering::Equal => return Ok(()),
        Ordering::Less => format!("It returned {words} words, which are too few."),
        Ordering::Greater => format!("It returned {words} words, which are more than GL writes."),
    };
    let expected = format!("Those records take exactly {right} words.");
    Err(Failure { did, saw, expected, cause: None, next: NEXT })
}

/// Twenty tiles, each with its own name on top of its group's.
fn world() -> World {
    let mut world = World::tiles(5, 4, 0.1);
    for block in &mut world.blocks {
        block.names.insert(0, GROUP);
    }
    world
}
