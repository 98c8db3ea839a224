//! Keeps some objects out of a colour pass. The drawing code draws them as ever, and need not know.

use crate::gl::{self, Gl};
use crate::picking::{Names, Region};
use std::collections::HashSet;
use std::rc::Rc;

/// Runs `draw`. What has been found already goes into a scissor box with no pixels. So does what
/// has no name: it is never a hit, but it hides others too.
pub(super) fn found(
    names: &mut Names,
    region: Region,
    found: Rc<HashSet<Vec<u32>>>,
    draw: impl FnOnce(&mut Names),
) {
    let set_width = move |gl: &Gl, width| {
        gl.unnoted(|| gl.Scissor(region.x, region.y, width, region.height));
    };
    names.follow(move |gl, stack| {
        let is_left_out = stack.is_empty() || found.contains(stack);
        set_width(gl, if is_left_out { 0 } else { region.width });
    });
    draw(names);
    set_width(names.gl, region.width);
}

/// Runs `draw`. What has no name paints no colour, and is clipped away so that it writes no depth.
///
/// With `keeps_masks` it is not clipped, since it may be the mask of a stencil test.
pub(super) fn nameless(names: &mut Names, keeps_masks: bool, draw: impl FnOnce(&mut Names)) {
    let gl = names.gl;
    let draw_buffer = gl.integer(gl::DRAW_BUFFER) as u32;
    let plane = if keeps_masks { None } else { plane_that_clips_all(gl) };
    names.follow(move |gl, stack| {
        gl.DrawBuffer(if stack.is_empty() { gl::NONE } else { draw_buffer });
        match plane {
            Some(plane) if stack.is_empty() => gl.Enable(plane),
            Some(plane) => gl.Disable(plane),
            None => {}
        }
    });
    draw(names);
    gl.DrawBuffer(draw_buffer);
}

/// Takes a clip plane that the program does not use. The pass puts it back.
fn plane_that_clips_all(gl: &Gl) -> Option<u32> {
    let plane = (gl::CLIP_PLANE0..=gl::CLIP_PLANE5).rfind(|&plane| !gl.is_on(plane))?;
    // A point is kept if 0x + 0y + 0z - 1 is not negative, which is never.
    // SAFETY: an equation is four doubles.
    unsafe { gl.ClipPlane(plane, [0.0, 0.0, 0.0, -1.0].as_ptr()) };
    Some(plane)
}
