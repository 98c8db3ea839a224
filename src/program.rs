//! The main program: from a click to a region, a pick, its hits, and what they do to the scene.

use crate::error::Error;
use crate::gl::Gl;
use crate::picking::{Hits, Method, Region};
use crate::scene::{self, Action, Look, Scene};
use crate::tools::host::{Event, Frame, Lesson, Outcome};
use std::time::{Duration, Instant};

pub(crate) struct Program {
    pub scene: Scene,
    pub look: Look,
    pub method: Method,
    /// The side of a click's region, in pixels.
    pub pick_size: u32,
    /// The last pick, until the status line has shown it.
    pub picked: Option<Picked>,
}

pub(crate) struct Picked {
    pub method: Method,
    pub time: Duration,
    pub hits: Hits,
    pub actions: Vec<Action>,
}

impl Lesson for Program {
    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        let region = match event {
            Event::Click(at) => Region::click(at, self.pick_size, frame.size()),
            Event::Drag(from, to) => Region::drag(from, to, frame.size()),
            _ => return Ok(()),
        };
        let mut picked = self.pick(gl, region)?;
        // Outside the frame there is nothing to act on, not even the sky.
        if !region.is_empty() {
            picked.actions = match event {
                Event::Click(_) => Action::for_click(&picked.hits),
                _ => Action::for_drag(&picked.hits),
            };
        }
        self.act(picked);
        Ok(())
    }

    fn camera(&self, gl: &Gl) {
        self.scene.set_camera(gl);
    }

    fn draw(&mut self, gl: &Gl) {
        self.look.draw(gl, &self.scene);
    }

    fn label(&self, names: &[u32]) -> String {
        scene::label(names)
    }
}

impl Program {
    /// Finds what is in the region, and how long that takes. It changes nothing.
    pub fn pick(&self, gl: &Gl, region: Region) -> Result<Picked, Error> {
        let began = Instant::now();
        let hits = self.scene.pick(gl, self.method, region)?;
        Ok(Picked { method: self.method, time: began.elapsed(), hits, actions: Vec::new() })
    }

    /// Carries out a pick's actions.
    pub fn act(&mut self, picked: Picked) {
        for &action in &picked.actions {
            self.scene.apply(action);
        }
        self.picked = Some(picked);
    }
}
