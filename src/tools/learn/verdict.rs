//! What a check has found.

use image::RgbImage;
use std::path::PathBuf;

/// Why a task fails, for the student to read.
#[derive(Default)]
pub struct Failure {
    pub lines: Vec<String>,
    /// The first stage that is at fault, where the check can tell. Those before it have passed.
    pub stage: Option<usize>,
    pub picture: Option<PathBuf>,
}

/// What is wrong at one step of a stage's check.
#[derive(Default)]
pub struct Fault {
    pub text: String,
    /// The stage that asks for what is wrong, if that is known.
    pub stage: Option<usize>,
    /// The pixels that differ, as x and y.
    pub pixels: Vec<[u32; 2]>,
    /// The student's and the expected one, if they are not the frames.
    pub pictures: Option<[RgbImage; 2]>,
}
