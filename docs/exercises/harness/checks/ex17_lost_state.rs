//! Checks that a pick leaves the state as it found it.

use crate::{Click, Exercise, Pick, World};
use glpick::{Pixel, gl};
use std::process::ExitCode;

pub fn run(pick: Click) -> ExitCode {
    let exercise = Exercise {
        hint: "Click anything. R brings the light back.",
        world: World::boxes,
        pick: Pick::Color(pick),
    };
    exercise.run(|| {
        exercise.check("The state has to stay changed until the blocks are drawn.");

        let (context, world) = exercise.open();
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
    })
}
