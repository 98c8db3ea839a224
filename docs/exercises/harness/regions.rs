//! From the mouse to a region, and from a region to the pick matrix.

use glpick::picking::pick_matrix;
use glpick::{Gl, Pixel, Region, gl};

/// The 3×3 pixels around a click.
pub fn around(gl: &Gl, mouse: Pixel) -> Region {
    Region::click(mouse, 3, frame_size(gl))
}

/// The pixels of a drag.
pub fn between(gl: &Gl, from: Pixel, to: Pixel) -> Region {
    Region::drag(from, to, frame_size(gl))
}

fn frame_size(gl: &Gl) -> [u32; 2] {
    let [_, _, width, height] = gl.viewport();
    [width as u32, height as u32]
}

/// Runs `pass` with the pick matrix of `region` in front of the projection.
pub fn within<T>(gl: &Gl, region: Region, pass: impl FnOnce() -> T) -> T {
    through(gl, pick_matrix(region, gl.viewport()), pass)
}

/// Runs `pass` with `matrix` in front of the projection.
pub fn through<T>(gl: &Gl, matrix: [f32; 16], pass: impl FnOnce() -> T) -> T {
    let projection = gl.projection();
    gl.MatrixMode(gl::PROJECTION);
    gl.LoadMatrixf(&matrix);
    gl.MultMatrixf(&projection);
    gl.MatrixMode(gl::MODELVIEW);
    let result = pass();
    gl.MatrixMode(gl::PROJECTION);
    gl.LoadMatrixf(&projection);
    gl.MatrixMode(gl::MODELVIEW);
    result
}
