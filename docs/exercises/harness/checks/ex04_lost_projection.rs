//! Checks that a pick leaves the matrices as it found them.

use crate::exercise::{Exercise, MIDDLE};
use crate::failure::{Checked, Failure, attempt};
use crate::pick::{Click, Pick};
use crate::world::World;
use glpick::{Gl, gl};
use std::process::ExitCode;

const NEXT: &str = "Keep the pick matrix in front of the projection until the blocks are drawn, \
    and take it out only afterwards.";

const TOLERANCE: f32 = 0.001;

pub fn run(pick: Click) -> ExitCode {
    let exercise = Exercise {
        hint: "Click a box. R brings the scene back.",
        world: World::boxes,
        pick: Pick::Select(pick),
    };
    exercise.run(|| {
        exercise.pick_everywhere(NEXT)?;
        exercise.in_new_context(|gl, world| {
            matrices_are_kept(gl, world, pick)?;
            matrix_mode_is_kept(gl)
        })
    })
}

fn matrices_are_kept(gl: &Gl, world: &World, pick: Click) -> Checked {
    // Not the usual camera, so that setting that one up again does not pass.
    gl.MatrixMode(gl::PROJECTION);
    gl.Scalef(1.5, 1.5, 1.0);
    gl.MatrixMode(gl::MODELVIEW);
    let before = gl.projection();
    let modelview = gl.modelview();

    let did =
        "The check zoomed in a little, clicked the blue box, and then looked at the matrices.";
    attempt(did, || pick(gl, world, MIDDLE))?;

    let after = gl.projection();
    let is_kept = |index: usize| (after[index] - before[index]).abs() < TOLERANCE;
    if let Some(index) = (0..16).find(|&index| !is_kept(index)) {
        return Err(Failure {
            did: did.into(),
            saw: format!("The projection has changed: its entry [{index}] is {:.3}.", after[index]),
            expected: format!("It should be as before the pick, with {:.3} there.", before[index]),
            cause: Some(
                "Leaving select mode restores no matrix, so the next frame is drawn with whatever \
                 your pick leaves.",
            ),
            next: "Before `pick` returns, put back the projection that it found.",
        });
    }
    if gl.modelview() != modelview {
        return Err(Failure {
            did: did.into(),
            saw: "The modelview matrix has changed.".into(),
            expected: "It should be as it was before the pick.".into(),
            cause: None,
            next: "A matrix call goes to the matrix that glMatrixMode named last. Look at which \
                that is for each of your calls.",
        });
    }
    Ok(())
}

fn matrix_mode_is_kept(gl: &Gl) -> Checked {
    let projection = gl.projection();
    gl.Translatef(1.0, 0.0, 0.0);
    if gl.projection() == projection {
        return Ok(());
    }
    Err(Failure {
        did: "The check clicked the blue box, and then called glTranslatef, as drawing code would."
            .into(),
        saw: "That call changed the projection.".into(),
        expected: "It should have changed the modelview matrix.".into(),
        cause: Some("The matrix mode is state too, and your pick leaves it at GL_PROJECTION."),
        next: "End with gl.MatrixMode(gl::MODELVIEW).",
    })
}
