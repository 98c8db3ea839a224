//! Exercise 20: markers with nothing behind them.
//!
//! This drag picks by feedback mode, through the pick matrix. Every drag picks all 60 tiles.
//! Mend `hits`.
//!
//! See it:   `cargo run --example ex20_markers`
//! Check it: `cargo run -- learn check ex20_markers`
//! A hint:   `cargo run -- learn hint ex20_markers`

mod stage;

use glpick::{Gl, Pixel, gl};
use stage::{Exercise, Pick, World};

const GL_3D: u32 = 0x0601;

/// The marker of each tile that reaches into the view volume, once.
fn hits(mut floats: &[f32]) -> Vec<usize> {
    let mut hits = Vec::new();
    while let [token, value, rest @ ..] = floats {
        if *token as u32 == gl::PASS_THROUGH_TOKEN {
            hits.push(*value as usize);
            floats = rest;
        } else {
            // Only polygons are drawn, so `value` counts vertices.
            floats = &rest[3 * *value as usize..];
        }
    }
    hits
}

fn feedback(gl: &Gl, world: &World) -> Vec<f32> {
    let mut floats = vec![0.0; 200 * world.blocks.len()];
    // SAFETY: the buffer stays put until feedback mode ends.
    unsafe { gl.FeedbackBuffer(floats.len() as i32, GL_3D, floats.as_mut_ptr()) };
    gl.RenderMode(gl::FEEDBACK);
    for (index, block) in world.blocks.iter().enumerate() {
        gl.PassThrough(index as f32);
        block.draw(gl);
    }
    floats.truncate(gl.RenderMode(gl::RENDER) as usize);
    // SAFETY: GL would hold on to the buffer, so give it none in its place.
    unsafe { gl.FeedbackBuffer(0, GL_3D, std::ptr::null_mut()) };
    floats
}

fn pick(gl: &Gl, world: &World, from: Pixel, to: Pixel) -> Vec<usize> {
    let region = stage::between(gl, from, to);
    hits(&stage::within(gl, region, || stage::flat(gl, || feedback(gl, world))))
}

// The window and the check. Nothing below needs mending.

const EXERCISE: Exercise = Exercise {
    hint: "Drag a box over a few tiles.",
    world: || World::tiles(10, 6, 0.1),
    pick: Pick::Drag(pick),
};

fn main() -> std::process::ExitCode {
    EXERCISE.run()
}

#[test]
fn a_marker_counts_once_if_a_polygon_follows_it() {
    EXERCISE.check(
        "Clipping takes polygons out of the buffer, and never a marker. A tile that is left may\n\
         be one polygon or several.",
    );
    let marker = |name| vec![1792.0, name];
    let quad = [vec![1795.0, 4.0], vec![1792.0; 12]].concat();
    let found = hits(&[marker(5.0), marker(6.0), quad.clone(), marker(7.0), quad].concat());
    assert!(
        found == [6, 7],
        "\nMarkers 6 and 7 each had a polygon of 4 vertices at x = 1792, and gave {found:?}.\n\n\
         A coordinate can have a token's value. Only walking the buffer tells them apart.\n"
    );
}
