//! Scripts as people save and type them.

use crate::common::play::{names, printed};
use crate::common::{self, glpick};
use crate::{assert_says, failure};
use serde_json::{Value, json};

const SCRIPT: &str =
    "# Café tour\nmethod color\ncamera 10 1.5 12 0 -2\nclick 32 18\nkey F\nstate\n";

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn a_script_means_the_same_however_it_is_saved_or_typed() {
    let (crlf, marked) = (SCRIPT.replace('\n', "\r\n"), format!("\u{feff}{SCRIPT}"));
    let commas = "method colour\ncamera 10, 1.5, 12, 0, −2\nclick 32,18,\nkey f\nstate";
    let forms: [(&str, Vec<u8>); 17] = [
        ("plain", SCRIPT.into()),
        ("CRLF", crlf.clone().into()),
        ("CR", SCRIPT.replace('\n', "\r").into()),
        ("byte-order mark", marked.clone().into()),
        ("mark before a command", format!("\u{feff}{commas}").into()),
        ("UTF-16 LE", utf16(&format!("\u{feff}{crlf}"), u16::to_le_bytes)),
        ("UTF-16 BE", utf16(&marked, u16::to_be_bytes)),
        ("UTF-16 with no mark", utf16(SCRIPT, u16::to_le_bytes)),
        ("UTF-16 BE with no mark", utf16(SCRIPT, u16::to_be_bytes)),
        ("UTF-16 and a Ctrl-Z", [utf16(&marked, u16::to_le_bytes), vec![0x1a]].concat()),
        ("Latin-1", SCRIPT.chars().map(|c| c as u8).collect()),
        ("capitals", SCRIPT.to_uppercase().into()),
        ("tabs", SCRIPT.replace(' ', "\t").into()),
        ("no-break spaces", SCRIPT.replace(' ', "\u{a0}").into()),
        ("commas", commas.into()),
        ("blank lines and indents", SCRIPT.replace('\n', "  \n\n \t\n  ").into()),
        ("comments", SCRIPT.replace('\n', "# click 1 1\n").into()),
    ];
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("my script.txt");
    for (form, bytes) in forms {
        std::fs::write(&file, bytes).unwrap();
        let text = printed(glpick().args(["--json", "--size", "64x36", "play"]).arg(&file), "");
        let events: Vec<Value> = text.lines().map(|l| serde_json::from_str(l).unwrap()).collect();
        let [pick, state] = &events[..] else { panic!("{form}: {text}") };
        assert_eq!((names(pick), &pick["method"]), (vec![vec![2, 3]], &json!("color")), "{form}");
        let viewer = &state["viewers"][0];
        assert_eq!(
            json!([viewer["eye"], viewer["pitch"], state["fog"]]),
            json!([[10.0, 1.5, 12.0], -2.0, false]),
            "{form}"
        );
    }
}

#[test]
fn a_mistake_gets_its_line_and_the_remedy_before_anything_runs() {
    for (line, remedy) in [
        ("clik 1 2", "did you mean `click`?"),
        ("DARG 1 2 3 4", "did you mean `drag`?"),
        ("screenshoot a.png", "did you mean `screenshot`?"),
        ("method selcet", "did you mean `select`?"),
        ("click 1", "`click X Y`"),
        ("click 1 2 3", "`3` is one word too many"),
        ("probe 1 2 3", "ends too soon"),
        ("camera 10 1,7 1 0 0", "too many"),
        ("resize 64.5 64", "not a whole number"),
        ("key F13", "F1 to F12"),
        ("screenshot no-such-folder/a.png", "no folder"),
        ("screenshot shot#1.png", "needs quotes"),
        ("screenshot v1.0#2.png", "needs quotes"),
        ("screenshot a.png#2.png", "needs quotes"),
        ("screenshot notes.rs", "must end in .png"),
        ("probe 640,5 420,5", "commas"),
        ("lasso 1,5 2,5 30,5 2,5 30,5 40,5", "commas"),
        ("wait -1", "between 0 and 3600"),
        ("open no-such-file.png", "no file"),
    ] {
        let script = format!("state\r\n\r\n# a note\r\n{line}\r\nstate\r\n");
        assert_says(&failure(2, glpick().args(["play", "-"]), script), &["line 4", remedy]);
    }
}

#[test]
fn a_file_name_keeps_its_case_spaces_and_commas() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    let script = "SCREENSHOT My Shot, 1.png  # first\nscreenshot \"no #2.png\"\n\
                  screenshot “from Word.png”\nscreenshot,cell.png,,\nscreenshot tight.png# last";
    printed(glpick().args(["play", "-", "--size", "8x8"]).current_dir(folder), script);
    for name in ["My Shot, 1.png", "no #2.png", "from Word.png", "cell.png", "tight.png"] {
        assert_eq!(image::image_dimensions(folder.join(name)).unwrap(), (8, 8));
    }
}

