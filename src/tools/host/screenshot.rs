//! The script line `screenshot`: saves the frame as a PNG file.

use super::overlay::Overlay;
use super::running::Running;
use crate::gl::{Gl, pixels};
use crate::tools::output;
use anyhow::{Context, Result};
use egui::{Pos2, RawInput, Rect, vec2};
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
use std::path::Path;
use std::{env, fs};

/// egui finds the size of a panel in one frame, and its place in the next.
const FRAMES_TO_SETTLE: usize = 4;

pub(super) fn save(
    gl: &Gl,
    running: &mut Running,
    overlay: &mut Overlay,
    path: &Path,
) -> Result<()> {
    let size = running.frame.size;
    let text = draw(gl, running, overlay);
    // The panel has shrunk the frame, but a script's coordinates are those of the whole one.
    running.frame.resize(size);
    save_png(gl, size, path).map_err(output::refused)?;
    // The tests of the docs' pictures compare their text, which they could not read from pixels.
    if let Some(file) = env::var_os("GLPICK_SCREENSHOT_TEXT") {
        fs::write(file, text)?;
    }
    Ok(())
}

/// Returns the text that is in the picture.
fn draw(gl: &Gl, running: &mut Running, overlay: &mut Overlay) -> String {
    let [width, height] = running.frame.size;
    let points = vec2(width as f32, height as f32) / running.frame.zoom;
    let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, points));
    let mut texts = Vec::new();
    for _ in 0..FRAMES_TO_SETTLE {
        let output = overlay.draw(gl, running, RawInput { screen_rect, ..RawInput::default() });
        texts = output.texts;
        if output.is_blank {
            break;
        }
    }
    texts.iter().flat_map(|text| [text.text(), "\n"]).collect()
}

fn save_png(gl: &Gl, [width, height]: [u32; 2], path: &Path) -> Result<()> {
    let picture = pixels::picture(gl, [0, 0, width as i32, height as i32]);
    // Encoded in memory, since `image` saves through a buffer whose last write may fail unseen.
    let mut png = Vec::new();
    PngEncoder::new(&mut png).write_image(&picture, width, height, ExtendedColorType::Rgb8)?;
    fs::write(path, png).with_context(|| format!("cannot save {path:?}; try another place"))
}
