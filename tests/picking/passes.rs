//! What a pass tells its drawing code and its caller, and how much of the frame it touches.

use crate::common::shapes::{METHODS, flat, rectangle, region};
use fastrand::Rng;
use glpick::context::Headless;
use glpick::picking::culling::{Bounds, Index};
use glpick::picking::select;
use glpick::scene::Scene;
use glpick::{Error, Method, Names, Pixel, Region, gl, pick};

const SPOT: Region = Region { x: 6, y: 5, width: 3, height: 4 };

#[test]
fn drawing_code_can_tell_a_pick_from_a_frame() {
    let context = flat([16, 16]);
    assert!(!Names::for_frame(context.gl()).is_picking());
    for method in METHODS {
        let mut is_picking = false;
        pick(context.gl(), method, SPOT, |names| is_picking = names.is_picking()).unwrap();
        assert!(is_picking, "{method}");
    }
}

#[test]
fn a_click_of_even_side_has_its_extra_pixel_to_the_right_and_below() {
    assert_eq!(Region::click(Pixel { x: 10, y: 10 }, 2, [20, 20]), region(10, 8, 2, 2));
}

#[test]
fn the_buffer_that_an_overflow_asks_for_has_room_for_a_record_with_no_name() {
    let context = flat([16, 16]);
    let gl = context.gl();
    let pass = |words| select::pass(gl, SPOT, &mut vec![0; words], |_| rectangle(gl, SPOT, 0.5));
    let Err(Error::Overflow { enough }) = pass(2) else { panic!("a record has three words") };
    assert_eq!(pass(enough), Ok(1));
}

#[test]
fn a_color_pick_leaves_the_frame_outside_its_region_alone() {
    let context = flat([16, 16]);
    let gl = context.gl();
    gl.ClearColor(1.0, 1.0, 1.0, 1.0);
    gl.Clear(gl::COLOR_BUFFER_BIT);
    let all = region(0, 0, 16, 16);
    pick(gl, Method::Color, SPOT, |names| names.with(1, |_| rectangle(gl, all, 0.5))).unwrap();
    let mut pixel = [0u8; 4];
    // SAFETY: one RGBA pixel is four bytes.
    unsafe { gl.ReadPixels(14, 14, 1, 1, gl::RGBA, gl::UNSIGNED_BYTE, pixel.as_mut_ptr().cast()) };
    assert_eq!(pixel, [255; 4]);
}

#[test]
fn an_index_gives_what_is_in_the_corners_of_the_region_or_has_no_known_place() {
    let context = flat([16, 16]);
    let points = [[6.5, 5.5], [8.5, 5.5], [6.5, 8.5], [8.5, 8.5], [1.0, 7.0], [7.0, 14.0]];
    let mut index = Index::new(points.map(|[x, y]| Bounds::around([[x, y, 0.5]])));
    index.push(Bounds { min: [f32::NAN; 3], max: [f32::NAN; 3] });
    for method in METHODS {
        let mut given = Vec::new();
        pick(context.gl(), method, SPOT, |names| given = index.touching(&names.volume())).unwrap();
        assert_eq!(given, [0, 1, 2, 3, 6], "{method}");
    }
}

/// With the view tilted, a pillar can cover three corners of a region and not the fourth.
#[test]
fn what_shows_in_one_corner_of_a_region_is_not_taken_for_hidden() {
    let context = Headless::new([64, 64]).unwrap();
    let gl = context.gl();
    let mut scene = Scene::new(25, 27);
    let mut random = Rng::with_seed(27);
    scene.viewers[0].eye = [scene.pillars[2].x - 1.0, 1.0, scene.pillars[2].z - 1.0];
    scene.viewers[0].yaw = 45.0;
    let mut with_two_pillars = 0;
    for _ in 0..400 {
        scene.set_camera(gl);
        let view = gl.modelview();
        gl.LoadIdentity();
        gl.Rotatef(45.0 + 90.0 * random.u8(..4) as f32, 0.0, 0.0, 1.0);
        gl.MultMatrixf(&view);
        let side = random.i32(12..32);
        let region = region(random.i32(0..64 - side), random.i32(0..64 - side), side, side);
        let [culled, all] = [false, true].map(|brute_force| {
            scene.brute_force = brute_force;
            scene.pick(gl, Method::Color, region).unwrap()
        });
        assert_eq!(culled, all, "{region:?}");
        with_two_pillars += usize::from(all.iter().filter(|hit| hit.names[0] == 2).count() > 1);
    }
    assert!(with_two_pillars > 20, "too few to tell: {with_two_pillars}");
}
