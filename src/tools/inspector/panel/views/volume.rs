//! The pick volume: from outside, as a matrix, and through a loupe.

use super::outside::Outside;
use super::view::View;
use crate::gl::{self, highlight::highlight};
use crate::picking::{Hit, Region};
use crate::tools::inspector::aim::Rectangle;
use crate::tools::inspector::panel::controls::Controls;
use crate::tools::inspector::panel::inspection::Inspection;
use crate::tools::inspector::panel::widgets::{
    BACKDROP, BLUE, DIM, ORANGE, PANEL_WIDTH, Picture, TEXT, YELLOW, aside, card,
};
use crate::tools::inspector::study::Replay;
use crate::tools::inspector::words::{Labels, counted};
use cgmath::{Matrix4, SquareMatrix};
use egui::{Align2, Color32, FontId, Painter, Rect, RichText, Stroke, Ui, vec2};

const LOUPE: f32 = 108.0;

pub(super) struct Volume {
    region: Region,
    /// The call of `gluPickMatrix`, and the rows of its matrix.
    matrix: Vec<String>,
    hits: Vec<Hit>,
    /// The region with everything in it, and then with each of the nearest hits alone.
    loupes: Vec<(String, Picture)>,
    outside: Option<Outside>,
}

impl Volume {
    pub fn new(inspection: &Inspection) -> Volume {
        let (study, hits) = (&inspection.study, inspection.study.pick.hits());
        let camera = study.sight.projection;
        let (all, own) =
            (Replay { camera, ..study.picture() }, Replay { camera, ..study.replay() });
        let loupe = |draw: &dyn Fn()| Picture::new(inspection.picture(&all, [LOUPE; 2], draw));
        let everything = loupe(&|| {
            let [red, green, blue, _] = study.pick.frame().after.clear_color;
            study.gl.ClearColor(red, green, blue, 1.0);
            study.gl.Clear(gl::COLOR_BUFFER_BIT);
            all.paint_all();
        });
        let mut loupes = vec![("all".into(), everything)];
        for hit in hits.iter().take(3) {
            let object = own.only(|shape| *shape.names == *hit.names);
            let alone =
                || highlight(study.gl, ORANGE.to_normalized_gamma_f32(), || object.draw_bare());
            loupes.push(((inspection.subject.label)(&hit.names), loupe(&alone)));
        }

        let call = match study.sight.looked.filter(|_| study.sight.mismatch.is_none()) {
            Some(Rectangle { center: [x, y], size: [width, height] }) => {
                format!("gluPickMatrix({x}, {y}, {width}, {height}, viewport)")
            }
            None => "What stands in front of the camera's projection:".into(),
        };
        let matrix = camera * study.sight.camera.invert().unwrap_or(Matrix4::identity());
        // `+ 0.0` makes -0 plain 0.
        let number = |n: f64| format!("{:>9.2}", (n * 100.0).round() / 100.0 + 0.0);
        let rows =
            (0..4).map(|row| [0, 1, 2, 3].map(|column| number(matrix[column][row])).concat());
        let matrix = [call].into_iter().chain(rows).collect();
        Volume { region: study.region(), matrix, hits, loupes, outside: None }
    }
}

impl View for Volume {
    fn show(&mut self, ui: &mut Ui, controls: &mut Controls, _: Labels) {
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

        card(ui, |ui| {
            ui.label(RichText::new(&self.matrix[0]).monospace().color(DIM));
            ui.monospace(self.matrix[1..].join("\n"));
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

    fn lines(&self, _: &Controls, label: Labels) -> Vec<String> {
        let touched = self.hits.iter().map(|hit| format!("touches {}", label(&hit.names)));
        self.matrix.iter().cloned().chain(touched).collect()
    }

    fn is_behind(&self, controls: &Controls) -> bool {
        self.outside.as_ref().is_none_or(|outside| outside.orbit != controls.orbit)
    }

    fn catch_up(&mut self, inspection: &Inspection, controls: &Controls) {
        self.outside = Some(Outside::new(inspection, &self.hits, controls.orbit));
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
