//! Checks that a box is left out when it is outside one plane, and only then.

use crate::exercise::Exercise;
use crate::failure::{Checked, Failure, attempt};
use crate::pick::{Click, Pick};
use crate::world::World;
use std::process::ExitCode;

type MayBeHit = fn([[f32; 4]; 8]) -> bool;

const NEXT: &str = "The pick volume is three pixels thick. It can go through the middle of a box, \
    and hold none of the box's corners. Make `may_be_hit` say no only when a miss is certain.";

/// Where a box is, and its centre. The volume runs from -1 to 1 along each axis.
const OUTSIDE: [(&str, [f32; 3]); 6] = [
    ("left of", [-5.0, 0.0, 0.0]),
    ("right of", [5.0, 0.0, 0.0]),
    ("below", [0.0, -5.0, 0.0]),
    ("above", [0.0, 5.0, 0.0]),
    ("in front of", [0.0, 0.0, -5.0]),
    ("behind", [0.0, 0.0, 5.0]),
];
/// The box is wider than the volume, so only one plane has all of it outside.
const HALF_SIDE: f32 = 2.0;

pub fn run(pick: Click, may_be_hit: MayBeHit) -> ExitCode {
    let exercise = Exercise {
        hint: "Click the middle of a box, then the very tip of one of its corners.",
        world: World::boxes,
        pick: Pick::Library(pick),
    };
    exercise.run(|| {
        exercise.pick_everywhere(NEXT)?;
        for (side, center) in OUTSIDE {
            box_is_left_out(may_be_hit, side, center)?;
        }
        Ok(())
    })
}

fn box_is_left_out(may_be_hit: MayBeHit, side: &str, center: [f32; 3]) -> Checked {
    let did = format!("The check gave `may_be_hit` a box that lies wholly {side} the volume.");
    if !attempt(&did, || may_be_hit(corners(center)))? {
        return Ok(());
    }
    Err(Failure {
        did,
        saw: "It returned true, so that box would be drawn.".into(),
        expected: "It should return false. Your picks are right, but culling is there to leave \
            such a box out."
            .into(),
        cause: None,
        next: "Say no to a box whose corners are all outside one plane. Try all six planes.",
    })
}

fn corners([x, y, z]: [f32; 3]) -> [[f32; 4]; 8] {
    let mut corners = Vec::new();
    for dz in [-HALF_SIDE, HALF_SIDE] {
        for dy in [-HALF_SIDE, HALF_SIDE] {
            for dx in [-HALF_SIDE, HALF_SIDE] {
                corners.push([x + dx, y + dy, z + dz, 1.0]);
            }
        }
    }
    corners.try_into().expect("a box has eight corners")
}
