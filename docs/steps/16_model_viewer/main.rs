//! A model viewer: `cargo run --example 16_model_viewer [FILE.obj]`.
//!
//! Notice that a hit's three names lead to one triangle, and its depth to one point on it.

mod load;
mod look;
mod material;
mod model;
mod obj;
mod opening;
mod part;
mod polygon;
#[path = "../15_editor/studio.rs"]
mod studio;
mod text;

use glpick::lesson::{Event, Frame, Key, Lesson, Outcome, Step};
use glpick::picking::View;
use glpick::{Depth, Error, Gl, Method, Pixel, Region};
use load::Loaded;
use look::Lists;
use model::Model;
use opening::Opening;
use part::{Kind, Part};
use std::time::Instant;
use studio::Studio;

fn main() -> std::process::ExitCode {
    let hint = "Point at the model. Click to time a pick. Drop an OBJ file here to open it.\n\
                V vertex · E edge · T triangle · M method · C culling · F centre · U stand it up · right-drag turns · wheel zooms";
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
            part: None,
            pointer: None,
            found: None,
        }
    })
}

struct Viewer {
    studio: Studio,
    model: Model,
    lists: Lists,
    opening: Option<Opening>,
    /// Whether the model's z axis is shown upright, as CAD programs have it.
    z_up: bool,
    method: Method,
    culling: bool,
    /// What is sought besides the triangle, and the one that is closest to the pointer.
    kind: Option<Kind>,
    part: Option<Part>,
    pointer: Option<Pixel>,
    found: Option<Found>,
}

/// What is under the pointer.
struct Found {
    /// Object, group, triangle.
    names: Vec<u32>,
    point: [f64; 3],
}

impl Viewer {
    /// What is at one pixel, and how many triangles were drawn to learn it.
    fn pick(
        &self,
        gl: &Gl,
        at: Pixel,
        frame: [u32; 2],
        culling: bool,
    ) -> Result<(Option<Found>, usize), Error> {
        let mut drawn = 0;
        let hits = glpick::pick(gl, self.method, Region::click(at, 1, frame), |names| {
            drawn = drawn.max(self.model.draw_named(gl, names, self.method, culling));
        })?;
        let found = hits.nearest().and_then(|hit| {
            // NEW: a record has the depths at two edges of the pixel. Its middle lies between.
            let depth = Depth(hit.min_depth.0.midpoint(hit.max_depth.0));
            let point = View::current(gl, frame).unproject(at, depth)?;
            Some(Found { names: hit.names.clone(), point })
        });
        Ok((found, drawn))
    }

    fn click(&self, gl: &Gl, at: Pixel, frame: &mut Frame) -> Result<(), Error> {
        // The inspector records a click's first pick, which slows it. So time a second one.
        self.pick(gl, at, frame.size(), true)?;
        // The last frame may still be drawing, and that is not this pick's time.
        gl.Finish();
        let start = Instant::now();
        let (found, drawn) = self.pick(gl, at, frame.size(), self.culling)?;
        let millis = start.elapsed().as_secs_f64() * 1000.0;
        frame.say(self.describe(found.as_ref()));
        let all = self.model.triangles.len();
        frame.say(format!("{} drew {drawn} of {all} triangles in {millis:.3} ms", self.method));
        if self.kind.is_some() {
            frame.say(self.describe_part(self.find_part(gl, at, frame.size())?.as_ref()));
        }
        Ok(())
    }

    fn find_part(&self, gl: &Gl, at: Pixel, frame: [u32; 2]) -> Result<Option<Part>, Error> {
        let Some(kind) = self.kind else { return Ok(None) };
        Part::find(gl, &self.model, kind, at, frame)
    }

    fn describe_part(&self, part: Option<&Part>) -> String {
        part.map_or("no vertex or edge near".into(), |part| part.describe(&self.model))
    }

    fn describe(&self, found: Option<&Found>) -> String {
        let described = found.and_then(|Found { names, point }| {
            let [object, group] = &self.model.find(names)?.0.labels;
            let point = self.model.describe(*point);
            Some(format!("{names:?} {object} / {group} / triangle {}\nat {point}", names[2]))
        });
        described.unwrap_or("nothing there".into())
    }

    /// Pointing always culls, or a large model would stall at every move.
    fn follow_pointer(&mut self, gl: &Gl, frame: &Frame) -> Result<(), Error> {
        if let Some(pointer) = self.pointer {
            self.camera(gl);
            self.found = self.pick(gl, pointer, frame.size(), true)?.0;
            self.part = self.find_part(gl, pointer, frame.size())?;
        }
        Ok(())
    }

    fn replace_model(&mut self, gl: &Gl, name: &str, loaded: Loaded, frame: &mut Frame) -> Outcome {
        let (model, warnings) = loaded;
        let objects = model.groups.iter().filter(|group| group.names[1] == 0).count();
        let groups = model.groups.len();
        let triangles = model.triangles.len();
        frame.say(format!("opened {name}"));
        frame.say(format!("objects: {objects}, groups: {groups}, triangles: {triangles}"));
        warnings.into_iter().for_each(|warning| frame.say(warning));
        self.model = model;
        self.lists.clear(gl);
        self.studio = Studio::around([0.0; 3], 1.0);
        Ok(self.follow_pointer(gl, frame)?)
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
            Event::Key(Key::Char('V')) => self.kind = Some(Kind::Vertex),
            Event::Key(Key::Char('E')) => self.kind = Some(Kind::Edge),
            Event::Key(Key::Char('T')) => self.kind = None,
            Event::Key(Key::Char('M')) => self.method = self.method.other(),
            Event::Key(Key::Char('C')) => self.culling = !self.culling,
            Event::Key(Key::Char('F')) => {
                let [x, y, z] = self.found.as_ref().map_or([0.0; 3], |found| found.point);
                self.studio.target = if self.z_up { [x, z, -y] } else { [x, y, z] };
            }
            Event::Key(Key::Char('U')) => {
                self.z_up = !self.z_up;
                self.studio.target = [0.0; 3];
            }
            _ => _ = self.studio.steer(&event),
        }
        Ok(self.follow_pointer(gl, frame)?)
    }

    fn work(
        &mut self,
        gl: &Gl,
        frame: &mut Frame,
    ) -> Result<bool, Box<dyn std::error::Error + Send + Sync>> {
        if let Some(mut opening) = self.opening.take() {
            match opening.poll() {
                // If the file is broken, the old model stays.
                Some(result) => self.replace_model(gl, &opening.name, result?, frame)?,
                None => self.opening = Some(opening),
            }
        }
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
        let names = self.found.as_ref().map_or(&[][..], |found| &found.names);
        studio::begin_frame(gl);
        if !self.lists.is_complete(&self.model) {
            return;
        }
        self.lists.draw(gl, &self.model, names);
        if let (Some(found), Some((_, triangle))) = (&self.found, self.model.find(names)) {
            look::mark(gl, triangle, found.point);
        }
        if let Some(part) = &self.part {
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
        let mut under = text::for_window(&self.describe(self.found.as_ref()));
        if self.kind.is_some() {
            under = format!("{under}\n{}", self.describe_part(self.part.as_ref()));
        }
        let culling = if self.culling { "on" } else { "off" };
        format!("{under}\nmethod {}, culling {culling}", self.method)
    }
}
