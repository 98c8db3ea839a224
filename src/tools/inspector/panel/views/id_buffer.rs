//! The colour pass as a picture, and one of its pixels decoded.

use super::id_picture::{IdPicture, IdPixel, IdTable, cursor};
use super::view::View;
use crate::picking::Pixel;
use crate::tools::inspector::panel::controls::Controls;
use crate::tools::inspector::panel::inspection::Inspection;
use crate::tools::inspector::panel::widgets::{
    BLUE, OUTLINE, PANEL_WIDTH, PINK, Picture, TEXT, YELLOW, aside, palette,
};
use crate::tools::inspector::recording::Pixels;
use crate::tools::inspector::words::Labels;
use egui::{
    Align2, Color32, ColorImage, FontId, Rect, RichText, Sense, StrokeKind, Ui, Vec2, vec2,
};

/// How many pixels the magnifier shows on each side of the cursor's.
const AROUND: i32 = 3;
/// The side of each, in points.
const CELL: f32 = 27.0;
/// A larger ID has too many digits for its cell.
const MAX_ID_IN_CELL: u32 = 999;
/// The picture's height is at most this share of its width.
const MAX_HEIGHT: f32 = 0.625;
/// In a low window, the picture shrinks to leave this many points for the magnifier.
const MAGNIFIER_ROOM: f32 = 250.0;
const MIN_PICTURE_HEIGHT: f32 = 100.0;
/// Neighbouring IDs differ in brightness as well as in hue.
const BRIGHTNESS: [f32; 3] = [0.95, 0.3, 0.6];
const LEFT_OUT_GREY: Color32 = Color32::from_gray(70);

pub(super) struct IdBuffer {
    picture: IdPicture,
    table: IdTable,
    cursor: Pixel,
    /// The framebuffer's bits of red, green, blue and alpha.
    bits: [u32; 4],
    remarks: Vec<&'static str>,
    /// The size of the picture on the screen, in pixels.
    shown_size: [u32; 2],
    // Each is made when it is first shown.
    in_palette: Option<Picture>,
    in_true_colors: Option<Picture>,
}

impl IdBuffer {
    pub fn new(inspection: &Inspection, pixels: &Pixels) -> IdBuffer {
        let picture = IdPicture::new(inspection, pixels);
        IdBuffer {
            table: IdTable::new(inspection.pick, pixels),
            cursor: cursor(inspection),
            bits: pixels.bits,
            remarks: remarks(inspection, &picture),
            shown_size: inspection.picture_pixels(fitted(picture.size, PANEL_WIDTH)),
            picture,
            in_palette: None,
            in_true_colors: None,
        }
    }

    fn color(&self, pixel: Pixel, true_colors: bool) -> Color32 {
        match self.picture.at(pixel) {
            IdPixel::Drawn { bytes: [red, green, blue], .. } if true_colors => {
                Color32::from_rgb(red, green, blue)
            }
            IdPixel::Drawn { id, .. } if id != 0 && !self.table.is_background(id) => {
                palette(id, BRIGHTNESS[id as usize % BRIGHTNESS.len()])
            }
            IdPixel::LeftOut => LEFT_OUT_GREY,
            _ => Color32::BLACK,
        }
    }

    fn make_picture(&self, true_colors: bool) -> Picture {
        let [width, height] = self.shown_size;
        let [columns, rows] = self.picture.size;
        let mut colors = Vec::new();
        for y in 0..height {
            for x in 0..width {
                let pixel =
                    Pixel { x: (x * columns / width) as i32, y: (y * rows / height) as i32 };
                colors.push(self.color(pixel, true_colors));
            }
        }
        Picture::new(ColorImage::new([width as usize, height as usize], colors))
    }

    fn cached_picture(&mut self, true_colors: bool) -> &mut Option<Picture> {
        if true_colors { &mut self.in_true_colors } else { &mut self.in_palette }
    }

    /// Shows the picture with a ring on the cursor. Returns the pixel that the pointer is on.
    fn show_picture(&mut self, ui: &mut Ui, true_colors: bool) -> Option<Pixel> {
        let [columns, rows] = self.picture.size.map(|side| side as f32);
        let max_height = (ui.available_height() - MAGNIFIER_ROOM).max(MIN_PICTURE_HEIGHT);
        let max_width = ui.available_width().min(PANEL_WIDTH);
        let width = fitted(self.picture.size, max_width).x.min(max_height * columns / rows);

        let cached = self.cached_picture(true_colors).take();
        let mut picture = cached.unwrap_or_else(|| self.make_picture(true_colors));
        let (response, painter) = picture.show(ui, width);
        *self.cached_picture(true_colors) = Some(picture);

        let corner = response.rect.min;
        let scale = width / columns;
        let pointed_at = response.hover_pos().map(|place| {
            let place = (place - corner) / scale;
            Pixel::at(place.x.into(), place.y.into())
        });
        let cursor = pointed_at.unwrap_or(self.cursor);
        let ring = corner + scale * vec2(cursor.x as f32 + 0.5, cursor.y as f32 + 0.5);
        for stroke in OUTLINE {
            painter.circle_stroke(ring, 7.0, stroke);
        }
        pointed_at
    }

