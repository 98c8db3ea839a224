//! Exercise 19: a drag by colour.
//!
//! A click by colour works, but three drags in four also pick blocks that do not exist.
//! Mend `read_ids`.
//!
//! See it:   `cargo run --example ex19_padded_rows`
//! Check it: `cargo run -- learn check ex19_padded_rows`
//! A hint:   `cargo run -- learn hint ex19_padded_rows`

mod stage;

use glpick::{Gl, Pixel, Region, gl};
use stage::{Exercise, Pick, World};
use std::collections::BTreeSet;

/// The ID at each pixel of a region, row by row from the bottom.
fn read_ids(gl: &Gl, Region { x, y, width, height }: Region) -> Vec<u32> {
    let pixels = (width * height) as usize;
    let mut bytes = vec![0u8; 4 * pixels];
    let memory = bytes.as_mut_ptr().cast();
    // SAFETY: GL writes no more than four bytes for each pixel.
    unsafe { gl.ReadPixels(x, y, width, height, gl::RGB, gl::UNSIGNED_BYTE, memory) };
    bytes.chunks(3).take(pixels).map(|rgb| stage::id_of([rgb[0], rgb[1], rgb[2]])).collect()
}

fn pick(gl: &Gl, world: &World, from: Pixel, to: Pixel) -> Vec<usize> {
    let ids = stage::flat(gl, || {
        stage::clear_to_black(gl);
        world.draw_ids(gl);
        read_ids(gl, stage::between(gl, from, to))
    });
    BTreeSet::from_iter(ids).into_iter().filter_map(|id| (id as usize).checked_sub(1)).collect()
}

// The window and the check. Nothing below needs mending.

const EXERCISE: Exercise = Exercise {
    hint: "Drag inside the red box a few times, with different widths.",
    world: World::boxes,
    pick: Pick::ColorDrag(pick),
};

fn main() -> std::process::ExitCode {
    EXERCISE.run()
}

#[test]
fn every_row_is_read_where_gl_put_it() {
    const LESSON: &str = "A row of 5 RGB pixels is 15 bytes long. At which byte does GL begin the\n\
                          next row, and at which does the code look for it?";
    EXERCISE.check(LESSON);

    // Each row of this picture has an ID of its own.
    let (context, _) = EXERCISE.open();
    let gl = context.gl();
    let rows = World::tiles(1, 352, 0.0);
    rows.set_up(gl);
    stage::color_pass(gl, Pixel { x: 0, y: 0 }, || rows.draw_ids(gl));
    for width in 1..=5 {
        let row =
            |y| vec![stage::id_of(stage::read_pixel(gl, Pixel { x: 160, y })); width as usize];
        let right = [row(89), row(88), row(87)].concat();
        let read = read_ids(gl, Region { x: 160, y: 90, width, height: 3 });
        assert!(
            read == right,
            "\nA region of {width}x3 was read as {read:?},\nand holds {right:?}.\n\n{LESSON}\n"
        );
    }
}
