//! Text on dark cards: the hint, the status, what the lesson said, and its errors.

use super::layout::free_area;
use crate::tools::host::frame::Frame;
use crate::tools::host::notes::{KeyHelp, Notes, Phrase};
use crate::tools::host::running::Running;
use crate::tools::inspector::panel::widgets::{BACKDROP, DIM, YELLOW};
use egui::{Align2, Context, FontId, Rect, Ui, Vec2, vec2};

/// From a card to the edge of the window, and from its text to its own edge.
const GAP: f32 = 10.0;
const PADDING: Vec2 = vec2(12.0, 7.0);
const CORNER_RADIUS: u8 = 6;
/// In a narrower picture the hint would hide the scene that it describes.
const MIN_WIDTH_FOR_HINT: f32 = 280.0;
/// How many of the lines that the lesson said are shown. Beside the panel there is less room.
const MAX_LINES: usize = 12;
const MAX_LINES_BESIDE_PANEL: usize = 4;
const MIN_WIDTH_OF_LINES: f32 = 160.0;

pub(super) fn show(egui: &Context, running: &mut Running) {
    let busy_sign = running.frame.notes.busy_sign.take();
    let frame = &running.frame;
    if frame.shows_text {
        hint(egui, running);
        let status_width = lesson_status(egui, frame, running.lesson.status());
        if frame.notes.status_line.is_empty() {
            said(egui, running, status_width);
        } else {
            card(egui, frame, Align2::LEFT_BOTTOM, |ui| phrases(ui, &frame.notes.status_line));
        }
    }
    if frame.notes.error.is_some() || !frame.notes.key_list.is_empty() {
        card(egui, frame, Align2::CENTER_CENTER, |ui| error_and_keys(ui, &frame.notes));
    }
    if let Some(text) = busy_sign {
        show_busy_sign(egui, frame, text);
    }
}

fn hint(egui: &Context, running: &Running) {
    if free_area(egui, &running.frame).width() > MIN_WIDTH_FOR_HINT {
        card(egui, &running.frame, Align2::CENTER_TOP, |ui| {
            ui.label(&running.settings.hint);
            ui.colored_label(DIM, &running.settings.key_hint);
        });
    }
}

/// Returns how much of the window's width it takes.
fn lesson_status(egui: &Context, frame: &Frame, status: String) -> f32 {
    let mut width = 0.0;
    if !status.is_empty() {
        card(egui, frame, Align2::RIGHT_BOTTOM, |ui| {
            let label = egui::Label::new(egui::RichText::new(status).monospace()).extend();
            width = ui.add(label).rect.width() + 2.0 * PADDING.x + GAP;
        });
    }
    width
}

fn said(egui: &Context, running: &Running, status_width: f32) {
    let is_beside_panel = running.inspector.controls.open;
    let max_lines = if is_beside_panel { MAX_LINES_BESIDE_PANEL } else { MAX_LINES };
    let mut lines: Vec<&str> = running.said.iter().flat_map(|said| said.lines()).collect();
    if lines.len() > max_lines {
        lines.truncate(max_lines - 1);
        lines.push("… the rest is in the terminal");
    }
    if !lines.is_empty() {
        card(egui, &running.frame, Align2::LEFT_BOTTOM, |ui| {
            ui.set_max_width((ui.max_rect().width() - status_width).max(MIN_WIDTH_OF_LINES));
            ui.monospace(lines.join("\n"));
        });
    }
}

fn phrases(ui: &mut Ui, phrases: &[Phrase]) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 14.0;
        for phrase in phrases {
            ui.colored_label(phrase.color, &phrase.text);
        }
    });
}

fn error_and_keys(ui: &mut Ui, notes: &Notes) {
    if let Some(error) = &notes.error {
        ui.colored_label(YELLOW, error);
    }
    if !notes.key_list.is_empty() {
        key_list(ui, notes.key_list);
    }
}

fn key_list(ui: &mut Ui, keys: &[KeyHelp]) {
    egui::Grid::new("keys").spacing([24.0, 4.0]).show(ui, |ui| {
        for help in keys {
            ui.colored_label(YELLOW, help.key);
            ui.label(help.action);
            ui.end_row();
        }
    });
}

/// A card at an edge, a corner or the middle of the area that the panel leaves free.
fn card(egui: &Context, frame: &Frame, place: Align2, add_text: impl FnOnce(&mut Ui)) {
    const MIN_WIDTH: f32 = 40.0;
    let free = free_area(egui, frame);
    let id = egui::Id::unique(("card", place.0));
    let size = || egui::AreaState::load(egui, id).map(|state| state.rect().size());
    let old_size = size();

    let area = egui::Area::new(id).interactable(false).constrain_to(free);
    area.anchor(place, -GAP * place.to_sign()).show(egui, |ui| {
        let backdrop = egui::Frame::new().fill(BACKDROP.gamma_multiply(0.88));
        backdrop.corner_radius(CORNER_RADIUS).inner_margin(PADDING).show(ui, |ui| {
            ui.set_max_width((free.width() - 2.0 * (GAP + PADDING.x)).max(MIN_WIDTH));
            add_text(ui);
        });
    });
    // egui placed it by its size in the last frame.
    if size() != old_size {
        egui.request_repaint();
    }
}

/// This is no card, since a card finds its place in a second frame, and that is the slow one.
fn show_busy_sign(egui: &Context, frame: &Frame, text: String) {
    let layer = egui::LayerId::new(egui::Order::Tooltip, egui::Id::unique("busy"));
    let painter = egui.layer_painter(layer);
    let free = free_area(egui, frame);
    let max_width = free.width() - 2.0 * (GAP + PADDING.x);
    let text = painter.layout(text, FontId::proportional(18.0), YELLOW, max_width);
    let place = Rect::from_center_size(free.center(), text.size());
    painter.rect_filled(place.expand(PADDING.x), CORNER_RADIUS, BACKDROP);
    painter.galley(place.min, text, YELLOW);
}
