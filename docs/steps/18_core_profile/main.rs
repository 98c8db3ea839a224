//! Chapter 18, colour IDs on a core profile: `cargo run --example 18_core_profile`.
//!
//! Here `gl` is the `gl` crate, and the context is OpenGL 3.3 core. glpick gives only the window,
//! the region and where things stand. The step draws them itself. Read `picker.rs` first.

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

const FIELD_OF_VIEW: Deg<f32> = Deg(60.0);
const NEAR: f32 = 0.1;
const FAR: f32 = 100.0;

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
            current: None,
        }
    })
}

struct World {
    scene: Scene,
    mesh: Mesh,
    look: Look,
    picker: Picker,
    /// The clicks and drags that wait for their pick, oldest first.
    requests: VecDeque<Request>,
    current: Option<StartedPick>,
}

#[derive(Clone, Copy)]
struct Request {
    region: Region,
    /// The size of the frame that the region is a part of.
    size: [u32; 2],
}

/// A pick that the GPU is working on.
struct StartedPick {
    request: Request,
    /// How many frames have been drawn since it began.
    frames: u32,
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
        match event {
            Event::Click(at) => self.ask(Region::click(at, 1, size), size),
            Event::Drag(from, to) => self.ask(Region::drag(from, to, size), size),
            Event::Key(Key::Char(' ')) => frame.say(try_legacy_fog()),
            _ => {}
        }
        Ok(())
    }

    /// Runs before each frame, and asks for another while a pick is under way.
    fn work(&mut self, _: &Gl, frame: &mut Frame) -> Result<bool, Box<dyn Error + Send + Sync>> {
        // NEW: one frame starts a pick, and a later one collects it. Neither waits.
        if let Some(mut pick) = self.current.take() {
            pick.frames += 1;
            match self.picker.collect() {
                Some(pixels) => self.finish_pick(&pick, &pixels, frame),
                None => self.current = Some(pick),
            }
        } else if let Some(request) = self.requests.pop_front() {
            self.start_pick(request);
            self.current = Some(StartedPick { request, frames: 0 });
        }
        Ok(self.current.is_some() || !self.requests.is_empty())
    }
}

impl World {
    /// The projection times the view. A core profile keeps no matrices for us.
    fn matrix(&self, [width, height]: [u32; 2]) -> Matrix4<f32> {
        let viewer = self.scene.camera();
        let projection =
            cgmath::perspective(FIELD_OF_VIEW, width as f32 / height as f32, NEAR, FAR);
        // OpenGL's eye looks along -z, and a yaw of 0 along +z.
        let turn = Matrix4::from_angle_y(Deg(180.0 - viewer.yaw));
        projection * turn * Matrix4::from_translation(-Vector3::from(viewer.eye))
    }

    /// A region outside the frame has no pixels, so there is nothing to pick.
    fn ask(&mut self, region: Region, size: [u32; 2]) {
        if !region.is_empty() {
            self.requests.push_back(Request { region, size });
        }
    }

    fn start_pick(&mut self, Request { region, size, .. }: Request) {
        // NEW: chapter 5's matrix makes the region fill the target.
        let viewport = [0, 0, size[0] as i32, size[1] as i32];
        let numbers = pick_matrix(region, viewport);
        let zoom: &Matrix4<f32> = (&numbers).into();
        let camera = zoom * self.matrix(size);
        self.picker.start(&self.mesh, camera, region);
    }

    fn finish_pick(&mut self, pick: &StartedPick, pixels: &[IdPixel], frame: &mut Frame) {
        let hits = nearest_first(pixels, &self.mesh.objects);
        let Region { width, height, .. } = pick.request.region;
        frame.say(format!("{width}x{height} pixels, {} frame(s) later: {hits:?}", pick.frames));
        self.act(&hits);
    }

    /// Chapter 8's four actions. A click has one pixel, and so one hit at most. Of the viewers
    /// in a drag, the nearest gets the camera.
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

/// Each object that has a pixel, the nearest first.
fn nearest_first(pixels: &[IdPixel], objects: &[Object]) -> Vec<Object> {
    let mut nearest_pixels = Vec::new();
    for id in 1..=objects.len() as u32 {
        let own_pixels = pixels.iter().filter(|pixel| pixel.id == id);
        if let Some(nearest) = own_pixels.min_by_key(|pixel| pixel.depth) {
            nearest_pixels.push(nearest);
        }
    }
    nearest_pixels.sort_by_key(|pixel| pixel.depth);
    nearest_pixels.iter().map(|pixel| objects[pixel.id as usize - 1]).collect()
}

/// Tries to turn on OpenGL 1.1's fog. The `gl` crate has no name for it, so this uses its number.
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
