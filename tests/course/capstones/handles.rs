//! The editor's handles. Each test grabs a point of one, and works out where that point ends up.

use super::camera::{At, Camera, FOCAL_LENGTH, Point};
use super::editor::{BALL, CONE, CRATE, camera};
use super::{EDITOR, METHODS, numbers};
use cgmath::{Deg, InnerSpace, Matrix3, vec3};

pub const X: Point = vec3(1.0, 0.0, 0.0);
const Y: Point = vec3(0.0, 1.0, 0.0);
const Z: Point = vec3(0.0, 0.0, 1.0);
/// A fifth of the frame's height.
const PIXELS: f64 = 108.0;

/// A point of the handles at `center`, with `arm` in handle lengths.
pub fn on_handle(camera: Camera, center: Point, arm: Point) -> Point {
    center + arm * PIXELS * camera.seen(center).z / FOCAL_LENGTH
}

/// The position and the size in a line about an object.
pub fn placed(line: &str) -> (Point, Point) {
    let [x, y, z, width, height, depth] = numbers(line)[..] else { panic!("{line}") };
    (vec3(x, y, z), vec3(width, height, depth))
}

fn select(object: Point) -> String {
    format!("click {}\nmove 5 5\n", camera().pixel(object))
}

#[test]
fn an_arrow_stays_under_the_pointer_even_when_it_nearly_faces_the_camera() {
    // The camera's yaw and pitch, the wheel's notches, the axis, and how far to move along it.
    let cases = [
        (-30.0, 25.0, 0, X, 4.0),
        (-30.0, 25.0, 0, Y, -3.0),
        (-30.0, 25.0, 0, Z, 6.0),
        // So close that the handles are wholly inside the crate.
        (-30.0, 25.0, 10, X, -1.5),
        // Three degrees from pointing at the camera, and from pointing away.
        (-3.0, 0.0, 0, Z, 7.0),
        (-3.0, 0.0, 0, Z, -9.0),
        (-30.0, 87.0, 0, Y, 6.0),
        (87.0, 0.0, 0, X, -7.0),
    ];
    for method in METHODS {
        for case @ (yaw, pitch, notches, axis, distance) in cases {
            let (camera, turn) = camera().moved(yaw, pitch, notches);
            // Grab the end of the arrow that faces the camera.
            let away = camera.seen(CRATE + axis).z > camera.seen(CRATE).z + 0.9;
            let arm = axis * if away { 0.2 } else { 0.995 };
            let grabbed = on_handle(camera, CRATE, arm);
            let [from, to] = [grabbed, grabbed + axis * distance].map(|point| camera.pixel(point));
            let printed = EDITOR.play(&format!("{method}{}{turn}drag {from} {to}", select(CRATE)));
            let (position, _) = placed(&printed[2]);
            assert!((position - CRATE).cross(axis).magnitude() < 1e-9, "{case:?}: {printed:?}");
            let miss = camera.miss(grabbed + (position - CRATE), to);
            assert!(miss < 1.5, "{method}{case:?} misses by {miss}: {printed:?}");
        }
    }
}

#[test]
fn the_frame_has_the_grabbed_point_under_the_pointer_and_the_usual_size_after_the_drag() {
    let is_yellow = |[r, g, b]: [u8; 3]| r / 2 > b && g / 2 > b;
    let is_green = |[r, g, b]: [u8; 3]| g / 2 > r && g / 2 > b;
    // Seen level, the green arrow points straight up.
    let (camera, turn) = camera().moved(-30.0, 0.0, 0);
    let grabbed = on_handle(camera, CRATE, Z * 0.8);
    let [from, to] = [grabbed, grabbed + Z * 5.0].map(|point| camera.pixel(point));
    let drag = format!("{}{turn}press {from}\nmove {to}\n", select(CRATE));
    assert!(is_yellow(to.color_in(&EDITOR.picture(&drag))));

    let after = EDITOR.picture(&format!("{drag}release {to}"));
    let (_, tip, _) = after.enumerate_pixels().find(|(.., color)| is_green(color.0)).unwrap();
    assert!((f64::from(270 - tip) - PIXELS).abs() <= 3.0, "row {tip}");
}

#[test]
fn a_shaft_is_grabbed_from_just_beside_it() {
    // The shaft is 2.2 pixels thick each way, and seen level it runs straight across.
    let (camera, turn) = camera().moved(0.0, 0.0, 0);
    let At([x, y]) = camera.pixel(on_handle(camera, CRATE, X * 0.5));
    for method in METHODS {
        let drag = format!("drag {x} {0} {1} {0}", y + 3, x + 50);
        let printed = EDITOR.play(&format!("{method}{}{turn}{drag}", select(CRATE)));
        assert!(printed[1].ends_with("along x"), "{printed:?}");
    }
}

