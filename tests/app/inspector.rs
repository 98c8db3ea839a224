//! The inspector's views and switches, from scripts and with a real pointer.

use crate::common;
use crate::common::play::{names, play, printed};
use crate::common::ray_caster::RayCaster;
use image::RgbImage;
use serde_json::Value;

/// Along the row, so that one pixel has all seven pillars behind it.
const ALONG: &str = "camera -3 1.5 16 90 0\nprobe 640 360";
const VIEWS: [&str; 7] = ["buffer", "calls", "volume", "ids", "compare", "break", "advice"];

fn lines(event: &Value) -> Vec<String> {
    serde_json::from_value(event["lines"].clone()).unwrap()
}

fn view(script: &str, view: &str) -> Vec<String> {
    lines(play(&[], &format!("{script}\nprint {view}")).last().unwrap())
}

/// The text on the screen at the end of a script.
fn panel_text(script: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let text = folder.path().join("text");
    let picture = folder.path().join("shot.png");
    let mut program = common::glpick();
    program.env("GLPICK_SCREENSHOT_TEXT", &text).args(["play", "-"]);
    printed(&mut program, format!("{script}\nscreenshot \"{}\"", picture.display()));
    std::fs::read_to_string(text).unwrap()
}

/// A picture for each `SHOT` in the script.
fn shots<const N: usize>(script: &str) -> [RgbImage; N] {
    let folder = tempfile::tempdir().unwrap();
    let paths: [_; N] = std::array::from_fn(|n| folder.path().join(format!("{n}.png")));
    let save = |script: String, path: &std::path::PathBuf| {
        script.replacen("SHOT", &format!("screenshot \"{}\"", path.display()), 1)
    };
    play(&[], &paths.iter().fold(script.into(), save));
    paths.map(|path| image::open(path).unwrap().into_rgb8())
}

#[test]
fn the_buffer_shows_the_words_and_each_pillars_true_distance() {
    let events = play(&[], &format!("{ALONG}\nstate\nprint buffer"));
    let text = lines(&events[2]);
    assert!(text[0].starts_with("glRenderMode returned 7: 35 of"), "{}", text[0]);
    for (index, record) in text[1..].chunks(5).enumerate() {
        let field = |row: usize, n: usize| record[row].split_whitespace().nth(n).unwrap();
        assert_eq!([field(0, 1), field(3, 1), field(4, 1)], ["2", "2", &index.to_string()]);
        let word: f64 = field(1, 1).parse().unwrap();
        let depth = events[0]["hits"][index]["depth"].as_f64().unwrap();
        assert!((word / f64::from(u32::MAX) - depth).abs() < 1e-9);
        let [x, radius] =
            ["x", "radius"].map(|key| events[1]["pillars"][index][key].as_f64().unwrap());
        for (row, away) in [(1, x - radius + 3.0), (2, x + radius + 3.0)] {
            assert!((field(row, 5).parse::<f64>().unwrap() - away).abs() < 0.02, "{record:?}");
        }
        assert_eq!(record[4].contains("wins"), index == 0);
    }
    assert!(view(&format!("{ALONG}\nwinner furthest"), "buffer")[35].ends_with("wins: furthest"));
}

#[test]
fn a_buffer_one_word_short_shows_the_minus_one() {
    assert!(view(&format!("{ALONG}\nbuffer 34"), "buffer")[0].contains("returned -1"));
    assert!(view(&format!("{ALONG}\nbuffer 35"), "buffer")[0].contains("returned 7"));
    let calls = view(&format!("{ALONG}\nbuffer 34"), "calls");
    assert!(calls.iter().any(|line| line.starts_with("glRenderMode(GL_RENDER) = -1")), "{calls:?}");
}

#[test]
fn a_record_is_due_at_the_name_call_after_its_hit() {
    let calls = view("brute-force on\nprobe 640 330", "calls");
    let due: Vec<_> = (0..calls.len()).filter(|&line| calls[line].contains("is due")).collect();
    assert_eq!(due.len(), 1, "{calls:#?}");
    assert!(
        calls[due[0]].starts_with("glLoadName(4)") && calls[due[0] - 1].contains("OBJECTS → 3")
    );
    assert_eq!(view("brute-force on\nprobe 640 330\nreplay 9", "calls"), calls[..9]);
}

