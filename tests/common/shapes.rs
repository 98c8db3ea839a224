//! Flat geometry whose pixels and depths can be worked out by hand.

use glpick::context::{Format, Headless};
use glpick::{Gl, Hit, Method, Region, gl};

pub const METHODS: [Method; 2] = [Method::Select, Method::Color];

/// A context in which x and y are window coordinates, and z is window depth.
pub fn flat(size: [u32; 2]) -> Headless {
    flat_in(size, Format::default())
}

pub fn flat_in(size: [u32; 2], format: Format) -> Headless {
    let context = Headless::with_format(size, format).unwrap();
    let gl = context.gl();
    gl.MatrixMode(gl::PROJECTION);
    gl.LoadIdentity();
    gl.Ortho(0.0, size[0].into(), 0.0, size[1].into(), 0.0, -1.0);
    gl.MatrixMode(gl::MODELVIEW);
    gl.Enable(gl::DEPTH_TEST);
    context
}

pub fn region(x: i32, y: i32, width: i32, height: i32) -> Region {
    Region { x, y, width, height }
}

/// Covers exactly the pixels of `region`, at one depth.
pub fn rectangle(gl: &Gl, region: Region, depth: f32) {
    ramp(gl, region, [depth, depth]);
}

/// The same, with one depth at the left edge and another at the right.
pub fn ramp(gl: &Gl, Region { x, y, width, height }: Region, [left, right]: [f32; 2]) {
    gl.Begin(gl::TRIANGLE_STRIP);
    for (x, depth) in [(x, left), (x + width, right)] {
        gl.Vertex3f(x as f32, y as f32, depth);
        gl.Vertex3f(x as f32, (y + height) as f32, depth);
    }
    gl.End();
}

pub fn names(hits: &[Hit]) -> Vec<Vec<u32>> {
    hits.iter().map(|hit| hit.names.clone()).collect()
}

/// A piece of state that is one integer, or 0 if the driver does not know its name.
pub fn integer(gl: &Gl, name: u32) -> i32 {
    let mut value = 0;
    // SAFETY: the tests ask only for state that is one integer.
    unsafe { gl.GetIntegerv(name, &mut value) };
    value
}
