//! The pick volume: from outside, as a matrix, and through a loupe.

use super::View;
use super::outside::Outside;
use crate::error::Error;
use crate::gl::{self, highlight::highlight};
use crate::picking::{Hits, Method, Names, Region};
use crate::tools::host::overlay::{BACKDROP, DIM, PANEL_WIDTH, TEXT, YELLOW};
use crate::tools::inspector::advice::Labels;
use crate::tools::inspector::counted;
use crate::tools::inspector::panel::widgets::{BLUE, ORANGE, Picture, SHADE, aside};
use crate::tools::inspector::panel::{Controls, Pick, Study};
use crate::tools::inspector::recording::{Area, Recording};
use egui::{Align2, Color32, FontId, Painter, Rect, RichText, Stroke, Ui, vec2};
use std::rc::Rc;

const LOUPE: f32 = 108.0;
const NO_VOLUME: &str = "The region is empty or outside the frame, so there is no volume.";

pub(super) struct Volume {
    region: Region,
    /// The select pass.
    recording: Rc<Recording>,
    hits: Hits,
    /// The region with everything in it, and then with each of the nearest hits alone.
    loupes: Vec<(String, Picture)>,
    outside: Option<Outside>,
}

impl Volume {
    pub fn new(study: &Study) -> Result<Volume, Error> {
        let gl = study.gl;
        let recording = study.recording(Method::Select)?;
        let (_, projection) = recording.projection();
        let hits = study.hits(Method::Select)?;

        let loupe = |draw: &dyn Fn()| {
            Picture::new(study.picture([LOUPE; 2], || {
                gl.MatrixMode(gl::PROJECTION);
                gl.LoadMatrixf(&projection);
                gl.MatrixMode(gl::MODELVIEW);
                draw();
            }))
        };
        let mut loupes = vec![("all".into(), loupe(&|| study.draw(&mut Names::for_frame(gl))))];
        for hit in hits.iter().take(3) {
            let alone = || {
                gl.ClearColor(0.14, 0.17, 0.24, 1.0);
                gl.Clear(gl::COLOR_BUFFER_BIT);
                let color = ORANGE.to_normalized_gamma_f32();
                highlight(gl, color, || study.drawing.draw_alone(gl, &hit.names));
            };
            loupes.push((study.label(&hit.names), loupe(&alone)));
        }
        Ok(Volume { region: study.region(), recording, hits, loupes, outside: None })
    }

    fn matrix_rows(&self) -> [String; 4] {
        let matrix = self.recording.pick_matrix();
        // `+ 0.0` makes -0 plain 0.
        let number = |n: f64| format!("{:>9.2}", (n * 100.0).round() / 100.0 + 0.0);
        [0, 1, 2, 3].map(|row| [0, 1, 2, 3].map(|column| number(matrix[column][row])).concat())
    }

    fn arguments(&self) -> String {
        match self.recording.area() {
            Some(Area { center: [x, y], size: [width, height] }) => {
                format!("gluPickMatrix({x}, {y}, {width}, {height}, viewport)")
            }
            None => "This is no pick matrix: see Advice.".into(),
        }
    }
}

impl View for Volume {
    fn show(&mut self, ui: &mut Ui, controls: &mut Controls, _: &Pick, _: Labels) {
        if self.recording.select_line.is_none() {
            return aside(ui, NO_VOLUME);
        }
        if let Some(outside) = &mut self.outside {
            // In a low window, leave room for the matrix and the loupes.
            let room = 1.5 * (ui.available_height() - 290.0).max(150.0);
            let width = ui.available_width().min(PANEL_WIDTH).min(room);
            let (response, painter) = outside.picture.show(ui, width);
            let mut taken = Vec::new();
            for (place, text) in &outside.labels {
                tag(&painter, response.rect.lerp_inside(*place), text, &mut taken);
            }
            let orbit = &mut controls.orbit;
            orbit.around += 0.4 * response.drag_delta().x;
            orbit.above = (orbit.above + 0.4 * response.drag_delta().y).clamp(-90.0, 90.0);
            if response.hovered() {
                let scroll = ui.input_mut(|input| std::mem::take(&mut input.smooth_scroll_delta));
                orbit.zoom = (orbit.zoom * (scroll.y / 200.0).exp()).clamp(0.25, 20.0);
            }
        }
        ui.horizontal_wrapped(|ui| {
            ui.colored_label(BLUE, "Wide: the frustum.");
            ui.colored_label(YELLOW, "Within it: the pick volume.");
            ui.label(format!("Bright: {}.", counted(self.hits.len(), "hit")));
        });
        aside(ui, "Drag the picture to orbit, and scroll to zoom.");

        egui::Frame::new().fill(SHADE).inner_margin(6).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.label(RichText::new(self.arguments()).monospace().color(DIM));
            ui.monospace(self.matrix_rows().join("\n"));
        });

        aside(ui, "The loupe: the region as the select pass sees it, and each hit alone.");
        ui.horizontal_wrapped(|ui| {
            for (title, picture) in &mut self.loupes {
                let (response, painter) = picture.show(ui, LOUPE);
                pixel_grid(&painter, response.rect, self.region);
                tag(&painter, response.rect.center_bottom(), title, &mut Vec::new());
            }
        });
    }

    fn lines(&mut self, study: &Study, _: &Controls) -> Result<Vec<String>, Error> {
        if self.recording.select_line.is_none() {
            return Ok(vec![NO_VOLUME.into()]);
        }
        let touched = self.hits.iter().map(|hit| format!("touches {}", study.label(&hit.names)));
        Ok([self.arguments()].into_iter().chain(self.matrix_rows()).chain(touched).collect())
    }

    fn is_behind(&self, controls: &Controls) -> bool {
        self.outside.as_ref().is_none_or(|outside| outside.orbit != controls.orbit)
    }

    fn catch_up(&mut self, study: &Study, controls: &Controls) -> Result<(), Error> {
        self.outside = Some(Outside::new(study, &self.recording, &self.hits, controls.orbit));
        Ok(())
    }
}

/// Text on a dark card just above `place`, unless an earlier card is in the way.
fn tag(painter: &Painter, place: egui::Pos2, text: &str, taken: &mut Vec<Rect>) {
    let text = painter.layout_no_wrap(text.into(), FontId::proportional(13.0), TEXT);
    let card =
        Align2::CENTER_BOTTOM.anchor_size(place - vec2(0.0, 3.0), text.size() + vec2(8.0, 2.0));
    if !taken.iter().any(|other| other.intersects(card)) {
        painter.rect_filled(card, 3, BACKDROP.gamma_multiply(0.85));
        painter.galley(card.min + vec2(4.0, 1.0), text, TEXT);
        taken.push(card);
    }
}

/// The region's pixels and their centres, if they are few enough to tell apart.
fn pixel_grid(painter: &Painter, rect: Rect, Region { width, height, .. }: Region) {
    if width.max(height) > 12 {
        return;
    }
    let size = rect.size() / vec2(width as f32, height as f32);
    for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x as f32, y as f32))) {
        let pixel = Rect::from_min_size(rect.min + size * vec2(x, y), size);
        let line = Stroke::new(0.5, Color32::from_black_alpha(140));
        painter.rect_stroke(pixel, 0, line, egui::StrokeKind::Inside);
        painter.circle(pixel.center(), 1.8, Color32::WHITE, Stroke::new(1.0, Color32::BLACK));
    }
}
