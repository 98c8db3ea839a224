//! Checks that no two objects share a colour.

use crate::exercise::Exercise;
use crate::failure::{Checked, Failure, attempt};
use crate::pick::{Click, Pick};
use crate::world::World;
use std::collections::HashMap;
use std::process::ExitCode;

type Colors = fn(usize) -> Vec<[u8; 3]>;

const NEXT: &str = "A byte is never more than 255: one more than that is 0. Follow `next_color` \
    from [255, 0, 0], and from [255, 255, 0]. When a channel wraps round, the next one has to \
    count up, or the colours repeat.";

/// More than red and green can count, so that blue is needed.
const OBJECTS: usize = 70_000;

pub fn run(pick: Click, colors: Colors) -> ExitCode {
    let exercise = Exercise {
        hint: "Click a tile in the top row, then one in the bottom row.",
        world: || World::tiles(25, 15, 0.08),
        pick: Pick::Color(pick),
    };
    exercise.run(|| {
        exercise.pick_everywhere(NEXT)?;
        colors_all_differ(colors)
    })
}

fn colors_all_differ(colors: Colors) -> Checked {
    let did = format!("The check asked `colors` for the colours of {OBJECTS} objects.");
    let Some(saw) = first_clash(&attempt(&did, || colors(OBJECTS))?) else {
        return Ok(());
    };
    let expected = "Each object should have a colour of its own, and none should be black.".into();
    Err(Failure { did, saw, expected, cause: None, next: NEXT })
}

fn first_clash(colors: &[[u8; 3]]) -> Option<String> {
    let mut owners = HashMap::new();
    for (object, &color) in colors.iter().enumerate() {
        if color == [0; 3] {
            return Some(format!("Object {object} is black, like the background."));
        }
        if let Some(owner) = owners.insert(color, object) {
            return Some(format!("Objects {owner} and {object} are both {color:?}."));
        }
    }
    None
}
