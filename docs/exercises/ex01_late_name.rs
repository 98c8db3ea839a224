//! Exercise 1: the wrong box.
//!
//! A click on a box picks another one, and the ground cannot be picked at all.
//! Mend `draw_named`.
//!
//! See it:   `cargo run --example ex01_late_name`
//! Check it: `cargo run -- learn check ex01_late_name`
//! A hint:   `cargo run -- learn hint ex01_late_name`

mod stage;

use glpick::{Gl, Method, Pixel};
use stage::{Exercise, Pick, World};

/// Draws each block so that its hit record holds its own name, and no other.
fn draw_named(gl: &Gl, world: &World) {
    gl.InitNames();
    gl.PushName(0);
    for block in &world.blocks {
        block.draw(gl);
        gl.LoadName(block.names[0]);
    }
    gl.PopName();
}

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    let hits =
        glpick::pick(gl, Method::Select, stage::around(gl, mouse), |_| draw_named(gl, world));
    world.nearest(&hits.unwrap())
}

// The window and the check. Nothing below needs mending.

const EXERCISE: Exercise = Exercise {
    hint: "Click each box, and the ground. What the code picks turns yellow.",
    world,
    pick: Pick::Select(pick),
};

fn main() -> std::process::ExitCode {
    EXERCISE.run()
}

/// A name is any number that you like.
fn world() -> World {
    let mut world = World::boxes();
    for (block, name) in world.blocks.iter_mut().zip([70, 31, 12, 55, 94]) {
        block.names = vec![name];
    }
    world
}

#[test]
fn each_block_is_hit_under_its_own_name() {
    EXERCISE.check(
        "A record holds the names that were on the stack while its triangles were drawn.\n\
         Which names are there when the red box is drawn? It should be its own, alone.",
    );
}
