//! The panel's frame: tabs, switches, and the outline of the region in the scene.

use super::controls::{Request, TABS, Tab};
use super::faults::Faults;
use super::inspector::{Inspector, Shown};
use super::subject::Subject;
use super::views;
use super::widgets::{BACKDROP, BLUE, ORANGE, PANEL_MARGIN, YELLOW, aside};
use crate::picking::Region;
use crate::tools::inspector::aim::{Aim, Pointer};
use crate::tools::inspector::study::Pick;
use egui::{Color32, Context, Rect, Stroke, StrokeKind, Ui, vec2};

/// In the order of [`Tab`].
const TITLES: [&str; 7] =
    ["Select buffer", "Calls", "Volume", "ID buffer", "Compare", "Advice", "Break it"];

impl Inspector {
    /// Shows the panel to the right of `scene`, which was drawn under the modelview matrix `view`.
    pub fn show(&mut self, egui: &Context, subject: &Subject, scene: Rect, view: [f32; 16]) {
        let before = self.controls.clone();
        self.controls.lit = None;

        let panel = egui.content_rect().with_min_x(scene.right());
        let area = egui::Area::new(egui::Id::unique("inspector")).fade_in(false).constrain(false);
        area.fixed_pos(panel.min).default_size(panel.size()).show(egui, |ui| {
            egui::Frame::new().fill(BACKDROP).inner_margin(PANEL_MARGIN).show(ui, |ui| {
                let inside = (panel.size() - vec2(2.0, 2.0) * PANEL_MARGIN).max(vec2(1.0, 1.0));
                ui.set_min_size(inside);
                ui.set_max_size(inside);
                self.head(ui, subject.again.as_ref().map(|again| again.brute_force));
                let body = egui::ScrollArea::vertical().id_salt(self.controls.tab as u8);
                body.auto_shrink(false).show(ui, |ui| {
                    ui.push_id((self.controls.tab as u8, self.clicks), |ui| self.body(ui, subject))
                });
            });
        });

        match &self.shown {
            Some(Shown {
                pick: Some(pick @ Pick { pointer: Some(pointer), .. }), region, ..
            }) if pick.recording.view == view => {
                outline(egui, scene, pointer.frame, *region);
            }
            // The camera has moved since.
            _ => self.controls.lit = None,
        }
        // The passes for this frame ran before the controls were touched.
        let is_behind = self.shown.as_ref().is_some_and(|it| it.view.is_behind(&self.controls));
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
            for (_, tab) in
                TABS.into_iter().filter(|it| it.1 != Tab::Break || brute_force.is_some())
            {
                ui.selectable_value(&mut controls.tab, tab, TITLES[tab as usize]);
            }
        });
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            ui.checkbox(&mut controls.live, "Live (L)");
            if let Some(mut on) = brute_force
                && ui.checkbox(&mut on, "Brute force").changed()
            {
                controls.requests.push(Request::BruteForce(on));
            }
            if let Some(Shown { pick: Some(Pick { pointer: Some(pointer), .. }), region, .. }) =
                &self.shown
            {
                ui.colored_label(BLUE, describe(pointer, *region));
            }
        });
        if self.picks.len() > 1 && !controls.live {
            ui.horizontal_wrapped(|ui| {
                ui.label("This click made several picks:");
                for index in 0..self.picks.len() {
                    ui.selectable_value(&mut controls.pick, index, format!("pick {index}"));
                }
            });
        }
        if self.was_too_slow_for_live && !controls.live {
            ui.colored_label(YELLOW, "Live is off: this view is too slow to make at every move.");
        }
        let is_broken = self.shown.as_ref().is_some_and(|it| it.faults != Faults::default());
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

    fn body(&mut self, ui: &mut Ui, subject: &Subject) {
        if let Some(again) = subject.again.as_ref().filter(|_| self.controls.tab == Tab::Break) {
            views::switches(ui, &mut self.controls, again.pick_size);
        }
        let Some(Shown { pick, remarks, view, .. }) = &mut self.shown else { return };
        for remark in remarks {
            ui.colored_label(YELLOW, &*remark);
        }
        view.show(ui, &mut self.controls, subject.label);
        if pick.is_none() {
            aside(
                ui,
                "A pick is a pass in select mode, or a glReadPixels of colours or of a depth.",
            );
            aside(ui, "Live follows the pointer. The + and - keys scale the text.");
        }
    }
}

fn describe(pointer: &Pointer, Region { width, height, .. }: Region) -> String {
    let aim = match pointer.aim {
        Aim::Click(at) => format!("at ({}, {})", at.x, at.y),
        Aim::Drag(from, _) => format!("from ({}, {})", from.x, from.y),
        Aim::Lasso(_) => "around a lasso".into(),
    };
    format!("  {width}×{height} pixels {aim}")
}

/// Marks the region in the scene. A click's is too small to find without a ring.
fn outline(egui: &Context, scene: Rect, size: [u32; 2], region: Region) {
    if region.is_empty() {
        return;
    }
    let scale = scene.size() / vec2(size[0] as f32, size[1] as f32);
    let corner = scene.left_bottom() + scale * vec2(region.x as f32, -region.y as f32);
    let size = scale * vec2(region.width as f32, -region.height as f32);
    let rect = Rect::from_two_pos(corner, corner + size);
    let canvas = egui.layer_painter(egui::LayerId::background());
    for stroke in [Stroke::new(3.5, Color32::BLACK), Stroke::new(1.5, Color32::WHITE)] {
        if rect.size().max_elem() < 14.0 {
            canvas.circle_stroke(rect.center(), 14.0, stroke);
        }
        canvas.rect_stroke(rect.expand(1.5), 0, stroke, StrokeKind::Middle);
    }
}
