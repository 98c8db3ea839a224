//! The colour pass as a picture, and one of its pixels decoded.

use super::faults::{Fault, Faults};
use super::widgets::{BLUE, PINK, Picture, WIDTH, aside};
use super::{Controls, Rerun, Subject, View};
use crate::error::Error;
use crate::picking::color::Fill;
use crate::picking::color::ids::IdImage;
use crate::picking::{Pixel, Region};
use crate::platform::overlay::{TEXT, YELLOW};
use crate::scene::{self, Object};
use egui::{
    Align2, Color32, ColorImage, FontId, Rect, RichText, Sense, Stroke, StrokeKind, Ui, vec2,
};

/// How many pixels the magnifier shows on each side of the cursor's.
const AROUND: i32 = 3;
const CELL: f32 = 27.0;

pub(super) struct IdBuffer {
    image: IdImage,
    size: [u32; 2],
    bits: [u32; 4],
    picture_size: [u32; 2],
    /// In the palette, and in true colours. Each is made when it is first shown.
    pictures: [Option<Picture>; 2],
}

impl IdBuffer {
    pub fn new(rerun: &Rerun) -> Result<IdBuffer, Error> {
        let size @ [width, height] = rerun.subject.size;
        let all = Region { x: 0, y: 0, width: width as i32, height: height as i32 };
        let image = rerun.color_pass(all, Fill::WholeFrame)?;
        let picture_size = rerun.pixels(fitted(size, WIDTH).into());
        let bits = rerun.gl.color_bits();
        Ok(IdBuffer { image, size, bits, picture_size, pictures: [None, None] })
    }

    /// A pixel's bytes and its ID, if it is in the frame.
    fn read(&self, pixel: Pixel) -> Option<([u8; 3], u32)> {
        let place = Some(Region::click(pixel, 1, self.size)).filter(|place| !place.is_empty())?;
        let color = self.image.colors[place.y as usize * self.size[0] as usize + place.x as usize];
        Some((
            [0, 1, 2].map(|channel| (color[channel] >> 8) as u8),
            self.image.ids.code.decode(color),
        ))
    }

    /// What the pixel under the cursor stands for.
    pub fn answer(&self, rerun: &Rerun) -> String {
        let id = self.read(cursor(rerun.subject, rerun.faults)).map_or(0, |(_, id)| id);
        match self.image.ids.names(id) {
            _ if id == 0 => "nothing".into(),
            Some(names) => scene::label(&names),
            None => format!("ID {id}, no object's"),
        }
    }

    fn color(&self, pixel: Pixel, true_colors: bool) -> Color32 {
        match self.read(pixel) {
            Some(([red, green, blue], _)) if true_colors => Color32::from_rgb(red, green, blue),
            None | Some((_, 0)) => Color32::BLACK,
            Some((_, id)) => {
                // Neighbouring IDs differ in brightness as well as in hue.
                let hue = (f64::from(id) * 0.382).fract() as f32;
                egui::ecolor::Hsva::new(hue, 0.8, [0.95, 0.3, 0.6][id as usize % 3], 1.0).into()
            }
        }
    }

    fn picture(&self, true_colors: bool) -> Picture {
        let [width, height] = self.picture_size;
        let source = |n: u32, axis: usize| (n * self.size[axis] / self.picture_size[axis]) as i32;
        let pixel = |n: u32| Pixel { x: source(n % width, 0), y: source(n / width, 1) };
        let colors = (0..width * height).map(|n| self.color(pixel(n), true_colors)).collect();
        Picture::new(ColorImage::new([width as usize, height as usize], colors))
    }

    /// From the pixel to its bytes, to its ID, to its names.
    fn decoded(&self, at: Pixel) -> Vec<String> {
        let place = format!("pixel ({}, {})", at.x, at.y);
        let Some(([red, green, blue], id)) = self.read(at) else {
            return vec![format!("{place} is outside")];
        };
        let [r, g, _, _] = self.bits.map(|bits| 1 << bits.min(10));
        vec![
            place,
            format!("red {red}, green {green}, blue {blue}"),
            format!("{} + {}×{r} + {}×{}", id % r, id / r % g, id / (r * g), r * g),
            format!("= ID {id}"),
            match self.image.ids.names(id) {
                _ if id == 0 => "the background".into(),
                Some(names) => scene::label(&names),
                None => "no object has this ID".into(),
            },
        ]
    }

