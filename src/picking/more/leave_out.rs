//! Keeps some objects out of a colour pass. The drawing code draws them as ever, and need not know.

use crate::gl::notes::{Note, Notes};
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

/// Runs `draw`, without what has no name. `notes` say what it does.
pub(super) fn nameless(
    names: &mut Names,
    region: Region,
    notes: Notes,
    draw: impl FnOnce(&mut Names),
) {
    // An empty scissor box would undo the drawing code's own box, stencil mask or clear.
    let needs_own_effects =
        [Note::Scissor, Note::StencilTest, Note::DepthsCleared].iter().any(|&note| notes.has(note));
    if !needs_own_effects {
        return found(names, region, Rc::default(), draw);
    }
    // So draw it, but into no colour buffer. The depth mask is ours only if nobody else needs it.
    let gl = names.gl;
    let draw_buffer = gl.integer(gl::DRAW_BUFFER) as u32;
    let may_mask_depth = !notes.has(Note::DepthTestChanged);
    let set_writing = move |gl: &Gl, is_on: bool| {
        gl.DrawBuffer(if is_on { draw_buffer } else { gl::NONE });
        if may_mask_depth {
            gl.DepthMask(is_on.into());
        }
    };
    names.follow(move |gl, stack| set_writing(gl, !stack.is_empty()));
    draw(names);
    set_writing(gl, true);
}
