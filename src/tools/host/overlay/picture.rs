//! What is done to the program's picture with GL calls, and not through egui.

use crate::gl::{self, Gl, pixels};
use crate::picking::Region;
use crate::tools::host::frame::Frame;
use crate::tools::inspector::aim::Aim;

/// Programs draw from the bottom left corner, as their y flips expect. This copies a picture that
/// is lower than the window up to its middle.
pub(super) fn center(gl: &Gl, frame: &Frame) {
    if frame.top > 0 {
        let [width, height] = frame.size;
        let rows_below = frame.window[1] - frame.top - height;
        let _saved = pixels::start_at(gl, 0, rows_below as i32);
        gl.CopyPixels(0, 0, width as i32, height as i32, gl::COLOR);
    }
}

/// Draws a dragged rectangle as four thin clears, which need no shader.
pub(super) fn draw_drag_on_core_profile(gl: &Gl, frame: &Frame) {
    const THICKNESS: i32 = 2;
    let Some(Aim::Drag(from, to)) = frame.visible_drag() else { return };
    let region = Region::drag(from, to, frame.size);
    let bottom = Region { height: THICKNESS, ..region };
    let top = Region { y: region.y + region.height - THICKNESS, ..bottom };
    let left = Region { width: THICKNESS, ..region };
    let right = Region { x: region.x + region.width - THICKNESS, ..left };

    gl.Enable(gl::SCISSOR_TEST);
    gl.ClearColor(0.12, 0.35, 1.0, 1.0);
    for edge in [bottom, top, left, right] {
        gl.Scissor(edge.x, edge.y, edge.width, edge.height);
        gl.Clear(gl::COLOR_BUFFER_BIT);
    }
    gl.Disable(gl::SCISSOR_TEST);
}
