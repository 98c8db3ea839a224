//! One frame: the program's picture, with text and panels over it.

mod painter;

use crate::gl::Gl;
use crate::picking::Pixel;
use crate::platform::{Frame, Program};
use egui::{Align2, Color32, Context, FontFamily, FontId, Rect, Stroke, TextStyle, Ui, pos2, vec2};
use painter::Painter;
use std::time::Duration;

pub(crate) const BACKDROP: Color32 = Color32::from_rgb(22, 27, 38);
pub(crate) const TEXT: Color32 = Color32::from_rgb(235, 238, 245);
pub(crate) const DIM: Color32 = Color32::from_rgb(170, 180, 198);
pub(crate) const YELLOW: Color32 = Color32::from_rgb(255, 214, 90);

pub(super) struct Overlay {
    pub egui: Context,
    painter: Painter,
}

pub(super) struct Drawn {
    pub is_blank: bool,
    pub text: Vec<std::sync::Arc<egui::Galley>>,
    pub again_after: Duration,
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

    pub fn draw(
        &mut self,
        gl: &Gl,
        program: &mut impl Program,
        frame: &mut Frame,
        mut input: egui::RawInput,
    ) -> Drawn {
        frame.text_scale = frame.zoom * input.viewport().native_pixels_per_point.unwrap_or(1.0);
        frame.set_viewport(gl);
        program.draw(gl, frame);

        self.egui.set_zoom_factor(frame.zoom);
        input.max_texture_side = Some(Painter::largest_texture(gl));
        let output = self.egui.run_pass(input, |egui| {
            rectangle(egui, frame);
            program.show(egui, frame);
            if let Some(trouble) = &frame.trouble {
                note(egui, Align2::CENTER_CENTER, |ui| drop(ui.colored_label(YELLOW, trouble)));
            }
        });
        let is_blank = output.shapes.is_empty();
        let text =
            Vec::from_iter(output.shapes.iter().filter_map(|clipped| match &clipped.shape {
                egui::Shape::Text(text) => Some(text.galley.clone()),
                _ => None,
            }));
        let meshes = self.egui.tessellate(output.shapes, output.pixels_per_point);
        self.painter.paint(gl, frame.size, output.pixels_per_point, output.textures_delta, &meshes);
        let delays = output.viewport_output.values().map(|viewport| viewport.repaint_delay);
        let again_after = delays.min().unwrap_or(Duration::MAX);
        Drawn { is_blank, text, again_after, platform: output.platform_output }
    }

    /// Whether a panel lies over this pixel. Notes do not count: they never take a click.
    pub fn covers(&self, pixel: Pixel) -> bool {
        let layer = self.egui.layer_id_at(point(&self.egui, pixel));
        layer.is_some_and(|layer| layer.order != egui::Order::Background)
    }
}

/// Text on a dark card at an edge or corner of the window.
pub(crate) fn note(egui: &Context, place: Align2, text: impl FnOnce(&mut Ui)) {
    note_in(egui, egui.content_rect(), place, text);
}

/// The same, within a part of the window.
pub(crate) fn note_in(egui: &Context, room: Rect, place: Align2, text: impl FnOnce(&mut Ui)) {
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
pub(crate) fn point(egui: &Context, Pixel { x, y }: Pixel) -> egui::Pos2 {
    pos2(x as f32 + 0.5, y as f32 + 0.5) / egui.pixels_per_point()
}

fn rectangle(egui: &Context, frame: &Frame) {
    if let Some((from, to)) = frame.rectangle() {
        let rectangle = Rect::from_two_pos(point(egui, from), point(egui, to));
        let (blue, edge) = (Color32::from_rgb(30, 90, 255), egui::StrokeKind::Middle);
        canvas(egui).rect(rectangle, 0, blue.gamma_multiply(0.25), Stroke::new(1.5, blue), edge);
    }
}

/// A time as people read it.
pub(crate) fn duration(micros: f64) -> String {
    if micros < 1000.0 { format!("{micros:.0} µs") } else { format!("{:.1} ms", micros / 1000.0) }
}
