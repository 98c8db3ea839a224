//! Chapter 18, colour IDs on a core profile: `cargo run --example 18_core_profile`.
//!
//! Here `gl` is the `gl` crate, and the context is OpenGL 3.3 core. glpick gives the window, the
//! scene's numbers and the region, and draws nothing of the scene. Read `picker.rs` first.

mod look;
mod mesh;
mod picker;
mod shader;
mod shapes;

use cgmath::{Deg, Matrix4, Vector3};
use glpick::lesson::{Event, Frame, Key, Lesson, Outcome, Step};
use glpick::picking::pick_matrix;
use glpick::scene::{Action, Object, Scene};
use glpick::{Gl, Region};
use look::Look;
use mesh::Mesh;
use picker::{IdPixel, Picker};
use std::collections::VecDeque;
use std::error::Error;

fn main() -> std::process::ExitCode {
    let title = "18. core profile. Click or drag. Space tries a legacy call.";
    Step::new(title, "").core_profile().run(|_| {
        let scene = Scene::default();
        World {
            mesh: Mesh::new(&scene),
            scene,
            look: Look::new(),
            picker: Picker::new(),
            requests: VecDeque::new(),
            age: 0,
        }
    })
}

struct World {
    scene: Scene,
    mesh: Mesh,
    look: Look,
    picker: Picker,
    /// The clicks and drags that have no answer yet, oldest first.
    requests: VecDeque<Request>,
    /// How many frames have been drawn since the oldest one's pick began.
    age: u32,
}

#[derive(Clone, Copy)]
struct Request {
    region: Region,
    /// The size of the frame that the region is a part of.
    size: [u32; 2],
    is_click: bool,
}

impl Lesson for World {
    /// A core profile has no matrices to load.
    fn camera(&self, _: &Gl) {}

    fn draw(&mut self, gl: &Gl) {
        let [_, _, width, height] = gl.viewport();
        let size = [width as u32, height as u32];
        self.look.draw(&self.mesh, self.matrix(size), size, self.scene.fog);
    }

    fn handle(&mut self, _: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        let size = frame.size();
        let mut ask = |region: Region, is_click| {
            if !region.is_empty() {
                self.requests.push_back(Request { region, size, is_click });
            }
        };
        match event {
            Event::Click(at) => ask(Region::click(at, 1, size), true),
            Event::Drag(from, to) => ask(Region::drag(from, to, size), false),
            Event::Key(Key::Char(' ')) => frame.say(try_legacy_fog()),
            _ => {}
        }
        Ok(())
    }

    /// Runs before each frame, and asks for another while a pick is under way.
    fn work(&mut self, _: &Gl, frame: &mut Frame) -> Result<bool, Box<dyn Error + Send + Sync>> {
        // NEW: one frame starts a pick, and a later one collects it. Neither waits.
        if let Some(&request) = self.requests.front() {
            if self.age == 0 {
                self.start_pick(request);
                self.age = 1;
            } else if let Some(pixels) = self.picker.collect() {
                self.finish_pick(request, &pixels, frame);
                self.requests.pop_front();
                self.age = 0;
            } else {
                self.age += 1;
            }
        }
        Ok(!self.requests.is_empty())
    }
}

impl World {
    /// The projection times the view. A core profile keeps no matrices for us.
    fn matrix(&self, [width, height]: [u32; 2]) -> Matrix4<f32> {
        let viewer = self.scene.camera();
        cgmath::perspective(Deg(60.0), width as f32 / height as f32, 0.1, 100.0)
            * Matrix4::from_angle_y(Deg(180.0 - viewer.yaw))
            * Matrix4::from_translation(-Vector3::from(viewer.eye))
    }

    fn start_pick(&mut self, Request { region, size, .. }: Request) {
        // NEW: chapter 5's matrix makes the region fill the target.
        let zoom = pick_matrix(region, [0, 0, size[0] as i32, size[1] as i32]);
        let camera = <&Matrix4<f32>>::from(&zoom) * self.matrix(size);
        self.picker.start(&self.mesh, camera, region);
    }

    fn finish_pick(&mut self, request: Request, pixels: &[IdPixel], frame: &mut Frame) {
        let hits = nearest_first(pixels, &self.mesh.objects);
        let Region { width, height, .. } = request.region;
        frame.say(format!("{width}x{height} pixels, {} frame(s) later: {hits:?}", self.age));

        let count = if request.is_click { hits.len().min(1) } else { hits.len() };
        self.act(&hits[..count]);
    }

    /// Chapter 8's four actions. The nearest viewer gets the camera.
    fn act(&mut self, hits: &[Object]) {
        if hits.is_empty() {
            self.scene.apply(Action::ToggleFog);
        }
        let mut camera_taken = false;
        for &object in hits {
            match object {
                Object::Ground => self.look.next_texture(),
                Object::Pillar(index) => self.scene.apply(Action::ReplacePillar(index)),
                Object::Viewer(_) if camera_taken => {}
                Object::Viewer(index) => {
                    self.scene.apply(Action::AttachCamera(index));
                    camera_taken = true;
                }
            }
        }
        self.mesh.update(&self.scene);
    }
}

/// Each object that has a pixel, in the order of their least depths.
fn nearest_first(pixels: &[IdPixel], objects: &[Object]) -> Vec<Object> {
    let mut hits = Vec::new();
    for (id, &object) in (1..).zip(objects) {
        let depths = pixels.iter().filter(|pixel| pixel[0] == id).map(|pixel| pixel[1]);
        hits.extend(depths.min().map(|depth| (depth, object)));
    }
    hits.sort_by_key(|&(depth, _)| depth);
    hits.into_iter().map(|(_, object)| object).collect()
}

/// Asks for the fog of OpenGL 1.1, by number, as the `gl` crate has no name for it.
fn try_legacy_fog() -> String {
    const FOG: u32 = 0x0B60;
    // SAFETY: the context is current.
    let error = unsafe {
        gl::Enable(FOG);
        gl::GetError()
    };
    let answer = if error == gl::INVALID_ENUM { "GL_INVALID_ENUM" } else { "accepted" };
    format!("glEnable(GL_FOG): {answer}")
}
