//! Exercise 10: a name too few.
//!
//! The boxes and the ground can be picked, but a click on the fence or the post panics.
//! Mend `block_named`.
//!
//! See it:   `cargo run --example ex10_short_names`
//! Check it: `cargo run -- learn check ex10_short_names`
//! A hint:   `cargo run -- learn hint ex10_short_names`

mod stage;

use glpick::{Gl, Pixel};
use stage::{Exercise, Pick, World};

const GROUND: u32 = 1;
const OBJECTS: u32 = 2;

/// The ground is `[GROUND]`, and is block 0. Box `i` is `[OBJECTS, i]`, and is block `1 + i`.
/// Any other names are scenery, which picks nothing.
#[allow(clippy::len_zero)]
fn block_named(names: &[u32]) -> Option<usize> {
    match names[0] {
        GROUND => Some(0),
        OBJECTS if names.len() > 0 => Some(1 + names[1] as usize),
        _ => None,
    }
}

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    let hits = stage::within(gl, stage::around(gl, mouse), || world.hits(gl));
    block_named(&hits.nearest()?.names)
}

// The window and the check. Nothing below needs mending.

const EXERCISE: Exercise = Exercise {
    hint: "Click a box, then the brown fence, then the grey post.",
    world,
    pick: Pick::Select(pick),
};

fn main() -> std::process::ExitCode {
    EXERCISE.run()
}

fn world() -> World {
    let mut world = World::boxes();
    for (index, block) in (0..).zip(&mut world.blocks) {
        block.names = if index == 0 { vec![GROUND] } else { vec![OBJECTS, index - 1] };
    }
    let fence =
        stage::Block::new("the fence", [-5.0, 0.0, -4.0], [5.0, 1.5, -3.8], [0.6, 0.4, 0.2]);
    let post = stage::Block::new("the post", [2.7, 0.0, 1.7], [3.4, 1.2, 2.4], [0.4, 0.4, 0.45]);
    for (block, names) in [(fence, vec![OBJECTS]), (post, vec![])] {
        world.blocks.push(stage::Block { names, is_scenery: true, ..block });
    }
    world
}

#[test]
fn a_record_with_too_few_names_picks_nothing() {
    EXERCISE.check(
        "A record holds whatever was on the stack: the fence was drawn under its group's name\n\
         alone, and the post under no name at all. How long must a list be to have a names[1]?",
    );
}
