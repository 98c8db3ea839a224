//! One picture of a failure: the student's frame, the expected one, and where they differ.

use anyhow::Result;
use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};
use std::path::Path;

const HEIGHT: u32 = 360;
const TITLE: u32 = 36;
const GAP: u32 = 10;
const MARK: Rgb<u8> = Rgb([255, 0, 60]);

/// `pixels` are marked in the third picture, and the click or the drag in all.
pub fn save(
    [own, expected]: &[RgbImage; 2],
    pixels: &[[u32; 2]],
    aim: Option<[[i32; 2]; 2]>,
    path: &Path,
) -> Result<()> {
    let mut marked = image::DynamicImage::from(expected.clone()).grayscale().into_rgb8();
    pixels.iter().for_each(|&[x, y]| marked[(x, y)] = MARK);
    let third = if aim.is_some() { "where the check picked" } else { "where they differ" };
    let scale = HEIGHT as f32 / own.height() as f32;
    let width = (own.width() as f32 * scale) as u32;
    let mut all =
        RgbImage::from_pixel(3 * (width + GAP) + GAP, TITLE + HEIGHT + GAP, Rgb([22, 27, 38]));
    for (left, (title, picture)) in (GAP..).step_by((width + GAP) as usize).zip([
        ("yours", own),
        ("expected", expected),
        (third, &marked),
    ]) {
        let mut picture = imageops::resize(picture, width, HEIGHT, FilterType::Nearest);
        if let Some(corners) = aim {
            draw_box(
                &mut picture,
                corners.map(|corner| corner.map(|at| ((at as f32 + 0.5) * scale) as i32)),
            );
        }
        imageops::replace(&mut all, &picture, left.into(), TITLE.into());
        draw_text(&mut all, left, title);
    }
    Ok(all.save(path)?)
}

fn draw_box(picture: &mut RgbImage, [[x0, y0], [x1, y1]]: [[i32; 2]; 2]) {
    let margin = if [x0, y0] == [x1, y1] { 8 } else { 1 };
    let outside = |at: u32, a: i32, b: i32| (a.min(b) - at as i32).max(at as i32 - a.max(b));
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        match outside(x, x0, x1).max(outside(y, y0, y1)) - margin {
            0 | 1 => *pixel = MARK,
            2 => *pixel = Rgb([255; 3]),
            _ => {}
        }
    }
}

/// Copies each letter from the picture of its font that egui makes.
fn draw_text(picture: &mut RgbImage, left: u32, text: &str) {
    let mut fonts = egui::epaint::Fonts::new(Default::default(), Default::default());
    let font = egui::FontId::proportional(20.0);
    let line =
        fonts.with_pixels_per_point(1.0).layout_no_wrap(text.into(), font, egui::Color32::WHITE);
    let letters = fonts.image();
    for glyph in &line.rows[0].glyphs {
        let ([x0, y0], [x1, y1], at) =
            (glyph.uv_rect.min, glyph.uv_rect.max, glyph.pos + glyph.uv_rect.offset);
        for (x, y) in (x0..x1).flat_map(|x| (y0..y1).map(move |y| (x, y))) {
            let pixel = &mut picture
                [(left + at.x as u32 + u32::from(x - x0), 6 + at.y as u32 + u32::from(y - y0))];
            pixel.0 = pixel.0.map(|level| level.max(letters[(x.into(), y.into())].a()));
        }
    }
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
