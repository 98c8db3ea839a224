//! Chapter 16, a model viewer: `cargo run --example 16_model_viewer [FILE.obj]`.
//!
//! Read `pick.rs` first. Notice that a hit's three names lead to one triangle, and its depth to
//! one point on it. `load.rs`, `opening.rs` and `wavefront/` only read files: you can skip them.

mod load;
mod look;
mod model;
mod opening;
mod part;
mod pick;
mod scale;
#[path = "../15_editor/studio.rs"]
mod studio;
mod wavefront;

use glpick::lesson::{Event, Frame, Key, Lesson, Outcome, Step};
use glpick::{Error, Gl, Method, Pixel};
use load::Loaded;
use look::Lists;
use model::Model;
use opening::Opening;
use part::{Kind, Part};
use pick::{Found, Picker, Timing};
use studio::Studio;

/// The status text is broken after this many letters.
const STATUS_WIDTH: usize = 48;

fn main() -> std::process::ExitCode {
    let hint = "Point at the model. Click to time a pick. Drop an OBJ file here to open it.\n\
                V vertex · E edge · T triangle · M method · C culling · F centre · \
                U stand it up · right-drag turns · wheel zooms";
    Step::new("the model viewer", hint).run(|gl| {
        let model = load::built_in();
        let mut lists = Lists::default();
        lists.compile_batch(gl, &model);
        Viewer {
            studio: Studio::around([0.0, -0.2, 0.0], 0.9),
            model,
            lists,
            opening: None,
            z_up: false,
            method: Method::Select,
            culling: true,
            kind: None,
            pointer: None,
            found: None,
            part: None,
        }
    })
}

struct Viewer {
    studio: Studio,
    model: Model,
    lists: Lists,
    /// A file that is being read.
    opening: Option<Opening>,
    /// Whether the model's z axis is shown upright, as CAD programs have it.
    z_up: bool,
    method: Method,
    /// Whether a click culls.
    culling: bool,
    /// What to look for besides the triangle.
    kind: Option<Kind>,
    pointer: Option<Pixel>,
    /// The triangle under the pointer.
    found: Option<Found>,
    /// The vertex or edge that is closest to the pointer.
    part: Option<Part>,
}

impl Viewer {
    fn picker<'a>(&'a self, gl: &'a Gl, frame: &Frame) -> Picker<'a> {
        // Pointing always culls, or a large model would stall at every move.
        Picker { gl, model: &self.model, method: self.method, frame: frame.size(), culling: true }
    }

    fn follow_pointer(&mut self, gl: &Gl, frame: &Frame) -> Outcome {
        if let Some(pointer) = self.pointer {
            self.camera(gl);
            self.found = self.picker(gl, frame).find(pointer)?;
            self.part = self.closest_part(gl, pointer, frame)?;
        }
        Ok(())
    }

    fn closest_part(&self, gl: &Gl, at: Pixel, frame: &Frame) -> Result<Option<Part>, Error> {
        let Some(kind) = self.kind else { return Ok(None) };
        Part::closest(gl, &self.model, kind, at, frame.size())
    }

    fn click(&self, gl: &Gl, at: Pixel, frame: &mut Frame) -> Outcome {
        // The inspector records a click's first pick, which slows it. So that one is not timed.
        self.picker(gl, frame).find(at)?;
        let picker = Picker { culling: self.culling, ..self.picker(gl, frame) };
        let Timing { found, drawn, plain_pass_ms, library_ms } = picker.time(at)?;
        let all = self.model.triangles.len();
        let method = self.method;
        frame.say(self.describe_found(found));
        frame.say(format!("{method} drew {drawn} of {all} triangles in {plain_pass_ms:.3} ms"));
        frame.say(format!("glpick::pick took {library_ms:.3} ms"));
        if self.kind.is_some() {
            frame.say(self.describe_part(self.closest_part(gl, at, frame)?));
        }
        Ok(())
    }

