//! Each chapter's challenge, done as its answer says, gives what the answer promises.

mod programs;

use crate::capstones::camera::Camera;
use crate::capstones::editor::{CRATE, camera};
use crate::capstones::handles::{on_handle, placed};
use crate::common::{self, play};
use crate::pages;
use cgmath::{InnerSpace, vec3};
use programs::{ANSWERS, picture, said};

/// The number after each `word` of a text.
fn after(word: &str, text: &str) -> Vec<f64> {
    let number = |rest: &str| rest.split_whitespace().next()?.trim_end_matches(',').parse().ok();
    text.split(word).skip(1).filter_map(number).collect()
}

#[track_caller]
fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "no {words:?} in:\n{text}");
}

#[test]
fn chapter_1_a_near_far_plane_leaves_the_viewers_and_the_near_ground() {
    let frame = picture("far_12", "");
    let sky = frame[(480, 5)];
    assert_eq!(frame[(386, 250)], sky, "where pillar 4 was");
    for place in [(130, 330), (830, 330), (480, 500)] {
        assert_ne!(frame[place], sky, "{place:?}");
    }
}

#[test]
fn chapter_2_two_triangles_give_one_record() {
    assert_says(&said("sent_twice", "click 480 270"), "GL_SELECT:   1 record(s)");
}

#[test]
fn chapter_3_any_name_call_writes_a_record() {
    for (answer, records) in [("one_name", 2), ("one_name_once", 1)] {
        assert_eq!(said(answer, "click 516 319").matches(", 100]").count(), records);
    }
}

#[test]
fn chapter_4_the_top_row_is_outside_the_frame() {
    assert_says(&said("row_off", "click 9 0"), "1 x 1 pixels from (9, 540)");
}

#[test]
fn chapter_5_with_no_move_every_click_picks_the_middle() {
    let middle = said("step_5", "click 480 270");
    assert!(middle.contains(" -0.01\n") && middle.contains(" 0.01\n"), "{middle}");
    let printed = said("no_move", "click 397 202\nclick 100 100\nclick 800 450");
    assert_eq!(printed.matches("pillars hit: [3]").count(), 3, "{printed}");
}

#[test]
fn chapter_6_culling_faces_lowers_only_the_maximum() {
    let before = said("step_6", "click 470 270");
    let culled = said("front_faces", "click 470 270");
    let min = after(" min ", &before);
    assert_eq!(min.len(), 3);
    assert_eq!(after(" min ", &culled), min);
    for (record, min) in min.iter().enumerate() {
        let span = |text| after(" max ", text)[record] - min;
        assert!(span(&culled) < span(&before) / 2.0, "{before}{culled}");
    }
}

#[test]
fn chapter_7_a_late_pop_gives_a_name_too_many_and_a_lost_one_an_error() {
    assert_says(&said("late_pop", "click 130 330"), "\n[2, 3, 1] is");
    let output = play::feed(&mut ANSWERS.play("no_pop"), "click 130 330");
    let error = "the drawing code left 1 name(s) on the stack";
    assert_says(&String::from_utf8_lossy(&output.stderr), error);
}

#[test]
fn chapter_8_the_first_pattern_that_fits_wins() {
    let printed = said("fog_pillar", "click 760 270\nclick 480 270");
    assert_eq!(
        Vec::from_iter(printed.lines()),
        ["[2, 0]: toggled the fog", "[2, 3]: replaced pillar 3"]
    );
}

#[test]
fn chapter_9_shift_toggles() {
    let printed = said("toggle", "drag 380 230 560 290\nshift on\nclick 480 270\nclick 480 270");
    let has_2 = printed.split("selected").skip(1).map(|set| set.starts_with(" {2,"));
    assert_eq!(Vec::from_iter(has_2), [true, false, true], "{printed}");
}

#[test]
fn chapter_10_fog_spoils_even_the_ground_at_your_feet() {
    let printed = said("fog_on", "click 480 535");
    assert!(after("ID ", &printed.replace(':', ""))[0] > 65_536.0, "{printed}");
    assert_says(&printed, ": nothing");
}

fn in_step_17(script: &str) -> String {
    play::printed(common::example("17_reach").args(["--play", "-"]), script)
}

#[test]
fn chapter_12_both_methods_reach_through_a_gap_in_the_fence_and_stop_at_a_post() {
    let clicks = "click 290 246\nclick 266 246\n";
    let printed = in_step_17(&format!("{clicks}key M\n{clicks}"));
    let first = printed.lines().filter_map(|line| line.split(['[', ']']).nth(1)?.split(',').next());
    assert_eq!(Vec::from_iter(first), ["red", "fence", "red", "fence"]);
}

#[test]
fn chapter_13_about_half_of_the_polygons_face_you() {
    let polygons = after("floats, ", &said("facing", "click 480 270"))[0];
    assert!((20.0..=56.0).contains(&polygons), "{polygons} of 92");
}

#[test]
fn chapter_14_boxes_that_are_too_small_lose_hits() {
    let hits = after(" hit ", &said("short_boxes", "click 600 262"));
    let brute = after(" hit ", &said("step_14", "click 600 262"));
    assert!(brute[2] > 0.0 && brute[5] > 0.0);
    assert_eq!(hits, [brute[0], brute[1], 0.0, brute[3], brute[4], 0.0]);
}

