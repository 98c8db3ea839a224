//! The main program: from a click to a region, a pick, its hits, and what they do to the scene.

use crate::error::Error;
use crate::gl::Gl;
use crate::picking::{Area, Hits, Method, Reach, Region, pick_area};
use crate::scene::{self, Action, Look, Scene};
use crate::tools::host::{Event, Frame, Lesson, Outcome};
use std::time::{Duration, Instant};

pub(crate) struct Program {
    pub scene: Scene,
    pub look: Look,
    pub method: Method,
    pub reach: Reach,
    /// The side of a click's region, in pixels.
    pub pick_size: u32,
    /// The last pick, until it has been reported.
    pub picked: Option<Picked>,
}

pub(crate) struct Picked {
    pub method: Method,
    pub reach: Reach,
    pub time: Duration,
    pub hits: Hits,
    pub actions: Vec<Action>,
}

impl Lesson for Program {
    fn camera(&self, gl: &Gl) {
        self.scene.set_camera(gl);
    }

    fn draw(&mut self, gl: &Gl) {
        self.look.draw(gl, &self.scene);
    }

    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        let size = frame.size();
        let area: Area = match event {
            Event::Click(at) => Region::click(at, self.pick_size, size).into(),
            Event::Drag(from, to) => Region::drag(from, to, size).into(),
            Event::Lasso(ref corners) => Area::lasso(corners, size)?,
            _ => return Ok(()),
        };
        let mut picked = self.pick(gl, &area)?;
        picked.actions = match event {
            // Outside the frame there is no sky to hit either.
            _ if area.is_empty() => Vec::new(),
            Event::Click(_) => Action::for_click(&picked.hits),
            _ => Action::for_drag(&picked.hits),
        };
        for &action in &picked.actions {
            self.scene.apply(action);
        }
        self.picked = Some(picked);
        Ok(())
    }

    fn label(&self, names: &[u32]) -> String {
        scene::label(names)
    }
}

impl Program {
    /// Finds what is in the area, and changes nothing.
    pub fn pick(&self, gl: &Gl, area: &Area) -> Result<Picked, Error> {
        let Program { method, reach, .. } = *self;
        let began = Instant::now();
        let hits = match area.rectangle() {
            Some(region) if reach == Reach::Native => self.scene.pick(gl, method, region)?,
            // Chapter 17 has the lasso and the reach.
            _ => pick_area(gl, method, reach, area, |names| self.scene.draw(gl, names))?,
        };
        Ok(Picked { method, reach, time: began.elapsed(), hits, actions: Vec::new() })
    }
}
