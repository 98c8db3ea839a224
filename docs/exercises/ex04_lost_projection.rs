//! Exercise 4: one click, and the scene is gone.
//!
//! The first click picks the right thing, and then one colour fills the window.
//! Mend `pick`.
//!
//! See it:   `cargo run --example ex04_lost_projection`
//! Check it: `cargo run -- learn check ex04_lost_projection`
//! A hint:   `cargo run -- learn hint ex04_lost_projection`

mod stage;

use glpick::picking::pick_matrix;
use glpick::{Gl, Pixel, gl};
use stage::{Exercise, Pick, World};

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    let projection = gl.projection();
    gl.MatrixMode(gl::PROJECTION);
    gl.LoadMatrixf(&pick_matrix(stage::around(gl, mouse), gl.viewport()));
    gl.MultMatrixf(&projection);
    gl.MatrixMode(gl::MODELVIEW);

    let hits = world.hits(gl);

    world.nearest(&hits)
}

// The window and the check. Nothing below needs mending.

const EXERCISE: Exercise = Exercise {
    hint: "Click a box. R brings the scene back.",
    world: World::boxes,
    pick: Pick::Select(pick),
};

fn main() -> std::process::ExitCode {
    EXERCISE.run()
}

#[test]
fn a_pick_leaves_the_matrices_as_it_found_them() {
    EXERCISE.check("The pick matrix must be in place while the blocks are drawn.");

    let (context, world) = EXERCISE.open();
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
}