#[test]
fn the_matrix_scales_the_region_to_the_viewport() {
    let text = view("probe 0 0 127 71", "volume");
    let number = |word: &str| word.parse::<f64>().unwrap();
    let matrix: Vec<_> =
        text[1..3].iter().flat_map(|row| row.split_whitespace().map(number)).collect();
    // The top left tenth: its centre is at (-0.9, 0.9), and must move to the origin.
    assert_eq!(matrix, [10.0, 0.0, 0.0, 9.0, 0.0, 10.0, 0.0, -9.0]);
}

#[test]
fn the_id_buffer_decodes_to_what_the_ray_caster_finds() {
    let caster = RayCaster::new(&play(&[], "state")[0]);
    for (names, label) in [(&[2, 5][..], "OBJECTS → 5"), (&[3, 2], "VIEWERS → 2"), (&[1], "GROUND")]
    {
        let [x, y] = caster.pixel_of(names);
        let text = view(&format!("probe {x} {y}"), "ids");
        let id = text[3].strip_prefix("= ID ").unwrap();
        assert_eq!([&text[1], &text[4]], [&format!("red {id}, green 0, blue 0"), label]);
    }
    assert_eq!(view("probe 5 5", "ids")[4], "the background");
}

#[test]
fn compare_tells_hidden_from_tied_from_between_the_centres() {
    assert_eq!(
        view(ALONG, "compare")[2..4],
        ["OBJECTS → 0: found by both", "OBJECTS → 1: hidden behind OBJECTS → 0"]
    );

    // From below, a pillar's bottom lies in the ground.
    let text = view("camera 10 -3 16 0 90\nprobe 640 360", "compare");
    assert!(text[2..].iter().any(|line| line.contains("a tie in depth with")), "{text:?}");

    // Pillars that are a fraction of a pixel wide mostly miss its centre.
    let text = view("resize 16 9\ncamera 10.4 30 -60 0 -20\nprobe 0 0 15 8", "compare");
    assert!(text[2..].iter().any(|line| line.ends_with("covers no pixel's centre")), "{text:?}");
}

#[test]
fn each_fault_spoils_its_example_and_restore_undoes_all() {
    for fault in ["fog", "lighting", "texturing", "blending", "flip", "signed"] {
        let events = play(&[], &format!("example {fault}\nprint break\nrestore\nprint break"));
        let line = &lines(&events[0])[0];
        let (wrong, right) = line.split_once(": ").unwrap().1.split_once(" (right: ").unwrap();
        assert_eq!(right, if fault == "flip" { "GROUND)" } else { "OBJECTS → 3)" });
        assert_ne!(right, format!("{wrong})"), "{line}");
        assert!(lines(&events[1]).is_empty());
    }
    assert_eq!(
        view("probe 600 330\nregion 61", "break"),
        ["A region of 61×61: OBJECTS → 3 (right: nothing)"]
    );
}

#[test]
fn it_shows_the_scene_as_it_was_before_the_click_acted() {
    for place in ["640 330", "175 420"] {
        let after = view(&format!("click {place}\nkey W"), "buffer");
        assert_eq!(after, view(&format!("probe {place}"), "buffer"), "{place}");
    }
}

#[test]
fn live_follows_the_pointer_and_frozen_stays_on_the_pick() {
    let script =
        "probe 640 330\ninspect ids\nlive on\nmove 640 600\nprint ids\nlive off\nprint ids";
    let events = play(&[], script);
    assert_eq!(events.len(), 3);
    assert_eq!([&lines(&events[1])[4], &lines(&events[2])[4]], ["GROUND", "OBJECTS → 3"]);
}

#[test]
fn no_view_or_fault_changes_a_pick_or_the_scene() {
    let folder = tempfile::tempdir().unwrap();
    let shot = folder.path().join("shot.png");
    for method in ["select", "color"] {
        let run = |before: &str, views: [&str; 7]| {
            let mut script = format!("resize 320 180\nmethod {method}\n{before}\n");
            let picks = [
                "click 160 82",
                "click 160 150",
                "drag 0 70 319 88",
                "click 9 9",
                "click 44 105",
                "probe 0 0 319 179",
                "click 160 82",
            ];
            for (view, pick) in views.iter().zip(picks) {
                script +=
                    &format!("inspect {view}\n{pick}\nscreenshot \"{}\"\nstate\n", shot.display());
            }
            let mut events = play(&[], &script);
            events.iter_mut().for_each(|event| event["micros"] = Value::Null);
            events
        };
        let broken =
            "fault fog on\nfault blending on\nfault flip on\nregion 50\nbuffer 2\nwinner furthest";
        assert_eq!(run(broken, VIEWS), run("", ["off"; 7]), "{method}");
    }
}

