//! Small models for the viewer's tests.

use super::camera::{Camera, Point};
use super::numbers;
use cgmath::vec3;
use std::cell::Cell;
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

/// A click that hits prints the names, the point, and two times. Opening a file prints two lines.
pub const LINES_A_CLICK: usize = 4;

/// A folder of models, which goes when this is dropped.
pub struct Models {
    folder: TempDir,
    count: Cell<u32>,
}

impl Models {
    pub fn new() -> Models {
        Models { folder: tempfile::tempdir().unwrap(), count: Cell::new(0) }
    }

    pub fn save(&self, name: &str, file: impl AsRef<[u8]>) -> PathBuf {
        let path = self.folder.path().join(name);
        fs::write(&path, file).unwrap();
        path
    }

    /// Saves a model under a new name, and returns the script line that opens it.
    pub fn open(&self, file: impl AsRef<[u8]>) -> String {
        self.count.set(self.count.get() + 1);
        let path = self.save(&format!("model{}.obj", self.count.get()), file);
        format!("open \"{}\"\n", path.display())
    }
}

/// The camera on a model that fills the rectangle from the origin to this corner.
pub fn facing(width: f64, height: f64) -> Camera {
    Camera::framing(vec3(width, height, 0.0) / 2.0, width.hypot(height) / 2.0)
}

/// A unit square at `x`. Its first triangle is the lower right one.
pub fn square(x: u32) -> String {
    let right = x + 1;
    format!("v {x} 0 0\nv {right} 0 0\nv {right} 1 0\nv {x} 1 0\nf -4 -3 -2 -1\n")
}

pub fn point(line: &str) -> Point {
    let [x, y, z] = numbers(line)[..] else { panic!("{line}") };
    vec3(x, y, z)
}
