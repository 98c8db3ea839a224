//! Checks that every row is read where GL put it.

use crate::color_ids::{color_pass, id_of, read_pixel};
use crate::exercise::{Exercise, MIDDLE};
use crate::failure::{Checked, Failure, attempt};
use crate::pick::{Drag, Pick};
use crate::regions::between;
use crate::world::World;
use glpick::{Gl, Pixel, Region};
use std::process::ExitCode;

type ReadIds = fn(&Gl, Region) -> Vec<u32>;

const NEXT: &str = "Take a row of 5 RGB pixels, which is 15 bytes long. At which byte does GL \
    begin the next row, and at which does `read_ids` look for it? Make the two agree.";

pub fn run(pick: Drag, read_ids: ReadIds) -> ExitCode {
    let exercise = Exercise {
        hint: "Drag inside the red box a few times, with different widths.",
        world: World::boxes,
        pick: Pick::ColorDrag(pick),
    };
    exercise.run(|| {
        exercise.pick_everywhere(NEXT)?;
        exercise.in_new_context(|gl, _| {
            paint_an_id_in_each_row(gl);
            (1..=5).try_for_each(|width| three_rows_are_read(gl, read_ids, width))
        })
    })
}

fn paint_an_id_in_each_row(gl: &Gl) {
    let thin_tiles = World::tiles(1, 352, 0.0);
    thin_tiles.set_up(gl);
    color_pass(gl, MIDDLE, || thin_tiles.draw_ids(gl));
}

fn three_rows_are_read(gl: &Gl, read_ids: ReadIds, width: i32) -> Checked {
    let (left, top, bottom) = (MIDDLE.x, MIDDLE.y - 3, MIDDLE.y - 1);
    let mut right = Vec::new();
    for y in (top..=bottom).rev() {
        let id = id_of(read_pixel(gl, Pixel { x: left, y }));
        right.extend(vec![id; width as usize]);
    }
    let region = between(gl, Pixel { x: left, y: top }, Pixel { x: left + width - 1, y: bottom });

    let did = format!("The check gave `read_ids` a region of {width}×3, with one ID in each row.");
    let read = attempt(&did, || read_ids(gl, region))?;
    if read == right {
        return Ok(());
    }
    Err(Failure {
        did,
        saw: format!("It returned {read:?}."),
        expected: format!("The region holds {right:?}."),
        cause: None,
        next: NEXT,
    })
}