#[test]
fn the_panel_leaves_the_scene_in_view_and_a_record_lights_its_object() {
    let [closed, open, lit, again] =
        shots("probe 640 420\nSHOT\nkey I\nSHOT\nrecord 1\nSHOT\nkey I\nSHOT");
    let changed = |other: &RgbImage, x, y| closed.get_pixel(x, y) != other.get_pixel(x, y);
    // The scene is now 776 pixels wide, with pillar 3 in its middle.
    assert!((0..720).all(|y| changed(&open, 1275, y)) && !changed(&open, 388, 200));
    let is_lit = |x, y| open.get_pixel(x, y) != lit.get_pixel(x, y);
    assert!(is_lit(388, 345) && !is_lit(323, 345));
    assert!(closed == again);
}

#[test]
fn every_view_survives_odd_frames_and_picks_outside_them() {
    let mut script = String::new();
    for setting in ["probe -5 9000", "probe 0 0 99 99\nresize 1 1", "resize 3000 9\nzoom 3"] {
        script += &format!("{setting}\n");
        VIEWS.iter().for_each(|view| script += &format!("inspect {view}\nSHOT\nprint {view}\n"));
    }
    assert_eq!(shots::<21>(&format!("resize 200 120\n{script}"))[20].dimensions(), (3000, 9));
}

#[test]
fn a_color_fault_gives_one_answer_in_every_view() {
    for fault in ["lighting", "texturing"] {
        let events = play(&[], &format!("example {fault}\nprint break\nprint ids\nprint calls"));
        let [answers, ids, calls] = [0, 1, 2].map(|n| lines(&events[n]));
        assert!(answers[0].contains(&format!(": {} (right", ids[4])), "{answers:?} {ids:?}");
        assert!(calls.iter().any(|call| call.starts_with("glReadPixels")));
    }
}

#[test]
fn live_takes_a_slip_for_a_click_as_the_release_does() {
    let asked = |script: &str| view(&format!("live on\npress 300 400\n{script}"), "volume");
    assert_eq!(asked("move 302 401")[0], "gluPickMatrix(300.5, 319.5, 1, 1, viewport)");
    assert_eq!(asked("move 309 401")[0], "gluPickMatrix(305, 319, 10, 2, viewport)");
}

#[test]
fn the_scene_gets_no_advice_anywhere_and_a_fault_gets_its_own() {
    for method in ["select", "color"] {
        let mut script = format!("method {method}\n");
        for (x, y) in (0..9).flat_map(|x| (0..6).map(move |y| (x * 1279 / 8, y * 719 / 5))) {
            script +=
                &format!("probe {x} {y}\nprint advice\nprobe {x} {y} 700 400\nprint advice\n");
        }
        for event in play(&[], &script).iter().filter(|event| event["view"] == "advice") {
            assert_eq!(lines(event), ["advice: none"], "{method}");
        }
    }
    for (fault, says) in [("flip", "y flip"), ("fog", "GL_FOG"), ("blending", "GL_BLEND")] {
        assert!(view(&format!("example {fault}"), "advice")[0].contains(says), "{fault}");
    }
    assert!(view(&format!("{ALONG}\nbuffer 34"), "advice")[0].contains("overflowed"));
}

#[test]
fn compare_speaks_of_no_fault_that_leaves_it_alone() {
    let is_broken = |switch: &str| {
        panel_text(&format!("probe 640 420\n{switch}\ninspect compare"))
            .contains("Broken on purpose")
    };
    assert!(is_broken("region 9") && !is_broken("fault fog on\nfault flip on\nbuffer 2"));
}

#[test]
fn a_color_pick_has_one_id_and_it_is_the_color_that_was_drawn() {
    for script in ["", "brute-force on", "fault flip on"] {
        let events =
            play(&[], &format!("{script}\nmethod color\nprobe 640 420\nprint ids\nprint calls"));
        let [ids, calls] = [1, 2].map(|index| lines(&events[index]));
        let id: u32 = ids[3].strip_prefix("= ID ").unwrap().parse().unwrap();
        assert_eq!(ids[1], format!("red {id}, green 0, blue 0"));
        if script == "fault flip on" {
            assert_eq!(ids[4], "the background");
            continue;
        }
        assert_eq!(ids[4], "OBJECTS → 3");
        let pillar = calls.iter().position(|call| call.starts_with("… OBJECTS → 3")).unwrap();
        let color = &calls[pillar - 1];
        assert!(color.starts_with(&format!("glColor4fv([{:.4}, 0, 0, 1])", id as f32 / 255.0)));
        assert!(color.ends_with(&format!("// ID {id}")), "{color}");
    }
}

