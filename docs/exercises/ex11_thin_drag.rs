//! Exercise 11: a thin drag picks everything.
//!
//! A drag that is exactly level or upright picks every tile, and so does a plain click.
//! Mend `region`.
//!
//! See it:   `cargo run --example ex11_thin_drag`
//! Check it: `cargo run -- learn check ex11_thin_drag`
//! A hint:   `cargo run -- learn hint ex11_thin_drag`

mod stage;

use glpick::{Gl, Pixel, Region};
use stage::{Exercise, Pick, World};

/// The pixels of a drag, with both of its corners, as OpenGL counts them.
fn region(from: Pixel, to: Pixel, rows: i32) -> Region {
    let (left, right) = (from.x.min(to.x), from.x.max(to.x));
    let (top, bottom) = (from.y.min(to.y), from.y.max(to.y));
    Region { x: left, y: rows - 1 - bottom, width: right - left, height: bottom - top }
}

fn pick(gl: &Gl, world: &World, from: Pixel, to: Pixel) -> Vec<usize> {
    let region = region(from, to, gl.viewport()[3]);
    world.all(&stage::within(gl, region, || world.hits(gl)))
}

// The window and the check. Nothing below needs mending.

const EXERCISE: Exercise = Exercise {
    hint: "Drag a box over some tiles. Then click one, which is the thinnest drag of all.",
    world: || World::tiles(10, 6, 0.1),
    pick: Pick::Drag(pick),
};

fn main() -> std::process::ExitCode {
    EXERCISE.run()
}

#[test]
fn a_drag_one_pixel_thin_is_still_a_region() {
    EXERCISE.check(
        "Given a width or a height of 0, gluPickMatrix does nothing, and so the whole view is\n\
         the region. How many rows does a drag along one row cover?",
    );
    let got = region(Pixel { x: 12, y: 5 }, Pixel { x: 10, y: 8 }, 100);
    assert!(
        got == Region { x: 10, y: 91, width: 3, height: 4 },
        "\nIn a frame of 100 rows, a drag from (12, 5) to (10, 8) became\n{got:?}.\n\n\
         It includes both corners: columns 10, 11 and 12, and OpenGL's rows 91 to 94.\n"
    );
}
