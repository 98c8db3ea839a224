//! The picture of a failure: the student's frame beside the expected one, with marks.

use super::picks::{Aim, Rectangle};
use super::script::Subject;
use crate::tools::inspector::report::{Picture, Report};
use anyhow::Result;
use std::path::Path;

type Color = [u8; 3];

/// Frames are enlarged by a whole factor, to this height at most.
const HEIGHT: u32 = 360;
const TITLE_HEIGHT: u32 = 36;
const GAP: u32 = 10;
/// A panel is wide enough for its title.
const LEAST_WIDTH: u32 = 440;
/// A pixel differs if a channel is this many levels off.
const LEAST_DIFFERENCE: u8 = 40;

const BACKGROUND: Color = [22, 27, 38];
const RED: Color = [255, 0, 60];
const BLUE: Color = [0, 70, 255];
const WHITE: Color = [255; 3];

pub fn save(subject: Subject, own: &Report, expected: &Report, path: &Path) -> Result<()> {
    let size = expected.picture().size;
    let canvas = match subject {
        Subject::Frame(_) => {
            let mut canvas = Canvas::new(3, size);
            canvas.show(0, "yours", own.picture());
            canvas.show(1, "expected", expected.picture());
            canvas.show(2, "where they differ", &differences(own.picture(), expected.picture()));
            canvas
        }
        Subject::Pick(aim) => {
            let mut canvas = Canvas::new(2, size);
            canvas.show_pick(0, "yours", own, aim);
            canvas.show_pick(1, "expected", expected, aim);
            canvas
        }
    };
    Ok(image::save_buffer(
        path,
        &canvas.bytes,
        canvas.width,
        canvas.height,
        image::ColorType::Rgb8,
    )?)
}

/// The expected frame in grey, with red where the student's differs.
fn differences(own: &Picture, expected: &Picture) -> Picture {
    let mut bytes = Vec::with_capacity(expected.bytes.len());
    let pixels = own.bytes.as_chunks().0.iter().zip(expected.bytes.as_chunks().0);
    for (own, &[red, green, blue]) in pixels {
        let own: &Color = own;
        let difference =
            own[0].abs_diff(red).max(own[1].abs_diff(green)).max(own[2].abs_diff(blue));
        bytes.extend_from_slice(&if difference >= LEAST_DIFFERENCE { RED } else { [green; 3] });
    }
    Picture { size: expected.size, bytes }
}

/// Panels side by side, each with a title and a frame.
struct Canvas {
    width: u32,
    height: u32,
    bytes: Vec<u8>,
    /// The size of a frame, and the factor that it is enlarged by.
    frame: [u32; 2],
    scale: u32,
    panel_width: u32,
    fonts: egui::epaint::Fonts,
}

/// The edges of a box in a frame, in its pixels from the top left.
struct Edges {
    left: f32,
    top: f32,
    right: f32,
    bottom: f32,
}

impl Canvas {
    fn new(panels: u32, frame: [u32; 2]) -> Canvas {
        let scale = (HEIGHT / frame[1]).max(1);
        let panel_width = (scale * frame[0]).max(LEAST_WIDTH) + GAP;
        let width = GAP + panels * panel_width;
        let height = TITLE_HEIGHT + scale * frame[1] + GAP;
        let bytes = BACKGROUND.repeat((width * height) as usize);
        let fonts = egui::epaint::Fonts::new(Default::default(), Default::default());
        Canvas { width, height, bytes, frame, scale, panel_width, fonts }
    }

    fn left_of(&self, panel: u32) -> u32 {
        GAP + panel * self.panel_width
    }

    /// Replaces pixels from a point to the right.
    fn put(&mut self, x: u32, y: u32, bytes: &[u8]) {
        let start = 3 * (y * self.width + x) as usize;
        self.bytes[start..start + bytes.len()].copy_from_slice(bytes);
    }

