//! Checks that the region lies under the mouse.

use crate::{Click, Exercise, Pick, World};
use glpick::{Gl, Pixel, Region};
use std::process::ExitCode;

pub fn run(pick: Click, region: fn(&Gl, Pixel) -> Region) -> ExitCode {
    let exercise = Exercise {
        hint: "Click the top of the violet box, then the ground at the front.",
        world: World::boxes,
        pick: Pick::Select(pick),
    };
    exercise.run(|| {
        {
            let (context, _) = exercise.open();
            let rows = context.gl().viewport()[3];
            let row = region(context.gl(), Pixel { x: 9, y: 0 }).y + 1;
            assert!(
                row != rows,
                "\nA click on the top row is centred on row {row}, just outside the frame.\n\n\
             A frame of {rows} rows numbers them from 0 to {}.\n",
                rows - 1
            );
        }
        exercise.check(
            "The mouse counts rows from the top of the frame, and OpenGL from the bottom.\n\
         The mouse's row 0 is OpenGL's last row, however tall the frame is.",
        );
        let (context, _) = exercise.open();
        let got = region(context.gl(), Pixel { x: 9, y: 50 });
        assert!(
            got == Region { x: 8, y: 128, width: 3, height: 3 },
            "\nIn a frame of 180 rows, a click at (9, 50) became\n{got:?}.\n\n\
         The mouse's row 50 is OpenGL's row 129, and the region has a pixel on each side of it.\n"
        );
    })
}
