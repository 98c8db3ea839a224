//! Mesa 22.3 joins the shapes of a display list, and then loses hits, invents some, or crashes.

use crate::common::shapes::flat;
use crate::squares::list;
use glpick::picking::select;
use glpick::{Gl, Region, gl};

const MIDDLE: Region = Region { x: 6, y: 6, width: 4, height: 4 };
const MODES: [u32; 6] =
    [gl::TRIANGLES, gl::TRIANGLE_STRIP, gl::TRIANGLE_FAN, gl::QUADS, gl::QUAD_STRIP, gl::LINE_LOOP];

struct Shape {
    mode: u32,
    /// Whether it lies in the region. Otherwise it is far to one side.
    is_inside: bool,
    depth: f32,
}

/// Twelve vertices on a small circle.
fn draw(gl: &Gl, shape: &Shape, side: f32) {
    let middle = if shape.is_inside { 8.0 } else { 8.0 + 50.0 * side };
    gl.Begin(shape.mode);
    for corner in 0..12 {
        let (y, x) = (corner as f32 / 2.0).sin_cos();
        gl.Vertex3f(middle + x, 8.0 + y, shape.depth);
    }
    gl.End();
}

#[test]
fn a_list_of_any_shapes_in_any_order_has_the_depths_of_those_in_the_region() {
    let context = flat([16, 16]);
    let gl = context.gl();
    let mut random = fastrand::Rng::with_seed(27);
    for case in 0..60 {
        let mut shapes = Vec::new();
        for _ in 0..random.usize(2..5) {
            let mode = random.choice(MODES).unwrap();
            shapes.push(Shape { mode, is_inside: random.bool(), depth: 0.1 + 0.8 * random.f32() });
        }
        let sides = [-1.0, 1.0].into_iter().cycle();
        let compiled = list(gl, || {
            shapes.iter().zip(sides).for_each(|(shape, side)| draw(gl, shape, side));
        });
        let hits = select::pick(gl, MIDDLE, |names| names.with(1, |_| gl.CallList(compiled)));
        let hits = hits.unwrap();

        let inside = shapes.iter().filter(|shape| shape.is_inside);
        let depths = inside.map(|shape| f64::from(shape.depth));
        let expected = depths.clone().reduce(f64::min).zip(depths.reduce(f64::max));
        assert_eq!(hits.len(), expected.iter().len(), "case {case}");
        if let Some((min, max)) = expected {
            assert!((hits[0].min_depth.window() - min).abs() < 1e-4, "case {case}");
            assert!((hits[0].max_depth.window() - max).abs() < 1e-4, "case {case}");
        }
    }
    assert_eq!(gl.GetError(), gl::NO_ERROR);
}
