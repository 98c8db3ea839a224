//! Exercise 7: the far box wins.
//!
//! A click on the blue box picks what is behind it, though the least depth should win.
//! Mend `nearest`. Each click prints the depths that it compares in the terminal.
//!
//! See it:   `cargo run --example ex07_signed_depth`
//! Check it: `cargo run -- learn check ex07_signed_depth`
//! A hint:   `cargo run -- learn hint ex07_signed_depth`

mod stage;

use glpick::{Gl, Pixel};
use stage::{Exercise, Pick, World};

/// The name in the nearest record. Here every record has one name, and so four words.
fn nearest(words: &[u32], count: usize) -> Option<u32> {
    let mut best = None;
    for record in words.chunks(4).take(count) {
        let (depth, name) = (record[1] as i32, record[3]);
        if !cfg!(test) {
            println!("name {name} at depth {depth}");
        }
        if best.is_none_or(|(least, _)| depth < least) {
            best = Some((depth, name));
        }
    }
    best.map(|(_, name)| name)
}

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    let mut buffer = [0; 64];
    let count = stage::within(gl, stage::around(gl, mouse), || world.select(gl, &mut buffer));
    world.named(&[nearest(&buffer, count as usize)?])
}

// The window and the check. Nothing below needs mending.

const EXERCISE: Exercise = Exercise {
    hint: "Click the top of the blue box, and read the depths in the terminal.",
    world: World::boxes,
    pick: Pick::Select(pick),
};

fn main() -> std::process::ExitCode {
    EXERCISE.run()
}

#[test]
fn depths_compare_over_their_whole_range() {
    EXERCISE.check(
        "A depth runs from 0 at the near plane to 4294967295 at the far one, so every depth\n\
         in the far half has its top bit set. What does the comparison make of that bit?",
    );
    let far = [1, 4_000_000_001, u32::MAX, 7];
    let near = [1, 4_000_000_000, u32::MAX, 8];
    for words in [[far, near], [near, far]] {
        assert!(
            nearest(words.as_flattened(), 2) == Some(8),
            "\nA depth of 4000000000 did not beat one of 4000000001.\n\n\
             Keep all 32 bits: an f32 has only 24, and far things differ in the last few.\n"
        );
    }
}
