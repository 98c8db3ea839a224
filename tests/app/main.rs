//! The program as a student meets it in a terminal: their files, their mistakes, their machine.

#[path = "../common/mod.rs"]
mod common;

mod bench;
mod doctor;
mod imports;
mod inspector;
#[cfg(target_os = "linux")]
mod inspector_trace;
mod limits;
#[cfg(target_os = "linux")]
mod one_pass;
mod scene;
mod scripts;
mod textures;

use std::process::Command;

/// The message of a run that must end with this status, having printed no event.
#[track_caller]
fn failure(status: i32, command: &mut Command, input: impl AsRef<[u8]>) -> String {
    let output = common::play::feed(command, input);
    let message = String::from_utf8_lossy(&output.stderr).into_owned();
    assert_eq!(output.status.code(), Some(status), "{command:?}: {message}");
    assert!(output.stdout.is_empty(), "{output:?}");
    message
}

#[track_caller]
fn assert_says(message: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| message.contains(part)), "{parts:?} is not in: {message}");
}