#[test]
fn the_calls_are_the_steps_of_chapters_2_to_6_in_their_order() {
    let calls = view("probe 640 420", "calls");
    let steps = [
        "glSelectBuffer(",
        "glRenderMode(GL_SELECT)",
        "glMatrixMode(GL_PROJECTION)",
        "glLoadMatrixf(",
        "glMultMatrixf(",
        "glMatrixMode(GL_MODELVIEW)",
        "glInitNames()",
    ];
    let start = calls.iter().position(|call| call.starts_with(steps[0])).unwrap();
    assert!(calls[start..].iter().zip(steps).all(|(call, step)| call.starts_with(step)));
    assert!(calls[start + 3].ends_with("// the pick matrix"), "{calls:#?}");
    assert!(calls[start + 4].ends_with("// the camera's projection"), "{calls:#?}");
    assert_eq!(calls.iter().filter(|call| call.starts_with("glRenderMode")).count(), 2);
}

#[test]
fn the_panel_writes_the_pick_matrix_out_in_rows() {
    // The top left tenth, as in the test of Volume.
    let text = panel_text("probe 0 0 127 71\ninspect calls");
    let words = Vec::from_iter(text.split_whitespace()).join(" ");
    let rows = "10.00 0.00 0.00 9.00 0.00 10.00 0.00 -9.00 0.00 0.00 1.00 0.00 0.00 0.00 0.00 1.00";
    assert!(words.contains(&format!("the pick matrix {rows}")), "{text}");
}

#[test]
fn hold_keeps_a_pick_in_the_panel_and_leaves_the_scene_alone() {
    let script = "state\ninspect buffer\nhold on\nclick 640 420\nmove 5 5\nprint buffer\nstate";
    let events = play(&[], script);
    assert_eq!(events.len(), 3);
    assert_eq!(events[0], events[2]);
    assert_eq!(lines(&events[1]), view("probe 640 420", "buffer"));
    for release in ["hold off", "inspect off"] {
        let events = play(&[], &format!("{script}\n{release}\nclick 640 420\nstate"));
        assert_ne!(events[0]["pillars"], events[4]["pillars"], "{release}");
    }
}

#[test]
fn a_held_pick_stays_in_place_when_brute_force_is_turned_on() {
    let script = "probe 5 5\ninspect calls\nhold on\nclick 640 420\nbrute-force on";
    assert_eq!(view(script, "calls"), view("brute-force on\nprobe 640 420", "calls"));
}

#[test]
fn after_a_color_pick_the_panel_opens_on_the_id_buffer() {
    assert!(panel_text("method color\nclick 640 420\nkey I").contains("= ID "));
    assert!(panel_text("click 640 420\nkey I").contains("glRenderMode returned"));
}

#[test]
fn the_signed_example_shows_a_negative_depth_that_wins() {
    let buffer = view("example signed", "buffer");
    let winner = buffer.iter().position(|line| line.contains("wins")).unwrap();
    assert!(buffer[winner].ends_with("OBJECTS → 4  ◀ wins: least as an i32"), "{buffer:#?}");
    let min_depth = |line: &String| line.split_whitespace().nth(1).unwrap().parse::<i64>().unwrap();
    assert!(min_depth(&buffer[winner - 3]) < 0);
    let pillar = buffer.iter().position(|line| line.ends_with("OBJECTS → 3")).unwrap();
    assert!(min_depth(&buffer[pillar - 3]) > 0);

    // Both pillars are in view, with the sky beside them.
    let events = play(&[], "example signed\nprobe 640 560\nprobe 640 200\nprobe 50 50");
    let nearest = |event: &Value| names(event).first().cloned();
    let seen = Vec::from_iter(events.iter().map(nearest));
    assert_eq!(seen, [Some(vec![2, 3]), Some(vec![2, 4]), None]);
}

#[test]
fn looking_at_the_sky_is_no_fault() {
    assert_eq!(view("camera 10 30 1 0 90\nprobe 640 360", "advice"), ["advice: none"]);
}
