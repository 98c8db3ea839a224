//! Chapter 20's ray, compared with what OpenGL draws.

#[path = "../../../docs/steps/20_ray/ray.rs"]
mod arithmetic;

use super::{click, first_view, step};
use arithmetic::Ray;
use cgmath::{InnerSpace, Matrix4, Vector3, vec3};
use glpick::context::Headless;
use glpick::picking::culling::Bounds;
use glpick::picking::{View, color};
use glpick::scene::{GROUND, OBJECTS, Object, Scene, VIEWERS};
use glpick::{Gl, Hit, Names, Pixel, Region, gl};
use std::collections::BTreeMap;

const STEP: &str = "20_ray";
const FRAME: [u32; 2] = [200, 120];

/// The scene as the ray sees it: each viewer is its bounding box.
fn draw_with_boxes(gl: &Gl, scene: &Scene, names: &mut Names) {
    names.with(GROUND, |_| scene.draw_object(gl, Object::Ground));
    names.with(OBJECTS, |names| {
        for index in 0..scene.pillars.len() as u32 {
            names.with(index, |_| scene.draw_object(gl, Object::Pillar(index)));
        }
    });
    names.with(VIEWERS, |names| {
        for (index, viewer) in scene.other_viewers() {
            names.with(index, |_| draw_box(gl, viewer.bounds()));
        }
    });
}

/// The walls and the top. The bottom lies on the ground.
fn draw_box(gl: &Gl, Bounds { min, max }: Bounds) {
    let corners = [[min[0], min[2]], [max[0], min[2]], [max[0], max[2]], [min[0], max[2]]];
    let mut walls = Vec::new();
    for &[x, z] in corners.iter().chain(&corners[..1]) {
        walls.extend([[x, min[1], z], [x, max[1], z]]);
    }
    gl.draw_vertices(gl::TRIANGLE_STRIP, &walls);
    gl.draw_vertices(gl::QUADS, &corners.map(|[x, z]| [x, max[1], z]));
}

fn by_color(gl: &Gl, at: Pixel, draw: impl FnMut(&mut Names)) -> Option<Hit> {
    color::pick(gl, Region::click(at, 1, FRAME), draw).unwrap().nearest().cloned()
}

fn names_of(hit: &Option<Hit>) -> Vec<u32> {
    hit.as_ref().map(|hit| hit.names.clone()).unwrap_or_default()
}

/// Puts the camera anywhere but close to an object, and turns it roughly toward one.
fn place_camera(scene: &mut Scene, rng: &mut fastrand::Rng) {
    let mut targets =
        Vec::from_iter(scene.pillars.iter().map(|pillar| vec3(pillar.x, 1.0, pillar.z)));
    for (_, viewer) in scene.other_viewers() {
        targets.extend([vec3(viewer.eye[0], 1.0, viewer.eye[2]); 3]);
    }
    let eye = loop {
        let eye = vec3(rng.f32() * 30.0 - 5.0, rng.f32() * 9.0 + 0.3, rng.f32() * 30.0 - 5.0);
        let is_far = |target: &Vector3<f32>| (eye.x - target.x).hypot(eye.z - target.z) > 1.5;
        if targets.iter().all(is_far) {
            break eye;
        }
    };
    let toward = (targets[rng.usize(..targets.len())] - eye).normalize();
    let camera = &mut scene.viewers[0];
    camera.eye = eye.into();
    camera.yaw = toward.x.atan2(toward.z).to_degrees() + rng.f32() * 10.0 - 5.0;
    camera.pitch = toward.y.asin().to_degrees() + rng.f32() * 10.0 - 5.0;
}

