//! A click in the main program is one pass, as apitrace sees it.

use crate::common::play::printed;
use std::process::Command;

/// The GL calls that the main program makes when it plays this script.
fn traced(script: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("click.trace");
    let mut trace = Command::new("apitrace");
    trace.args(["trace", "--api", "egl", "--output"]).arg(&file).env_remove("DISPLAY");
    printed(trace.args([env!("CARGO_BIN_EXE_glpick"), "play", "-"]), script);
    printed(Command::new("apitrace").args(["dump", "--verbose", "--color=never"]).arg(file), "")
}

/// How many more times a second click on pillar 3 makes each call than the first alone.
fn calls_of_a_click<const N: usize>(method: &str, calls: [&str; N]) -> [usize; N] {
    let one = traced(&format!("method {method}\nclick 640 420"));
    let two = traced(&format!("method {method}\nclick 640 420\nclick 640 420"));
    calls.map(|call| two.matches(call).count() - one.matches(call).count())
}

const SELECT_MODE: &str = "glRenderMode(mode = GL_SELECT)";
const READ_COLORS: &str = "format = GL_RGBA, type = GL_UNSIGNED_SHORT";

#[test]
fn a_click_by_selection_is_one_select_pass_and_reads_no_pixel() {
    assert_eq!(calls_of_a_click("select", [SELECT_MODE, "glReadPixels"]), [1, 0]);
}

#[test]
fn a_click_by_color_is_one_color_pass_that_begins_with_id_1() {
    let first_id = "glColor4fv(v = {0.003921569, 0, 0, 1})";
    assert_eq!(calls_of_a_click("color", [SELECT_MODE, READ_COLORS, first_id]), [0, 1, 1]);
}
