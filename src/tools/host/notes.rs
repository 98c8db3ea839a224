//! Text and marks over the lesson's picture.

use super::frame::Frame;
use crate::picking::Pixel;
use crate::tools::inspector::panel::widgets::{BACKDROP, YELLOW};
use egui::{Align2, Color32, Context, FontId, Rect, Stroke, Ui, pos2, vec2};

/// The part of the window that no panel covers.
pub(crate) fn room(egui: &Context, frame: &Frame) -> Rect {
    let window = egui.content_rect();
    window.with_max_x(scene(frame).right())
}

/// Where the program's picture shows.
pub(crate) fn scene(frame: &Frame) -> Rect {
    let size = vec2(frame.size[0] as f32, frame.size[1] as f32);
    Rect::from_min_size(pos2(0.0, frame.top as f32), size) / frame.text_scale
}

/// Text on a dark card, at an edge or a corner of the room.
pub(crate) fn note(egui: &Context, frame: &Frame, place: Align2, text: impl FnOnce(&mut Ui)) {
    let room = room(egui, frame);
    let id = egui::Id::unique(("note", place.0));
    let size = || egui::AreaState::load(egui, id).map(|state| state.rect().size());
    let (old_size, area) = (size(), egui::Area::new(id).interactable(false));
    area.constrain_to(room).anchor(place, -10.0 * place.to_sign()).show(egui, |ui| {
        let card = egui::Frame::new().fill(BACKDROP.gamma_multiply(0.88)).corner_radius(6);
        card.inner_margin(vec2(12.0, 7.0)).show(ui, |ui| {
            ui.set_max_width((room.width() - 44.0).max(40.0));
            text(ui);
        });
    });
    // It was placed by its size in the last frame.
    if size() != old_size {
        egui.request_repaint();
    }
}

/// Paints over the scene, and under every note and panel.
pub(crate) fn canvas(egui: &Context) -> egui::Painter {
    egui.layer_painter(egui::LayerId::background())
}

/// The middle of a pixel, in egui's points.
pub(crate) fn point(frame: &Frame, Pixel { x, y }: Pixel) -> egui::Pos2 {
    pos2(x as f32 + 0.5, y as f32 + frame.top as f32 + 0.5) / frame.text_scale
}

/// Covers the window above and below a picture that has shrunk.
pub(super) fn margins(egui: &Context, frame: &Frame) {
    if frame.size != frame.window {
        let (window, scene) = (egui.content_rect(), scene(frame));
        for margin in [window.with_max_y(scene.top()), window.with_min_y(scene.bottom())] {
            canvas(egui).rect_filled(margin, 0, Color32::from_rgb(12, 15, 22));
        }
    }
}

/// Not a note, which needs a frame to find its size: the next frame is the slow one.
pub(crate) fn busy_sign(egui: &Context, frame: &Frame, text: String) {
    let layer = egui::LayerId::new(egui::Order::Tooltip, egui::Id::unique("busy"));
    let (painter, room) = (egui.layer_painter(layer), room(egui, frame));
    let text = painter.layout(text, FontId::proportional(18.0), YELLOW, room.width() - 40.0);
    let place = Rect::from_center_size(room.center(), text.size());
    painter.rect_filled(place.expand(12.0), 6, BACKDROP);
    painter.galley(place.min, text, YELLOW);
}

/// The box or the lasso that is being drawn.
pub(super) fn drag(egui: &Context, frame: &Frame) {
    let blue = Color32::from_rgb(30, 90, 255);
    if let Some(corners) = frame.outline() {
        let points: Vec<_> = corners.iter().map(|&corner| point(frame, corner)).collect();
        // A release would close it along the dashes.
        let gap = [points[points.len() - 1], points[0]];
        for stroke in [Stroke::new(4.0, Color32::WHITE), Stroke::new(2.0, blue)] {
            canvas(egui).line(points.clone(), stroke);
            canvas(egui).extend(egui::Shape::dashed_line(&gap, stroke, 6.0, 6.0));
        }
    }
    if let Some((from, to)) = frame.rectangle() {
        let rectangle = Rect::from_two_pos(point(frame, from), point(frame, to));
        let edge = egui::StrokeKind::Middle;
        canvas(egui).rect(rectangle, 0, blue.gamma_multiply(0.25), Stroke::new(1.5, blue), edge);
    }
}

/// White with a dark edge, so that it can be read on any colour.
pub(super) fn caption(egui: &Context, frame: &Frame, at: Pixel, text: &str) {
    let edge =
        [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].map(|step| (step, Color32::BLACK));
    for ((x, y), color) in edge.into_iter().chain([((0.0, 0.0), Color32::WHITE)]) {
        canvas(egui).text(
            point(frame, at) + vec2(x, y),
            Align2::CENTER_CENTER,
            text,
            FontId::proportional(17.0),
            color,
        );
    }
}
