//! Exercise 23: every face is face 0.
//!
//! These tiles are the faces of one mesh. A click on any of them picks the first.
//! Mend `draw_faces`.
//!
//! See it:   `cargo run --example ex23_one_batch`
//! Check it: `cargo run -- learn check ex23_one_batch`
//! A hint:   `cargo run -- learn hint ex23_one_batch`

mod stage;

use glpick::{Gl, Pixel, gl};
use stage::{Block, Exercise, Pick, World};

/// Draws each face, which is two triangles, under its own number.
fn draw_faces(gl: &Gl, faces: &[Block]) {
    gl.PushName(0);
    gl.Begin(gl::TRIANGLES);
    for (number, Block { min, max, .. }) in (0..).zip(faces) {
        gl.LoadName(number);
        for (x, y) in [(min, min), (max, min), (max, max), (min, min), (max, max), (min, max)] {
            gl.Vertex2f(x[0], y[1]);
        }
    }
    gl.End();
    gl.PopName();
}

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    let mut buffer = [0; 256];
    let select = || {
        // SAFETY: the buffer stays put until select mode ends.
        unsafe { gl.SelectBuffer(buffer.len() as i32, buffer.as_mut_ptr()) };
        gl.RenderMode(gl::SELECT);
        draw_faces(gl, &world.blocks);
        gl.RenderMode(gl::RENDER)
    };
    let count = stage::within(gl, stage::around(gl, mouse), || stage::flat(gl, select));
    // SAFETY: GL would hold on to the buffer, so give it none in its place.
    unsafe { gl.SelectBuffer(0, std::ptr::null_mut()) };
    world.nearest(&stage::read_hits(&buffer, count))
}

// The window and the check. Nothing below needs mending.

const EXERCISE: Exercise = Exercise {
    hint: "Click a few tiles.",
    world: || World::tiles(10, 6, 0.1),
    pick: Pick::Select(pick),
};

fn main() -> std::process::ExitCode {
    EXERCISE.run()
}

#[test]
fn each_face_is_hit_under_its_own_number() {
    EXERCISE.check(
        "GL ignores a call that comes at the wrong time, and says so only to glGetError. If\n\
         that call is glLoadName, every record has the 0 that was pushed.",
    );
}
