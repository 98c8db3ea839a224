//! The depth test and the light.

use super::pair::Frames;
use crate::gl;
use crate::tools::inspector::report::{FrameReport, When};
use crate::tools::inspector::words::constant;
use crate::tools::learn::stages::fault::{Check, are_near, fault, numbers};
use cgmath::{InnerSpace, Matrix, Matrix4, Vector4};

const POSITION: &str = "At the start of `draw`, call gl.Lightfv with gl::LIGHT0, gl::POSITION and \
    [0.55, 0.7, -0.45, 0.0].";

pub fn depth_test(frames: &Frames) -> Check {
    let own = &frames.own;
    let expected = "The depth test should let near things hide far ones, in any order of drawing.";
    if let Some(object) = own.first_with(|style| !style.is_on(gl::DEPTH_TEST)) {
        return fault(format!("GL_DEPTH_TEST is off while {object} is drawn."), expected)
            .advise("Call gl.Enable(gl::DEPTH_TEST) in `new`, and do not disable it.");
    }
    if let Some(object) = own.first_with(|style| !style.keeps_nearest) {
        let saw = format!("The depth function or the depth mask is changed for {object}.");
        return fault(saw, expected).advise("Take out gl.DepthFunc and gl.DepthMask.");
    }
    let cleared = if own.report.cleared_first & gl::DEPTH_BUFFER_BIT == 0 {
        "The frame does not clear the depth buffer first, so the last frame's depths hide things."
    } else if own.report.cleared_late & gl::DEPTH_BUFFER_BIT != 0 {
        "The depth buffer is cleared again after drawing has begun."
    } else {
        return Ok(());
    };
    fault(cleared, expected)
        .advise("Begin `draw` with one gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT).")
}

pub fn check(frames: &Frames) -> Check {
    let (own, expected) = (frames.own.report, frames.expected.report);
    is_on(frames, gl::LIGHTING, "It should be lit.")?;
    if !own.light.is_on {
        return fault("GL_LIGHT0 is off, so no light shines.", "It should be on.")
            .advise("Call gl.Enable(gl::LIGHT0) in `new`.");
    }
    is_on(frames, gl::COLOR_MATERIAL, "It should be lit in its own colour, not in GL's grey.")?;
    same_color("DIFFUSE", own.light.diffuse, expected.light.diffuse)?;
    same_color("AMBIENT", own.light.ambient, expected.light.ambient)?;
    position(own, expected)
}

fn is_on(frames: &Frames, switch: u32, expected: &str) -> Check {
    let Some(object) = frames.own.first_with(|style| !style.is_on(switch)) else { return Ok(()) };
    let name = constant(switch);
    fault(format!("{name} is off while {object} is drawn."), expected)
        .advise(format!("Enable {name} in `new`, and leave it on."))
}

fn same_color(setting: &str, own: [f32; 3], expected: [f32; 3]) -> Check {
    if are_near(&own, &expected, 0.01) {
        return Ok(());
    }
    fault(
        format!("The light's GL_{setting} colour is {}.", numbers(&own)),
        format!("It should be {}.", numbers(&expected)),
    )
    .advise(format!(
        "In `new`, call gl.Lightfv with gl::LIGHT0, gl::{setting} and the page's four f32 numbers."
    ))
}

/// GL keeps the direction as the eye sees it. A view only turns it, so its transpose turns it back.
fn direction_in_world(report: &FrameReport) -> [f32; 3] {
    let view: &Matrix4<f32> = (&report.view).into();
    (view.transpose() * Vector4::from(report.light.position)).truncate().normalize().into()
}

fn position(own: &FrameReport, expected: &FrameReport) -> Check {
    let in_time = "It should be given in each frame, after `camera` and before anything is drawn.";
    match own.light.placed {
        When::Never => {
            return fault("`draw` does not give the light's position.", in_time)
                .because(
                    "GL multiplies the position by the modelview of that moment. If it is given \
                     in `new`, or never, the light is fixed to the eye and not to the world.",
                )
                .advise(POSITION);
        }
        When::AfterDrawing => {
            let saw = "The light's position is given after drawing has begun.";
            return fault(saw, in_time).advise(POSITION);
        }
        When::BeforeDrawing => {}
    }
    if own.light.position[3] != 0.0 {
        return fault("The light is a lamp at a point.", "It should be a direction, as of a sun.")
            .because("The last of the position's four numbers is not 0.")
            .advise(POSITION);
    }
    let (seen, right) = (direction_in_world(own), direction_in_world(expected));
    if are_near(&seen, &right, 0.02) {
        return Ok(());
    }
    let mut failure = fault(
        format!("The light's direction in the world is {}.", numbers(&seen)),
        format!("It should be {}.", numbers(&right)),
    );
    if are_near(&own.light.position, &right, 0.02) {
        failure = failure.because("It is given while the modelview does not hold the view.");
    }
    failure.advise(POSITION)
}
