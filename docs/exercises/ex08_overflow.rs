//! Exercise 8: too much is nothing.
//!
//! A drag over a few tiles picks them, but a drag over many picks nothing.
//! Mend `hits`.
//!
//! See it:   `cargo run --example ex08_overflow`
//! Check it: `cargo run -- learn check ex08_overflow`
//! A hint:   `cargo run -- learn hint ex08_overflow`

mod stage;

use glpick::{Gl, Hits, Pixel};
use stage::{Exercise, Pick, World};

/// Every hit of a scene whose size we are not told.
///
/// `pass` draws it in select mode into a buffer, and returns what `glRenderMode` does.
fn hits(pass: &dyn Fn(&mut [u32]) -> i32) -> Hits {
    let mut buffer = vec![0; 64];
    let count = pass(buffer.as_mut_slice());
    if count <= 0 {
        return Hits::default();
    }
    stage::read_hits(&buffer, count)
}

fn pick(gl: &Gl, world: &World, from: Pixel, to: Pixel) -> Vec<usize> {
    let region = stage::between(gl, from, to);
    world.all(&stage::within(gl, region, || hits(&|buffer| world.select(gl, buffer))))
}

// The window and the check. Nothing below needs mending.

const EXERCISE: Exercise = Exercise {
    hint: "Drag over four tiles, then over forty.",
    world: || World::tiles(15, 9, 0.15),
    pick: Pick::Drag(pick),
};

fn main() -> std::process::ExitCode {
    EXERCISE.run()
}

#[test]
fn an_overflow_is_not_a_miss() {
    use std::cell::Cell;
    use std::panic::{self, AssertUnwindSafe};
    const LESSON: &str = "glRenderMode returns 0 when nothing was hit, and -1 when the records\n\
                          did not fit. Only one of those is worth another try.";
    {
        let (context, world) = EXERCISE.open();
        let passes = Cell::new(0);
        hits(&|_| {
            assert!(passes.replace(1) == 0, "\nA miss was drawn a second time.\n\n{LESSON}\n");
            0
        });

        // This scene needs 200,000 words, and more than the first three buffers have.
        passes.set(0);
        let pass = |buffer: &mut [u32]| {
            passes.set(passes.get() + 1);
            assert!(passes.get() < 1000, "\nThe buffer grows too slowly, or not at all.\n");
            if passes.get() > 3 && buffer.len() >= 200_000 {
                world.select(context.gl(), &mut buffer[..1000])
            } else {
                -1
            }
        };
        let found = panic::catch_unwind(AssertUnwindSafe(|| hits(&pass).len())).unwrap_or(0);
        assert!(
            found == world.blocks.len(),
            "\nA scene that overflowed the buffer gave {found} of its {} hits.\n\n{LESSON}\n\
             No size is enough for every scene.\n",
            world.blocks.len()
        );
    }
    EXERCISE.check(LESSON);
}