    fn key(&mut self, letter: char) {
        match letter {
            'V' => self.kind = Some(Kind::Vertex),
            'E' => self.kind = Some(Kind::Edge),
            'T' => self.kind = None,
            'M' => self.method = self.method.other(),
            'C' => self.culling = !self.culling,
            'F' => {
                let [x, y, z] = self.found.map_or([0.0; 3], |found| found.point);
                self.studio.target = if self.z_up { [x, z, -y] } else { [x, y, z] };
            }
            'U' => {
                self.z_up = !self.z_up;
                self.studio.target = [0.0; 3];
            }
            _ => {}
        }
    }

    fn describe_found(&self, found: Option<Found>) -> String {
        match found {
            Some(found) => {
                let triangle = self.model.describe(found.triangle);
                format!("{triangle}\nat {}", self.model.scale.describe(found.point))
            }
            None => "nothing there".into(),
        }
    }

    fn describe_part(&self, part: Option<Part>) -> String {
        match part {
            Some(part) => part.describe(&self.model),
            None => "no vertex or edge near".into(),
        }
    }

    /// Takes the new model once it has been read. If the file is broken, the old one stays.
    fn poll_opening(&mut self, gl: &Gl, frame: &mut Frame) -> Outcome {
        let Some(mut opening) = self.opening.take() else { return Ok(()) };
        let Some(result) = opening.poll() else {
            self.opening = Some(opening);
            return Ok(());
        };
        let Loaded { model, warnings } = result?;
        frame.say(format!("opened {}", opening.name));
        frame.say(model.summary());
        for warning in warnings {
            frame.say(warning);
        }
        self.model = model;
        self.found = None;
        self.part = None;
        self.lists.clear(gl);
        self.studio = Studio::around([0.0; 3], 1.0);
        self.follow_pointer(gl, frame)
    }
}

impl Lesson for Viewer {
    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        match event {
            Event::Move(to) => self.pointer = Some(to),
            Event::Press(_) => frame.hide_rectangle(),
            Event::Click(at) => self.click(gl, at, frame)?,
            Event::Open(path) => {
                self.opening = Some(Opening::start(path));
                self.work(gl, frame)?;
            }
            Event::Key(Key::Char(letter)) => self.key(letter),
            _ => {
                self.studio.steer(&event);
            }
        }
        self.follow_pointer(gl, frame)
    }

    fn work(
        &mut self,
        gl: &Gl,
        frame: &mut Frame,
    ) -> Result<bool, Box<dyn std::error::Error + Send + Sync>> {
        self.poll_opening(gl, frame)?;
        self.lists.compile_batch(gl, &self.model);
        Ok(self.opening.is_some() || !self.lists.is_complete(&self.model))
    }

    fn camera(&self, gl: &Gl) {
        self.studio.load_matrices(gl);
        if self.z_up {
            gl.Rotated(-90.0, 1.0, 0.0, 0.0);
        }
    }

    fn draw(&mut self, gl: &Gl) {
        studio::begin_frame(gl);
        if !self.lists.is_complete(&self.model) {
            return;
        }
        let lit_group = self.found.map(|found| self.model.triangles[found.triangle].group);
        self.lists.draw(gl, &self.model, lit_group);
        if let Some(found) = self.found {
            look::mark_triangle(gl, &self.model.triangles[found.triangle]);
            look::mark_point(gl, found.point);
        }
        if let Some(part) = self.part {
            part.mark(gl);
        }
    }

    fn status(&self) -> String {
        if let Some(opening) = &self.opening {
            return opening.progress();
        }
        if !self.lists.is_complete(&self.model) {
            return "step 3 of 3: making display lists".into();
        }
        let mut lines = lines_for_window(&self.describe_found(self.found));
        if self.kind.is_some() {
            lines.push(self.describe_part(self.part));
        }
        let culling = if self.culling { "on" } else { "off" };
        lines.push(format!("method {}, culling {culling}", self.method));
        lines.join("\n")
    }
}

/// Breaks long lines, and adds a hint if the window's font may lack a letter.
fn lines_for_window(text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for line in text.lines() {
        let letters: Vec<char> = line.chars().collect();
        lines.extend(letters.chunks(STATUS_WIDTH).map(String::from_iter));
    }
    let last_of_latin_1 = 'ÿ';
    if text.chars().any(|letter| letter > last_of_latin_1) {
        lines.push("boxes in a name? Click, and see the terminal".into());
    }
    lines
}
