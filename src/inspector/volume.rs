//! The pick volume: from outside, as a matrix, and through a loupe.

use super::outside::Outside;
use super::widgets::{BLUE, ORANGE, Picture, SHADE, WIDTH, aside, counted};
use super::{Controls, Rerun, Subject, View};
use crate::error::Error;
use crate::gl;
use crate::picking::{Hits, Method, Names, Region, pick_matrix, select};
use crate::platform::overlay::{BACKDROP, DIM, TEXT, YELLOW};
use crate::scene::{self, Object};
use egui::{Align2, Color32, FontId, Painter, Rect, RichText, Stroke, Ui, vec2};

const LOUPE: f32 = 108.0;
const NO_VOLUME: &str = "The region lies outside the frame, so there is no volume.";

pub(super) struct Volume {
    region: Region,
    matrix: [f32; 16],
    /// The projection that GL held during the select pass.
    projection: [f32; 16],
    hits: Hits,
    /// The region with everything in it, and then with each of the nearest hits alone.
    loupes: Vec<(String, Picture)>,
    outside: Option<Outside>,
}

impl Volume {
    pub fn new(rerun: &Rerun) -> Result<Volume, Error> {
        let (Rerun { gl, scene, .. }, region) = (*rerun, rerun.region());
        let (matrix, mut projection) = (pick_matrix(region, gl.viewport()), gl.projection());
        select::pass(gl, region, &mut [0], |_| projection = gl.projection())?;
        let hits = rerun.hits(Method::Select)?;

        let loupe = |draw: &dyn Fn()| {
            Picture::new(rerun.snapshot([LOUPE; 2], || {
                gl.MatrixMode(gl::PROJECTION);
                gl.LoadMatrixf(&projection);
                gl.MatrixMode(gl::MODELVIEW);
                draw();
            }))
        };
        let mut loupes = vec![("all".into(), loupe(&|| rerun.draw(&mut Names::for_frame(gl))))];
        for hit in hits.iter().take(3) {
            let alone = || {
                gl.ClearColor(0.14, 0.17, 0.24, 1.0);
                gl.Clear(gl::COLOR_BUFFER_BIT);
                let draw = || Object::named(&hit.names).map(|it| scene.draw_object(gl, it));
                scene::highlight(gl, ORANGE.to_normalized_gamma_f32(), || draw().unwrap_or(()));
            };
            loupes.push((scene::label(&hit.names), loupe(&alone)));
        }
        Ok(Volume { region, matrix, projection, hits, loupes, outside: None })
    }

    fn matrix_rows(&self) -> [String; 4] {
        let number =
            |row: usize, column: usize| format!("{:>9.2}", self.matrix[4 * column + row] + 0.0);
        [0, 1, 2, 3].map(|row| [0, 1, 2, 3].map(|column| number(row, column)).concat())
    }

    fn arguments(&self) -> String {
        let ([x, y], Region { width, height, .. }) = (self.region.center(), self.region);
        format!("gluPickMatrix({x}, {y}, {width}, {height}, viewport)")
    }
}

impl View for Volume {
    fn show(&mut self, ui: &mut Ui, controls: &mut Controls, _: &Subject) {
        if self.region.is_empty() {
            return aside(ui, NO_VOLUME);
        }
        if let Some(outside) = &mut self.outside {
            let (response, painter) = outside.picture.show(ui, ui.available_width().min(WIDTH));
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

    fn lines(&mut self, _: &Rerun, _: &Controls) -> Result<Vec<String>, Error> {
        if self.region.is_empty() {
            return Ok(vec![NO_VOLUME.into()]);
        }
        let touched = self.hits.iter().map(|hit| format!("touches {}", scene::label(&hit.names)));
        Ok([self.arguments()].into_iter().chain(self.matrix_rows()).chain(touched).collect())
    }

    fn is_behind(&self, controls: &Controls) -> bool {
        self.outside.as_ref().is_none_or(|outside| outside.orbit != controls.orbit)
    }

    fn catch_up(&mut self, rerun: &Rerun, controls: &Controls) -> Result<(), Error> {
        self.outside = Some(Outside::new(rerun, &self.projection, &self.hits, controls.orbit));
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
