//! The colour pass as a picture, and one of its pixels decoded.

use super::view::View;
use crate::picking::{ColorCode, Names, Pixel, Region};
use crate::tools::inspector::panel::controls::Controls;
use crate::tools::inspector::panel::inspection::Inspection;
use crate::tools::inspector::panel::widgets::{
    BLUE, PANEL_WIDTH, PINK, Picture, TEXT, YELLOW, aside, palette,
};
use crate::tools::inspector::words::Labels;
use egui::{
    Align2, Color32, ColorImage, FontId, Rect, RichText, Sense, Stroke, StrokeKind, Ui, vec2,
};

/// How many pixels the magnifier shows on each side of the cursor's.
const AROUND: i32 = 3;
const CELL: f32 = 27.0;

type Lookup = Box<dyn Fn(u32) -> Option<Vec<u32>>>;

pub(super) struct IdBuffer {
    /// The whole frame, bottom row first.
    colors: Vec<[u16; 4]>,
    /// The names behind an ID, if an object has it.
    names: Lookup,
    /// What to say of an ID that has none.
    unknown: &'static str,
    background: u32,
    /// The pixel that the pick reads for the cursor, even if that is the wrong one.
    cursor: Pixel,
    remark: &'static str,
    size: [u32; 2],
    bits: [u32; 4],
    picture_size: [u32; 2],
    /// In the palette, and in true colours. Each is made when it is first shown.
    pictures: [Option<Picture>; 2],
}

impl IdBuffer {
    pub fn new(inspection: &Inspection) -> IdBuffer {
        let Inspection { subject, study, faults } = inspection;
        let (pass, size @ [width, height]) = (study.pick.pass(), inspection.size());
        let mut buffer = IdBuffer {
            colors: vec![[0, 0, 0, u16::MAX]; width as usize * height as usize],
            names: Box::new(|_| None),
            unknown: "no object has this ID",
            background: 0,
            cursor: cursor(inspection),
            remark: "Every name gets the next ID. glpick's own pick then spreads the IDs over all the \
                     colours, so that a spoiled one is no ID at all.",
            size,
            bits: subject.gl.color_bits(),
            picture_size: inspection.pixels(fitted(size, PANEL_WIDTH).into()),
            pictures: [None, None],
        };
        let replay = inspection.pickable();
        let all = Region { x: 0, y: 0, width: width as i32, height: height as i32 }
            .inside(replay.viewport);
        let spoiled = subject.again.as_ref().filter(|_| faults.has_spoiler());
        if let Some(pixels) = pass.pixels().filter(|_| pass.library.is_none() && spoiled.is_none())
        {
            buffer.remark = "These are the pixels that the program's own pass painted.";
            if !study.pick.gaps().is_empty() {
                buffer.unknown = "its object was not recorded";
            } else if pixels.kept != all {
                buffer.paste(all, &replay.image(all, |names| replay.draw_own_colors(names)).colors);
                buffer.remark = "In the region these are the program's own pixels. The rest is its drawing, done again.";
            }
            buffer.paste(pixels.kept, &pixels.colors);
            buffer.background = pixels.id_of(pixels.background);
            let known = study.pick.recording.names_by_id(pass, pixels);
            buffer.names = Box::new(move |id| known.get(&id).map(|names| names.to_vec()));
        } else {
            let image = replay.image(all, |names: &mut Names| match spoiled {
                Some(again) => {
                    faults.spoil(subject.gl);
                    (again.draw)(names);
                }
                None => replay.draw(names),
            });
            buffer.paste(all, &image.colors);
            buffer.names = Box::new(move |id| image.ids.names(id));
        }
        buffer
    }

    /// Copies in the colours of a part of the frame.
    fn paste(&mut self, part: Region, colors: &[[u16; 4]]) {
        let [width, height] = self.size.map(|side| side as i32);
        let inside = part.inside([0, 0, width, height]);
        for y in (inside.y..inside.y + inside.height).filter(|_| inside.width > 0) {
            let from = ((y - part.y) * part.width + inside.x - part.x) as usize;
            let to = (y * width + inside.x) as usize;
            let length = inside.width as usize;
            self.colors[to..][..length].copy_from_slice(&colors[from..][..length]);
        }
    }

