//! Views against libGLU and plain geometry, and layers against both methods.

use crate::common::shapes::{METHODS, flat, names, rectangle, region};
use glpick::context::Headless;
use glpick::picking::{Layer, View};
use glpick::{Depth, Error, Gl, Pixel, gl};

const FRAME: [u32; 2] = [200, 100];

/// At the origin, looking along −z, with a focal length of 100 pixels.
fn perspective(gl: &Gl) -> View {
    gl.MatrixMode(gl::PROJECTION);
    gl.LoadIdentity();
    gl.Frustum(-1.0, 1.0, -0.5, 0.5, 1.0, 100.0);
    gl.MatrixMode(gl::MODELVIEW);
    View::current(gl, FRAME)
}

#[test]
#[cfg(target_os = "linux")]
fn unproject_agrees_with_libglu_and_project_undoes_it() {
    type Out = *mut f64;
    type UnProject = unsafe extern "C" fn(
        f64,
        f64,
        f64,
        &[f64; 16],
        &[f64; 16],
        &[i32; 4],
        Out,
        Out,
        Out,
    ) -> i32;
    // SAFETY: loading libGLU has no side effects.
    let glu = unsafe { libloading::Library::new("libGLU.so.1") }.expect("./dev test installs it");
    // SAFETY: glu.h declares it so.
    let unproject = unsafe { glu.get::<UnProject>(b"gluUnProject") }.unwrap();
    let context = Headless::new(FRAME).unwrap();
    let (gl, mut random) = (context.gl(), fastrand::Rng::with_seed(27));
    perspective(gl);
    for _ in 0..500 {
        gl.Viewport(random.i32(0..50), random.i32(0..50), random.i32(1..150), random.i32(1..50));
        gl.Rotated(360.0 * random.f64(), random.f64(), random.f64(), 0.3);
        gl.Translated(random.f64(), random.f64(), random.f64());
        let at = Pixel { x: random.i32(-20..220), y: random.i32(-20..120) };
        let depth = Depth(random.u32(..));
        let [x, y] = [at.x, at.y].map(|n| f64::from(n) + 0.5);

        let [modelview, projection] = [gl.modelview(), gl.projection()].map(|m| m.map(f64::from));
        let mut glus = [0.0; 3];
        let ([a, b, c], z) = (&mut glus, depth.window());
        // SAFETY: it writes one double through each pointer.
        unsafe { unproject(x, 100.0 - y, z, &modelview, &projection, &gl.viewport(), a, b, c) };
        let view = View::current(gl, FRAME);
        let ours = view.unproject(at, depth).unwrap();
        assert!((0..3).all(|i| (ours[i] - glus[i]).abs() < 1e-6), "{ours:?}, not {glus:?}");
        let back = view.project(glus).unwrap();
        assert!((back[0] - x).hypot(back[1] - y) < 1e-6, "{back:?} for {at:?}");
    }
}

#[test]
fn a_pixel_grows_with_distance_only_under_a_perspective() {
    let context = flat(FRAME);
    let gl = context.gl();
    assert!((View::current(gl, FRAME).pixel_size([9.0, 9.0, 0.7]) - 1.0).abs() < 1e-6);
    gl.Rotated(90.0, 0.0, 1.0, 0.0);
    assert!((perspective(gl).pixel_size([20.0, 3.0, 5.0]) - 0.2).abs() < 1e-6);
}

#[test]
fn a_drag_along_a_line_ends_at_the_horizon_and_behind_the_eye() {
    let context = Headless::new(FRAME).unwrap();
    let view = perspective(context.gl());
    let along = |x, start| view.along_line(Pixel { x, y: 7 }, start, [0.0, 0.0, -2.0]);
    // One unit to the right shows 12.5 pixels from the middle when it is 8 away.
    assert!((along(112, [1.0, 0.0, -2.0]).unwrap() - 3.0).abs() < 1e-6);
    assert_eq!(along(90, [1.0, 0.0, -2.0]), None);
    assert_eq!(along(112, [0.0, 0.0, -2.0]), None);
    assert_eq!(view.project([0.0, 0.0, 5.0]), None);

    context.gl().Scaled(1.0, 0.0, 1.0);
    assert_eq!(View::current(context.gl(), FRAME).unproject(Pixel { x: 1, y: 1 }, Depth(9)), None);
}

#[test]
fn the_front_layer_wins_from_behind_and_its_depth_still_unprojects() {
    let context = flat(FRAME);
    let (gl, spot) = (context.gl(), region(10, 10, 1, 1));
    let mut things = [(Layer::Back, 1, 0.01), (Layer::Front, 2, 0.9), (Layer::Front, 3, 0.99)];
    for method in [METHODS, METHODS].concat() {
        things.rotate_left(1);
        let hits = glpick::pick(gl, method, spot, |names| {
            for (layer, name, z) in things {
                layer.with(gl, || names.with(name, |_| rectangle(gl, region(0, 0, 50, 50), z)));
            }
        });
        let hits = hits.unwrap();
        assert!([vec![2], vec![3], vec![1]].starts_with(&names(&hits)), "{hits:?}");
        let view = Layer::Front.with(gl, || View::current(gl, FRAME));
        let point = view.unproject(Pixel { x: 10, y: 89 }, hits[0].min_depth).unwrap();
        assert!((0..3).all(|i| (point[i] - [10.5, 10.5, 0.9][i]).abs() < 1e-4), "{point:?}");
    }
}

#[test]
fn a_panic_in_a_layer_leaves_the_depth_range_whole() {
    let context = flat(FRAME);
    let (gl, spot) = (context.gl(), region(10, 10, 1, 1));
    for method in METHODS {
        let failed = glpick::pick(gl, method, spot, |_| Layer::Back.with(gl, || panic!("oops")));
        assert_eq!(failed, Err(Error::Panicked { message: "oops".into() }));
        let hits = glpick::pick(gl, method, spot, |n| n.with(1, |_| rectangle(gl, spot, 0.25)));
        assert!((hits.unwrap()[0].min_depth.window() - 0.25).abs() < 1e-4);
    }
}
