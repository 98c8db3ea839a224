//! How the scene explains itself: the hint, the status line, the keys, and marks on picks.

use crate::gl::Gl;
use crate::picking::{Method, Pixel, Reach};
use crate::program::{Picked, Program};
use crate::scene::{self, Action, Object, Scene};
use crate::tools::host::{self, Frame, note};
use crate::tools::inspector::panel::widgets::{BLUE, DIM, PINK, YELLOW};
use crate::tools::inspector::words::{duration, title};
use egui::{Align2, Color32, Stroke};

const MARK_SECONDS: f32 = 0.7;
/// Each mark is drawn again in every frame of its fade, so a huge drag marks only the nearest.
const MAX_MARKS: usize = 300;

const HINT: &str = "Click the ground, a pillar, a viewer or the sky, or drag a box over several.";
const SHORT_KEYS: &str = "M  method      I  inspector      H  all keys";
const KEYS: [(&str, &str); 18] = [
    ("Click", "pick the nearest object"),
    ("Drag", "pick every object in a box"),
    ("M", "switch between GL_SELECT and colour IDs"),
    ("V", "reach: the method's own, only what shows, or all"),
    ("O", "make a drag draw a lasso, or a box again"),
    ("I", "the inspector: see inside a pick"),
    ("L", "make the open inspector follow the pointer"),
    ("W A S D", "walk"),
    ("Shift, Ctrl, Space", "run, duck, jump"),
    ("Right-drag, arrows", "look around"),
    ("C", "capture the mouse for looking"),
    ("1 2 3, F1 F2 F3", "attach the camera to a viewer"),
    ("F", "fog"),
    ("R", "reset the scene"),
    ("+ -", "larger or smaller text"),
    ("Drop a picture", "put it on the ground"),
    ("H", "this list"),
    ("Esc", "free the mouse, or leave"),
];

#[derive(Default)]
pub(super) struct Hud {
    pub help: bool,
    /// The last pick's names, what it did, and its method.
    last: Option<(String, String, Method)>,
    marked: Vec<Object>,
    ring: Option<Pixel>,
    /// From 1 when a mark is made, down to 0.
    fade: f32,
}

impl Hud {
    pub fn set_status(&mut self, pick: &Picked) {
        let names = pick.hits.nearest().map_or("nothing".into(), |hit| scene::label(&hit.names));
        let others = match pick.hits.len() {
            0 | 1 => String::new(),
            hits => format!("nearest of {hits} hits  ·  "),
        };
        let actions = match &pick.actions[..] {
            [] => "changed nothing".into(),
            [only] => only.to_string(),
            [first, rest @ ..] => format!("{first}, and {} more", rest.len()),
        };
        let time = duration(pick.time.as_secs_f64() * 1e6);
        self.last = Some((names, format!("{others}{actions}  ·  {time}"), pick.method));
    }

    pub fn mark(&mut self, pick: &Picked, click: Option<Pixel>) {
        let objects = pick.actions.iter().filter_map(|action| match *action {
            Action::NextTexture => Some(Object::Ground),
            Action::ReplacePillar(index) => Some(Object::Pillar(index)),
            _ => None,
        });
        self.marked = objects.take(MAX_MARKS).collect();
        self.ring = click;
        self.fade = 1.0;
    }

    /// Returns whether a mark is still fading.
    pub fn advance(&mut self, seconds: f32) -> bool {
        self.fade = (self.fade - seconds / MARK_SECONDS).max(0.0);
        self.fade > 0.0
    }

    pub fn draw_marks(&self, gl: &Gl, scene: &Scene) {
        for &object in self.marked.iter().filter(|_| self.fade > 0.0) {
            let strength = if object == Object::Ground { 0.3 } else { 0.8 };
            let color = [1.0, 1.0, 0.85, strength * self.fade];
            scene::highlight(gl, color, || scene.draw_object(gl, object));
        }
    }

    pub fn show(
        &self,
        egui: &egui::Context,
        &Program { method, .. }: &Program,
        reach: Reach,
        frame: &Frame,
    ) {
        let canvas = host::canvas(egui);
        if let Some(click) = self.ring.filter(|_| self.fade > 0.0) {
            let stroke = Stroke::new(2.5, Color32::WHITE.gamma_multiply(self.fade));
            canvas.circle_stroke(host::point(frame, click), 26.0 - 20.0 * self.fade, stroke);
        }
        if frame.captured {
            let middle = host::scene(frame).center();
            canvas.circle(middle, 3.5, Color32::WHITE, Stroke::new(1.5, Color32::BLACK));
        }
        // In a narrow room the hint would hide the scene that it speaks of.
        if frame.text && host::room(egui, frame).width() > 280.0 {
            note(egui, frame, Align2::CENTER_TOP, |ui| {
                ui.label(HINT);
                ui.colored_label(DIM, SHORT_KEYS);
            });
        }
        if frame.text {
            note(egui, frame, Align2::LEFT_BOTTOM, |ui| self.status(ui, method, reach, frame));
        }
        if self.help {
            note(egui, frame, Align2::CENTER_CENTER, keys);
        }
    }

    fn status(&self, ui: &mut egui::Ui, method: Method, reach: Reach, frame: &Frame) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 14.0;
            let color = if method == Method::Color { PINK } else { BLUE };
            ui.colored_label(color, format!("Method: {}", title(method)));
            if reach != Reach::Native {
                ui.label(format!("Reach: {reach}"));
            }
            if frame.is_lasso() {
                ui.label("Lasso");
            }
            let Some((names, rest, used)) = &self.last else {
                return drop(ui.colored_label(DIM, "nothing picked yet"));
            };
            let by = if *used == method { String::new() } else { format!(" by {}", title(*used)) };
            ui.colored_label(YELLOW, names);
            ui.label(format!("{rest}{by}"));
        });
    }
}

fn keys(ui: &mut egui::Ui) {
    egui::Grid::new("keys").spacing([24.0, 4.0]).show(ui, |ui| {
        for (key, does) in KEYS {
            ui.colored_label(YELLOW, key);
            ui.label(does);
            ui.end_row();
        }
    });
}
