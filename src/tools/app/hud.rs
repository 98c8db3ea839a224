//! What the main program shows over its scene: the hint, the status line, the keys, and marks.

use crate::gl::Gl;
use crate::picking::{Method, Pixel, Reach};
use crate::program::Picked;
use crate::scene::{self, Action, Object, Scene};
use crate::tools::host::{Frame, KeyHelp, Phrase, Ring};
use crate::tools::inspector::panel::widgets::{BLUE, DIM, PINK, TEXT, YELLOW};
use crate::tools::inspector::words::{duration, title};

/// How long a mark takes to fade.
const MARK_SECONDS: f32 = 0.7;
/// Each mark is drawn again in every frame of its fade, so a huge drag marks only the nearest.
const MAX_MARKS: usize = 300;

pub(super) const HINT: &str =
    "Click the ground, a pillar, a viewer or the sky, or drag a box over several.";
pub(super) const KEY_HINT: &str = "M  method      I  inspector      H  all keys";
const KEYS: &[KeyHelp] = &[
    KeyHelp { key: "Click", action: "pick the nearest object" },
    KeyHelp { key: "Drag", action: "pick every object in a box" },
    KeyHelp { key: "M", action: "switch between GL_SELECT and colour IDs" },
    KeyHelp { key: "V", action: "reach: the method's own, only what is visible, or all" },
    KeyHelp { key: "O", action: "make a drag draw a lasso, or a box again" },
    KeyHelp { key: "I", action: "the inspector: see inside a pick" },
    KeyHelp { key: "L", action: "make the open inspector follow the pointer" },
    KeyHelp { key: "W A S D", action: "walk" },
    KeyHelp { key: "Shift, Ctrl, Space", action: "run, duck, jump" },
    KeyHelp { key: "Right-drag, arrows", action: "look around" },
    KeyHelp { key: "C", action: "capture the mouse for looking" },
    KeyHelp { key: "1 2 3, F1 F2 F3", action: "attach the camera to a viewer" },
    KeyHelp { key: "F", action: "fog" },
    KeyHelp { key: "R", action: "reset the scene" },
    KeyHelp { key: "+ -", action: "larger or smaller text" },
    KeyHelp { key: "Drop a picture", action: "put it on the ground" },
    KeyHelp { key: "H", action: "this list" },
    KeyHelp { key: "Esc", action: "free the mouse, or quit" },
];

#[derive(Default)]
pub(super) struct Hud {
    pub shows_keys: bool,
    last_pick: Option<LastPick>,
    /// What the last pick changed, and where its click was.
    marked: Vec<Object>,
    click: Option<Pixel>,
    /// Of the marks: 1 when they are made, and then down to 0.
    opacity: f32,
}

struct LastPick {
    method: Method,
    /// What the nearest hit is called.
    nearest: String,
    /// How many hits there were, what was done, and the time.
    details: String,
}

impl Hud {
    pub fn set_last_pick(&mut self, pick: &Picked) {
        let nearest = match pick.hits.nearest() {
            Some(hit) => scene::label(&hit.names),
            None => "nothing".into(),
        };
        let mut details = Vec::new();
        if pick.hits.len() > 1 {
            details.push(format!("nearest of {} hits", pick.hits.len()));
        }
        details.push(match &pick.actions[..] {
            [] => "changed nothing".into(),
            [only] => only.to_string(),
            [first, rest @ ..] => format!("{first}, and {} more", rest.len()),
        });
        details.push(duration(pick.time.as_secs_f64() * 1e6));
        let details = details.join("  ·  ");
        self.last_pick = Some(LastPick { method: pick.method, nearest, details });
    }

    pub fn mark(&mut self, pick: &Picked, click: Option<Pixel>) {
        let changed = pick.actions.iter().filter_map(|action| match *action {
            Action::NextTexture => Some(Object::Ground),
            Action::ReplacePillar(index) => Some(Object::Pillar(index)),
            _ => None,
        });
        self.marked = changed.take(MAX_MARKS).collect();
        self.click = click;
        self.opacity = 1.0;
    }

    /// Returns whether the marks are still fading.
    pub fn advance(&mut self, seconds: f32) -> bool {
        self.opacity -= seconds / MARK_SECONDS;
        if self.opacity > 0.0 {
            return true;
        }
        self.marked.clear();
        self.click = None;
        false
    }

    pub fn draw_marks(&self, gl: &Gl, scene: &Scene) {
        for &object in &self.marked {
            // The ground fills much of the frame, so it flashes less.
            let strength = if object == Object::Ground { 0.3 } else { 0.8 };
            let color = [1.0, 1.0, 0.85, strength * self.opacity];
            scene::highlight(gl, color, || scene.draw_object(gl, object));
        }
    }

    /// Tells the window what to show over the next frame.
    pub fn write_notes(&self, method: Method, reach: Reach, frame: &mut Frame) {
        frame.notes.status_line = self.status_line(method, reach, frame.is_lasso());
        frame.notes.key_list = if self.shows_keys { KEYS } else { &[] };
        frame.notes.ring = self.click.map(|center| Ring { center, opacity: self.opacity });
    }

    fn status_line(&self, method: Method, reach: Reach, is_lasso: bool) -> Vec<Phrase> {
        let mut line = Vec::new();
        let mut add = |color, text: String| line.push(Phrase { color, text });
        let method_color = if method == Method::Color { PINK } else { BLUE };
        add(method_color, format!("Method: {}", title(method)));
        if reach != Reach::Native {
            add(TEXT, format!("Reach: {reach}"));
        }
        if is_lasso {
            add(TEXT, "Lasso".into());
        }
        if let Some(last) = &self.last_pick {
            let mut details = last.details.clone();
            if last.method != method {
                details += &format!(" by {}", title(last.method));
            }
            add(YELLOW, last.nearest.clone());
            add(TEXT, details);
        } else {
            add(DIM, "nothing picked yet".into());
        }
        line
    }
}
