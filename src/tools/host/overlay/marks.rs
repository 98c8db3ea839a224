//! What is painted straight onto the program's picture, under the text cards and the panel.

use super::layout::{picture, point};
use crate::picking::Pixel;
use crate::tools::host::frame::Frame;
use crate::tools::inspector::aim::Aim;
use egui::{Align2, Color32, Context, FontId, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};

const MARGIN_COLOR: Color32 = Color32::from_rgb(12, 15, 22);
const DRAG_COLOR: Color32 = Color32::from_rgb(30, 90, 255);

fn canvas(egui: &Context) -> egui::Painter {
    egui.layer_painter(egui::LayerId::background())
}

/// Covers the window above and below a picture that has shrunk.
pub(super) fn margins(egui: &Context, frame: &Frame) {
    if frame.size != frame.window {
        let (window, picture) = (egui.content_rect(), picture(frame));
        canvas(egui).rect_filled(window.with_max_y(picture.top()), 0, MARGIN_COLOR);
        canvas(egui).rect_filled(window.with_min_y(picture.bottom()), 0, MARGIN_COLOR);
    }
}

/// The rectangle or the lasso that is being dragged out.
pub(super) fn drag(egui: &Context, frame: &Frame) {
    match frame.visible_drag() {
        Some(Aim::Drag(from, to)) => {
            let rectangle = Rect::from_two_pos(point(frame, from), point(frame, to));
            let (fill, edge) = (DRAG_COLOR.gamma_multiply(0.25), Stroke::new(1.5, DRAG_COLOR));
            canvas(egui).rect(rectangle, 0, fill, edge, StrokeKind::Middle);
        }
        Some(Aim::Lasso(corners)) => {
            lasso(egui, corners.iter().map(|&corner| point(frame, corner)).collect());
        }
        _ => {}
    }
}

fn lasso(egui: &Context, corners: Vec<Pos2>) {
    const DASH: f32 = 6.0;
    // A release would close the outline along the dashes.
    let gap = [corners[corners.len() - 1], corners[0]];
    for stroke in [Stroke::new(4.0, Color32::WHITE), Stroke::new(2.0, DRAG_COLOR)] {
        canvas(egui).line(corners.clone(), stroke);
        canvas(egui).extend(Shape::dashed_line(&gap, stroke, DASH, DASH));
    }
}

/// White with a dark edge, so that it can be read on any colour.
pub(super) fn caption(egui: &Context, frame: &Frame, at: Pixel, text: &str) {
    let write = |center, color| {
        canvas(egui).text(center, Align2::CENTER_CENTER, text, FontId::proportional(17.0), color);
    };
    let center = point(frame, at);
    for offset in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)] {
        write(center + offset, Color32::BLACK);
    }
    write(center, Color32::WHITE);
}

pub(super) fn ring(egui: &Context, frame: &Frame) {
    const FIRST_RADIUS: f32 = 6.0;
    const LAST_RADIUS: f32 = 26.0;
    if let Some(ring) = &frame.notes.ring {
        let radius = egui::lerp(LAST_RADIUS..=FIRST_RADIUS, ring.opacity);
        let stroke = Stroke::new(2.5, Color32::WHITE.gamma_multiply(ring.opacity));
        canvas(egui).circle_stroke(point(frame, ring.center), radius, stroke);
    }
}

/// A dot where a captured mouse picks.
pub(super) fn crosshair(egui: &Context, frame: &Frame) {
    if frame.captured {
        let edge = Stroke::new(1.5, Color32::BLACK);
        canvas(egui).circle(picture(frame).center(), 3.5, Color32::WHITE, edge);
    }
}
