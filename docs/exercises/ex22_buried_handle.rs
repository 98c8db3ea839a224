//! Exercise 22: a buried handle.
//!
//! Two handles show through the blue box, but a click on them there picks the box.
//! Mend `draw_named`.
//!
//! See it:   `cargo run --example ex22_buried_handle`
//! Check it: `cargo run -- learn check ex22_buried_handle`
//! A hint:   `cargo run -- learn hint ex22_buried_handle`

mod stage;

use glpick::{Gl, Method, Names, Pixel, gl};
use stage::{Block, Exercise, Pick, World};

/// Draws so that a handle is nearer than any other block, and handles still hide each other.
fn draw_named(gl: &Gl, world: &World, names: &mut Names) {
    gl.PushAttrib(gl::ENABLE_BIT | gl::VIEWPORT_BIT);
    for block in &world.blocks {
        if block.is_handle {
            gl.Disable(gl::DEPTH_TEST);
        } else {
            gl.Enable(gl::DEPTH_TEST);
        }
        names.with(block.names[0], |_| block.draw(gl));
    }
    gl.PopAttrib();
}

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    let region = stage::around(gl, mouse);
    let hits = glpick::pick(gl, Method::Select, region, |names| draw_named(gl, world, names));
    world.nearest(&hits.unwrap())
}

// The window and the check. Nothing below needs mending.

const EXERCISE: Exercise = Exercise {
    hint: "Click the orange handle at one end, and then where it crosses the blue box.",
    world,
    pick: Pick::Select(pick),
};

fn main() -> std::process::ExitCode {
    EXERCISE.run()
}

fn world() -> World {
    let mut world = World::boxes();
    let green = Block::new("the green handle", [0.0, 0.1, 0.9], [0.8, 3.4, 1.2], [0.2, 0.9, 0.3]);
    let orange =
        Block::new("the orange handle", [-1.5, 0.5, 1.7], [2.3, 1.4, 2.0], [1.0, 0.5, 0.1]);
    for (name, block) in [(5, green), (6, orange)] {
        world.blocks.push(Block { names: vec![name], is_handle: true, ..block });
    }
    world
}

#[test]
fn a_handle_wins_from_inside_a_box() {
    EXERCISE.check(
        "Select mode ends before the depth test, so only the depths in the records count. Every\n\
         handle needs a smaller one than any box, and the nearer of two handles the smallest.",
    );
}
