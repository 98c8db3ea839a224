//! Checks that every row is read where gl put it.

use crate::{Drag, Exercise, Pick, World};
use glpick::{Gl, Pixel, Region};
use std::process::ExitCode;

pub fn run(pick: Drag, read_ids: fn(&Gl, Region) -> Vec<u32>) -> ExitCode {
    let exercise = Exercise {
        hint: "Drag inside the red box a few times, with different widths.",
        world: World::boxes,
        pick: Pick::ColorDrag(pick),
    };
    exercise.run(|| {
    const LESSON: &str = "A row of 5 RGB pixels is 15 bytes long. At which byte does GL begin the\n\
                          next row, and at which does the code look for it?";
    exercise.check(LESSON);

    // Each row of this picture has an ID of its own.
    let (context, _) = exercise.open();
    let gl = context.gl();
    let rows = World::tiles(1, 352, 0.0);
    rows.set_up(gl);
    crate::color_pass(gl, Pixel { x: 0, y: 0 }, || rows.draw_ids(gl));
    for width in 1..=5 {
        let row =
            |y| vec![crate::id_of(crate::read_pixel(gl, Pixel { x: 160, y })); width as usize];
        let right = [row(89), row(88), row(87)].concat();
        let read = read_ids(gl, Region { x: 160, y: 90, width, height: 3 });
        assert!(
            read == right,
            "\nA region of {width}x3 was read as {read:?},\nand holds {right:?}.\n\n{LESSON}\n"
        );
    }
})
}
