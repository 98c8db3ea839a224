//! What each of the scene's four stages asks of a frame.
//!
//! A program that has gone on to later stages must pass too. So the pictures are compared only at
//! the last of these stages that the program shows.

use super::pair::Frames;
use super::{camera, fog, ground, light, pillars, pixels, viewers};
use crate::gl;
use crate::tools::learn::stages::fault::{Check, fault};
use crate::tools::learn::stages::world::Object;

pub fn with_ground(frames: &Frames) -> Check {
    something_is_drawn(frames)?;
    camera::check(frames)?;
    ground::check(frames)?;
    if stage_shown(frames) > 1 {
        return Ok(());
    }
    ground::is_ready_for_more(frames)?;
    pixels::check(frames)
}

pub fn with_pillars(frames: &Frames) -> Check {
    pillars::check_shapes(frames)?;
    light::depth_test(frames)?;
    light::check(frames)?;
    pillars::check_normals(frames)?;
    if stage_shown(frames) > 2 { Ok(()) } else { pixels::check(frames) }
}

pub fn with_viewers(frames: &Frames) -> Check {
    camera::check(frames)?;
    viewers::check(frames)?;
    light::depth_test(frames)?;
    light::check(frames)?;
    if stage_shown(frames) > 3 { Ok(()) } else { pixels::check(frames) }
}

pub fn with_fog(frames: &Frames) -> Check {
    fog::check(frames)?;
    pixels::check(frames)
}

fn something_is_drawn(frames: &Frames) -> Check {
    if !frames.own.report.triangles.is_empty() {
        return Ok(());
    }
    fault("Nothing is drawn yet: `draw` gives GL no triangle.", "There should be paved ground.")
        .advise(
            "Load the matrices in `camera`. Then draw a triangle at the end of `draw`, with its \
             vertices between gl.Begin(gl::TRIANGLES) and gl.End(), and go on to the ground.",
        )
}

/// The last stage that the student's frame has something of.
fn stage_shown(frames: &Frames) -> usize {
    let own = &frames.own;
    let uses = |switch| own.report.styles.iter().any(|style| style.is_on(switch));
    if uses(gl::FOG) {
        4
    } else if own.objects().any(|object| matches!(object, Object::Viewer(_))) {
        3
    } else if own.objects().count() > 1 || !own.strays.is_empty() || uses(gl::LIGHTING) {
        2
    } else {
        1
    }
}
