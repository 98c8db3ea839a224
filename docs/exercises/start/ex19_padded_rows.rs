//! Exercise 19: a drag by colour.
//!
//! A click by colour works, but three drags in four also pick blocks that do not exist.
//! Fix `read_ids`.

use glpick::{Gl, Pixel, Region, gl};
use harness::World;
use std::collections::BTreeSet;

/// The ID at each pixel of a region, row by row from the bottom.
fn read_ids(gl: &Gl, Region { x, y, width, height }: Region) -> Vec<u32> {
    let pixels = (width * height) as usize;
    let mut bytes = vec![0u8; 4 * pixels];
    let memory = bytes.as_mut_ptr().cast();
    // SAFETY: GL writes no more than four bytes for each pixel.
    unsafe { gl.ReadPixels(x, y, width, height, gl::RGB, gl::UNSIGNED_BYTE, memory) };
    bytes.chunks(3).take(pixels).map(|rgb| harness::id_of([rgb[0], rgb[1], rgb[2]])).collect()
}

fn pick(gl: &Gl, world: &World, from: Pixel, to: Pixel) -> Vec<usize> {
    let ids = harness::flat(gl, || {
        harness::clear_to_black(gl);
        world.draw_ids(gl);
        read_ids(gl, harness::between(gl, from, to))
    });
    BTreeSet::from_iter(ids).into_iter().filter_map(|id| (id as usize).checked_sub(1)).collect()
}

/// Opens the window, or runs the check. Nothing here needs fixing.
fn main() -> std::process::ExitCode {
    harness::ex19_padded_rows::run(pick, read_ids)
}
