//! Chapter 18's step, compared with the main program's colour picks.

use super::{click, first_view, step};
use crate::common::{self, play};
use serde_json::Value;

const STEP: &str = "18_core_profile";

/// The step's way to write each hit of one of the main program's picks.
fn hits_of(pick: &Value) -> Vec<String> {
    let object = |names: &Vec<u32>| match names[..] {
        [1] => "Ground".into(),
        [2, index] => format!("Pillar({index})"),
        [3, index] => format!("Viewer({index})"),
        _ => panic!("{pick}"),
    };
    play::names(pick).iter().map(object).collect()
}

fn hits_in(line: &str) -> Vec<String> {
    let list = line.split_once(" later: ").expect(line).1.trim_matches(['[', ']']);
    list.split_terminator(", ").map(String::from).collect()
}

/// Both programs act on each pick, so their scenes stay alike only while they agree. Two drawings
/// may differ at an edge, where the main program's answer changes within a pixel. Such a difference
/// ends the comparison, and any other fails it. Returns the hits of each gesture that was compared.
fn assert_agreement(gestures: &[Vec<i32>]) -> Vec<Vec<String>> {
    let words = |numbers: &[i32]| String::from_iter(numbers.iter().map(|n| format!(" {n}")));
    let verb = |gesture: &[i32]| if gesture.len() == 2 { "click" } else { "drag" };
    let mut script = String::new();
    let mut probed = String::new();
    for gesture in gestures {
        for step in [[-1, -1], [-1, 1], [1, -1], [1, 1]] {
            let moved = Vec::from_iter(gesture.iter().zip(step.repeat(2)).map(|(a, b)| a + b));
            probed += &format!("probe{}\n", words(&moved));
        }
        let line = format!("{}{}\n", verb(gesture), words(gesture));
        probed += &line;
        script += &line;
    }
    let picks = play::play(&["--method", "color", "--size", "320x180"], &probed);
    let lines = step(&format!("{STEP} --size 320x180"), &script).lines;
    assert_eq!([picks.len(), lines.len()], [5 * gestures.len(), gestures.len()]);

    let mut agreed = Vec::new();
    for ((picks, line), gesture) in picks.chunks(5).zip(&lines).zip(gestures) {
        let expected = hits_of(&picks[4]);
        let is_at_edge = picks.iter().any(|pick| hits_of(pick) != expected);
        if is_at_edge && hits_in(line) != expected {
            break;
        }
        assert_eq!(hits_in(line), expected, "{gesture:?}");
        agreed.push(expected);
    }
    agreed
}

fn assert_found(agreed: &[Vec<String>], kinds: &[&str]) {
    for kind in kinds {
        assert!(agreed.iter().flatten().any(|hit| hit.starts_with(kind)), "no {kind}: {agreed:?}");
    }
}

#[test]
fn clicks_all_over_the_frame_agree_with_the_main_program() {
    let rows = [5, 65, 85, 100, 125, 170];
    let clicks = rows.iter().flat_map(|&y| (11..320).step_by(27).map(move |x| vec![x, y]));
    let agreed = assert_agreement(&Vec::from_iter(clicks));
    assert!(agreed.len() >= 36 && agreed.contains(&Vec::new()), "{agreed:?}");
    assert_found(&agreed, &["Ground", "Pillar", "Viewer"]);
}

#[test]
fn drags_agree_with_the_main_program_nearest_first() {
    let mut rng = fastrand::Rng::with_seed(18);
    let mut drags = vec![vec![100, 70, 220, 130], vec![-20, -20, 400, 200]];
    drags.extend((0..20).map(|_| [320, 180, 320, 180].map(|side| rng.i32(2..side - 2)).to_vec()));
    let agreed = assert_agreement(&drags);
    assert!(agreed.len() >= 10, "{agreed:?}");
    assert_found(&agreed, &["Ground", "Pillar", "Viewer"]);
}

