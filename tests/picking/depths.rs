//! Depths that tie, that lie at the near or the far plane, or that are in another depth range.

use crate::common::shapes::{flat, names, ramp, rectangle};
use glpick::picking::{Layer, View};
use glpick::{Depth, Method, Pixel, Region, gl, pick};

const ALL: Region = Region { x: 0, y: 0, width: 16, height: 16 };

#[test]
fn a_tie_in_a_color_pick_goes_to_the_object_that_the_frame_shows() {
    let context = flat([16, 16]);
    let gl = context.gl();
    for (depth_test, function, shown) in
        [(true, gl::LESS, 1), (true, gl::LEQUAL, 2), (false, gl::LESS, 2)]
    {
        if depth_test {
            gl.Enable(gl::DEPTH_TEST)
        } else {
            gl.Disable(gl::DEPTH_TEST)
        }
        gl.DepthFunc(function);
        let hits = pick(gl, Method::Color, ALL, |names| {
            for name in [1, 2] {
                names.with(name, |_| rectangle(gl, ALL, 0.5));
            }
        });
        assert_eq!(names(&hits.unwrap()), [[shown]], "{depth_test}, {function:#x}");
    }
}

#[test]
fn a_depth_close_to_a_plane_is_not_moved_onto_it() {
    let context = flat([16, 16]);
    let gl = context.gl();
    for depths in [[1e-5, 0.5], [0.5, 1.0 - 1e-5]] {
        let hits = pick(gl, Method::Select, ALL, |names| names.with(1, |_| ramp(gl, ALL, depths)));
        let hit = &hits.unwrap()[0];
        for (found, expected) in [hit.min_depth, hit.max_depth].into_iter().zip(depths) {
            assert!((found.window() - f64::from(expected)).abs() < 2e-6, "{hit:?} for {depths:?}");
        }
    }
}

/// Clipping leaves some of these a rounding error in front of the plane, where Mesa wraps.
#[test]
fn what_crosses_the_near_plane_begins_at_depth_zero() {
    let context = flat([16, 16]);
    let gl = context.gl();
    let mut random = fastrand::Rng::with_seed(27);
    for _ in 0..200 {
        let depths = [-3.0 * random.f32() - 0.01, 0.1 + 0.8 * random.f32()];
        let hits = pick(gl, Method::Select, ALL, |names| names.with(1, |_| ramp(gl, ALL, depths)));
        let hit = &hits.unwrap()[0];
        assert!(hit.min_depth.window() < 1e-4, "{hit:?} for {depths:?}");
    }
}

#[test]
fn the_near_plane_has_depth_one_in_a_reversed_depth_range() {
    let context = flat([16, 16]);
    let gl = context.gl();
    gl.DepthRange(1.0, 0.0);
    let hits = pick(gl, Method::Select, ALL, |names| names.with(1, |_| rectangle(gl, ALL, 1e-6)));
    let hit = &hits.unwrap()[0];
    assert!(hit.min_depth.window() > 0.9999 && hit.max_depth.window() > 0.9999, "{hit:?}");
}

#[test]
fn the_middle_of_the_back_layer_unprojects_to_the_middle_of_the_view() {
    let context = flat([16, 16]);
    let gl = context.gl();
    let view = Layer::Back.with(gl, || View::current(gl, [16, 16]));
    let [_, _, z] = view.unproject(Pixel { x: 0, y: 0 }, Depth(3 << 30)).unwrap();
    assert!((z - 0.5).abs() < 1e-6, "{z}");
}

#[test]
fn only_a_point_between_the_planes_is_projected() {
    let context = flat([16, 16]);
    let view = View::current(context.gl(), [16, 16]);
    let projected = [-0.1, 0.5, 1.1].map(|z| view.project([4.0, 4.0, z]));
    assert_eq!(projected, [None, Some([4.0, 12.0]), None]);
}