#[test]
fn chapter_15_a_square_slides_in_its_plane_and_waits_above_its_horizon() {
    let select = format!("click {}\nmove 5 5\n", camera().pixel(CRATE));
    let drag = |method: &str, pitch, arm, slide| {
        let (camera, turn) = camera().moved(-30.0, pitch, 0);
        let grabbed = on_handle(camera, CRATE, arm);
        let [from, to] = [grabbed, grabbed + slide].map(|point| camera.pixel(point));
        let printed = said("squares", &format!("{method}{select}{turn}drag {from} {to}"));
        placed(printed.lines().last().unwrap()).0 - CRATE
    };
    let floor = vec3(0.42, 0.0, 0.42);
    for method in ["", "key M\n"] {
        for (arm, slide) in [
            (floor, vec3(2.0, 0.0, -1.0)),
            (vec3(0.42, 0.42, 0.0), vec3(-1.0, 2.0, 0.0)),
            (vec3(0.0, 0.42, 0.42), vec3(0.0, 1.0, 2.0)),
        ] {
            let moved = drag(method, 25.0, arm, slide);
            assert!((moved - slide).magnitude() < 0.2, "{method}{moved:?} for {slide:?}");
        }
    }
    // From 10 degrees up, the floor's horizon is 132 pixels above the middle. This is over 200.
    assert_eq!(drag("", 10.0, floor, vec3(0.0, 4.0, 0.0)), vec3(0.0, 0.0, 0.0));
}

#[test]
fn chapter_16_the_tape_snaps_to_corners_and_measures_in_the_files_units() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("triangle.obj");
    std::fs::write(&file, "v 0 0 0\nv 40 0 0\nv 0 30 0\nf 1 2 3\n").unwrap();
    // The viewer fits the model to a ball of radius 1, which here is 25 around (20, 15).
    let camera = Camera::framing(vec3(0.0, 0.0, 0.0), 1.0);
    let at = |x: f64, y: f64| camera.pixel(vec3(x - 20.0, y - 15.0, 0.0) / 25.0);
    let clicks = [at(34.0, 2.0), at(2.0, 25.0), at(2.0, 2.0)].map(|at| format!("click {at}\n"));
    let printed = play::printed(ANSWERS.play("tape").arg(&file), clicks.concat());
    assert_eq!(after("length ", &printed), [50.0, 30.0]);

    let frame = picture("tape", "click 570 232\nmove 400 440");
    assert!(frame.pixels().filter(|pixel| pixel.0 == [255, 0, 255]).count() > 100);
}

#[test]
fn chapter_16_knows_the_height_of_the_lighthouse() {
    let read = |file| pages::read(&pages::root().join(file)).unwrap();
    let model = read("docs/steps/16_model_viewer/harbor.obj");
    let lighthouse = model.split("\no ").find(|object| object.starts_with("lighthouse")).unwrap();
    let y = |line: &str| line.strip_prefix("v ")?.split(' ').nth(1)?.parse::<f64>().ok();
    let heights = || lighthouse.lines().filter_map(y);
    let height = heights().fold(f64::MIN, f64::max) - heights().fold(f64::MAX, f64::min);
    assert_says(&read("docs/16-model-viewer.md"), &format!("lighthouse is {height:.2} tall"));
}

#[test]
fn chapter_17_what_a_lasso_goes_round_twice_is_outside() {
    let turn = |wider: i32| {
        let [left, top, right, bottom] = [590 - wider, 130 - wider, 740 + wider, 300 + wider];
        format!(" {left} {top} {right} {top} {right} {bottom} {left} {bottom}")
    };
    let takes_it = [1, 2, 3].map(|turns| {
        let corners = String::from_iter((0..turns).map(|number| turn(8 * number)));
        in_step_17(&format!("lasso{corners}")).contains("violet")
    });
    assert_eq!(takes_it, [true, false, true]);
}

/// Where the driver grants samples, two of the four are covered.
#[test]
fn chapter_11_half_of_object_200_is_object_100() {
    use glpick::context::{Format, Headless};
    use glpick::gl;

    let context =
        Headless::with_format([1, 1], Format { samples: 4, ..Format::default() }).unwrap();
    let gl = context.gl();
    gl.Clear(gl::COLOR_BUFFER_BIT);
    gl.Color3ub(200, 0, 0);
    gl.Rectf(-1.0, -1.0, 0.05, 1.0);
    // llvmpipe averages the samples for a copy, but reads only the first.
    gl.RasterPos2i(-1, -1);
    gl.CopyPixels(0, 0, 1, 1, gl::COLOR);
    let mut pixel = [0u8; 4];
    // SAFETY: one RGBA pixel is four bytes.
    unsafe { gl.ReadPixels(0, 0, 1, 1, gl::RGBA, gl::UNSIGNED_BYTE, pixel.as_mut_ptr().cast()) };
    let has_samples = gl.has_multisampling() && common::shapes::integer(gl, gl::SAMPLES) > 1;
    assert_eq!(pixel[0], if has_samples { 100 } else { 200 });
}

#[test]
fn chapter_18_with_no_pick_matrix_every_click_picks_the_middle() {
    let printed = said("no_zoom", "click 480 100\nclick 20 20");
    assert_eq!(printed.matches(": [Pillar(3)]").count(), 2, "{printed}");
}

#[test]
fn chapter_19_under_the_flat_view_only_the_buttons_work() {
    for method in ["", "key M\n"] {
        let printed = said("no_camera", &format!("{method}drag 215 212 480 300\nclick 550 448"));
        assert_eq!(printed, "A new game.\n");
    }
    let advice = said("no_camera", "click 215 212\nprint advice");
    assert_says(&advice, "projection is not the frame's");
}

#[test]
fn chapter_20_an_endless_cylinder_is_hit_in_the_sky_but_not_through_the_ground() {
    let printed = said("no_slab", "click 480 100\nclick 480 500");
    let answers = Vec::from_iter(printed.lines().map(|line| line.split(" at ").next().unwrap()));
    assert_eq!(answers, ["ray: [2, 3]", "color: []", "ray: [1]", "color: [1]"]);
}
