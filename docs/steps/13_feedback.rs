//! Chapter 13, feedback mode: `cargo run --example 13_feedback`.
//!
//! The dark lines are not a wireframe: they are drawn in 2D, from the numbers that GL fed back.
//! Notice how the count changes when the window's edge cuts the pillar.

mod marks;

use glpick::lesson::{Event, Frame, Key, Lesson, Outcome, Step};
use glpick::scene::{Look, Object, Scene};
use glpick::{Gl, Method, Region, gl};

/// The bindings lack the constants whose names begin with a digit.
const GL_3D: u32 = 0x0601;

fn main() -> std::process::ExitCode {
    let hint = "Click a pillar. Then turn with ← and →, until the window's edge cuts it.";
    let mut scene = Scene::default();
    scene.viewers[0].eye = [10.0, 4.6, 11.5];
    scene.viewers[0].pitch = -30.0;
    Step::new("13. feedback", hint).run(|gl| Traced { scene, look: Look::new(gl), pillar: None })
}

struct Traced {
    scene: Scene,
    look: Look,
    pillar: Option<u32>,
}

impl Traced {
    /// What GL would have rasterised for the picked pillar.
    fn feedback(&self, gl: &Gl) -> Result<Vec<f32>, &'static str> {
        let Some(index) = self.pillar else { return Ok(Vec::new()) };
        // No colour is needed. The next frame turns these on again.
        gl.Disable(gl::LIGHTING);
        gl.Disable(gl::FOG);

        // NEW: GL_3D asks for three floats a vertex: window x, y and depth.
        let mut buffer = vec![0.0; 4096];
        // SAFETY: the buffer stays put until feedback mode ends.
        unsafe { gl.FeedbackBuffer(buffer.len() as i32, GL_3D, buffer.as_mut_ptr()) };
        gl.RenderMode(gl::FEEDBACK);
        // NEW: feedback has no names. A pass-through marker does their job.
        gl.PassThrough(index as f32);
        self.scene.draw_object(gl, Object::Pillar(index));
        // NEW: this counts floats, not records. Below 0 is an overflow, as in select mode.
        let floats = gl.RenderMode(gl::RENDER);
        // SAFETY: GL would hold on to the buffer after it is freed, so give it none in its place.
        unsafe { gl.FeedbackBuffer(0, GL_3D, std::ptr::null_mut()) };
        buffer.truncate(usize::try_from(floats).map_err(|_| "the feedback buffer overflowed")?);
        Ok(buffer)
    }
}

// NEW: each entry starts with a token, which says how many floats follow it.
fn polygons(mut floats: &[f32]) -> Vec<&[[f32; 3]]> {
    let mut polygons = Vec::new();
    while let [token, rest @ ..] = floats {
        let length = match *token as u32 {
            gl::POLYGON_TOKEN => {
                let length = 1 + 3 * rest[0] as usize;
                polygons.push(rest[1..length].as_chunks().0);
                length
            }
            gl::PASS_THROUGH_TOKEN => 1,
            gl::LINE_TOKEN | gl::LINE_RESET_TOKEN => 2 * 3,
            // A point, a bitmap or a block of pixels: one vertex.
            _ => 3,
        };
        floats = &rest[length..];
    }
    polygons
}

impl Lesson for Traced {
    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        match event {
            Event::Click(mouse) => {
                let region = Region::click(mouse, 1, frame.size());
                let hits = self.scene.pick(gl, Method::Select, region)?;
                self.pillar = match hits.nearest().and_then(|hit| Object::named(&hit.names)) {
                    Some(Object::Pillar(index)) => Some(index),
                    _ => None,
                };
            }
            Event::Key(Key::Left) => self.scene.viewers[0].turn(-10.0, 0.0),
            Event::Key(Key::Right) => self.scene.viewers[0].turn(10.0, 0.0),
            _ => return Ok(()),
        }
        self.camera(gl);
        let floats = self.feedback(gl)?;
        frame.say(format!("{} floats, {} polygons", floats.len(), polygons(&floats).len()));
        // The marker, then the first polygon's token, count and first three vertices.
        for part in [0..2, 2..4, 4..7, 7..10, 10..13].into_iter().filter_map(|at| floats.get(at)) {
            frame.say(format!("{part:.3?}"));
        }
        Ok(())
    }

    fn draw(&mut self, gl: &Gl) {
        self.look.draw(gl, &self.scene);
        let floats = self.feedback(gl).unwrap_or_default();
        marks::in_pixels(gl, || {
            gl.Color3fv(&marks::DARK);
            for polygon in polygons(&floats) {
                gl.Begin(gl::LINE_LOOP);
                polygon.iter().for_each(|&[x, y, _]| gl.Vertex2f(x, y));
                gl.End();
            }
        });
    }

    fn camera(&self, gl: &Gl) {
        self.scene.set_camera(gl);
    }
}