#[test]
fn a_screenshot_replaces_only_a_png_and_only_under_its_own_name() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    let run = || {
        let mut glpick = glpick();
        glpick.args(["play", "-", "--size", "8x8"]).current_dir(folder);
        glpick
    };
    std::fs::write(folder.join("photo.png"), b"\xff\xd8\xff a JPEG").unwrap();
    assert_says(&failure(2, &mut run(), "screenshot photo.png"), &["is not a PNG"]);
    assert_says(&failure(2, &mut run(), b"screenshot caf\xe9.png"), &["UTF-8"]);
    printed(&mut run(), "screenshot a.PNG");
    printed(&mut run(), "resize 3 3\nscreenshot a.PNG");
    assert_eq!(image::image_dimensions(folder.join("a.PNG")).unwrap(), (3, 3));
    assert_eq!(std::fs::read(folder.join("photo.png")).unwrap(), b"\xff\xd8\xff a JPEG");
    assert_eq!(folder.read_dir().unwrap().count(), 2);
}

#[test]
fn commas_that_can_only_separate_numbers_do_so() {
    let hits = |line| names(&common::play::play(&[], line)[0]);
    assert_eq!(hits("probe 640,330"), [[2, 3]]);
    assert_eq!(hits("drag 640,330 641,331"), [[2, 3]]);
    assert_eq!(hits("lasso 640,330 645,330 640,335"), [[2, 3]]);
}

#[test]
fn what_is_not_a_script_is_refused_by_name() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    image::RgbImage::new(4, 4).save(folder.join("picture.png")).unwrap();
    std::fs::create_dir(folder.join("folder")).unwrap();
    for (name, cause) in
        [("gone.txt", "cannot open"), ("picture.png", "not text"), ("folder", "cannot")]
    {
        let message = failure(2, glpick().args(["play", name]).current_dir(folder), "");
        assert_says(&message, &[name, cause]);
    }
}

/// Every write to `/dev/full` fails, as on a full disk.
#[test]
#[cfg(target_os = "linux")]
fn a_screenshot_that_cannot_be_written_is_an_error_at_every_size() {
    for size in ["1x1", "16x16", "640x360"] {
        let folder = tempfile::tempdir().unwrap();
        let mut glpick = glpick();
        std::os::unix::fs::symlink("/dev/full", folder.path().join("full.png")).unwrap();
        glpick.args(["play", "-", "--size", size]).current_dir(&folder);
        assert_says(&failure(2, &mut glpick, "screenshot full.png"), &["cannot save", "full.png"]);
    }
}

#[test]
fn control_characters_in_a_file_name_do_not_reach_the_terminal() {
    let name = "red\u{1b}[31m\u{7}\u{9b}\r\nname.png";
    let script = format!("open {}", name.replace("\r\n", ""));
    let plot = format!("gone/{name}");
    for words in [
        &["play", name][..],
        &["play", "-"],
        &["--texture", name],
        &["bench", "--plot", &plot],
        &["play", "-", name],
        &[name],
    ] {
        let message = failure(2, glpick().args(words), &script);
        let is_control = |c: char| c.is_control() && c != '\n';
        assert!(message.contains("name.png") && !message.contains(is_control), "{message:?}");
    }
}

#[test]
fn the_pages_list_every_line_in_the_form_that_its_errors_show() {
    let pages = [include_str!("../../docs/scripts.md"), include_str!("../../docs/inspector.md")];
    let pages = pages.concat().replace("\\|", "|");
    let tables = [
        include_str!("../../src/tools/host/script/common_lines.rs"),
        include_str!("../../src/tools/host/script/inspector_lines.rs"),
        include_str!("../../src/tools/host/script/main_lines.rs"),
    ];
    // One is for old scripts, and the others are for the stages' judge.
    let unlisted = ["beside", "report", "depth-range"];
    let mut listed = 0;
    for entry in tables.concat().split("Syntax::new(").skip(1) {
        let mut strings = entry.split('"').skip(1).step_by(2);
        let (name, arguments) = (strings.next().unwrap(), strings.next().unwrap());
        if !unlisted.contains(&name) {
            let usage = format!("{name} {arguments}");
            assert!(pages.contains(&format!("`{}`", usage.trim_end())), "no page has `{usage}`");
            listed += 1;
        }
    }
    assert!(listed > 30);
}
