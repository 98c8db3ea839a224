//! Input past a limit, and output that nobody reads.

use crate::common::{self, glpick, play::play};
use crate::{assert_says, failure};
use std::process::Command;

/// The program, which on Linux is stopped past one second of CPU time or 32 MB of data. That is
/// too little to load a driver.
fn with_limits() -> Command {
    if !cfg!(target_os = "linux") {
        return glpick();
    }
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -t 1 && ulimit -d 32000 && exec "$0" "$@""#]);
    shell.arg(env!("CARGO_BIN_EXE_glpick")).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    shell
}

#[test]
fn flags_past_a_limit_are_refused_at_once() {
    for (flag, values, limit) in [
        ("--size", &["8193x1", "1x99999999999", "0x720", "1280x0", "nanxinf", "-1x5"][..], "8192"),
        ("--pillars", &["2000001", "4294967296", "-1"], "2000000"),
        ("--pillars", &["nan", "inf"], "--pillars"),
        ("--pick-size", &["0", "8193"], "8192"),
    ] {
        for value in values {
            for command in [&["play", "-"][..], &[]] {
                let flag = format!("{flag}={value}");
                let message = failure(2, with_limits().args(command).arg(flag), "state");
                assert_says(&message, &[value, limit]);
            }
        }
    }
}

#[test]
fn numbers_past_a_limit_are_refused_before_the_scene_is_built() {
    for (line, cause) in [
        ("resize 0 100", "between 1 and 8192"),
        ("resize 100 8193", "between 1 and 8192"),
        ("resize inf 100", "not a finite number"),
        ("click nan 5", "not a finite number"),
        ("drag 0 0 5 -Infinity", "not a finite number"),
        ("probe 1e999 5", "not a finite number"),
        ("camera 0 NaN 0 0 0", "not a finite number"),
        ("camera 1e39 0 0 0 0", "between"),
    ] {
        let flags = ["play", "-", "--pillars", "2000000", "--size", "8192x8192"];
        let message = failure(2, with_limits().args(flags), format!("state\n{line}"));
        assert_says(&message, &["line 2", cause]);
    }
}

#[test]
fn a_script_past_its_limit_is_refused_unread() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("long.txt");
    std::fs::File::create(&script).unwrap().set_len(100 << 20).unwrap();
    assert_says(&failure(2, with_limits().arg("play").arg(&script), ""), &["long.txt", "4 MiB"]);

    let at_the_limit = format!("state #{}", "-".repeat((4 << 20) - 7));
    assert_eq!(play(&["--size", "8x8"], &at_the_limit).len(), 1);
    assert_says(&failure(2, with_limits().args(["play", "-"]), at_the_limit + "-"), &["4 MiB"]);
}

#[test]
fn a_picture_past_its_limit_is_refused_from_its_header() {
    // A grey TGA of 10,000 by 10,000: its header, and then 100 MB of black.
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("huge.tga");
    std::fs::write(&picture, b"\0\0\x03\0\0\0\0\0\0\0\0\0\x10\x27\x10\x27\x08\0").unwrap();
    std::fs::File::options().write(true).open(&picture).unwrap().set_len(100_000_018).unwrap();
    let message = failure(2, with_limits().args(["play", "-", "--texture"]).arg(&picture), "");
    assert_says(&message, &["huge.tga", "10000x10000", "65 megapixels"]);
}

#[test]
fn the_widest_and_the_tallest_frame_pick_to_their_last_pixel() {
    let script = "camera 10 0.2 5 0 -90\nprobe 4096 1\nresize 2 8192\nprobe 1 8191\nprobe 1 8192";
    for method in ["select", "color"] {
        let picks = play(&["--size", "8192x2", "--method", method], script);
        let found: Vec<_> = picks.iter().map(|pick| common::play::names(pick).concat()).collect();
        assert_eq!(found, [&[1][..], &[1], &[]], "{method}");
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    std::fs::write(folder.join("script"), "click 5 5\nstate\nscreenshot late.png").unwrap();
    for words in ["play script", "play script --json", "doctor", "doctor --json", "--help"] {
        let (_, closed) = std::io::pipe().unwrap();
        let mut glpick = glpick();
        let output = glpick.args(words.split(' ')).current_dir(folder).stdout(closed).output();
        let output = output.unwrap();
        let message = String::from_utf8_lossy(&output.stderr).to_lowercase();
        assert!(output.status.success() && !message.contains("pipe"), "{words}: {message}");
    }
    assert!(!folder.join("late.png").exists(), "the script went on");
}
