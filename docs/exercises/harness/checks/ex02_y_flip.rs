//! Checks that the region lies under the mouse.

use crate::exercise::Exercise;
use crate::failure::{Checked, Failure, attempt};
use crate::pick::{Click, Pick};
use crate::world::World;
use glpick::{Gl, Pixel, Region};
use std::process::ExitCode;

type MakeRegion = fn(&Gl, Pixel) -> Region;

const NEXT: &str = "The mouse counts rows from the top of the frame, and OpenGL from the bottom. \
    Make `region` turn the mouse's row 0 into OpenGL's last row, however tall the frame is.";

pub fn run(pick: Click, region: MakeRegion) -> ExitCode {
    let exercise = Exercise {
        hint: "Click the top of the violet box, then the ground at the front.",
        world: World::boxes,
        pick: Pick::Select(pick),
    };
    exercise.run(|| {
        exercise.in_new_context(|gl, _| top_row_is_flipped(gl, region))?;
        exercise.pick_everywhere(NEXT)?;
        exercise.in_new_context(|gl, _| region_is_exact(gl, region))
    })
}

/// Looks for the two usual mistakes, which the top row tells apart.
fn top_row_is_flipped(gl: &Gl, region: MakeRegion) -> Checked {
    let [_, _, _, rows] = gl.viewport();
    let did = format!("The check gave `region` a click on the top row of a frame of {rows} rows.");
    let middle_row = attempt(&did, || region(gl, Pixel { x: 9, y: 0 }).y + 1)?;
    let expected = format!("It should be centred on row {}.", rows - 1);
    if middle_row == 0 {
        return Err(Failure {
            did,
            saw: "Your region is centred on row 0, which to OpenGL is the bottom row.".into(),
            expected,
            cause: Some("The mouse counts rows from the top, and OpenGL from the bottom."),
            next: "Make `region` turn the mouse's row into OpenGL's, however tall the frame is.",
        });
    }
    if middle_row == rows {
        return Err(Failure {
            did,
            saw: format!("Your region is centred on row {rows}, just outside the frame."),
            expected,
            cause: Some("Rows are numbered from 0, so the last one is one less than the height."),
            next: "Subtract 1 when you flip the row.",
        });
    }
    Ok(())
}

fn region_is_exact(gl: &Gl, region: MakeRegion) -> Checked {
    let did = "The check gave `region` a click at (9, 50), in a frame of 180 rows.";
    let got = attempt(did, || region(gl, Pixel { x: 9, y: 50 }))?;
    let right = Region { x: 8, y: 128, width: 3, height: 3 };
    if got == right {
        return Ok(());
    }
    Err(Failure {
        did: did.into(),
        saw: format!("It returned {got:?}."),
        expected: format!("It should return {right:?}."),
        cause: None,
        next: "The mouse's row 50 is OpenGL's row 129. Give the region one pixel on each side of \
            the click.",
    })
}
