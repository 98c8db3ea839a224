//! Chapter 20, picking with a ray: `cargo run --example 20_ray`.
//!
//! Each click is answered twice: by arithmetic, and by colour IDs. Notice that the two disagree
//! between a viewer and the box around it. Read `ray.rs` first.

mod drawing;
#[path = "../marks/mod.rs"]
mod marks;
mod methods;
mod ray;

use glpick::lesson::{Event, Frame, Key, Lesson, Outcome, Step};
use glpick::scene::{Action, Look, Scene};
use glpick::{Gl, Pixel, Region};
use ray::Ray;

/// The sizes of the scenes that T times.
const TIMED_PILLARS: [u32; 2] = [7, 1000];

fn main() -> std::process::ExitCode {
    let hint = "Click to cast a ray. Keys 1, 2 and 3 choose the viewer. T times the three methods.";
    Step::new("20. a ray", hint).run(|gl| Caster {
        scene: Scene::default(),
        look: Look::new(gl),
        viewer: 0,
        last: None,
    })
}

struct Caster {
    scene: Scene,
    look: Look,
    /// The viewer that carries the camera.
    viewer: usize,
    last: Option<Cast>,
}

/// What is left to draw of a click.
struct Cast {
    region: Region,
    ray: Ray,
    /// How far the ray got, if it hit.
    t: Option<f32>,
}

impl Caster {
    fn click(&mut self, gl: &Gl, at: Pixel, frame: &mut Frame) -> Outcome {
        let size = frame.size();
        let region = Region::click(at, 1, size);
        let ray = methods::ray_through(gl, at, size).ok_or("the camera's matrix has no inverse")?;
        // A script can click outside the frame, where nothing is drawn.
        let hit = if region.is_empty() { None } else { ray.nearest(&self.scene) };
        match &hit {
            Some(hit) => frame.say(format!("ray: {:?} at t = {:.2}", hit.names, hit.t)),
            None => frame.say("ray: []"),
        }
        match methods::by_color(gl, &self.scene, at, size)?.nearest() {
            Some(hit) => frame.say(format!("color: {:?}", hit.names)),
            None => frame.say("color: []"),
        }
        self.last = Some(Cast { region, ray, t: hit.map(|hit| hit.t) });
        Ok(())
    }

    fn attach_camera(&mut self, viewer: usize) {
        self.viewer = viewer;
        self.scene.apply(Action::AttachCamera(viewer as u32));
        self.last = None;
    }
}

impl Lesson for Caster {
    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        match event {
            Event::Click(at) => self.click(gl, at, frame)?,
            Event::Look { right, down } => {
                self.scene.viewers[self.viewer].turn(right, down);
                self.last = None;
            }
            Event::Key(Key::Char('1')) => self.attach_camera(0),
            Event::Key(Key::Char('2')) => self.attach_camera(1),
            Event::Key(Key::Char('3')) => self.attach_camera(2),
            Event::Key(Key::Char('T')) => {
                for pillars in TIMED_PILLARS {
                    let times = methods::compare_times(gl, pillars, frame.size())?;
                    frame.say(times);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn camera(&self, gl: &Gl) {
        self.scene.set_camera(gl);
    }

    fn draw(&mut self, gl: &Gl) {
        self.look.draw(gl, &self.scene);
        drawing::viewer_boxes(gl, &self.scene);
        if let Some(cast) = &self.last {
            marks::outline(gl, cast.region, marks::DARK);
            drawing::side_view(gl, &self.scene, &self.look, cast.ray, cast.t);
        }
    }

    fn label(&self, names: &[u32]) -> String {
        glpick::scene::label(names)
    }
}
