//! Checks that a marker counts once if a polygon follows it.

use crate::exercise::Exercise;
use crate::failure::{Checked, Failure, attempt};
use crate::pick::{Drag, Pick};
use crate::world::World;
use glpick::gl;
use std::process::ExitCode;

type FindHits = fn(&[f32]) -> Vec<usize>;

const NEXT: &str = "Clipping takes polygons out of the buffer, and never a marker. A tile that is \
    left may be one polygon or several. Make `hits` count a marker once, and only if a polygon \
    follows it.";

const MARKER: f32 = gl::PASS_THROUGH_TOKEN as f32;
const POLYGON: f32 = gl::POLYGON_TOKEN as f32;

pub fn run(pick: Drag, hits: FindHits) -> ExitCode {
    let exercise = Exercise {
        hint: "Drag a box over a few tiles.",
        world: || World::tiles(10, 6, 0.1),
        pick: Pick::Drag(pick),
    };
    exercise.run(|| {
        exercise.pick_everywhere(NEXT)?;
        coordinates_are_not_tokens(hits)
    })
}

fn coordinates_are_not_tokens(hits: FindHits) -> Checked {
    // Four vertices of three coordinates, each of which looks like a marker's token.
    let mut quad = vec![POLYGON, 4.0];
    quad.extend([MARKER; 4 * 3]);
    let buffer = [&[MARKER, 5.0][..], &[MARKER, 6.0], &quad, &[MARKER, 7.0], &quad].concat();

    let did = format!(
        "The check gave `hits` the markers 5, 6 and 7. After 6 and after 7 came a polygon of 4 \
         vertices, whose coordinates were all {MARKER}."
    );
    let found = attempt(&did, || hits(&buffer))?;
    if found == [6, 7] {
        return Ok(());
    }
    Err(Failure {
        did,
        saw: format!("It returned {found:?}."),
        expected: "It should return [6, 7].".into(),
        cause: None,
        next: "A coordinate can have the same value as a token. Step over each polygon by its own \
            count of vertices, so that you never take one for the other.",
    })
}
