//! One frame: the program's picture, with text and panels over it.

use super::event::Key;
use super::frame::Frame;
use super::lesson::Hook;
use super::notes::{self, note};
use super::painter::{self, Painter};
use super::running::Running;
use crate::gl::Gl;
use crate::picking::{Pixel, Region};
use crate::tools::inspector::panel::widgets::{DIM, PANEL_MARGIN, PANEL_WIDTH, TEXT, YELLOW};
use egui::{Align2, Context, FontFamily, FontId, TextStyle};
use std::time::Duration;

/// How many of the lesson's printed lines the window shows.
const MAX_LINES: usize = 12;

pub(super) struct Overlay {
    pub egui: Context,
    painter: Painter,
}

#[derive(Default)]
pub(super) struct Drawn {
    pub is_blank: bool,
    pub text: Vec<std::sync::Arc<egui::Galley>>,
    pub again_after: Option<Duration>,
    pub platform: egui::PlatformOutput,
}

impl Overlay {
    pub fn new() -> Overlay {
        let egui = Context::default();
        let mut fonts = egui::FontDefinitions::default();
        // Only the monospace font has arrows.
        fonts.families.entry(FontFamily::Proportional).or_default().push("Hack".into());
        egui.set_fonts(fonts);
        egui.set_theme(egui::Theme::Dark);
        egui.options_mut(|options| options.zoom_with_keyboard = false);
        egui.global_style_mut(|style| {
            style.animation_time = 0.0;
            style.spacing.scroll = egui::style::ScrollStyle::thin();
            style.interaction.selectable_labels = false;
            style.visuals.override_text_color = Some(TEXT);
            style.text_styles.insert(TextStyle::Body, FontId::proportional(15.0));
            style.text_styles.insert(TextStyle::Button, FontId::proportional(15.0));
            style.text_styles.insert(TextStyle::Monospace, FontId::monospace(13.0));
        });
        Overlay { egui, painter: Painter::default() }
    }

    pub fn draw(&mut self, gl: &Gl, running: &mut Running, mut input: egui::RawInput) -> Drawn {
        if running.is_core() {
            running.draw(gl);
            let Running { frame, .. } = running;
            frame
                .rectangle()
                .inspect(|&(from, to)| painter::outline(gl, Region::drag(from, to, frame.size)));
            return Drawn { is_blank: true, ..Drawn::default() };
        }
        let frame = &mut running.frame;
        frame.text_scale = frame.zoom * input.viewport().native_pixels_per_point.unwrap_or(1.0);
        let panel = (PANEL_WIDTH + 2.0 * PANEL_MARGIN) * frame.text_scale;
        let panel = panel.min(0.7 * frame.window[0] as f32) as u32;
        frame.make_room(if running.inspector.controls.open { panel } else { 0 });
        running.draw(gl);
        let frame = &running.frame;
        // Programs draw from the bottom left corner, as their y flips expect.
        if frame.top > 0 {
            painter::raise(gl, frame.size, frame.window[1] - frame.top - frame.size[1]);
        }

        self.egui.set_zoom_factor(frame.zoom);
        input.max_texture_side = Some(Painter::largest_texture(gl));
        let output = self.egui.run_pass(input, |egui| show(egui, gl, running));
        let is_blank = output.shapes.is_empty();
        let text =
            Vec::from_iter(output.shapes.iter().filter_map(|clipped| match &clipped.shape {
                egui::Shape::Text(text) => Some(text.galley.clone()),
                _ => None,
            }));
        let meshes = self.egui.tessellate(output.shapes, output.pixels_per_point);
        let (window, scale) = (running.frame.window, output.pixels_per_point);
        self.painter.paint(gl, window, scale, output.textures_delta, &meshes);
        let delays = output.viewport_output.values().map(|viewport| viewport.repaint_delay);
        let again_after = delays.min();
        Drawn { is_blank, text, again_after, platform: output.platform_output }
    }

    /// Whether a panel, or a margin beside it, lies over this pixel of the program's picture.
    /// Notes do not count: they never take a click.
    pub fn covers(&self, frame: &Frame, pixel: Pixel) -> bool {
        let layer = self.egui.layer_id_at(notes::point(frame, pixel));
        layer.is_some_and(|layer| layer.order != egui::Order::Background)
            || frame.top > 0 && !(0..frame.size[1] as i32).contains(&pixel.y)
    }
}

fn show(egui: &Context, gl: &Gl, running: &mut Running) {
    let frame = &running.frame;
    notes::margins(egui, frame);
    notes::drag(egui, frame);
    for (at, text) in running.lesson.captions(frame) {
        notes::caption(egui, frame, at, &text);
    }
    if let Some((_, view)) = running.drawn.filter(|_| running.inspector.controls.open) {
        let scene = notes::scene(frame);
        running.inspect(gl, false, |inspector, subject| inspector.show(egui, subject, scene, view));
    }
    if let Some(Hook(extras)) = running.lesson.hook() {
        extras.show(egui, &running.frame);
    } else if running.frame.text {
        lesson_text(egui, running);
    }
    let frame = &mut running.frame;
    if let Some(trouble) = &frame.trouble {
        note(egui, frame, Align2::CENTER_CENTER, |ui| drop(ui.colored_label(YELLOW, trouble)));
    }
    if let Some(busy) = frame.busy.take() {
        notes::busy_sign(egui, frame, busy);
    }
}

/// The hint, the status, and what the lesson said last.
fn lesson_text(egui: &Context, Running { lesson, settings, frame, inspector, said, .. }: &Running) {
    note(egui, frame, Align2::CENTER_TOP, |ui| {
        ui.label(&settings.hint);
        if let Key::Char(key) = settings.inspector_key {
            ui.colored_label(DIM, format!("{key}  inspector"));
        }
    });
    let status = lesson.status();
    let mut status_width = 0.0;
    if !status.is_empty() {
        note(egui, frame, Align2::RIGHT_BOTTOM, |ui| {
            let label = egui::Label::new(egui::RichText::new(status).monospace()).extend();
            status_width = ui.add(label).rect.width() + 34.0;
        });
    }
    // Beside the panel, these lines would hide much of the scene.
    let max_lines = if inspector.controls.open { MAX_LINES / 3 } else { MAX_LINES };
    let mut lines: Vec<&str> = said.iter().flat_map(|said| said.lines()).collect();
    if lines.len() > max_lines {
        lines.splice(max_lines - 1.., ["… the rest is in the terminal"]);
    }
    if !lines.is_empty() {
        note(egui, frame, Align2::LEFT_BOTTOM, |ui| {
            ui.set_max_width((ui.max_rect().width() - status_width).max(160.0));
            ui.monospace(lines.join("\n"));
        });
    }
}
