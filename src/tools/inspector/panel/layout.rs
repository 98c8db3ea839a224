//! The panel on the screen: its tabs and switches, and the outline of the region in the scene.

use super::controls::{Request, TABS, Tab};
use super::inspector::Inspector;
use super::shown::Shown;
use super::subject::Subject;
use super::views;
use super::widgets::{
    BACKDROP, BLUE, ORANGE, OUTLINE, PANEL_MARGIN, YELLOW, aside, hit_or_nothing,
};
use crate::picking::Region;
use crate::tools::inspector::aim::Aim;
use crate::tools::inspector::words::counted;
use egui::{Context, Rect, RichText, StrokeKind, Ui, Vec2, vec2};

/// A region smaller than this many points gets a ring of this radius, or nobody would find it.
const RING: f32 = 14.0;

impl Inspector {
    /// Shows the panel to the right of `scene`, which was drawn under the modelview matrix `view`.
    pub fn show(&mut self, egui: &Context, subject: &Subject, scene: Rect, view: [f32; 16]) {
        let controls_before = self.controls.clone();
        self.controls.lit = None;
        self.panel(egui, subject, egui.content_rect().with_min_x(scene.right()));

        // Once the camera has moved, the pick's marks would be in the wrong place.
        let is_in_place =
            |shown: &&Shown| shown.chosen.pick().is_some_and(|pick| pick.recording.view == view);
        match self.shown.as_ref().filter(is_in_place) {
            Some(shown) => outline(egui, scene, shown),
            None => self.controls.lit = None,
        }
        // The passes for this frame ran before the controls were touched.
        let needs_drawing =
            self.shown.as_ref().is_some_and(|shown| shown.view.needs_drawing(&self.controls));
        if self.controls != controls_before || needs_drawing || self.has_warned {
            egui.request_repaint();
        }
    }

    fn panel(&mut self, egui: &Context, subject: &Subject, place: Rect) {
        let inside = (place.size() - Vec2::splat(2.0 * PANEL_MARGIN)).max(Vec2::ONE);
        let area = egui::Area::new(egui::Id::unique("inspector")).fade_in(false).constrain(false);
        area.fixed_pos(place.min).default_size(place.size()).show(egui, |ui| {
            egui::Frame::new().fill(BACKDROP).inner_margin(PANEL_MARGIN).show(ui, |ui| {
                ui.set_min_size(inside);
                ui.set_max_size(inside);
                ui.horizontal_wrapped(|ui| self.tabs(ui, subject));
                ui.separator();
                ui.horizontal_wrapped(|ui| self.switches(ui, subject));
                self.notices(ui, subject);
                ui.separator();
                let tab = self.controls.tab as u8;
                egui::ScrollArea::vertical().id_salt(tab).auto_shrink(false).show(ui, |ui| {
                    ui.push_id((tab, self.clicks), |ui| self.body(ui, subject));
                });
            });
        });
    }

    fn tabs(&mut self, ui: &mut Ui, subject: &Subject) {
        // Seven tabs just fit on one line.
        ui.spacing_mut().item_spacing.x = 1.0;
        ui.spacing_mut().button_padding.x = 4.0;
        for (_, tab) in TABS {
            if tab == Tab::Break && subject.again.is_none() {
                continue;
            }
            let mut title = RichText::new(tab.title());
            if tab == Tab::Advice && self.findings() > 0 {
                title = title.color(ORANGE);
            }
            if ui.selectable_label(self.controls.tab == tab, title).clicked() {
                self.controls.choose_tab(tab);
            }
        }
    }

    fn switches(&mut self, ui: &mut Ui, subject: &Subject) {
        ui.checkbox(&mut self.controls.live, "Live (L)")
            .on_hover_text("The panel follows the pointer.");
        ui.checkbox(&mut self.controls.hold, "Hold")
            .on_hover_text("A click or a drag picks for the panel, and does nothing in the scene.");
        if let Some(again) = &subject.again {
            let mut brute_force = again.brute_force;
            if ui.checkbox(&mut brute_force, "Brute force").changed() {
                self.controls.requests.push(Request::BruteForce(brute_force));
            }
        }
        if let Some(shown) = &self.shown
            && let Some(pointer) = shown.chosen.pick().and_then(|pick| pick.pointer.as_ref())
        {
            ui.colored_label(BLUE, describe(&pointer.aim, shown.region));
        }
    }

