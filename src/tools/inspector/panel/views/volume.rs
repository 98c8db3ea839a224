//! The pick volume: from outside, as a matrix, and through a loupe.

use super::outside::{OUTSIDE_SIZE, Outside};
use super::view::View;
use crate::gl::{self, highlight::highlight};
use crate::picking::{Hit, Region};
use crate::tools::inspector::aim::Rectangle;
use crate::tools::inspector::panel::controls::{Controls, Orbit};
use crate::tools::inspector::panel::inspection::Inspection;
use crate::tools::inspector::panel::widgets::{
    BACKDROP, BLUE, DIM, ORANGE, Picture, TEXT, YELLOW, aside, card,
};
use crate::tools::inspector::study::Replay;
use crate::tools::inspector::words::{Labels, counted, matrix_rows};
use cgmath::{Matrix4, SquareMatrix};
use egui::{
    Align2, Color32, FontId, Painter, Pos2, Rect, Response, RichText, Stroke, Ui, Vec2, vec2,
};

/// The side of a loupe, in points.
const LOUPE: f32 = 108.0;
/// How many hits get a loupe of their own.
const MAX_LOUPES: usize = 3;
/// More pixels a side than this cannot be told apart in a loupe.
const MAX_GRID: i32 = 12;
/// In a low window, the picture shrinks to leave this many points for the matrix and the loupes.
const ROOM_BELOW: f32 = 290.0;
const MIN_PICTURE_HEIGHT: f32 = 150.0;
const DEGREES_A_POINT: f32 = 0.4;
/// Scrolling by this many points zooms by a factor of e.
const POINTS_A_ZOOM: f32 = 200.0;

pub(super) struct Volume {
    region: Region,
    /// The call of `gluPickMatrix` that would make the matrix.
    call: String,
    matrix: [String; 4],
    hits: Vec<Hit>,
    loupes: Vec<Loupe>,
    outside: Option<Outside>,
}

/// The region as the select pass sees it.
struct Loupe {
    title: String,
    picture: Picture,
}

impl Volume {
    pub fn new(inspection: &Inspection) -> Volume {
        let camera = &inspection.study.camera;
        let call = match camera.looked {
            Some(Rectangle { center: [x, y], size: [width, height] })
                if camera.mismatch.is_none() =>
            {
                format!("gluPickMatrix({x}, {y}, {width}, {height}, viewport)")
            }
            _ => "What stands in front of the camera's projection:".into(),
        };
        let undo_camera = camera.without_pick_matrix.invert().unwrap_or(Matrix4::identity());
        let hits = inspection.pick.hits();
        Volume {
            region: inspection.study.region(),
            call,
            matrix: matrix_rows(camera.projection * undo_camera),
            loupes: loupes(inspection, &hits),
            hits,
            outside: None,
        }
    }
}

/// One with everything in it, and then one for each of the nearest hits alone.
fn loupes(inspection: &Inspection, hits: &[Hit]) -> Vec<Loupe> {
    let study = &inspection.study;
    let gl = study.gl;
    let scene = Replay { camera: study.camera.projection, ..study.picture() };
    let loupe = |title: String, draw: &dyn Fn()| {
        let image = inspection.picture(&scene, Vec2::splat(LOUPE), draw);
        Loupe { title, picture: Picture::new(image) }
    };
    let mut loupes = vec![loupe("all".into(), &|| {
        let [red, green, blue, _] = study.pick.frame().after.clear_color;
        gl.ClearColor(red, green, blue, 1.0);
        gl.Clear(gl::COLOR_BUFFER_BIT);
        scene.paint();
    })];
    let own = study.replay();
    for hit in hits.iter().take(MAX_LOUPES) {
        let object = own.only(|shape| *shape.names == *hit.names);
        let draw = || highlight(gl, ORANGE.to_normalized_gamma_f32(), || object.draw_bare());
        loupes.push(loupe((inspection.label)(&hit.names), &draw));
    }
    loupes
}

