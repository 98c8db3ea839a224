//! Exercise 17: lights out.
//!
//! The first click picks the right thing, and from then on the scene is flat and the sky black.
//! Mend `pick`.
//!
//! See it:   `cargo run --example ex17_lost_state`
//! Check it: `cargo run -- learn check ex17_lost_state`
//! A hint:   `cargo run -- learn hint ex17_lost_state`

mod stage;

use glpick::{Gl, Pixel, gl};
use stage::{Exercise, Pick, World};

fn pick(gl: &Gl, world: &World, mouse: Pixel) -> Option<usize> {
    for switch in [gl::TEXTURE_2D, gl::FOG, gl::LIGHTING, gl::DITHER] {
        gl.Disable(switch);
    }
    gl.ClearColor(0.0, 0.0, 0.0, 1.0);
    gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
    world.draw_ids(gl);
    let seen = stage::read_pixel(gl, mouse);

    stage::block_of(seen)
}

// The window and the check. Nothing below needs mending.

const EXERCISE: Exercise = Exercise {
    hint: "Click anything. R brings the light back.",
    world: World::boxes,
    pick: Pick::Color(pick),
};

fn main() -> std::process::ExitCode {
    EXERCISE.run()
}

#[test]
fn a_pick_leaves_the_state_as_it_found_it() {
    EXERCISE.check("The state has to stay changed until the blocks are drawn.");

    let (context, world) = EXERCISE.open();
    let gl = context.gl();
    let floats = |name| {
        let mut values = [0.0; 4];
        // SAFETY: no state that is asked for below is larger than a colour.
        unsafe { gl.GetFloatv(name, values.as_mut_ptr()) };
        values
    };
    let state = [
        ("GL_LIGHTING", gl::LIGHTING),
        ("GL_FOG", gl::FOG),
        ("GL_TEXTURE_2D", gl::TEXTURE_2D),
        ("GL_DITHER", gl::DITHER),
        ("The clear colour", gl::COLOR_CLEAR_VALUE),
        ("The current colour", gl::CURRENT_COLOR),
    ];
    for scene in ["a foggy day", "a clear night"] {
        let before = state.map(|(_, name)| floats(name));
        pick(gl, &world, Pixel { x: 160, y: 90 });
        for ((label, name), before) in state.into_iter().zip(before) {
            assert!(
                floats(name) == before,
                "\n{label} is not as it was before the pick, on {scene}.\n\n\
                 State stays until something changes it, and a pick cannot know what the\n\
                 program had chosen. It has to save what it finds, and put that back.\n"
            );
        }
        gl.Disable(gl::FOG);
        gl.ClearColor(0.0, 0.0, 0.25, 1.0);
    }
}