#[test]
fn a_pointer_beside_the_axis_moves_the_object_no_further() {
    let (camera, turn) = camera().moved(-10.0, 0.0, 0);
    let grabbed = on_handle(camera, CRATE, Z * 0.9);
    let from = camera.pixel(grabbed);
    let At([x, y]) = camera.pixel(grabbed + Z * 5.0);
    // Seen level, z runs straight across the screen.
    let script = format!("{}{turn}drag {from} {x} {}", select(CRATE), y + 150);
    assert!((placed(&EDITOR.play(&script)[2]).0.z - 5.0).abs() < 0.15);
}

#[test]
fn a_pointer_past_the_horizon_or_on_an_axis_seen_end_on_throws_nothing_away() {
    for yaw in [-3.0, 0.0] {
        let (camera, turn) = camera().moved(yaw, 0.0, 0);
        let from = camera.pixel(on_handle(camera, CRATE, Z));
        let printed = EDITOR.play(&format!("{}{turn}drag {from} 900 270", select(CRATE)));
        let ahead = camera.seen(placed(&printed[2]).0).z;
        assert!((0.2..60.0).contains(&ahead), "{printed:?}");
    }
}

#[test]
fn handles_keep_their_size_and_are_visible_through_the_object() {
    for notches in [10, 0, -10] {
        let (_, turn) = camera().moved(0.0, 0.0, notches);
        let picture = EDITOR.picture(&format!("{}{turn}", select(CRATE)));
        let is_green = |[r, g, b]: [u8; 3]| g / 2 > r && g / 2 > b;
        let tip = picture.enumerate_pixels().find(|(.., color)| is_green(color.0)).unwrap().1;
        assert!((f64::from(270 - tip) - PIXELS).abs() <= 3.0, "{notches}: row {tip}");
    }
}

#[test]
fn a_ring_turns_the_selection_about_its_middle_even_when_seen_edge_on() {
    let center = (BALL + CONE) / 2.0;
    let pair = format!("{}shift on\n{}shift off\nkey E\n", select(BALL), select(CONE));
    // The camera's yaw and pitch, the ring's axis, the point to grab, and how far to turn it.
    let cases = [
        (-30.0, 25.0, Y, vec3(0.5, 0.0, 0.866), 60.0),
        (-30.0, 25.0, X, vec3(0.0, 0.6, 0.8), -50.0),
        (-2.0, 1.0, Z, vec3(0.6, 0.8, 0.0), 140.0),
        (0.0, 0.0, Y, vec3(0.6, 0.0, 0.8), -70.0),
    ];
    for method in METHODS {
        for case @ (yaw, pitch, axis, arm, degrees) in cases {
            let (camera, turn) = camera().moved(yaw, pitch, 0);
            let turned = |degrees| Matrix3::from_axis_angle(axis, Deg(degrees));
            let at = |degrees| on_handle(camera, center, turned(degrees) * arm);
            let [from, half, to] = [0.0, 0.5, 1.0].map(|share| camera.pixel(at(degrees * share)));
            let script = format!("{method}{pair}{turn}press {from}\nmove {half}\nrelease {to}");
            let printed = EDITOR.play(&script);
            let angle = numbers(&printed[2])[0];
            assert!((angle - degrees).abs() < 2.5, "{method}{case:?}: {printed:?}");
            let expected = center + turned(angle) * (BALL - center);
            assert!((placed(&printed[3]).0 - expected).magnitude() < 0.01, "{printed:?}");
        }
    }
}

#[test]
fn a_knob_scales_by_how_far_it_is_pulled_and_never_inside_out() {
    for method in METHODS {
        for (yaw, pitch, axis, pull) in
            [(-30.0, 25.0, X, 2.0), (-30.0, 25.0, Y, 0.5), (-5.0, 0.0, Z, 3.0), (0.0, 0.0, X, -1.0)]
        {
            let (camera, turn) = camera().moved(yaw, pitch, 0);
            let [from, to] = [1.0, pull].map(|n| camera.pixel(on_handle(camera, CRATE, axis * n)));
            let script = format!("{method}{}key R\n{turn}drag {from} {to}", select(CRATE));
            let (position, size) = placed(&EDITOR.play(&script)[2]);
            let expected = vec3(2.0, 2.0, 2.0) + axis * 2.0 * (f64::max(pull, 0.05) - 1.0);
            assert_eq!(position, CRATE);
            assert!((size - expected).magnitude() < 0.03 * expected.dot(axis), "{size:?} {pull}");
        }
    }
}

#[test]
fn a_turned_object_is_scaled_along_its_own_axis() {
    let at = |arm| camera().pixel(on_handle(camera(), CRATE, arm));
    let turn = format!("key E\ndrag {} {}\n", at(vec3(0.6, 0.0, 0.8)), at(vec3(0.96, 0.0, 0.28)));
    // That is 36.9 degrees about y, which takes the crate's x axis here.
    let own_x = vec3(0.8, 0.0, -0.6);
    let script = format!("{}{turn}key R\ndrag {} {}", select(CRATE), at(own_x), at(own_x * 2.0));
    let (_, size) = placed(&EDITOR.play(&script)[4]);
    assert!((size - vec3(4.0, 2.0, 2.0)).magnitude() < 0.1, "{size:?}");
}
