//! The panel's frame: tabs, the live switch, and the outline of the region in the scene.

use super::faults::Faults;
use super::widgets::{BLUE, ORANGE, WIDTH, aside};
use super::{Aim, Inspector, Shown, Subject, Tab, broken};
use crate::picking::{Method, Region};
use crate::platform::overlay::{self, BACKDROP, YELLOW};
use crate::scene::Scene;
use egui::{Color32, Context, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

const MARGIN: f32 = 12.0;
const TITLES: [(Tab, &str); 6] = [
    (Tab::Buffer, "Select buffer"),
    (Tab::Calls, "Calls"),
    (Tab::Volume, "Volume"),
    (Tab::Ids, "ID buffer"),
    (Tab::Compare, "Compare"),
    (Tab::Break, "Break it"),
];

impl Inspector {
    /// Shows the panel if it is open, and returns the part of the window that is left.
    pub fn show(&mut self, egui: &Context, scene: &Scene) -> Rect {
        let window = egui.content_rect();
        if !self.controls.open {
            return window;
        }
        let width = (WIDTH + 2.0 * MARGIN).min(0.7 * window.width());
        let (room, panel) = window.split_left_right_at_x(window.right() - width);
        let before = self.controls.clone();
        self.controls.lit = None;

        let area = egui::Area::new(egui::Id::unique("inspector")).fade_in(false).constrain(false);
        area.fixed_pos(panel.min).default_size(panel.size()).show(egui, |ui| {
            egui::Frame::new().fill(BACKDROP).inner_margin(MARGIN).show(ui, |ui| {
                let inside = (panel.size() - vec2(2.0, 2.0) * MARGIN).max(vec2(1.0, 1.0));
                ui.set_min_size(inside);
                ui.set_max_size(inside);
                self.head(ui);
                let body = egui::ScrollArea::vertical().id_salt(self.controls.tab as u8);
                body.auto_shrink(false).show(ui, |ui| {
                    ui.push_id((self.controls.tab as u8, self.picks), |ui| self.body(ui))
                });
            });
        });

        if let Some(Shown { subject, .. }) = &self.shown
            && subject.then.camera() == scene.camera()
        {
            outline(egui, subject, self.controls.faults.region(subject));
        }
        // The passes for this frame ran before the controls were touched.
        let view = self.shown.as_ref().and_then(|shown| shown.view.as_ref().ok());
        if self.controls != before || view.is_some_and(|view| view.is_behind(&self.controls)) {
            egui.request_repaint();
        }
        room
    }

    fn head(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            for (tab, title) in TITLES {
                ui.selectable_value(&mut self.controls.tab, tab, title);
            }
        });
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            ui.checkbox(&mut self.controls.live, "Live (L)");
            ui.checkbox(&mut self.controls.brute_force, "Brute force");
            if let Some(Shown { subject, .. }) = &self.shown {
                ui.colored_label(BLUE, describe(subject, self.controls.faults.region(subject)));
            }
        });
        let broken = self.controls.faults != Faults::default();
        if broken || self.controls.tab == Tab::Break {
            ui.horizontal_wrapped(|ui| {
                if ui.button("Restore all").clicked() {
                    self.restore();
                }
                if broken {
                    ui.colored_label(ORANGE, "Broken on purpose, in this panel only.");
                }
            });
        }
        ui.separator();
    }

    fn body(&mut self, ui: &mut Ui) {
        if self.controls.tab == Tab::Break {
            let pick_size = self.shown.as_ref().map_or(3, |shown| shown.subject.pick_size);
            broken::switches(ui, &mut self.controls, pick_size);
        }
        let method = self.shown.as_ref().map(|shown| shown.subject.method);
        let other_method = match (self.controls.tab, method) {
            (Tab::Buffer | Tab::Volume, Some(Method::Color)) => Some(["colour IDs", "GL_SELECT"]),
            (Tab::Ids, Some(Method::Select)) => Some(["GL_SELECT", "colour IDs"]),
            _ => None,
        };
        if let Some([used, shown]) = other_method {
            ui.colored_label(YELLOW, format!("This pick was by {used}. Here it is by {shown}."));
        }
        match &mut self.shown {
            Some(Shown { view: Ok(view), subject, .. }) => {
                view.show(ui, &mut self.controls, subject)
            }
            Some(Shown { view: Err(error), .. }) => {
                drop(ui.colored_label(YELLOW, error.to_string()))
            }
            None => {
                ui.label("Click or drag in the scene, and the inside of that pick shows here.");
                aside(ui, "Or turn on Live, and just point. The + and - keys scale the text.");
            }
        }
    }
}

fn describe(subject: &Subject, Region { width, height, .. }: Region) -> String {
    let aim = match subject.aim {
        Aim::Click(at) => format!("at ({}, {})", at.x, at.y),
        Aim::Drag(from, _) => format!("from ({}, {})", from.x, from.y),
    };
    format!("  {width}×{height} pixels {aim}")
}

/// Marks the region in the scene. A click's is too small to find without a ring.
fn outline(egui: &Context, subject: &Subject, region: Region) {
    if region.is_empty() {
        return;
    }
    let top = subject.size[1] as i32 - region.y - region.height;
    let size = vec2(region.width as f32, region.height as f32);
    let rect =
        Rect::from_min_size(pos2(region.x as f32, top as f32), size) / egui.pixels_per_point();
    let canvas = overlay::canvas(egui);
    for stroke in [Stroke::new(3.5, Color32::BLACK), Stroke::new(1.5, Color32::WHITE)] {
        if rect.size().max_elem() < 14.0 {
            canvas.circle_stroke(rect.center(), 14.0, stroke);
        }
        canvas.rect_stroke(rect.expand(1.5), 0, stroke, StrokeKind::Middle);
    }
}
