//! The panel's frame: tabs, switches, and the outline of the region in the scene.

use super::faults::Faults;
use super::views::{self, TABS, Tab};
use super::widgets::{BLUE, ORANGE, aside};
use super::{Drawing, Inspector, Pick, Request, Shown};
use crate::picking::{Method, Region};
use crate::tools::host::overlay::{self, BACKDROP, PANEL_MARGIN, YELLOW};
use crate::tools::host::{Aim, Frame};
use egui::{Color32, Context, Rect, Stroke, StrokeKind, Ui, vec2};

impl Inspector {
    /// Shows the panel if it is open. `is_in_view` says whether the camera is still the pick's.
    pub fn show(&mut self, egui: &Context, frame: &Frame, drawing: &dyn Drawing, is_in_view: bool) {
        if !self.controls.open {
            return;
        }
        let before = self.controls.clone();
        self.controls.lit = None;

        let panel = egui.content_rect().with_min_x(overlay::room(egui, frame).right());
        let area = egui::Area::new(egui::Id::unique("inspector")).fade_in(false).constrain(false);
        area.fixed_pos(panel.min).default_size(panel.size()).show(egui, |ui| {
            egui::Frame::new().fill(BACKDROP).inner_margin(PANEL_MARGIN).show(ui, |ui| {
                let inside = (panel.size() - vec2(2.0, 2.0) * PANEL_MARGIN).max(vec2(1.0, 1.0));
                ui.set_min_size(inside);
                ui.set_max_size(inside);
                self.head(ui, drawing.settings().brute_force);
                let body = egui::ScrollArea::vertical().id_salt(self.controls.tab as u8);
                body.auto_shrink(false).show(ui, |ui| {
                    ui.push_id((self.controls.tab as u8, self.picks), |ui| self.body(ui, drawing))
                });
            });
        });

        if let Some(Shown { pick, .. }) = self.shown.as_ref().filter(|_| is_in_view) {
            outline(egui, frame, pick, self.controls.faults.region(pick));
        }
        // The passes for this frame ran before the controls were touched.
        let view = self.shown.as_ref().and_then(|shown| shown.view.as_ref().ok());
        let is_behind = view.is_some_and(|view| view.is_behind(&self.controls));
        if self.controls != before || is_behind || self.has_warned {
            egui.request_repaint();
        }
    }

    fn head(&mut self, ui: &mut Ui, brute_force: Option<bool>) {
        let controls = &mut self.controls;
        ui.horizontal_wrapped(|ui| {
            // Seven tabs just fit on one line.
            ui.spacing_mut().item_spacing.x = 1.0;
            ui.spacing_mut().button_padding.x = 4.0;
            for (_, title, tab) in TABS {
                if tab != Tab::Break || brute_force.is_some() {
                    ui.selectable_value(&mut controls.tab, tab, title);
                }
            }
        });
        ui.separator();
        let pick = self.shown.as_ref().map(|shown| &shown.pick);
        ui.horizontal_wrapped(|ui| {
            ui.checkbox(&mut controls.live, "Live (L)");
            if let Some(mut on) = brute_force
                && ui.checkbox(&mut on, "Brute force").changed()
            {
                controls.requests.push(Request::BruteForce(on));
            }
            if let Some(pick) = pick {
                ui.colored_label(BLUE, describe(pick, controls.faults.region(pick)));
            }
        });
        if self.was_too_slow_for_live && !controls.live {
            ui.colored_label(YELLOW, "Live is off: this view is too slow to make at every move.");
        }
        let faults = pick.map_or(controls.faults, |it| controls.faults.touching(controls.tab, it));
        let is_broken = faults != Faults::default();
        if is_broken || controls.tab == Tab::Break {
            ui.horizontal_wrapped(|ui| {
                if ui.button("Restore all").clicked() {
                    controls.restore();
                }
                if is_broken {
                    ui.colored_label(ORANGE, "Broken on purpose, in this panel only.");
                }
            });
        }
        ui.separator();
    }

    fn body(&mut self, ui: &mut Ui, drawing: &dyn Drawing) {
        let tab = self.controls.tab;
        if tab == Tab::Break {
            views::switches(ui, &mut self.controls, drawing.settings().pick_size);
        }
        let Some(Shown { pick, view, .. }) = &mut self.shown else {
            if self.was_too_large {
                let text = "Click again: that was too much to record with the panel closed.";
                ui.colored_label(YELLOW, text);
            } else if !self.has_warned {
                ui.label("Click or drag in the scene, and the inside of that pick shows here.");
                aside(ui, "A pick is a pass in select mode, or drawing that ends in glReadPixels.");
                aside(ui, "Live follows the pointer. The + and - keys scale the text.");
            }
            return;
        };
        let other_method = match (tab, pick.method) {
            (Tab::Buffer | Tab::Volume, Method::Color) => Some(["colour IDs", "GL_SELECT"]),
            (Tab::Ids, Method::Select) => Some(["GL_SELECT", "colour IDs"]),
            _ => None,
        };
        if let Some([used, shown]) = other_method {
            ui.colored_label(YELLOW, format!("This pick was by {used}. Here it is by {shown}."));
        }
        if pick.recording.is_none() && drawing.settings().brute_force.is_none() {
            ui.colored_label(YELLOW, "This is glpick's own pass, over what the last click drew.");
        }
        for gap in pick.recording.iter().filter(|_| tab != Tab::Calls).flat_map(|it| it.gaps()) {
            ui.colored_label(YELLOW, gap);
        }
        match view {
            Ok(view) => view.show(ui, &mut self.controls, pick, &|names| drawing.label(names)),
            Err(error) => {
                ui.colored_label(YELLOW, error.to_string());
            }
        }
    }
}

fn describe(pick: &Pick, Region { width, height, .. }: Region) -> String {
    let aim = match pick.aim {
        Aim::Click(at) => format!("at ({}, {})", at.x, at.y),
        Aim::Drag(from, _) => format!("from ({}, {})", from.x, from.y),
        Aim::Lasso(_) => "around a lasso".into(),
    };
    format!("  {width}×{height} pixels {aim}")
}

/// Marks the region in the scene. A click's is too small to find without a ring.
fn outline(egui: &Context, frame: &Frame, pick: &Pick, region: Region) {
    if region.is_empty() {
        return;
    }
    let scene = overlay::scene(frame);
    let scale = scene.size() / vec2(pick.size[0] as f32, pick.size[1] as f32);
    let corner = scene.left_bottom() + scale * vec2(region.x as f32, -region.y as f32);
    let size = scale * vec2(region.width as f32, -region.height as f32);
    let rect = Rect::from_two_pos(corner, corner + size);
    let canvas = overlay::canvas(egui);
    for stroke in [Stroke::new(3.5, Color32::BLACK), Stroke::new(1.5, Color32::WHITE)] {
        if rect.size().max_elem() < 14.0 {
            canvas.circle_stroke(rect.center(), 14.0, stroke);
        }
        canvas.rect_stroke(rect.expand(1.5), 0, stroke, StrokeKind::Middle);
    }
}
