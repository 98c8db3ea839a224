//! The editor and the model viewer, driven as a user drives them.

pub mod camera;
pub mod editor;
mod files;
pub mod handles;
mod materials;
mod models;
mod viewer;
#[cfg(target_os = "linux")]
mod window;

use crate::common;
use image::RgbImage;
use std::process::Command;

/// The script lines that choose each method.
const METHODS: [&str; 2] = ["", "key M\n"];

/// A step, by its name.
struct Step(&'static str);

const EDITOR: Step = Step("15_editor");
const VIEWER: Step = Step("16_model_viewer");

impl Step {
    fn command(&self) -> Command {
        common::example(self.0)
    }

    /// The lines that a script makes it print, but for changes of method.
    fn play(&self, script: &str) -> Vec<String> {
        let printed = common::play::printed(self.command().args(["--play", "-"]), script);
        printed.lines().filter(|line| !line.starts_with("method")).map(String::from).collect()
    }

    /// The frame at the end of a script.
    fn picture(&self, script: &str) -> RgbImage {
        let (_, picture) = self.lines_and_picture(script);
        picture
    }

    /// Both, from one run.
    fn lines_and_picture(&self, script: &str) -> (Vec<String>, RgbImage) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("frame.png");
        let lines = self.play(&format!("{script}\nscreenshot \"{}\"", path.display()));
        (lines, image::open(path).unwrap().into_rgb8())
    }
}

/// Every number in a line.
fn numbers(line: &str) -> Vec<f64> {
    line.split([' ', '\t', ',', '[', ']']).filter_map(|word| word.parse().ok()).collect()
}
