//! Exercise 6: through the box.
//!
//! These boxes are sunk into the ground. A click low on one picks the ground behind its face.
//! Fix `nearest`.

use glpick::picking::read_records;
use glpick::{Gl, Hit, Pixel};
use harness::World;

/// The record whose block comes closest to the eye. Records are in the order of drawing.
fn nearest(records: &[Hit]) -> Option<&Hit> {
    let (mut best, rest) = records.split_first()?;
    for record in rest {
        if record.max_depth < best.min_depth {
            best = record;
        }
    }
    Some(best)
}

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    let mut buffer = [0; 64];
    let count = harness::within(gl, harness::around(gl, mouse), || world.select(gl, &mut buffer));
    let records = read_records(&buffer, count as usize).unwrap();
    world.named(&nearest(&records)?.names)
}

/// Opens the window, or runs the check. Nothing here needs fixing.
fn main() -> std::process::ExitCode {
    harness::ex06_nearest::run(pick, nearest)
}
