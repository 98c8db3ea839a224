//! Exercise 2: upside down.
//!
//! A click high in the window picks what is low in it, and the other way round.
//! Mend `region`.
//!
//! See it:   `cargo run --example ex02_y_flip`
//! Check it: `cargo run -- learn check ex02_y_flip`
//! A hint:   `cargo run -- learn hint ex02_y_flip`

mod stage;

use glpick::{Gl, Pixel, Region};
use stage::{Exercise, Pick, World};

/// The 3×3 pixels with the mouse in the middle, as OpenGL counts them.
fn region(gl: &Gl, mouse: Pixel) -> Region {
    let [_, _, _width, _height] = gl.viewport();
    let (column, row) = (mouse.x, mouse.y);
    Region { x: column - 1, y: row - 1, width: 3, height: 3 }
}

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    world.nearest(&stage::within(gl, region(gl, mouse), || world.hits(gl)))
}

// The window and the check. Nothing below needs mending.

const EXERCISE: Exercise = Exercise {
    hint: "Click the top of the violet box, then the ground at the front.",
    world: World::boxes,
    pick: Pick::Select(pick),
};

fn main() -> std::process::ExitCode {
    EXERCISE.run()
}

#[test]
fn the_region_lies_under_the_mouse() {
    {
        let (context, _) = EXERCISE.open();
        let rows = context.gl().viewport()[3];
        let row = region(context.gl(), Pixel { x: 9, y: 0 }).y + 1;
        assert!(
            row != rows,
            "\nA click on the top row is centred on row {row}, just outside the frame.\n\n\
             A frame of {rows} rows numbers them from 0 to {}.\n",
            rows - 1
        );
    }
    EXERCISE.check(
        "The mouse counts rows from the top of the frame, and OpenGL from the bottom.\n\
         The mouse's row 0 is OpenGL's last row, however tall the frame is.",
    );
    let (context, _) = EXERCISE.open();
    let got = region(context.gl(), Pixel { x: 9, y: 50 });
    assert!(
        got == Region { x: 8, y: 128, width: 3, height: 3 },
        "\nIn a frame of 180 rows, a click at (9, 50) became\n{got:?}.\n\n\
         The mouse's row 50 is OpenGL's row 129, and the region has a pixel on each side of it.\n"
    );
}