    /// From the pixel to its bytes, to its ID, to its names.
    fn decoded(&self, at: Pixel, label: Labels) -> Vec<String> {
        let place = format!("pixel ({}, {})", at.x, at.y);
        match self.picture.at(at) {
            IdPixel::Outside => vec![format!("{place} is outside")],
            IdPixel::LeftOut => vec![place, "not drawn in this pass".into()],
            IdPixel::Drawn { bytes: [red, green, blue], id } => vec![
                place,
                format!("red {red}, green {green}, blue {blue}"),
                self.as_sum(id),
                format!("= ID {id}"),
                self.table.meaning(id, label),
            ],
        }
    }

    /// `5 + 0×256 + 0×65536`: red counts first.
    fn as_sum(&self, id: u32) -> String {
        // A `ColorCode` uses no more of a channel.
        const MAX_BITS: u32 = 10;
        let [red_levels, green_levels, ..] = self.bits.map(|bits| 1 << bits.min(MAX_BITS));
        let blue_step = red_levels * green_levels;
        let red = id % red_levels;
        let green = id / red_levels % green_levels;
        format!("{red} + {green}×{red_levels} + {}×{blue_step}", id / blue_step)
    }

    fn magnifier(&self, ui: &mut Ui, cursor: Pixel, true_colors: bool) {
        let side = CELL * (2 * AROUND + 1) as f32;
        let (response, painter) = ui.allocate_painter(Vec2::splat(side), Sense::hover());
        let cell_at = |right: i32, down: i32| {
            let center = response.rect.center() + CELL * vec2(right as f32, down as f32);
            Rect::from_center_size(center, Vec2::splat(CELL - 1.0))
        };
        for down in -AROUND..=AROUND {
            for right in -AROUND..=AROUND {
                let pixel =
                    Pixel { x: cursor.x.saturating_add(right), y: cursor.y.saturating_add(down) };
                let text = match self.picture.at(pixel) {
                    IdPixel::Outside => continue,
                    IdPixel::LeftOut => String::new(),
                    IdPixel::Drawn { id, .. } if id > MAX_ID_IN_CELL => "…".into(),
                    IdPixel::Drawn { id, .. } => id.to_string(),
                };
                let cell = cell_at(right, down);
                let color = self.color(pixel, true_colors);
                let ink = if color.intensity() > 0.5 { Color32::BLACK } else { Color32::WHITE };
                painter.rect_filled(cell, 0, color);
                painter.text(
                    cell.center(),
                    Align2::CENTER_CENTER,
                    text,
                    FontId::monospace(12.0),
                    ink,
                );
            }
        }
        for stroke in OUTLINE {
            painter.rect_stroke(cell_at(0, 0), 0, stroke, StrokeKind::Middle);
        }
    }

    fn decoding(&self, ui: &mut Ui, cursor: Pixel, label: Labels) {
        let colors = [BLUE, TEXT, TEXT, YELLOW, PINK];
        for (line, color) in self.decoded(cursor, label).iter().zip(colors) {
            ui.label(RichText::new(line).monospace().size(14.0).color(color));
        }
        ui.add_space(6.0);
        aside(ui, "Each square is a pixel, with its ID. Point at the picture to move them.");
    }
}

fn remarks(inspection: &Inspection, picture: &IdPicture) -> Vec<&'static str> {
    let mut remarks = Vec::new();
    match &inspection.pick.pass().library {
        Some(library) if library.is_checked => remarks.push(
            "glpick::pick spreads its IDs over all the colours, so that a spoiled colour is \
             hardly ever another object's.",
        ),
        Some(_) => remarks.push("Every new name gets the next ID."),
        None if picture.is_redrawn => remarks
            .push("In the region these are the program's own pixels. The rest is drawn again."),
        None => remarks.push("These are the pixels that the program's own pass painted."),
    }
    if picture.has_left_out() {
        remarks.push("What is grey has no ID: the pass left it out, as culling does.");
    }
    remarks
}

/// The frame's shape, within a box `width` wide.
fn fitted([columns, rows]: [u32; 2], width: f32) -> Vec2 {
    let size = vec2(columns as f32, rows as f32);
    size * (width / size.x).min(MAX_HEIGHT * width / size.y)
}

impl View for IdBuffer {
    fn show(&mut self, ui: &mut Ui, controls: &mut Controls, label: Labels) {
        ui.horizontal_wrapped(|ui| {
            ui.radio_value(&mut controls.true_colors, false, "A palette for the eye");
            ui.radio_value(&mut controls.true_colors, true, "True colours");
        });
        let pointed_at = self.show_picture(ui, controls.true_colors);
        if let Some(IdPixel::Drawn { id, .. }) = pointed_at.map(|pixel| self.picture.at(pixel)) {
            controls.lit = self.table.names(id).map(Vec::from);
        }
        let cursor = pointed_at.unwrap_or(self.cursor);
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            self.magnifier(ui, cursor, controls.true_colors);
            ui.add_space(6.0);
            ui.vertical(|ui| self.decoding(ui, cursor, label));
        });
        aside(ui, self.remarks.join(" "));
    }

    fn lines(&self, _: &Controls, label: Labels) -> Vec<String> {
        self.decoded(self.cursor, label)
    }
}
