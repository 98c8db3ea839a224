//! One frame: the program's picture, with text and panels over it.

mod painter;

use crate::gl::Gl;
use crate::picking::Pixel;
use crate::tools::host::{Frame, Program};
use egui::{Align2, Color32, Context, FontFamily, FontId, Rect, Stroke, TextStyle, Ui, pos2, vec2};
use painter::Painter;
use std::time::Duration;

pub(crate) const BACKDROP: Color32 = Color32::from_rgb(22, 27, 38);
pub(crate) const TEXT: Color32 = Color32::from_rgb(235, 238, 245);
pub(crate) const DIM: Color32 = Color32::from_rgb(170, 180, 198);
pub(crate) const YELLOW: Color32 = Color32::from_rgb(255, 214, 90);

/// The width of a panel's contents, and the margin around them, in points.
pub(crate) const PANEL_WIDTH: f32 = 480.0;
pub(crate) const PANEL_MARGIN: f32 = 12.0;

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
        let panel = (PANEL_WIDTH + 2.0 * PANEL_MARGIN) * frame.text_scale;
        let panel = panel.min(0.7 * frame.window[0] as f32) as u32;
        frame.make_room(if program.has_panel() { panel } else { 0 });
        frame.set_viewport(gl);
        program.draw(gl, frame);
        // Programs draw from the bottom left corner, as their y flips expect.
        if frame.top > 0 {
            painter::raise(gl, frame.size, frame.window[1] - frame.top - frame.size[1]);
        }

        self.egui.set_zoom_factor(frame.zoom);
        input.max_texture_side = Some(Painter::largest_texture(gl));
        let output = self.egui.run_pass(input, |egui| {
            margins(egui, frame);
            drag(egui, frame);
            program.show(egui, frame);
            if let Some(trouble) = &frame.trouble {
                note(egui, frame, Align2::CENTER_CENTER, |ui| {
                    ui.colored_label(YELLOW, trouble);
                });
            }
            if let Some(busy) = frame.busy.take() {
                busy_sign(egui, frame, busy);
            }
        });
        let is_blank = output.shapes.is_empty();
        let text =
            Vec::from_iter(output.shapes.iter().filter_map(|clipped| match &clipped.shape {
                egui::Shape::Text(text) => Some(text.galley.clone()),
                _ => None,
            }));
        let meshes = self.egui.tessellate(output.shapes, output.pixels_per_point);
        self.painter.paint(
            gl,
            frame.window,
            output.pixels_per_point,
            output.textures_delta,
            &meshes,
        );
        let delays = output.viewport_output.values().map(|viewport| viewport.repaint_delay);
        let again_after = delays.min().unwrap_or(Duration::MAX);
        Drawn { is_blank, text, again_after, platform: output.platform_output }
    }

    /// Whether a panel, or a margin beside it, lies over this pixel of the program's picture.
    /// Notes do not count: they never take a click.
    pub fn covers(&self, frame: &Frame, pixel: Pixel) -> bool {
        let layer = self.egui.layer_id_at(point(frame, pixel));
        layer.is_some_and(|layer| layer.order != egui::Order::Background)
            || frame.top > 0 && !(0..frame.size[1] as i32).contains(&pixel.y)
    }
}

/// The part of the window that no panel covers.
pub(crate) fn room(egui: &Context, frame: &Frame) -> Rect {
    let window = egui.content_rect();
    window.with_max_x(window.right() - frame.panel as f32 / frame.text_scale)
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
fn margins(egui: &Context, frame: &Frame) {
    if frame.size != frame.window {
        let (window, scene) = (egui.content_rect(), scene(frame));
        for margin in [window.with_max_y(scene.top()), window.with_min_y(scene.bottom())] {
            canvas(egui).rect_filled(margin, 0, Color32::from_rgb(12, 15, 22));
        }
    }
}

/// Not a note, which needs a frame to find its size: the next frame is the slow one.
fn busy_sign(egui: &Context, frame: &Frame, text: String) {
    let layer = egui::LayerId::new(egui::Order::Tooltip, egui::Id::unique("busy"));
    let (painter, room) = (egui.layer_painter(layer), room(egui, frame));
    let text = painter.layout(text, FontId::proportional(18.0), YELLOW, room.width() - 40.0);
    let place = Rect::from_center_size(room.center(), text.size());
    painter.rect_filled(place.expand(12.0), 6, BACKDROP);
    painter.galley(place.min, text, YELLOW);
}

/// The box or the lasso that is being drawn.
fn drag(egui: &Context, frame: &Frame) {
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

/// A time as people read it.
pub(crate) fn duration(micros: f64) -> String {
    if micros < 1000.0 { format!("{micros:.0} µs") } else { format!("{:.1} ms", micros / 1000.0) }
}
