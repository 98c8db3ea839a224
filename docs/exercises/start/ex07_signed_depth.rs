//! Exercise 7: the far box wins.
//!
//! A click on the blue box picks what is behind it, though the least depth should win.
//! Fix `nearest`. Each click prints the depths that it compares in the terminal.

use glpick::{Gl, Pixel};
use harness::World;

/// The name in the nearest record. Here every record has one name, and so four words.
fn nearest(words: &[u32], count: usize) -> Option<u32> {
    let mut best = None;
    for record in words.chunks(4).take(count) {
        let (depth, name) = (record[1] as i32, record[3]);
        println!("name {name} at depth {depth}");
        if best.is_none_or(|(least, _)| depth < least) {
            best = Some((depth, name));
        }
    }
    best.map(|(_, name)| name)
}

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    let mut buffer = [0; 64];
    let count = harness::within(gl, harness::around(gl, mouse), || world.select(gl, &mut buffer));
    world.named(&[nearest(&buffer, count as usize)?])
}

/// Opens the window, or runs the check. Nothing here needs fixing.
fn main() -> std::process::ExitCode {
    harness::ex07_signed_depth::run(pick, nearest)
}
