//! Where things are in the window, in egui's points.

use crate::picking::Pixel;
use crate::tools::host::frame::Frame;
use egui::{Context, Pos2, Rect, pos2, vec2};

/// The program's picture.
pub(super) fn picture(frame: &Frame) -> Rect {
    let [width, height] = frame.size;
    let corner = pos2(0.0, frame.top as f32);
    Rect::from_min_size(corner, vec2(width as f32, height as f32)) / frame.text_scale
}

/// The part of the window that the panel does not cover: the picture and its margins.
pub(super) fn free_area(egui: &Context, frame: &Frame) -> Rect {
    egui.content_rect().with_max_x(picture(frame).right())
}

/// The middle of one of the picture's pixels.
pub(super) fn point(frame: &Frame, Pixel { x, y }: Pixel) -> Pos2 {
    pos2(x as f32 + 0.5, y as f32 + frame.top as f32 + 0.5) / frame.text_scale
}
