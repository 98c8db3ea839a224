//! The scene, and what clicks, drags and keys do to it.

use crate::common;
use crate::common::play::{names, numbers, play, printed};
use crate::common::ray_caster::RayCaster;
use serde_json::{Value, json};
use std::sync::LazyLock;

const METHODS: [&str; 2] = ["select", "color"];

/// The state that the program starts in.
static START: LazyLock<Value> = LazyLock::new(|| play(&[], "state").remove(0));

/// The pick event of a click at a pixel, and the state after it.
fn click(method: &str, [x, y]: [i32; 2]) -> (Value, Value) {
    let [pick, state] =
        play(&["--method", method], &format!("click {x} {y}\nstate")).try_into().unwrap();
    (pick, state)
}

/// The fields of a state that differ from the start's.
fn changed(state: &Value) -> Vec<String> {
    let fields = state.as_object().unwrap().iter();
    fields
        .filter(|(key, value)| *key != "method" && START[key] != **value)
        .map(|(key, _)| key.clone())
        .collect()
}

#[test]
fn the_scene_starts_as_in_the_tutorial() {
    let state = &*START;
    assert_eq!(state["ground"], json!({"min": [0.0, 0.0], "max": [20.0, 20.0]}));
    let pillars = state["pillars"].as_array().unwrap();
    let places: Vec<_> =
        pillars.iter().map(|p| [p["x"].as_f64().unwrap(), p["z"].as_f64().unwrap()]).collect();
    assert_eq!(places, [1.0, 4.0, 7.0, 10.0, 13.0, 16.0, 19.0].map(|x| [x, 16.0]));
    assert_eq!(numbers(&state["viewers"][0]["eye"]), [10.0, 1.7, 1.0]);
    assert_eq!([1, 2].map(|viewer| numbers::<3>(&state["viewers"][viewer]["eye"])[1]), [2.0, 1.2]);
    assert_eq!(
        [&state["fog"], &state["attached"], &state["textures"]],
        [&json!(true), &json!(0), &json!(4)]
    );
}

#[test]
fn more_than_seven_pillars_fill_a_square_grid_on_a_larger_ground() {
    let state = &play(&["--pillars", "90"], "state")[0];
    for (index, pillar) in state["pillars"].as_array().unwrap().iter().enumerate() {
        let (x, z) = (-3.5 + 3.0 * (index % 10) as f64, 16.0 + 3.0 * (index / 10) as f64);
        assert_eq!([&pillar["x"], &pillar["z"]], [x, z]);
    }
    assert_eq!(state["ground"], json!({"min": [-4.5, 0.0], "max": [24.5, 44.0]}));
}

#[test]
fn the_seed_alone_chooses_the_pillars() {
    let pillars = |seed| play(&["--seed", seed], "drag 0 0 1279 350\nstate")[1]["pillars"].clone();
    assert_eq!(pillars("5"), pillars("5"));
    assert_ne!(pillars("5"), pillars("6"));
}

#[test]
fn each_of_the_four_clicks_changes_its_own_thing_and_nothing_else() {
    let caster = RayCaster::new(&START);
    for method in METHODS {
        let (pick, state) = click(method, caster.pixel_of(&[1]));
        assert_eq!((names(&pick), changed(&state)), (vec![vec![1]], vec!["texture".into()]));

        let (pick, state) = click(method, caster.pixel_of(&[2, 3]));
        assert_eq!(
            (&pick["actions"], changed(&state)),
            (&json!(["replaced pillar 3"]), vec!["pillars".into()])
        );

        for viewer in [1, 2] {
            let (pick, state) = click(method, caster.pixel_of(&[3, viewer]));
            assert_eq!(names(&pick)[0], [3, viewer]);
            assert_eq!(
                (&state["attached"], changed(&state)),
                (&json!(viewer), vec!["attached".into(), "view".into()])
            );
        }

        let (pick, state) = click(method, [640, 20]);
        assert_eq!((names(&pick), changed(&state)), (vec![], vec!["fog".into()]));
    }
}

#[test]
fn a_probe_or_a_pick_outside_the_frame_changes_nothing() {
    for method in METHODS {
        let script = "probe 640 330\nprobe 0 0 1279 719\nclick -1 600\nclick 640 720\n\
                      drag -9 -9 -1 900\nstate";
        let events = play(&["--method", method], script);
        assert!(events[..5].iter().all(|pick| pick["actions"] == json!([])));
        assert!(events[2..5].iter().all(|pick| names(pick).is_empty()));
        assert_eq!(changed(&events[5]), [""; 0]);
    }
}

#[test]
fn textures_wrap_round_and_each_looks_different() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    let shot = |turn| folder.join(format!("{turn}.png"));
    let script: String =
        (0..5).map(|turn| format!("screenshot {}\nclick 80 85\n", shot(turn).display())).collect();
    play(&["--size", "160x90"], &script);
    let pictures = [0, 1, 2, 3, 4].map(|turn| image::open(shot(turn)).unwrap());
    assert!(pictures[0] == pictures[4]);
    assert!((0..4).all(|a| (0..a).all(|b| pictures[a] != pictures[b])));
}

