//! Checks that the pass does not depend on the last frame.

use crate::exercise::{Exercise, MIDDLE};
use crate::failure::{Checked, Failure, attempt};
use crate::pick::{Click, Pick};
use crate::state::keeping_state;
use crate::world::World;
use glpick::{Gl, Pixel, gl};
use std::process::ExitCode;

const NEXT: &str = "The last frame is still in the buffers. Its colours stay wherever the pass \
    draws nothing, and its depths decide what the pass may draw. Get rid of both, so that the \
    background reads as ID 0, which is black. Leave the depth test as it is.";

/// A last frame that no pass may rely on. Its colour happens to be an ID.
struct Case {
    did: &'static str,
    last_depth: f64,
    mouse: Pixel,
    right: Option<usize>,
}

const BLUE_BOX: usize = 2;

const CASES: [Case; 2] = [
    Case {
        did: "The check drew a frame with nearer things in it, and then clicked the blue box.",
        last_depth: 0.0,
        mouse: MIDDLE,
        right: Some(BLUE_BOX),
    },
    Case {
        did: "The check drew a frame with a sky of colour (2, 0, 0), and then clicked the sky.",
        last_depth: 1.0,
        mouse: Pixel { x: 5, y: 5 },
        right: None,
    },
];

pub fn run(pick: Click) -> ExitCode {
    let exercise = Exercise {
        hint: "Click a box, then the sky. Where do those numbers come from?",
        world: World::boxes,
        pick: Pick::Color(pick),
    };
    exercise.run(|| {
        exercise.pick_everywhere(NEXT)?;
        exercise.in_new_context(|gl, world| {
            CASES.iter().try_for_each(|case| last_frame_is_ignored(gl, world, pick, case))
        })
    })
}

fn last_frame_is_ignored(gl: &Gl, world: &World, pick: Click, case: &Case) -> Checked {
    keeping_state(gl, || {
        gl.ClearColor(2.0 / 255.0, 0.0, 0.0, 1.0);
        gl.ClearDepth(case.last_depth);
        gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
    });
    let picked = attempt(case.did, || pick(gl, world, case.mouse))?;
    if picked == case.right {
        return Ok(());
    }
    Err(Failure {
        did: case.did.into(),
        saw: format!("Your code picked {}.", world.describe(picked.as_slice())),
        expected: format!("It should have picked {}.", world.describe(case.right.as_slice())),
        cause: Some("Your answer depends on what the last frame left in the buffers."),
        next: "Clear both the colours and the depths before you draw the IDs.",
    })
}
