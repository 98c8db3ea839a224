//! Our pick matrix against the real `gluPickMatrix`.
#![cfg(target_os = "linux")]

use glpick::context::Headless;
use glpick::picking::pick_matrix;
use glpick::{Region, gl};

type GluPickMatrix = unsafe extern "C" fn(f64, f64, f64, f64, *const i32);

#[test]
fn the_pick_matrix_agrees_with_libglu() {
    // SAFETY: libGLU runs nothing of note when it is loaded.
    let glu =
        unsafe { libloading::Library::new("libGLU.so.1") }.expect("./dev test installs libGLU");
    // SAFETY: this is the function's signature in glu.h.
    let glu_pick_matrix = unsafe { glu.get::<GluPickMatrix>(b"gluPickMatrix") }.unwrap();
    let context = Headless::new([8, 8]).unwrap();
    let gl = context.gl();
    gl.MatrixMode(gl::PROJECTION);

    let mut random = fastrand::Rng::with_seed(27);
    for _ in 0..2000 {
        let viewport = [
            random.i32(-200..200),
            random.i32(-200..200),
            random.i32(1..4000),
            random.i32(1..4000),
        ];
        let most = if random.bool() { 6 } else { 3000 };
        let (x, y) = (random.i32(-100..4000), random.i32(-100..4000));
        let region = Region { x, y, width: random.i32(0..most), height: random.i32(0..most) };

        let [x, y, w, h] = [x, y, region.width, region.height].map(f64::from);
        gl.LoadIdentity();
        // SAFETY: a context is current, and the viewport is four integers.
        unsafe { glu_pick_matrix(x + w / 2.0, y + h / 2.0, w, h, viewport.as_ptr()) };
        for (ours, glus) in pick_matrix(region, viewport).into_iter().zip(gl.projection()) {
            assert!(
                (ours - glus).abs() <= 1e-6 * glus.abs(),
                "{region:?} in {viewport:?}: {ours}, not {glus}"
            );
        }
    }
}