#[test]
fn a_new_pillar_stands_in_the_same_place_and_is_visibly_different() {
    let events = play(&[], &format!("state\n{}", "click 640 380\nstate\n".repeat(200)));
    let pillars: Vec<_> = events.iter().step_by(2).map(|state| &state["pillars"][3]).collect();
    for pair in pillars.windows(2) {
        assert_eq!([&pair[1]["x"], &pair[1]["z"]], [10.0, 16.0]);
        let [old, new] =
            [0, 1].map(|i| (pair[i]["height"].as_f64().unwrap(), numbers::<3>(&pair[i]["color"])));
        assert!((old.0 - new.0).abs() > 0.7, "{pair:?}");
        assert!((0..3).any(|channel| (old.1[channel] - new.1[channel]).abs() > 100.0), "{pair:?}");
    }
}

#[test]
fn a_drag_along_the_row_finds_all_seven_by_selection_and_the_visible_by_color() {
    let camera = "camera -4 1.2 16 90 0";
    let caster = RayCaster::new(&play(&[], &format!("{camera}\nstate"))[0]);
    let pixels = (100..350).flat_map(|y| (630..650).map(move |x| [x, y]));
    let mut visible: Vec<_> =
        pixels.filter_map(|at| caster.cast(at).into_iter().next()).map(|hit| hit.0).collect();
    visible.sort();
    visible.dedup();
    assert!((1..7).contains(&visible.len()));

    let all: Vec<_> = (0..7).map(|index| vec![2, index]).collect();
    for (method, expected) in [("select", all), ("color", visible)] {
        let pick = &play(&["--method", method], &format!("{camera}\ndrag 649 349 630 100"))[0];
        assert_eq!(names(pick), expected, "{method}");
        let actions: Vec<_> =
            expected.iter().map(|names| format!("replaced pillar {}", names[1])).collect();
        assert_eq!(pick["actions"], json!(actions));
    }
}

#[test]
fn of_several_viewers_in_a_drag_the_nearest_gets_the_camera() {
    for method in METHODS {
        // Viewer 2 is at x = 5, and viewer 1 at x = 15.
        for (camera, nearest) in [("0 3 3 60 0", 2), ("20 3 3 -60 0", 1)] {
            let events =
                play(&["--method", method], &format!("camera {camera}\ndrag 0 0 1279 719\nstate"));
            assert_eq!(names(&events[0]).iter().filter(|names| names[0] == 3).count(), 2);
            assert_eq!(events[1]["attached"], nearest);
        }
    }
}

#[test]
fn a_viewer_stays_where_it_was_left_and_can_be_picked_there() {
    let walk = "key W\nkey W\nkey Space\nkey Ctrl\nkey F2\ncamera 10 1.7 10 180 0";
    let state = &play(&[], &format!("{walk}\nstate"))[0];
    let [x, y, z] = numbers(&state["viewers"][0]["eye"]);
    assert!((x, y) == (10.0, 1.7) && z > 2.0, "{x} {y} {z}");
    let [x, y] = RayCaster::new(state).pixel_of(&[3, 0]);
    let events = play(&[], &format!("{walk}\nprobe {x} {y}\nprobe 0 0 1279 719"));
    assert_eq!(names(&events[0])[0], [3, 0]);
    assert!(!names(&events[1]).contains(&vec![3, 1]), "the attached viewer was picked");
}

#[test]
fn reset_brings_back_the_first_scene() {
    let events = play(&[], "drag 0 0 1279 719\nkey F\nkey W\nkey Left\nkey M\nkey R\nstate");
    assert_eq!((changed(&events[1]), &events[1]["method"]), (vec![], &json!("color")));
}

#[test]
fn the_tour_does_each_of_the_four_things_by_each_method() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    std::fs::create_dir_all(folder.join("target/tour")).unwrap();
    let text = printed(
        common::glpick().args(["play", "-"]).current_dir(folder),
        include_str!("../../docs/tour.txt"),
    );
    let actions = ["ground texture", "replaced pillar 3", "toggled the fog", "attached the camera"];
    let expected = METHODS.iter().flat_map(|method| actions.map(|action| (method, action)));
    assert_eq!(text.lines().count(), 8);
    for (line, (method, action)) in text.lines().zip(expected) {
        assert!(line.starts_with(method) && line.contains(action), "{line}");
    }
    assert_eq!(std::fs::read_dir(folder.join("target/tour")).unwrap().count(), 5);
}

/// With `glBegin` and `glEnd` in select mode, Mesa 22.3 would lose half a megabyte a click.
#[cfg(target_os = "linux")]
#[test]
fn clicks_cost_no_memory() {
    let peak = |clicks: usize| {
        let folder = tempfile::tempdir().unwrap();
        let script = folder.path().join("clicks.txt");
        std::fs::write(&script, "click 80 80\nclick 80 45\n".repeat(clicks)).unwrap();
        let mut glpick = common::glpick();
        glpick.args(["--size", "160x90", "--brute-force", "play"]).arg(script);
        let mut child = glpick.stdout(std::process::Stdio::null()).spawn().unwrap();
        let mut kilobytes = 0;
        while child.try_wait().unwrap().is_none() {
            let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
            if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
                kilobytes = peak.split_whitespace().next().unwrap().parse().unwrap();
            }
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        kilobytes
    };
    let (few, many): (u32, u32) = (peak(50), peak(500));
    assert!(few > 0 && many < few + 20_000, "{few} kB, and then {many}");
}
