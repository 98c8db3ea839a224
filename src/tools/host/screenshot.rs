//! Saves the frame as a PNG file.

use crate::gl::{Gl, pixels};
use anyhow::{Context, Result};
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
use std::path::Path;
use std::sync::Arc;
use std::{env, fs};

pub(super) fn save(gl: &Gl, size: [u32; 2], text: &[Arc<egui::Galley>], path: &Path) -> Result<()> {
    let [width, height] = size;
    let picture = pixels::picture(gl, [0, 0, width as i32, height as i32]);
    // Encoded in memory, since `image` saves through a buffer whose last write may fail unseen.
    let mut png = Vec::new();
    PngEncoder::new(&mut png).write_image(&picture, width, height, ExtendedColorType::Rgb8)?;
    fs::write(path, png).with_context(|| format!("cannot save {path:?}; try another place"))?;

    // The tests of the docs' pictures compare their text, which they could not read from pixels.
    if let Some(file) = env::var_os("GLPICK_SCREENSHOT_TEXT") {
        fs::write(file, String::from_iter(text.iter().flat_map(|text| [text.text(), "\n"])))?;
    }
    Ok(())
}
