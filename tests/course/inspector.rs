//! The inspector in the steps, whose source knows nothing of it.

use crate::common::{self, play};

const VIEWS: [&str; 6] = ["buffer", "calls", "volume", "ids", "compare", "advice"];

fn printed(step: &str, script: &str) -> String {
    play::printed(common::example(step).args(["--play", "-"]), script)
}

/// What the last `print` of a script adds to its output.
fn view(step: &str, script: &str, view: &str) -> Vec<String> {
    let before = printed(step, script).lines().count();
    let text = printed(step, &format!("{script}\nprint {view}"));
    text.lines().skip(before).map(String::from).collect()
}

#[test]
fn no_step_gets_advice_for_an_ordinary_click_and_every_view_opens() {
    let manifest = include_str!("../../Cargo.toml");
    let names = manifest.split("{ name = \"").skip(1).filter_map(|rest| rest.split('"').next());
    let steps: Vec<_> = names.filter(|name| !name.contains("core")).collect();
    assert!(steps.len() >= 18, "{steps:?}");
    let folder = tempfile::tempdir().unwrap();
    let shot = folder.path().join("shot.png");
    for step in steps {
        let mut script = String::from("resize 320 180\n");
        for key in ["", "key M\n"] {
            // In step 11, M turns a hazard on.
            script += if step == "11_framebuffers" { "" } else { key };
            for gesture in ["click 160 100", "click 20 12", "click 131 77", "drag 140 70 180 110"] {
                script += &format!("{gesture}\nprint advice\n");
            }
        }
        for view in &VIEWS[..5] {
            script += &format!("inspect {view}\nscreenshot \"{}\"\n", shot.display());
        }
        let text = printed(step, &script);
        let advice: Vec<_> = text.lines().filter(|line| line.starts_with("advice: ")).collect();
        assert_eq!(advice, ["advice: none"; 8], "{step}");
    }
}

#[test]
fn a_raw_pass_shows_its_own_buffer() {
    let said = printed("tutorial27", "click 480 318");
    let words = view("tutorial27", "click 480 318", "buffer");
    assert!(words[0].contains("of 55 words used"), "{words:?}");
    let depths: Vec<_> = said.lines().filter_map(|line| line.split_once(" at depth ")).collect();
    assert_eq!(depths.len(), 2);
    for (_, depth) in depths {
        assert!(
            words.iter().any(|word| word.contains(&format!("{depth}  min depth"))),
            "{words:?}"
        );
    }
    assert!(words.iter().any(|word| word.ends_with("2 → 3  ◀ wins: nearest")), "{words:?}");
}

#[test]
fn a_raw_color_pass_shows_its_own_pixel_and_selection_agrees() {
    let said = printed("10_color_ids", "click 480 270");
    assert!(said.contains("(5, 0, 0)"), "{said}");
    assert_eq!(view("10_color_ids", "click 480 270", "ids")[1], "red 5, green 0, blue 0");
    let compared = view("10_color_ids", "click 480 270", "compare");
    assert!(compared[0].starts_with("The nearest is 5 by either method"), "{compared:?}");
}

#[test]
fn a_program_that_picks_at_every_move_shows_its_last_click_unless_live() {
    let region = |script: &str| view("15_editor", script, "volume").remove(0);
    let script = "click 480 270\nmove 100 100";
    assert_eq!(region(script), "gluPickMatrix(480.5, 269.5, 1, 1, viewport)");
    assert_eq!(
        region(&format!("live on\n{script}")),
        "gluPickMatrix(100.5, 439.5, 5, 5, viewport)"
    );
}

#[test]
fn the_key_opens_the_panel_and_changes_no_answer() {
    let folder = tempfile::tempdir().unwrap();
    let shot = folder.path().join("shot.png");
    let run = |key: &str| {
        let script =
            format!("{key}\nclick 480 300\nscreenshot \"{}\"\nclick 700 300", shot.display());
        (printed("tutorial27", &script), image::open(&shot).unwrap().into_rgb8())
    };
    let [(closed, scene), (open, panel)] = ["", "key I"].map(run);
    assert_eq!(closed, open);
    assert_ne!(scene.get_pixel(955, 535), panel.get_pixel(955, 535));
}

#[test]
fn the_environment_asks_each_pick_to_explain_itself() {
    let mut editor = common::example("15_editor");
    let output =
        play::feed(editor.env("GLPICK_EXPLAIN", "1").args(["--play", "-"]), "move 480 270");
    let text = String::from_utf8(output.stderr).unwrap();
    for start in
        ["region: 1×1 pixels around (480.5, 269.5)", "record 0: ", "hit: 1 → ", "advice: none"]
    {
        assert!(text.lines().any(|line| line.starts_with(start)), "{text}");
    }
}
