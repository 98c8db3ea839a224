//! Awkward places for the camera, and awkward frames, in the program's own scene.

use crate::common::play::{names, play};
use crate::common::ray_caster::RayCaster;
use serde_json::json;

const METHODS: [&str; 2] = ["select", "color"];

#[test]
fn a_pick_straight_after_a_resize_is_in_the_new_frame() {
    let sizes = [[900, 300], [200, 500], [640, 480]];
    let script: String = sizes.map(|[w, h]| format!("resize {w} {h}\nstate\n")).concat();
    let states = play(&[], &script);
    let probe = |([w, h], state): ([u32; 2], _)| {
        let [x, y] = RayCaster::new(state).pixel_of(&[2, 4]);
        format!("resize {w} {h}\nprobe {x} {y}\nprobe {} {}\nprobe {w} 0\n", w / 2, h - 1)
    };
    let script: String = sizes.into_iter().zip(&states).map(probe).collect();
    for method in METHODS {
        let picks = play(&["--size", "32x32", "--method", method], &script);
        let found: Vec<_> = picks.iter().map(|pick| names(pick).concat()).collect();
        assert_eq!(found, [&[2, 4][..], &[1], &[]].repeat(3), "{method}");
    }
}

/// `tests/picking/ray_caster.rs` asks this of every pixel. These few are quick enough for each driver.
#[test]
fn the_middle_of_each_object_picks_that_object() {
    let flags = ["--size", "640x360"];
    let caster = RayCaster::new(&play(&flags, "state")[0]);
    let pillars = (0..7).map(|index| vec![2, index]);
    let objects: Vec<_> = pillars.chain([vec![1], vec![3, 1], vec![3, 2]]).collect();
    let probes = objects.iter().map(|names| caster.pixel_of(names));
    let probes: String = probes.map(|[x, y]| format!("probe {x} {y}\n")).collect();
    let picks = play(&flags, &format!("{probes}method color\n{probes}"));
    let nearest: Vec<_> = picks.iter().map(|pick| names(pick).remove(0)).collect();
    assert_eq!(nearest, [objects.clone(), objects].concat());
}

#[test]
fn a_frame_of_one_pixel_picks_what_is_straight_ahead() {
    for method in METHODS {
        let script = "camera 10 1 14 0 0\nclick 0 0\ncamera 10 1 5 0 90\ndrag -5 -5 5 5";
        let picks = play(&["--size", "1x1", "--method", method], script);
        assert_eq!(picks[0]["actions"], json!(["replaced pillar 3"]), "{method}");
        assert_eq!(picks[1]["hits"], json!([]), "{method}");
    }
}

#[test]
fn from_inside_a_pillar_its_wall_is_the_nearest_hit() {
    for method in METHODS {
        let script = "camera 10 0.5 16 90 0\nstate\nprobe 80 45\nprobe 0 0 159 89";
        let events = play(&["--size", "160x90", "--method", method], script);
        let behind = RayCaster::new(&events[0]).cast([80, 45]);
        let seen = if method == "select" { 3..7 } else { 3..4 };
        assert_eq!(names(&events[1]), Vec::from_iter(seen.map(|index| [2, index])), "{method}");
        let depth = events[1]["hits"][0]["depth"].as_f64().unwrap();
        assert!((depth - behind[0].1).abs() < 0.005, "{method}: {depth}, not {behind:?}");
        assert_eq!(names(&events[2])[0], [2, 3], "{method}");
    }
}

#[test]
fn ground_that_crosses_the_far_plane_ends_at_depth_one_and_wins_no_click() {
    // Down an aisle, over 130 units of ground. The far plane cuts it in row 98.
    let flags = ["--size", "320x180", "--pillars", "1600"];
    let camera = "camera 10 5 1 0 0";
    let caster = RayCaster::new(&play(&flags, &format!("{camera}\nstate"))[0]);
    let [x, y] = caster.pixel([10.0, 0.0, 101.0]);
    let script = format!("{camera}\nprobe {x} {} {x} {}\nprobe 100 80 {x} {y}", y - 4, y + 4);
    for method in METHODS {
        let picks = play(&[&flags[..], &["--method", method]].concat(), &script);
        let hits = picks[0]["hits"].as_array().unwrap();
        let ground = hits.iter().find(|hit| hit["object"] == "ground").unwrap();
        let [min, max] = ["depth", "max_depth"].map(|key| ground[key].as_f64().unwrap());
        let nearest = caster.cast([x, y + 4]).last().unwrap().1;
        assert!((min - nearest).abs() < 1e-4 && max > 0.9999, "{method}: {ground}");
        assert_eq!(picks[1]["hits"][0]["object"], "pillar", "{method}");
    }
}

#[test]
fn a_drag_over_ten_thousand_pillars_replaces_each_once() {
    // From above, a wide frame holds 34 whole rows of a grid of 300 by 300.
    let flags = ["--size", "2700x300", "--pillars", "90000"];
    let events = play(&flags, "camera 10 95 400 0 -90\nstate\ndrag 0 0 2699 299");
    let caster = RayCaster::new(&events[0]);
    let within = |margin: i32| -> Vec<u32> {
        let is_within = |&index: &u32| {
            let [x, y] = caster.pixel_of(&[2, index]);
            (margin..2700 - margin).contains(&x) && (margin..300 - margin).contains(&y)
        };
        (0..90_000).filter(is_within).collect()
    };
    let hits = names(&events[1]);
    let mut found: Vec<_> = hits.iter().filter(|hit| hit[0] == 2).map(|hit| hit[1]).collect();
    found.sort();
    let (surely, perhaps) = (within(0), within(-10));
    assert!(surely.len() > 10_000 && surely.iter().all(|i| found.binary_search(i).is_ok()));
    assert!(found.iter().all(|i| perhaps.binary_search(i).is_ok()));
    assert!(found.is_sorted_by(|a, b| a < b));
    assert_eq!(events[1]["actions"].as_array().unwrap().len(), hits.len());
}
