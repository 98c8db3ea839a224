//! Checks that a pick leaves the state as it found it.

use crate::exercise::{Exercise, MIDDLE};
use crate::failure::{Checked, Failure, attempt};
use crate::pick::{Click, Pick};
use crate::world::World;
use glpick::{Gl, gl};
use std::process::ExitCode;

const NEXT: &str = "Lighting, fog and the rest have to stay off until the blocks are drawn. Put \
    the state back only afterwards.";

/// A piece of state that the pick changes.
struct Setting {
    label: &'static str,
    query: u32,
    is_color: bool,
}

const SETTINGS: [Setting; 6] = [
    Setting { label: "GL_LIGHTING", query: gl::LIGHTING, is_color: false },
    Setting { label: "GL_FOG", query: gl::FOG, is_color: false },
    Setting { label: "GL_TEXTURE_2D", query: gl::TEXTURE_2D, is_color: false },
    Setting { label: "GL_DITHER", query: gl::DITHER, is_color: false },
    Setting { label: "The clear colour", query: gl::COLOR_CLEAR_VALUE, is_color: true },
    Setting { label: "The current colour", query: gl::CURRENT_COLOR, is_color: true },
];

impl Setting {
    /// Its value now, in words.
    fn value(&self, gl: &Gl) -> String {
        if self.is_color {
            let mut color = [0.0; 4];
            // SAFETY: a colour is four floats.
            unsafe { gl.GetFloatv(self.query, color.as_mut_ptr()) };
            format!("{color:?}")
        } else if gl.IsEnabled(self.query) == gl::FALSE {
            "off".into()
        } else {
            "on".into()
        }
    }
}

pub fn run(pick: Click) -> ExitCode {
    let exercise = Exercise {
        hint: "Click anything. R brings the light back.",
        world: World::boxes,
        pick: Pick::Color(pick),
    };
    exercise.run(|| {
        exercise.pick_everywhere(NEXT)?;
        exercise.in_new_context(|gl, world| {
            state_is_kept(gl, world, pick, "a foggy day")?;
            // Other state, so that setting the usual values again does not pass.
            gl.Disable(gl::FOG);
            gl.ClearColor(0.0, 0.0, 0.25, 1.0);
            state_is_kept(gl, world, pick, "a clear night")
        })
    })
}

fn state_is_kept(gl: &Gl, world: &World, pick: Click, weather: &str) -> Checked {
    let did =
        format!("The check clicked the blue box on {weather}, and then looked at GL's state.");
    let values_before = SETTINGS.map(|setting| setting.value(gl));
    attempt(&did, || pick(gl, world, MIDDLE))?;
    for (setting, before) in SETTINGS.iter().zip(values_before) {
        let after = setting.value(gl);
        if after != before {
            return Err(Failure {
                did,
                saw: format!("{} is not as it was: it is now {after}.", setting.label),
                expected: format!("It should still be {before}, for the next frame."),
                cause: Some("State stays as your pick leaves it, until something changes it."),
                next: "A pick cannot know what the program had chosen. Save the state that it \
                    finds, and put that back at the end.",
            });
        }
    }
    Ok(())
}
