//! Checks that a pick leaves the matrices as it found them.

use crate::{Click, Exercise, Pick, World};
use glpick::{Pixel, gl};
use std::process::ExitCode;

pub fn run(pick: Click) -> ExitCode {
    let exercise = Exercise {
        hint: "Click a box. R brings the scene back.",
        world: World::boxes,
        pick: Pick::Select(pick),
    };
    exercise.run(|| {
    exercise.check("The pick matrix must be in place while the blocks are drawn.");

    let (context, world) = exercise.open();
    let gl = context.gl();
    // Not the usual camera, so that setting that one up again will not do.
    gl.MatrixMode(gl::PROJECTION);
    gl.Scalef(1.5, 1.5, 1.0);
    gl.MatrixMode(gl::MODELVIEW);
    let (projection, modelview) = (gl.projection(), gl.modelview());
    pick(gl, &world, Pixel { x: 160, y: 90 });

    let (before, after) = (projection[0], gl.projection()[0]);
    assert!(
        gl.projection().iter().zip(projection).all(|(now, then)| (now - then).abs() < 1e-3),
        "\nThe projection scaled x by {before:.2} before the pick, and by {after:.2} after it.\n\n\
         Leaving select mode restores no matrix. The next frame is drawn with what you leave.\n"
    );
    assert!(gl.modelview() == modelview, "\nThe pick changed the modelview matrix.\n");
    let projection = gl.projection();
    gl.Translatef(1.0, 0.0, 0.0);
    assert!(
        gl.projection() == projection,
        "\nA glTranslatef after the pick went to the projection.\n\n\
         The matrix mode is state too, and drawing code expects GL_MODELVIEW.\n"
    );
})
}
