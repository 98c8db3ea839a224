//! The fog: its switch and its three settings.

use super::pair::Frames;
use crate::gl;
use crate::tools::inspector::words::constant;
use crate::tools::learn::stages::fault::{Check, are_near, fault, numbers, on_or_off};

pub fn check(frames: &Frames) -> Check {
    is_switched(frames, frames.expected.report.styles[0].is_on(gl::FOG))?;
    let (own, expected) = (&frames.own.report.fog, &frames.expected.report.fog);
    if own.mode != expected.mode {
        let saw = format!("GL_FOG_MODE is {}.", constant(own.mode));
        return fault(saw, format!("It should be {}.", constant(expected.mode)))
            .advise("In `new`, call gl.Fogi(gl::FOG_MODE, gl::EXP2 as i32).");
    }
    if (own.density - expected.density).abs() > 0.001 {
        let saw = format!("GL_FOG_DENSITY is {}.", own.density);
        return fault(saw, format!("It should be {}.", expected.density))
            .advise("In `new`, call gl.Fogf(gl::FOG_DENSITY, 0.05).");
    }
    if !are_near(&own.color, &expected.color, 0.01) {
        let saw = format!("GL_FOG_COLOR is {}.", numbers(&own.color));
        return fault(saw, format!("It should be the sky's, {}.", numbers(&expected.color)))
            .advise("In `new`, call gl.Fogfv(gl::FOG_COLOR, SKY.as_ptr()).");
    }
    Ok(())
}

/// Whether the fog is on for everything, or off for everything, as `should_be_on` says.
pub fn is_switched(frames: &Frames, should_be_on: bool) -> Check {
    let own = &frames.own;
    let Some(object) = own.first_with(|style| style.is_on(gl::FOG) != should_be_on) else {
        return Ok(());
    };
    let (seen, right) = (on_or_off(!should_be_on), on_or_off(should_be_on));
    let failure = fault(
        format!("GL_FOG is {seen} while {object} is drawn."),
        format!("It should be {right} for the whole frame."),
    );
    if own.report.style_after.is_on(gl::FOG) == should_be_on {
        return failure
            .because("It is switched only after drawing has begun.")
            .advise("Enable or disable gl::FOG at the start of `draw`.");
    }
    Err(failure)
}
