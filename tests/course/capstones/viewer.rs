//! Picking in the model viewer.

use super::camera::{At, Camera};
use super::models::{LINES_A_CLICK, Models, facing, point, square};
use super::{METHODS, VIEWER, numbers};
use cgmath::{InnerSpace, vec3};
use std::fmt::Write;

#[test]
fn a_click_names_object_group_and_triangle_and_finds_the_point() {
    let models = Models::new();
    let parts = [
        ("", "[0, 0, 1] default / default / triangle 1"),
        ("o left arm\ng hand\n", "[1, 0, 1] left arm / hand / triangle 1"),
        ("g elbow\n", "[1, 1, 1] left arm / elbow / triangle 1"),
        ("g hand\n", "[1, 0, 3] left arm / hand / triangle 3"),
        ("o head\n", "[2, 0, 1] head / default / triangle 1"),
        ("g empty\ng hand\n", "[2, 1, 1] head / hand / triangle 1"),
        ("g toe\no foot\n", "[3, 0, 1] foot / toe / triangle 1"),
    ];
    let file: String =
        (0..).zip(parts).map(|(x, (names, _))| names.to_owned() + &square(x)).collect();
    let camera = facing(7.0, 1.0);
    let pixels = [0, 1, 2, 3, 4, 5, 6].map(|x| camera.pixel(vec3(f64::from(x) + 0.3, 0.7, 0.0)));
    let clicks: String = pixels.iter().map(|at| format!("click {at}\n")).collect();
    for method in METHODS {
        for culling in ["", "key C\n"] {
            let printed = VIEWER.play(&format!("{method}{culling}{}{clicks}", models.open(&file)));
            assert_eq!(printed[1], "objects: 4, groups: 6, triangles: 14");
            assert_eq!(printed.len(), 2 + LINES_A_CLICK * parts.len());
            for ((said, (_, names)), at) in
                printed[2..].chunks(LINES_A_CLICK).zip(parts).zip(pixels)
            {
                assert_eq!(said[0], names);
                let point = point(&said[1]);
                assert!(point.z.abs() < 0.002 && camera.miss(point, at) < 0.1, "{said:?}");
            }
        }
    }
}

#[test]
fn the_built_in_model_has_its_lighthouse_in_front_of_its_island() {
    // The harbour reaches 6.6 each way, and from -0.4 to 7.1 in height.
    let radius = 6.6f64.hypot(3.75);
    let camera = Camera::framing(vec3(0.0, 3.35 - 0.2 * radius, 0.0), 0.9 * radius);
    let [band, sea] = [vec3(-1.2, 2.75, 0.25), vec3(-1.5, 0.0, 5.0)];
    for method in METHODS {
        let script =
            format!("{method}click {}\nclick {}\nclick 5 5", camera.pixel(band), camera.pixel(sea));
        let printed = VIEWER.play(&script);
        assert!(printed[0].contains("] lighthouse / red_bands / "), "{printed:?}");
        assert!(printed[4].contains("] island / sea / "), "{printed:?}");
        assert!((point(&printed[5]) - sea).magnitude() < 0.06, "{printed:?}");
        assert_eq!(printed[8], "nothing there");
    }
}

#[test]
fn pointing_lights_one_triangle_and_marks_the_point() {
    let models = Models::new();
    let [at, same, other] =
        [[0.6, 0.3], [0.9, 0.1], [0.2, 0.8]].map(|[x, y]| facing(1.0, 1.0).pixel(vec3(x, y, 0.0)));
    for method in METHODS {
        let picture = VIEWER.picture(&format!("{method}{}move {at}", models.open(square(0))));
        let is_yellow = |at: At| matches!(at.color_in(&picture), [255, 200..=255, 0..50]);
        assert!(is_yellow(same) && !is_yellow(other));
        assert_eq!(at.color_in(&picture), [0, 0, 0]);
    }
}

