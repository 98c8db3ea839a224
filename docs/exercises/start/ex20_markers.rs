//! Exercise 20: markers with nothing behind them.
//!
//! This drag picks by feedback mode, through the pick matrix. Every drag picks all 60 tiles.
//! Fix `hits`.

use glpick::{Gl, Pixel, gl};
use harness::World;

const GL_3D: u32 = 0x0601;

/// Each tile that reaches into the view volume, once, by its marker.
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
    // SAFETY: the buffer does not move while GL is in feedback mode.
    unsafe { gl.FeedbackBuffer(floats.len() as i32, GL_3D, floats.as_mut_ptr()) };
    gl.RenderMode(gl::FEEDBACK);
    for (index, block) in world.blocks.iter().enumerate() {
        gl.PassThrough(index as f32);
        block.draw(gl);
    }
    floats.truncate(gl.RenderMode(gl::RENDER) as usize);
    // SAFETY: GL would keep the address, so it gets null in its place.
    unsafe { gl.FeedbackBuffer(0, GL_3D, std::ptr::null_mut()) };
    floats
}

fn pick(gl: &Gl, world: &World, from: Pixel, to: Pixel) -> Vec<usize> {
    let region = harness::between(gl, from, to);
    hits(&harness::within(gl, region, || harness::flat(gl, || feedback(gl, world))))
}

/// Opens the window, or runs the check. Nothing here needs fixing.
fn main() -> std::process::ExitCode {
    harness::ex20_markers::run(pick, hits)
}
