//! Draws the program's picture, and then all that goes over it.

use super::painter::Painter;
use super::{layout, marks, picture, text};
use crate::gl::Gl;
use crate::picking::Pixel;
use crate::tools::host::frame::Frame;
use crate::tools::host::inspecting;
use crate::tools::host::running::Running;
use crate::tools::inspector::panel::widgets::{PANEL_MARGIN, PANEL_WIDTH, TEXT};
use egui::epaint::ClippedShape;
use egui::{Context, FontFamily, FontId, Galley, RawInput, TextStyle};
use std::sync::Arc;
use std::time::Duration;

/// How much of a narrow window the panel may take.
const MAX_PANEL_SHARE: f32 = 0.7;

pub(crate) struct Overlay {
    pub egui: Context,
    painter: Painter,
}

#[derive(Default)]
pub(crate) struct OverlayOutput {
    /// Whether nothing was drawn over the picture.
    pub is_blank: bool,
    pub texts: Vec<Arc<Galley>>,
    /// How soon egui wants another frame.
    pub repaint_after: Option<Duration>,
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

    pub(in crate::tools::host) fn draw(
        &mut self,
        gl: &Gl,
        running: &mut Running,
        mut input: RawInput,
    ) -> OverlayOutput {
        if running.settings.is_core() {
            running.draw_lesson(gl);
            picture::draw_drag_on_core_profile(gl, &running.frame);
            return OverlayOutput { is_blank: true, ..OverlayOutput::default() };
        }
        let scale_factor = input.viewport().native_pixels_per_point.unwrap_or(1.0);
        running.frame.text_scale = running.frame.zoom * scale_factor;
        draw_picture(gl, running);

        self.egui.set_zoom_factor(running.frame.zoom);
        input.max_texture_side = Some(Painter::largest_texture(gl));
        let output = self.egui.run_pass(input, |egui| lay_out(egui, gl, running));
        let is_blank = output.shapes.is_empty();
        let texts = texts_of(&output.shapes);
        let scale = output.pixels_per_point;
        let meshes = self.egui.tessellate(output.shapes, scale);
        self.painter.paint(gl, running.frame.window, scale, output.textures_delta, &meshes);
        let delays = output.viewport_output.values().map(|viewport| viewport.repaint_delay);
        let repaint_after = delays.min();
        OverlayOutput { is_blank, texts, repaint_after, platform: output.platform_output }
    }

    /// Whether the panel, or a margin beside it, lies over this pixel of the program's picture.
    /// Text does not count: it never takes a click.
    pub fn covers(&self, frame: &Frame, pixel: Pixel) -> bool {
        let layer = self.egui.layer_id_at(layout::point(frame, pixel));
        let is_in_panel = layer.is_some_and(|layer| layer.order != egui::Order::Background);
        let is_in_margin = frame.top > 0 && !(0..frame.size[1] as i32).contains(&pixel.y);
        is_in_panel || is_in_margin
    }
}

/// The program's picture: in the whole window, or in the part that the panel leaves.
fn draw_picture(gl: &Gl, running: &mut Running) {
    inspecting::pass_on_requests(gl, running);
    if running.inspector.controls.open {
        let wanted = (PANEL_WIDTH + 2.0 * PANEL_MARGIN) * running.frame.text_scale;
        let allowed = MAX_PANEL_SHARE * running.frame.window[0] as f32;
        running.frame.make_room(wanted.min(allowed) as u32);
        inspecting::draw_beside_panel(gl, running);
        picture::center(gl, &running.frame);
    } else {
        running.frame.make_room(0);
        running.draw_lesson(gl);
    }
}

/// Tells egui all that goes over the picture, from the bottom layer up.
fn lay_out(egui: &Context, gl: &Gl, running: &mut Running) {
    let frame = &running.frame;
    marks::margins(egui, frame);
    marks::drag(egui, frame);
    for (at, caption) in running.lesson.captions(frame) {
        marks::caption(egui, frame, at, &caption);
    }
    if running.inspector.controls.open
        && let Some(view) = running.drawn.and_then(|drawn| drawn.view)
    {
        let picture = layout::picture(frame);
        inspecting::inspect(gl, running, |inspector, subject| {
            inspector.show(egui, subject, picture, view)
        });
    }
    marks::ring(egui, &running.frame);
    marks::crosshair(egui, &running.frame);
    text::show(egui, running);
}

fn texts_of(shapes: &[ClippedShape]) -> Vec<Arc<Galley>> {
    let mut texts = Vec::new();
    for clipped in shapes {
        if let egui::Shape::Text(text) = &clipped.shape {
            texts.push(text.galley.clone());
        }
    }
    texts
}