    fn show(&mut self, panel: u32, title: &str, picture: &Picture) {
        let left = self.left_of(panel);
        self.write(left, title);
        for (y, row) in (0..).zip(picture.bytes.chunks(3 * picture.size[0] as usize)) {
            let mut enlarged = Vec::with_capacity(row.len() * self.scale as usize);
            for pixel in row.chunks(3) {
                (0..self.scale).for_each(|_| enlarged.extend_from_slice(pixel));
            }
            for copy in 0..self.scale {
                self.put(left, TITLE_HEIGHT + y * self.scale + copy, &enlarged);
            }
        }
    }

    fn show_pick(&mut self, panel: u32, whose: &str, report: &Report, aim: Aim) {
        let gesture = if aim.is_click() { "click" } else { "drag" };
        let region = match report {
            Report::Click(click) => {
                click.pick.as_ref().and_then(|pick| Rectangle::of(pick, aim.frame))
            }
            Report::Frame(_) => None,
        };
        let blue = if region.is_some() { "the region in blue" } else { "no region" };
        self.show(panel, &format!("{whose}: the {gesture} in red, {blue}"), report.picture());

        let Aim { from, to, .. } = aim;
        let aimed = Edges {
            left: from.x.min(to.x) as f32,
            top: from.y.min(to.y) as f32,
            right: (from.x.max(to.x) + 1) as f32,
            bottom: (from.y.max(to.y) + 1) as f32,
        };
        // The red box stands further out, so that both are seen where they agree.
        self.outline(panel, &aimed, 9, RED);
        if let Some(Rectangle { x, y, width, height }) = region {
            let y = aim.frame[1] as f32 - y;
            let (across, up) = (width.abs() / 2.0, height.abs() / 2.0);
            let edges = Edges { left: x - across, top: y - up, right: x + across, bottom: y + up };
            self.outline(panel, &edges, 3, BLUE);
        }
    }

    /// Draws a box `margin` outside the edges. What lies beyond the frame is drawn at its border.
    fn outline(&mut self, panel: u32, edges: &Edges, margin: i32, color: Color) {
        let [columns, rows] = self.frame.map(|side| (side * self.scale) as i32);
        let enlarged = |at: f32, side: i32| ((at * self.scale as f32) as i32).clamp(0, side);
        let (left, right) = (enlarged(edges.left, columns), enlarged(edges.right, columns));
        let (top, bottom) = (enlarged(edges.top, rows), enlarged(edges.bottom, rows));
        for (out, color) in [(margin, color), (margin + 1, color), (margin + 2, WHITE)] {
            let (left, right) = ((left - out).max(0), (right + out).min(columns - 1));
            let (top, bottom) = ((top - out).max(0), (bottom + out).min(rows - 1));
            let along = (left..=right).flat_map(|x| [(x, top), (x, bottom)]);
            for (x, y) in along.chain((top..=bottom).flat_map(|y| [(left, y), (right, y)])) {
                self.put(self.left_of(panel) + x as u32, TITLE_HEIGHT + y as u32, &color);
            }
        }
    }

    /// Copies each letter from the picture of its font that egui makes.
    fn write(&mut self, left: u32, title: &str) {
        const TOP: u32 = 6;
        let font = egui::FontId::proportional(20.0);
        let mut fonts = self.fonts.with_pixels_per_point(1.0);
        let line = fonts.layout_no_wrap(title.into(), font, egui::Color32::WHITE);
        let letters = self.fonts.image();
        for glyph in &line.rows[0].glyphs {
            let [first_x, first_y] = glyph.uv_rect.min.map(u32::from);
            let [end_x, end_y] = glyph.uv_rect.max.map(u32::from);
            let corner = glyph.pos + glyph.uv_rect.offset;
            for (x, y) in (first_x..end_x).flat_map(|x| (first_y..end_y).map(move |y| (x, y))) {
                let ink = letters[(x as usize, y as usize)].a();
                if ink > 0 {
                    let color = BACKGROUND.map(|level| level.max(ink));
                    let to_x = left + corner.x as u32 + x - first_x;
                    self.put(to_x, TOP + corner.y as u32 + y - first_y, &color);
                }
            }
        }
    }
}