    /// The lines under the switches, each of which is there only at times.
    fn notices(&mut self, ui: &mut Ui, subject: &Subject) {
        if self.picks.len() > 1 && !self.controls.live && self.held.is_none() {
            ui.horizontal_wrapped(|ui| {
                ui.label("This click made several picks:");
                for (index, (pick, hit)) in self.picks.iter().zip(&self.first_hits).enumerate() {
                    let found = match pick.pass().method() {
                        Some(_) => hit_or_nothing(hit.as_ref(), pick.labels(subject.label)),
                        None => "a depth".into(),
                    };
                    ui.selectable_value(
                        &mut self.controls.pick,
                        index,
                        format!("{index}: {found}"),
                    );
                }
            });
        }
        if self.was_too_slow_for_live && !self.controls.live {
            ui.colored_label(YELLOW, "Live is off: this view is too slow to make at every move.");
        }
        let is_broken = self.shown.as_ref().is_some_and(|shown| !shown.chosen.faults.is_empty());
        if is_broken || self.controls.tab == Tab::Break {
            ui.horizontal_wrapped(|ui| {
                if ui.button("Restore all").clicked() {
                    self.controls.restore();
                }
                if is_broken {
                    ui.colored_label(ORANGE, "Broken on purpose, in this panel only.");
                }
            });
        }
        if self.findings() > 0 && self.controls.tab != Tab::Advice {
            let text = format!("Advice has {}.", counted(self.findings(), "finding"));
            if ui.link(RichText::new(text).color(ORANGE)).clicked() {
                self.controls.choose_tab(Tab::Advice);
            }
        }
    }

    fn findings(&self) -> usize {
        self.advice.as_ref().map_or(0, |advice| advice.findings)
    }

    fn body(&mut self, ui: &mut Ui, subject: &Subject) {
        if let Some(again) = &subject.again
            && self.controls.tab == Tab::Break
        {
            views::fault_switches(ui, &mut self.controls, again.pick_size);
        }
        let Some(Shown { chosen, view, .. }) = &mut self.shown else { return };
        for remark in &chosen.remarks {
            ui.colored_label(YELLOW, remark);
        }
        let label = chosen.pick().map_or(subject.label, |pick| pick.labels(subject.label));
        view.show(ui, &mut self.controls, label);
        if chosen.pick().is_none() {
            aside(ui, "A pick is a pass in select mode, or a glReadPixels of colours or a depth.");
            aside(ui, "Live follows the pointer. With Hold, a click only fills this panel.");
            aside(ui, "The + and - keys scale the text.");
        }
    }
}

fn describe(aim: &Aim, Region { width, height, .. }: Region) -> String {
    let place = match aim {
        Aim::Click(at) => format!("at ({}, {})", at.x, at.y),
        Aim::Drag(from, _) => format!("from ({}, {})", from.x, from.y),
        Aim::Lasso(_) => "around a lasso".into(),
    };
    format!("{width}×{height} pixels {place}")
}

/// Marks the region in the scene.
fn outline(egui: &Context, scene: Rect, shown: &Shown) {
    let Some(region) = shown.region_now else { return };
    let [width, height] = shown.made_for.frame_size;
    // GL's y runs up, and the screen's down.
    let scale = scene.size() / vec2(width as f32, -(height as f32));
    let on_screen = |point: egui::Pos2| scene.left_bottom() + scale * point.to_vec2();
    let rect = Rect::from_two_pos(on_screen(region.min), on_screen(region.max));

    let canvas = egui.layer_painter(egui::LayerId::background());
    for stroke in OUTLINE {
        if rect.size().max_elem() < RING {
            canvas.circle_stroke(rect.center(), RING, stroke);
        }
        canvas.rect_stroke(rect.expand(1.5), 0, stroke, StrokeKind::Middle);
    }
}
