//! Checks that a drag one pixel thin is still a region.

use crate::exercise::Exercise;
use crate::failure::{Checked, Failure, attempt};
use crate::pick::{Drag, Pick};
use crate::world::World;
use glpick::{Pixel, Region};
use std::process::ExitCode;

type MakeRegion = fn(Pixel, Pixel, i32) -> Region;

const NEXT: &str = "Work out what `region` returns for these two corners, and count the rows and \
    columns that the drag covers. Given a width or a height of 0, the pick matrix does nothing, \
    and so the whole view is the region.";

pub fn run(pick: Drag, region: MakeRegion) -> ExitCode {
    let exercise = Exercise {
        hint: "Drag a box over some tiles. Then click one, which is the thinnest drag of all.",
        world: || World::tiles(10, 6, 0.1),
        pick: Pick::Drag(pick),
    };
    exercise.run(|| {
        exercise.pick_everywhere(NEXT)?;
        region_is_exact(region)
    })
}

fn region_is_exact(region: MakeRegion) -> Checked {
    let did = "The check gave `region` a drag from (12, 5) to (10, 8), in a frame of 100 rows.";
    let got = attempt(did, || region(Pixel { x: 12, y: 5 }, Pixel { x: 10, y: 8 }, 100))?;
    let right = Region { x: 10, y: 91, width: 3, height: 4 };
    if got == right {
        return Ok(());
    }
    Err(Failure {
        did: did.into(),
        saw: format!("It returned {got:?}."),
        expected: format!("It should return {right:?}."),
        cause: None,
        next: "A drag includes both corners. Count them in: here that makes columns 10, 11 and \
            12, and OpenGL's rows 91 to 94.",
    })
}