#[test]
fn culling_draws_a_hundredth_of_the_triangles_and_changes_no_answer() {
    let models = Models::new();
    const SIDE: u32 = 60;
    let mut file = String::new();
    for (x, y) in (0..SIDE * SIDE).map(|cell| (cell % SIDE, cell / SIDE)) {
        for (x, y) in [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)] {
            writeln!(file, "v {x} {y} {}", (f64::from(x) / 5.0).sin() * f64::from(y % 7)).unwrap();
        }
        file += "f -4 -3 -2 -1\n";
    }
    let mut random = fastrand::Rng::with_seed(27);
    let mut click = || format!("click {} {}\n", random.u32(400..560), random.u32(190..350));
    let clicks: String = (0..8).map(|_| click()).collect();
    for method in METHODS {
        let printed =
            VIEWER.play(&format!("{method}{}{clicks}key C\n{clicks}", models.open(&file)));
        let (culled, all) = printed[2..].split_at(LINES_A_CLICK * 8);
        assert_eq!(culled.len(), all.len());
        for (culled, all) in culled.chunks(LINES_A_CLICK).zip(all.chunks(LINES_A_CLICK)) {
            assert_eq!(culled[..2], all[..2]);
            assert_eq!(numbers(&all[2])[0], 7200.0);
            assert!(all[3].starts_with("glpick::pick took "), "{all:?}");
            assert!((1.0..=72.0).contains(&numbers(&culled[2])[0]), "{culled:?}");
        }
    }
}

#[test]
fn the_closest_vertex_is_found_at_any_distance_up_to_ten_pixels() {
    let models = Models::new();
    let At([x, y]) = facing(1.0, 1.0).pixel(vec3(1.0, 1.0, 0.0));
    let clicks = [0, 2, 5, 9, 12].map(|away| format!("click {} {y}\n", x + away)).concat();
    let printed = VIEWER.play(&format!("{}key V\n{clicks}", models.open(square(0))));
    let parts = printed.iter().filter(|line| line.contains("vertex")).map(|line| numbers(line));
    let corner: &[f64] = &[1.0, 1.0, 0.0];
    assert_eq!(Vec::from_iter(parts), [corner, corner, corner, corner, &[]]);
}

#[test]
fn a_model_of_several_batches_is_whole_before_the_next_script_line() {
    let models = Models::new();
    // 100,000 triangles with no area come before the square.
    let filler = format!("v 0 0 0\n{}", "f 1 1 1\n".repeat(100_000));
    let picture = VIEWER.picture(&models.open(filler + &square(0)));
    assert_ne!(picture[(480, 270)], picture[(5, 5)]);
}

#[test]
fn a_click_near_a_vertex_or_an_edge_finds_it_unless_it_is_hidden() {
    let models = Models::new();
    // A small triangle is just behind the middle of the square's upper left half.
    let file = square(0) + "v 0.3 0.7 -0.01\nv 0.2 0.8 -0.01\nv 0.2 0.7 -0.01\nf -3 -2 -1\n";
    let camera = facing(1.0, 1.0);
    let click = |x, y| format!("click {}\n", camera.pixel(vec3(x, y, 0.0)));
    let vertices = [click(1.01, 1.01), click(0.01, 0.005), click(0.3, 0.7)].concat();
    let edges = [click(1.01, 0.5), click(0.25, 0.7)].concat();
    for method in METHODS {
        let printed =
            VIEWER.play(&format!("{method}{}key V\n{vertices}key E\n{edges}", models.open(&file)));
        let parts = printed.iter().filter(|line| line.contains("vertex") || line.contains("edge"));
        let expected: [&[f64]; 5] =
            [&[1.0, 1.0, 0.0], &[0.0; 3], &[], &[1.0, 0.0, 0.0, 1.0, 1.0, 0.0], &[]];
        assert_eq!(Vec::from_iter(parts.map(|line| numbers(line))), expected, "{printed:?}");
    }
}