    fn magnifier(&self, ui: &mut Ui, cursor: Pixel, true_colors: bool) {
        let side = CELL * (2 * AROUND + 1) as f32;
        let (response, painter) = ui.allocate_painter(vec2(side, side), Sense::hover());
        let cell = |dx: i32, dy: i32| {
            let center = response.rect.center() + CELL * vec2(dx as f32, dy as f32);
            Rect::from_center_size(center, vec2(CELL - 1.0, CELL - 1.0))
        };
        for (dx, dy) in (-AROUND..=AROUND).flat_map(|dx| (-AROUND..=AROUND).map(move |dy| (dx, dy)))
        {
            let pixel = Pixel { x: cursor.x.saturating_add(dx), y: cursor.y.saturating_add(dy) };
            let Some((_, id)) = self.read(pixel) else { continue };
            let color = self.color(pixel, true_colors);
            let ink = if color.intensity() > 0.5 { Color32::BLACK } else { Color32::WHITE };
            let text = if id < 1000 { id.to_string() } else { "…".into() };
            painter.rect_filled(cell(dx, dy), 0, color);
            painter.text(
                cell(dx, dy).center(),
                Align2::CENTER_CENTER,
                text,
                FontId::monospace(12.0),
                ink,
            );
        }
        for stroke in [Stroke::new(4.0, Color32::BLACK), Stroke::new(2.0, Color32::WHITE)] {
            painter.rect_stroke(cell(0, 0), 0, stroke, StrokeKind::Middle);
        }
    }
}

/// The frame's shape, within a box `width` wide.
fn fitted([columns, rows]: [u32; 2], width: f32) -> egui::Vec2 {
    let size = vec2(columns as f32, rows as f32);
    size * (width / size.x).min(0.625 * width / size.y)
}

/// The pixel that the pick reads for the cursor, flipped or not.
fn cursor(subject: &Subject, faults: Faults) -> Pixel {
    let (at, flipped) = (subject.cursor(), faults.has(Fault::Flip));
    Pixel {
        y: if flipped { (subject.size[1] as i32 - 1).saturating_sub(at.y) } else { at.y },
        ..at
    }
}

impl View for IdBuffer {
    fn show(&mut self, ui: &mut Ui, controls: &mut Controls, subject: &Subject) {
        ui.horizontal_wrapped(|ui| {
            ui.radio_value(&mut controls.true_colors, false, "A palette for the eye");
            ui.radio_value(&mut controls.true_colors, true, "True colours, near black");
        });
        let true_colors = controls.true_colors;
        let made = self.pictures[usize::from(true_colors)].take();
        let mut picture = made.unwrap_or_else(|| self.picture(true_colors));
        let width = fitted(self.size, ui.available_width().min(WIDTH)).x;
        let (response, painter) = picture.show(ui, width);
        self.pictures[usize::from(true_colors)] = Some(picture);

        let (corner, scale) = (response.rect.min, width / self.size[0] as f32);
        let pointed = response.hover_pos().map(|place| (place - corner) / scale);
        let pointed = pointed.map(|place| Pixel::at(place.x.into(), place.y.into()));
        let cursor = pointed.unwrap_or(cursor(subject, controls.faults));
        let place = corner + scale * vec2(cursor.x as f32 + 0.5, cursor.y as f32 + 0.5);
        for stroke in [Stroke::new(3.5, Color32::BLACK), Stroke::new(1.5, Color32::WHITE)] {
            painter.circle_stroke(place, 7.0, stroke);
        }
        let names = pointed.and_then(|at| self.image.ids.names(self.read(at)?.1));
        controls.lit = names.and_then(|names| Object::named(&names));

        ui.add_space(4.0);
        ui.horizontal(|ui| {
            self.magnifier(ui, cursor, true_colors);
            ui.add_space(6.0);
            ui.vertical(|ui| {
                for (line, color) in
                    self.decoded(cursor).iter().zip([BLUE, TEXT, TEXT, YELLOW, PINK])
                {
                    ui.label(RichText::new(line).monospace().size(14.0).color(color));
                }
                ui.add_space(6.0);
                aside(
                    ui,
                    "Each square is a pixel, with its ID. Point at the picture to move them.",
                );
            });
        });
        aside(
            ui,
            if controls.brute_force {
                "Every name gets the next ID, the groups' names too."
            } else {
                "This is the pass over the whole frame. A culled pick fills only its region and names \
             fewer objects, so its IDs can be lower."
            },
        );
    }

    fn lines(&mut self, rerun: &Rerun, controls: &Controls) -> Result<Vec<String>, Error> {
        Ok(self.decoded(cursor(rerun.subject, controls.faults)))
    }
}
