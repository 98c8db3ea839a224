//! Checks that nothing changes an ID on its way to the framebuffer.

use crate::color_ids::{clear_to_black, id_of, read_pixel};
use crate::exercise::{Exercise, MIDDLE};
use crate::failure::{Checked, Failure, attempt};
use crate::pick::{Click, Pick};
use crate::world::World;
use glpick::context::Format;
use glpick::{Gl, gl};
use std::process::ExitCode;

const NEXT: &str = "Make sure that `flat_state` still turns lighting and fog off, and that it \
    leaves the depth test on.";

const BLUE_BOX_ID: u32 = 3;

pub fn run(pick: Click, flat_state: fn(&Gl)) -> ExitCode {
    let exercise = Exercise {
        hint: "Click the boxes. The ground has ID 1, and the boxes 2 to 5.",
        world,
        pick: Pick::Color(pick),
    };
    exercise.run(|| {
        exercise.in_new_context(|gl, world| {
            ids_do_not_blend(gl, world, flat_state)?;
            other_spoilers_are_off(gl)
        })?;
        exercise.pick_everywhere(NEXT)
    })
}

fn ids_do_not_blend(gl: &Gl, world: &World, flat_state: fn(&Gl)) -> Checked {
    let did = "The check left GL's state as the sun does, called `flat_state`, drew the IDs, and \
        read a pixel of the blue box.";
    gl.Enable(gl::BLEND);
    gl.BlendFunc(gl::ONE, gl::ONE);
    attempt(did, || flat_state(gl))?;
    clear_to_black(gl);
    world.draw_ids(gl);
    let id = id_of(read_pixel(gl, MIDDLE));
    // With blending off, a wrong ID has another cause, which the later steps find.
    if id == BLUE_BOX_ID || !is_on(gl, gl::BLEND) {
        return Ok(());
    }
    Err(Failure {
        did: did.into(),
        saw: format!("It read ID {id}, and GL_BLEND is still on."),
        expected: format!("The blue box has ID {BLUE_BOX_ID}."),
        cause: None,
        next: "Blending mixes each ID with those that were drawn before it. Turn it off in \
            `flat_state`.",
    })
}

/// This driver may never dither, so right picks alone would prove nothing.
fn other_spoilers_are_off(gl: &Gl) -> Checked {
    let still_on = |name: &str, next| Failure {
        did: "The check called `flat_state`, and then asked GL what is switched on.".into(),
        saw: format!("{name} is still on."),
        expected: "All that can change a colour should be off, on any driver.".into(),
        cause: Some("It is on in every new context."),
        next,
    };
    if is_on(gl, gl::DITHER) {
        let next = "Turn it off. Dithering lets a driver change any pixel's colour a little.";
        return Err(still_on("GL_DITHER", next));
    }
    if gl.has_multisampling() && is_on(gl, gl::MULTISAMPLE) {
        let next = "Turn it off. Multisampling averages the IDs at an edge: 1 and 5 make 3.";
        return Err(still_on("GL_MULTISAMPLE", next));
    }
    Ok(())
}

fn is_on(gl: &Gl, switch: u32) -> bool {
    gl.IsEnabled(switch) != gl::FALSE
}

fn world() -> World {
    let format = Format { samples: 4, ..Format::default() };
    World { format, finish: draw_sun, ..World::boxes() }
}

/// The last step of each frame. It is right as it is: a frame may leave any state that it likes.
fn draw_sun(gl: &Gl) {
    let [x, y, z] = [-8.0, 2.0, -4.0];
    let radius = 1.2;
    gl.Disable(gl::LIGHTING);
    gl.Disable(gl::FOG);
    gl.Enable(gl::BLEND);
    gl.BlendFunc(gl::ONE, gl::ONE);
    gl.Begin(gl::TRIANGLE_FAN);
    gl.Color3f(1.0, 0.7, 0.2);
    gl.Vertex3f(x, y, z);
    gl.Color3f(0.0, 0.0, 0.0);
    for degrees in (0..=360).step_by(15) {
        let (sin, cos) = (degrees as f32).to_radians().sin_cos();
        gl.Vertex3f(x + radius * cos, y + radius * sin, z);
    }
    gl.End();
    gl.Enable(gl::FOG);
    gl.Enable(gl::LIGHTING);
}