#[test]
fn from_random_cameras_the_ray_finds_what_color_ids_find_away_from_outlines() {
    let context = Headless::new(FRAME).unwrap();
    let gl = context.gl();
    let mut rng = fastrand::Rng::with_seed(20);
    let mut compared = BTreeMap::new();
    for seed in 0..60 {
        let mut scene = Scene::new(7, seed);
        place_camera(&mut scene, &mut rng);
        scene.set_camera(gl);
        let [projection, view] = [gl.projection(), gl.modelview()];
        let camera = <&Matrix4<f32>>::from(&projection) * <&Matrix4<f32>>::from(&view);
        let with_boxes = |at| by_color(gl, at, |names| draw_with_boxes(gl, &scene, names));

        for click in 0..12 {
            // Half of the clicks are near the middle, where the object is.
            let at = if click % 2 == 0 {
                Pixel { x: rng.i32(1..199), y: rng.i32(1..119) }
            } else {
                Pixel { x: rng.i32(92..108), y: rng.i32(52..68) }
            };
            let expected = with_boxes(at);
            let differs = |[x, y]: [i32; 2]| {
                names_of(&with_boxes(Pixel { x: at.x + x, y: at.y + y })) != names_of(&expected)
            };
            if [[-1, -1], [-1, 1], [1, -1], [1, 1]].into_iter().any(differs) {
                continue;
            }

            let ray = Ray::through(at, FRAME, camera).unwrap();
            let found = ray.nearest(&scene);
            let names = found.as_ref().map(|hit| hit.names.clone()).unwrap_or_default();
            assert_eq!(names, names_of(&expected), "seed {seed}, {at:?}");
            if let (Some(found), Some(expected)) = (found, expected) {
                let point = View::current(gl, FRAME).unproject(at, expected.min_depth).unwrap();
                let error = (ray.at(found.t) - Vector3::from(point.map(|n| n as f32))).magnitude();
                assert!(error < 0.1, "seed {seed}, {at:?}: the point is {error} off");
            }
            if names.first() != Some(&VIEWERS) {
                let real = by_color(gl, at, |names| scene.draw(gl, names));
                assert_eq!(names, names_of(&real), "seed {seed}, {at:?}");
            }
            *compared.entry(names.first().copied()).or_insert(0) += 1;
        }
    }
    for group in [None, Some(GROUND), Some(OBJECTS), Some(VIEWERS)] {
        assert!(compared.get(&group) >= Some(&10), "too few of {group:?}: {compared:?}");
    }
}

#[test]
fn a_ray_along_an_axis_or_from_inside_meets_the_first_surface_ahead() {
    let scene = Scene::default();
    let pillar = scene.pillars[3];
    let (down, ahead) = (vec3(0.0, -1.0, 0.0), vec3(0.0, 0.0, 1.0));
    let on_axis = |y| vec3(pillar.x, y, pillar.z);
    let cast = |origin, direction, length| {
        let hit = Ray { origin, direction, length }.nearest(&scene)?;
        Some(format!("{:?} at {:.2}", hit.names, hit.t))
    };
    let pillar_at = |t: f32| Some(format!("[2, 3] at {t:.2}"));

    assert_eq!(cast(on_axis(10.0), down, 99.0), pillar_at(10.0 - pillar.height));
    assert_eq!(cast(on_axis(10.0) + ahead, down, 99.0).unwrap(), "[1] at 10.00");
    assert_eq!(cast(on_axis(1.0), ahead, 99.0), pillar_at(pillar.radius));
    assert_eq!(cast(on_axis(1.0) - 5.0 * ahead, ahead, 99.0), pillar_at(5.0 - pillar.radius));
    assert_eq!(cast(on_axis(1.0) - 5.0 * ahead, ahead, 4.0), None, "beyond the far plane");
    assert_eq!(cast(on_axis(1.0) + 2.0 * ahead, ahead, 99.0), None, "behind the eye");
    assert_eq!(cast(on_axis(10.0), -down, 99.0), None, "all is behind the eye");
}

#[test]
fn the_step_prints_both_answers_and_a_click_changes_nothing() {
    let scene = first_view();
    let mut script = String::new();
    let mut expected = Vec::new();
    for names in [&[2, 3][..], &[1], &[3, 1], &[2, 3], &[]] {
        script += &click(if names.is_empty() { [480, 100] } else { scene.pixel_of(names) });
        expected.extend([format!("ray: {names:?}"), format!("color: {names:?}")]);
    }
    let shown = step(STEP, &script);
    let lines = Vec::from_iter(shown.lines.iter().map(|line| line.split(" at ").next().unwrap()));
    assert_eq!(lines, expected);
    assert!(shown.picture == step(STEP, "click 480 100").picture);
}

#[test]
fn outside_the_frame_both_miss() {
    let lines = step(STEP, "click 480 560\nresize 1 1\nclick 0 3").lines;
    assert_eq!(lines, ["ray: []", "color: []"].repeat(2));
}

#[test]
fn the_ray_follows_the_camera_to_another_viewer_and_round_a_turn() {
    // Viewer 1 looks along a yaw of -70. At -90 it faces viewer 2, which is 10 away and shorter.
    let lines = step(STEP, "key 2\nlook 20 8\nclick 480 270").lines;
    assert!(lines[0].starts_with("ray: [3, 2] at t = 9."), "{lines:?}");
    assert_eq!(lines[1], "color: [3, 2]");
}

#[test]
fn t_times_the_three_methods_in_both_scenes() {
    let shown = step(&format!("{STEP} --size 96x54"), "key T");
    for (line, pillars) in [7.0, 1000.0].into_iter().enumerate() {
        let numbers = shown.numbers(line);
        assert_eq!((numbers[0], numbers.len()), (pillars, 4), "{:?}", shown.lines);
    }
}
