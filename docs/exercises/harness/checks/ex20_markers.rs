//! Checks that a marker counts once if a polygon follows it.

use crate::{Drag, Exercise, Pick, World};
use std::process::ExitCode;

pub fn run(pick: Drag, hits: fn(&[f32]) -> Vec<usize>) -> ExitCode {
    let exercise = Exercise {
        hint: "Drag a box over a few tiles.",
        world: || World::tiles(10, 6, 0.1),
        pick: Pick::Drag(pick),
    };
    exercise.run(|| {
    exercise.check(
        "Clipping takes polygons out of the buffer, and never a marker. A tile that is left may\n\
         be one polygon or several.",
    );
    let marker = |name| vec![1792.0, name];
    let quad = [vec![1795.0, 4.0], vec![1792.0; 12]].concat();
    let found = hits(&[marker(5.0), marker(6.0), quad.clone(), marker(7.0), quad].concat());
    assert!(
        found == [6, 7],
        "\nMarkers 6 and 7 each had a polygon of 4 vertices at x = 1792, and gave {found:?}.\n\n\
         A coordinate can have a token's value. Only walking the buffer tells them apart.\n"
    );
})
}