impl View for Volume {
    fn show(&mut self, ui: &mut Ui, controls: &mut Controls, _: Labels) {
        if let Some(outside) = &mut self.outside {
            let response = show_outside(ui, outside);
            steer(ui, &response, &mut controls.orbit);
        }
        ui.horizontal_wrapped(|ui| {
            ui.colored_label(BLUE, "Wide: the frustum.");
            ui.colored_label(YELLOW, "Within it: the pick volume.");
            ui.label(format!("Bright: {}.", counted(self.hits.len(), "hit")));
        });
        aside(ui, "Drag the picture to orbit, and scroll to zoom.");

        card(ui, |ui| {
            ui.label(RichText::new(&self.call).monospace().color(DIM));
            ui.monospace(self.matrix.join("\n"));
        });

        aside(ui, "The loupe: the region as the select pass sees it, and each hit alone.");
        ui.horizontal_wrapped(|ui| {
            for Loupe { title, picture } in &mut self.loupes {
                let (response, painter) = picture.show(ui, LOUPE);
                pixel_grid(&painter, response.rect, self.region);
                paint_tag(&painter, response.rect.center_bottom(), title, &mut Vec::new());
            }
        });
    }

    fn lines(&self, _: &Controls, label: Labels) -> Vec<String> {
        let mut lines = vec![self.call.clone()];
        lines.extend_from_slice(&self.matrix);
        lines.extend(self.hits.iter().map(|hit| format!("touches {}", label(&hit.names))));
        lines
    }

    fn needs_drawing(&self, controls: &Controls) -> bool {
        self.outside.as_ref().is_none_or(|outside| outside.orbit != controls.orbit)
    }

    fn draw_more(&mut self, inspection: &Inspection, controls: &Controls) {
        self.outside = Some(Outside::new(inspection, &self.hits, controls.orbit));
    }
}

fn show_outside(ui: &mut Ui, outside: &mut Outside) -> Response {
    let max_height = (ui.available_height() - ROOM_BELOW).max(MIN_PICTURE_HEIGHT);
    let max_width = max_height * OUTSIDE_SIZE.x / OUTSIDE_SIZE.y;
    let width = ui.available_width().min(OUTSIDE_SIZE.x).min(max_width);
    let (response, painter) = outside.picture.show(ui, width);
    let mut taken = Vec::new();
    for tag in &outside.tags {
        paint_tag(&painter, response.rect.lerp_inside(tag.place), &tag.text, &mut taken);
    }
    response
}

/// A drag on the picture turns the outside camera, and the wheel zooms it.
fn steer(ui: &Ui, picture: &Response, orbit: &mut Orbit) {
    let turn = DEGREES_A_POINT * picture.drag_delta();
    orbit.around += turn.x;
    orbit.above = (orbit.above + turn.y).clamp(-90.0, 90.0);
    if picture.hovered() {
        // It is taken, so that the panel does not scroll too.
        let scroll = ui.input_mut(|input| std::mem::take(&mut input.smooth_scroll_delta));
        orbit.zoom = (orbit.zoom * (scroll.y / POINTS_A_ZOOM).exp()).clamp(0.25, 20.0);
    }
}

/// Text on a dark card just above `place`, unless an earlier card is in the way.
fn paint_tag(painter: &Painter, place: Pos2, text: &str, taken: &mut Vec<Rect>) {
    let padding = vec2(4.0, 1.0);
    let text = painter.layout_no_wrap(text.into(), FontId::proportional(13.0), TEXT);
    let size = text.size() + 2.0 * padding;
    let card = Align2::CENTER_BOTTOM.anchor_size(place - vec2(0.0, 3.0), size);
    if !taken.iter().any(|other| other.intersects(card)) {
        painter.rect_filled(card, 3, BACKDROP.gamma_multiply(0.85));
        painter.galley(card.min + padding, text, TEXT);
        taken.push(card);
    }
}

/// The region's pixels and their centres, if they are few enough to tell apart.
fn pixel_grid(painter: &Painter, rect: Rect, Region { width, height, .. }: Region) {
    if width.max(height) > MAX_GRID {
        return;
    }
    let size = rect.size() / vec2(width as f32, height as f32);
    let border = Stroke::new(0.5, Color32::from_black_alpha(140));
    for x in 0..width {
        for y in 0..height {
            let pixel = Rect::from_min_size(rect.min + size * vec2(x as f32, y as f32), size);
            painter.rect_stroke(pixel, 0, border, egui::StrokeKind::Inside);
            painter.circle(pixel.center(), 1.8, Color32::WHITE, Stroke::new(1.0, Color32::BLACK));
        }
    }
}