    /// A pixel's bytes and its ID, if it is in the frame.
    fn read(&self, pixel: Pixel) -> Option<([u8; 3], u32)> {
        let place = Some(Region::click(pixel, 1, self.size)).filter(|place| !place.is_empty())?;
        let color = self.colors[place.y as usize * self.size[0] as usize + place.x as usize];
        Some((
            [0, 1, 2].map(|channel| (color[channel] >> 8) as u8),
            ColorCode::new(self.bits).decode(color),
        ))
    }

    /// What the pixel under the cursor stands for.
    pub fn answer(&self, label: Labels) -> String {
        let id = self.read(self.cursor).map_or(self.background, |(_, id)| id);
        match (self.names)(id) {
            _ if id == self.background => "nothing".into(),
            Some(names) => label(&names),
            None => format!("ID {id}, no object's"),
        }
    }

    fn color(&self, pixel: Pixel, true_colors: bool) -> Color32 {
        match self.read(pixel) {
            Some(([red, green, blue], _)) if true_colors => Color32::from_rgb(red, green, blue),
            // Neighbouring IDs differ in brightness as well as in hue.
            Some((_, id)) if id != self.background && id != 0 => {
                palette(id, [0.95, 0.3, 0.6][id as usize % 3])
            }
            _ => Color32::BLACK,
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
    fn decoded(&self, at: Pixel, label: Labels) -> Vec<String> {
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
            match (self.names)(id) {
                _ if id == self.background => "the background".into(),
                Some(names) => label(&names),
                None => self.unknown.into(),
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

fn cursor(inspection: &Inspection) -> Pixel {
    let (region, size) = (inspection.study.region(), inspection.size());
    let [x, y] = region.center().map(|middle| middle as i32);
    let aimed = inspection.study.pick.pointer.as_ref().map(|pointer| pointer.aim.ends()[1]);
    let is_read = |&at: &Pixel| !Region::click(at, 1, size).inside(region.rectangle()).is_empty();
    aimed.filter(is_read).unwrap_or(Pixel { x, y: size[1] as i32 - 1 - y })
}

impl View for IdBuffer {
    fn show(&mut self, ui: &mut Ui, controls: &mut Controls, label: Labels) {
        ui.horizontal_wrapped(|ui| {
            ui.radio_value(&mut controls.true_colors, false, "A palette for the eye");
            ui.radio_value(&mut controls.true_colors, true, "True colours, near black");
        });
        let true_colors = controls.true_colors;
        let made = self.pictures[usize::from(true_colors)].take();
        let mut picture = made.unwrap_or_else(|| self.picture(true_colors));
        // In a low window, leave room for the magnifier.
        let room =
            (ui.available_height() - 250.0).max(100.0) * self.size[0] as f32 / self.size[1] as f32;
        let width = fitted(self.size, ui.available_width().min(PANEL_WIDTH)).x.min(room);
        let (response, painter) = picture.show(ui, width);
        self.pictures[usize::from(true_colors)] = Some(picture);

        let (corner, scale) = (response.rect.min, width / self.size[0] as f32);
        let pointed = response.hover_pos().map(|place| (place - corner) / scale);
        let pointed = pointed.map(|place| Pixel::at(place.x.into(), place.y.into()));
        let cursor = pointed.unwrap_or(self.cursor);
        let place = corner + scale * vec2(cursor.x as f32 + 0.5, cursor.y as f32 + 0.5);
        for stroke in [Stroke::new(3.5, Color32::BLACK), Stroke::new(1.5, Color32::WHITE)] {
            painter.circle_stroke(place, 7.0, stroke);
        }
        let id = pointed.and_then(|at| self.read(at)).map(|(_, id)| id);
        controls.lit = id.filter(|&id| id != self.background).and_then(&self.names);

        ui.add_space(4.0);
        ui.horizontal(|ui| {
            self.magnifier(ui, cursor, true_colors);
            ui.add_space(6.0);
            ui.vertical(|ui| {
                for (line, color) in
                    self.decoded(cursor, label).iter().zip([BLUE, TEXT, TEXT, YELLOW, PINK])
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
        aside(ui, self.remark);
    }

    fn lines(&self, _: &Controls, label: Labels) -> Vec<String> {
        self.decoded(self.cursor, label)
    }
}
