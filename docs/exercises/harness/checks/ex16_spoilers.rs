//! Checks that nothing changes an id on its way.

use crate::{Click, Exercise, Pick, World};
use glpick::context::Format;
use glpick::{Gl, Pixel, gl};
use std::process::ExitCode;

pub fn run(pick: Click, flat_state: fn(&Gl)) -> ExitCode {
    let exercise = Exercise {
        hint: "Click the boxes. The ground has ID 1, and the boxes 2 to 5.",
        world: || World {
            format: Format { samples: 4, ..Format::default() },
            finish: draw_sun,
            ..World::boxes()
        },
        pick: Pick::Color(pick),
    };
    exercise.run(|| {
        {
            let (context, world) = exercise.open();
            let gl = context.gl();
            gl.Enable(gl::BLEND);
            gl.BlendFunc(gl::ONE, gl::ONE);
            flat_state(gl);
            crate::clear_to_black(gl);
            world.draw_ids(gl);
            let id = crate::id_of(crate::read_pixel(gl, Pixel { x: 160, y: 90 }));
            assert!(
                id == 3 || gl.IsEnabled(gl::BLEND) == gl::FALSE,
                "\nThe blue box has ID 3, and reads as {id}.\n\n\
             GL_BLEND is still on, and can mix each ID with those that were drawn before it.\n"
            );
            let must_be_off = |switch, name: &str, lesson: &str| {
                assert!(gl.IsEnabled(switch) == gl::FALSE, "\n{name} is still on.\n\n{lesson}\n");
            };
            must_be_off(
                gl::DITHER,
                "GL_DITHER",
                "It starts on, and lets a driver nudge any pixel.",
            );
            if gl.has_multisampling() {
                let lesson = "It starts on, and averages the IDs at an edge: 1 and 5 make 3.";
                must_be_off(gl::MULTISAMPLE, "GL_MULTISAMPLE", lesson);
            }
        }
        exercise.check("Lighting and fog must be off too, and the depth test must stay on.");
    })
}

/// The last step of each frame. It is right as it is: a frame may leave any state that it likes.
fn draw_sun(gl: &Gl) {
    gl.Disable(gl::LIGHTING);
    gl.Disable(gl::FOG);
    gl.Enable(gl::BLEND);
    gl.BlendFunc(gl::ONE, gl::ONE);
    gl.Begin(gl::TRIANGLE_FAN);
    gl.Color3f(1.0, 0.7, 0.2);
    gl.Vertex3f(-8.0, 2.0, -4.0);
    gl.Color3f(0.0, 0.0, 0.0);
    for step in 0..=24 {
        let (sin, cos) = (15.0 * step as f32).to_radians().sin_cos();
        gl.Vertex3f(-8.0 + 1.2 * cos, 2.0 + 1.2 * sin, -4.0);
    }
    gl.End();
    gl.Enable(gl::FOG);
    gl.Enable(gl::LIGHTING);
}