#[test]
fn the_frame_looks_like_the_main_programs_after_each_action() {
    let scene = first_view();
    let pixel_of = |names: &[u32]| click(scene.pixel_of(names));
    let folder = tempfile::tempdir().unwrap();
    let shot = folder.path().join("main.png");
    let mut script = String::new();
    for action in [pixel_of(&[1]), pixel_of(&[2, 3]), click([480, 20]), pixel_of(&[3, 1])] {
        script += &action;
        let flags = ["--method", "color", "--size", "960x540"];
        play::play(&flags, &format!("{script}screenshot \"{}\"", shot.display()));
        let expected = image::open(&shot).unwrap().into_rgb8();
        let found = step(STEP, &script).picture;
        // Drivers filter the ground and work out the fog each in their own way.
        let pairs = expected.as_raw().iter().zip(found.as_raw());
        let changed = pairs.filter(|(a, b)| a.abs_diff(**b) > 30).count();
        assert!(changed < expected.len() / 50, "{changed} levels differ after\n{script}");
    }
}

#[test]
fn a_drag_shows_its_rectangle_until_the_release() {
    let blue = [31, 89, 255];
    assert!(step(STEP, "press 100 50\nmove 200 90").is([150, 50], blue));
    assert!(!step(STEP, "press 100 50\nmove 200 90\nrelease 200 90").is([150, 50], blue));
}

#[test]
fn the_context_refuses_a_legacy_call() {
    assert_eq!(step(STEP, "key Space").lines, ["glEnable(GL_FOG): GL_INVALID_ENUM"]);
}

#[test]
fn the_target_is_the_region_cut_to_the_frame_and_its_answer_comes_a_frame_later() {
    let script =
        "click 0 0\nclick -5 900\npress 10 10\nrelease 29 14\nresize 1 1\ndrag -9 -9 99 99";
    let lines = step(STEP, script).lines;
    let starts = Vec::from_iter(lines.iter().map(|line| line.split_once(':').unwrap().0));
    assert_eq!(
        starts,
        ["1x1", "20x5", "1x1"].map(|size| format!("{size} pixels, 1 frame(s) later"))
    );
}

#[test]
fn a_line_for_the_inspector_is_refused_before_anything_runs() {
    let output = play::feed(common::example(STEP).args(["--play", "-"]), "click 9 9\ninspect ids");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("line 2: a core profile has no"));
}

#[cfg(target_os = "linux")]
#[test]
fn mesa_serves_at_3_3_and_below_that_the_step_says_what_it_needs() {
    let run = |version: &str| {
        let mut step = common::example(STEP);
        step.env("LIBGL_ALWAYS_SOFTWARE", "1").env("MESA_GL_VERSION_OVERRIDE", version);
        play::feed(step.args(["--play", "-"]), "click 480 270")
    };
    assert!(String::from_utf8_lossy(&run("3.3").stdout).ends_with("[Pillar(3)]\n"));
    for version in ["2.1", "3.2"] {
        let output = run(version);
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(error.contains("needs OpenGL 3.3 core"), "{version}: {error}");
        assert_eq!(output.status.code(), Some(1));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_window_is_core_too_and_answers_quick_clicks_in_order() {
    use crate::common::x11::{Window, Xvfb};
    let mut window = Window::open(Xvfb::start("960x540x24"), &mut common::example(STEP));
    window.xdotool("key space");
    assert_eq!(window.line(), "glEnable(GL_FOG): GL_INVALID_ENUM");

    window.xdotool("mousemove 480 270 click 1 mousemove 480 500 click 1 mousemove 480 20 click 1");
    window.drag([470, 260], [490, 400]);
    for expected in [&["Pillar(3)"][..], &["Ground"], &[], &["Ground", "Pillar(3)"]] {
        assert_eq!(hits_in(&window.line()), expected);
    }
    window.xdotool("key Escape");
    assert!(window.end().success());
}
