//! Chapter 14, picking among 10,000 pillars: `cargo run --release --example 14_culling`.
//!
//! Each click is picked in three ways by each method. Notice that the hits never change, that the
//! scissor box helps only the colour method, and how few pillars the index hands to GL.

mod marks;

use glpick::lesson::{Event, Frame, Lesson, Outcome, Step};
use glpick::picking::culling::Index;
use glpick::picking::{color, select};
use glpick::scene::{Finish, Look, Scene};
use glpick::{Error, Gl, Hits, Method, Names, Region, gl};
use std::time::Instant;

fn main() -> std::process::ExitCode {
    let hint = "Click or drag. On the map, blue is drawn for the frame and orange for the pick.";
    let mut scene = Scene::new(10_000, 27);
    scene.viewers[0].eye = [10.0, 1.7, 8.5];
    // NEW: one box for each pillar, put in a tree once.
    let index = Index::new(scene.pillars.iter().map(|pillar| pillar.bounds()));
    Step::new("14. culling", hint).run(|gl| Forest {
        scene,
        look: Look::new(gl),
        index,
        region: None,
        drawn: Vec::new(),
    })
}

struct Forest {
    scene: Scene,
    look: Look,
    index: Index,
    region: Option<Region>,
    /// The pillars that the last pass drew.
    drawn: Vec<u32>,
}

/// Each way adds one saving to the way before it.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Way {
    Brute,
    Scissored,
    Culled,
}

impl Forest {
    fn draw_pillars(&mut self, gl: &Gl, names: &mut Names, way: Way) {
        self.drawn = match way {
            // NEW: ask the index what this pass could see.
            Way::Culled => self.index.touching(&names.volume()),
            _ => (0..self.scene.pillars.len() as u32).collect(),
        };
        for &index in &self.drawn {
            names.with(index, |_| self.scene.pillars[index as usize].draw(gl, Finish::Bare));
        }
    }

    fn pick(&mut self, gl: &Gl, method: Method, region: Region, way: Way) -> Result<Hits, Error> {
        let draw = |names: &mut Names| {
            gl.PushAttrib(gl::SCISSOR_BIT);
            if way == Way::Brute {
                // The colour pass has set a scissor box and cleared only that. Undo both.
                gl.Disable(gl::SCISSOR_TEST);
                gl.Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
            } else {
                // NEW: GL paints no pixel outside this box.
                gl.Enable(gl::SCISSOR_TEST);
                gl.Scissor(region.x, region.y, region.width, region.height);
            }
            self.draw_pillars(gl, names, way);
            gl.PopAttrib();
        };
        match method {
            Method::Select => select::pick(gl, region, draw),
            Method::Color => color::pick(gl, region, draw),
        }
    }
}

impl Lesson for Forest {
    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        let region = match event {
            Event::Click(at) => Region::click(at, 1, frame.size()),
            Event::Drag(from, to) => Region::drag(from, to, frame.size()),
            _ => return Ok(()),
        };
        self.region = Some(region).filter(|region| !region.is_empty());
        self.drawn.clear();

        for method in [Method::Select, Method::Color] {
            // Once without timing it: a driver may compile code for the first pick of a kind.
            self.pick(gl, method, region, Way::Culled)?;
            for way in [Way::Brute, Way::Scissored, Way::Culled] {
                let start = Instant::now();
                let hits = self.pick(gl, method, region, way)?.len();
                let (micros, drew) = (start.elapsed().as_micros(), self.drawn.len());
                let way = format!("{way:?}").to_lowercase();
                frame.say(format!("{method:6} {way:9} drew {drew:5}, hit {hits:2} {micros:7} µs"));
            }
        }
        Ok(())
    }

    fn camera(&self, gl: &Gl) {
        self.scene.set_camera(gl);
    }

    fn draw(&mut self, gl: &Gl) {
        self.look.draw(gl, &self.scene);
        self.region.inspect(|&region| marks::outline(gl, region, marks::DARK));
        // NEW: the frame has a volume too, its frustum.
        let in_frame = self.index.touching(&Names::for_frame(gl).volume());
        marks::inset(gl, 2.0, || self.draw_map(gl, &in_frame));
    }
}

impl Forest {
    /// The pillars from above, a dot each, with the camera at the bottom.
    fn draw_map(&self, gl: &Gl, in_frame: &[u32]) {
        let [red, green, blue] = marks::DARK;
        gl.ClearColor(red, green, blue, 1.0);
        gl.Clear(gl::COLOR_BUFFER_BIT);
        for switch in [gl::LIGHTING, gl::FOG, gl::DEPTH_TEST] {
            gl.Disable(switch);
        }
        gl.MatrixMode(gl::PROJECTION);
        gl.LoadIdentity();
        // Seen from the camera, +x is on the left.
        gl.Ortho(135.0, -115.0, 5.0, 130.0, -1.0, 1.0);
        gl.MatrixMode(gl::MODELVIEW);
        gl.LoadIdentity();

        let all: Vec<u32> = (0..self.scene.pillars.len() as u32).collect();
        let (grey, blue, unit) = ([0.4; 3], [0.35, 0.6, 1.0], gl.viewport()[3] as f32 / 125.0);
        let layers =
            [(&all[..], grey, 1.0), (in_frame, blue, 1.5), (&self.drawn, marks::ORANGE, 2.7)];
        for (pillars, color, size) in layers {
            gl.Color3fv(&color);
            gl.PointSize(size * unit);
            gl.Begin(gl::POINTS);
            for pillar in pillars.iter().map(|&index| self.scene.pillars[index as usize]) {
                gl.Vertex2f(pillar.x, pillar.z);
            }
            gl.End();
        }
    }
}
