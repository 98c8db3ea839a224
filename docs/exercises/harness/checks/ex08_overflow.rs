//! Checks that an overflow is not a miss.

use crate::{Drag, Exercise, Pick, World};
use glpick::Hits;
use std::process::ExitCode;

type Pass<'a> = &'a dyn Fn(&mut [u32]) -> i32;

pub fn run(pick: Drag, hits: fn(Pass) -> Hits) -> ExitCode {
    let exercise = Exercise {
        hint: "Drag over four tiles, then over forty.",
        world: || World::tiles(15, 9, 0.15),
        pick: Pick::Drag(pick),
    };
    exercise.run(|| {
    use std::cell::Cell;
    use std::panic::{self, AssertUnwindSafe};
    const LESSON: &str = "glRenderMode returns 0 when nothing was hit, and -1 when the records\n\
                          did not fit. Only one of those is worth another try.";
    {
        let (context, world) = exercise.open();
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
    exercise.check(LESSON);
})
}
