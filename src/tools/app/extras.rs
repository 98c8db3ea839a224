//! How the host drives the main program.

use super::reach;
use super::state::{App, MAX_QUICK_PILLARS};
use crate::gl::Gl;
use crate::picking::{Method, Names, Pixel, Reach, Region};
use crate::program::Program;
use crate::scene::{self, Scene};
use crate::tools::host::script::MainCommand;
use crate::tools::host::{Event, Extras, Frame, Hook, Key, Lesson, Outcome, busy_sign};
use crate::tools::inspector::aim::{Aim, Pointer};
use crate::tools::inspector::panel::{DrawAgain, Fault, Inspector, MAX_QUICK_OBJECTS, Request};
use std::error::Error;

/// About how many pillars lie before the far plane of a large scene.
const MAX_IN_VIEW: usize = 1000;

impl Lesson for App {
    fn camera(&self, gl: &Gl) {
        self.program.camera(gl);
    }

    fn draw(&mut self, gl: &Gl) {
        self.program.draw(gl);
        gl.unwatched(|| self.hud.draw_marks(gl, &self.program.scene));
    }

    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        let scene = &mut self.program.scene;
        match event {
            Event::Key(key) => self.key(key, frame)?,
            Event::KeyUp(key) => {
                self.walk.release(key);
                // In a script no more time will pass, so a jump or a duck ends here.
                while !frame.windowed && self.walk.advance(0.2, scene) {}
            }
            Event::Cancel => self.walk.release_all(),
            Event::Look { right, down } => scene.turn_camera(right, down),
            Event::Open(path) => self.add_texture(gl, path, frame)?,
            _ => {
                let click = if let Event::Click(at) = event { Some(at) } else { None };
                reach::handle(&mut self.program, gl, self.reach, event, frame)?;
                self.report_pick(click, frame);
            }
        }
        Ok(())
    }

    fn advance(&mut self, seconds: f32) -> bool {
        self.walk.advance(seconds, &mut self.program.scene) | self.hud.advance(seconds)
    }

    fn work(&mut self, gl: &Gl, frame: &mut Frame) -> Result<bool, Box<dyn Error + Send + Sync>> {
        if std::mem::replace(&mut self.has_started, true) {
            return Ok(false);
        }
        self.reset();
        // A pick before the first frame must break ties in depth as later ones do.
        self.program.look.prepare(gl, &self.program.scene);
        if frame.windowed {
            warm_up(gl);
            self.check_driver(gl, frame);
            self.announce(frame);
        }
        Ok(false)
    }

    fn hook(&mut self) -> Option<Hook<'_>> {
        Some(Hook(self))
    }
}

impl Extras for App {
    fn run(&mut self, gl: &Gl, command: MainCommand, frame: &mut Frame) -> Outcome {
        let program = &mut self.program;
        match command {
            MainCommand::Probe(aim) => {
                let area = aim.area(program.pick_size, frame.size)?;
                program.picked = Some(reach::pick(program, gl, self.reach, &area)?);
                self.report_pick(None, frame);
            }
            MainCommand::Method(method) => self.switch_to(method, frame)?,
            MainCommand::Reach(reach) => self.reach = reach,
            MainCommand::Camera { eye, yaw, pitch } => program.scene.place_camera(eye, yaw, pitch),
            MainCommand::State => frame.say(self.report.state(program, frame)),
        }
        Ok(())
    }

    fn printed(&self, view: &str, lines: Vec<String>) -> Vec<String> {
        self.report.view(view, lines)
    }

    fn show(&self, egui: &egui::Context, frame: &Frame) {
        self.hud.show(egui, &self.program, self.reach, frame);
        if !self.has_started && self.pillars > MAX_QUICK_PILLARS {
            busy_sign(egui, frame, format!("Setting out {} pillars…", self.pillars));
        }
    }

    fn busy_sign(&self, event: &Event) -> Option<String> {
        let (Program { scene, method, .. }, pillars) = (&self.program, self.pillars);
        let is_drag = matches!(event, Event::Drag(..) | Event::Lasso(_));
        if *event == Event::Key(Key::Char('R')) && pillars > MAX_QUICK_PILLARS {
            Some(format!("Setting out {pillars} pillars…"))
        } else if (is_drag || matches!(event, Event::Click(_)))
            && scene.brute_force
            && pillars as usize > MAX_QUICK_OBJECTS
        {
            Some(format!("Picking among {pillars} pillars by brute force…"))
        } else {
            let has_layers =
                is_drag && (*method, self.reach) == (Method::Color, Reach::All) && pillars > 50;
            has_layers.then(|| "Picking by colour, with a pass for each layer…".into())
        }
    }

    fn draw_again(&self, gl: &Gl, work: &mut dyn FnMut(DrawAgain)) {
        let Program { ref scene, method, pick_size, .. } = self.program;
        let (pillars, brute_force) = (scene.pillars.len(), scene.brute_force);
        let objects = if brute_force { pillars } else { pillars.min(MAX_IN_VIEW) };
        let (camera, draw) = (&|| scene.set_camera(gl), &|names: &mut Names| scene.draw(gl, names));
        work(DrawAgain {
            label: &scene::label,
            camera,
            draw,
            method,
            reach: self.reach,
            pick_size,
            brute_force,
            objects,
        });
    }

    fn obey(&mut self, inspector: &mut Inspector, frame: &Frame) {
        let scene = &mut self.program.scene;
        for request in std::mem::take(&mut inspector.controls.requests) {
            let mut last = inspector
                .picks
                .first()
                .and_then(|pick| Some((pick.pointer.clone()?, pick.pass().method())));
            match request {
                Request::BruteForce(on) if on != scene.brute_force => scene.brute_force = on,
                Request::Restore if scene.brute_force != self.began_brute_force => {
                    scene.brute_force ^= true
                }
                Request::Example(fault) => {
                    self.walk.land(scene);
                    let aim = set_up_example(fault, scene, frame.size);
                    last = Some((
                        Pointer { aim, frame: frame.size, earlier_frames: Vec::new() },
                        fault.spoils(),
                    ));
                }
                _ => continue,
            }
            last.into_iter()
                .for_each(|(pointer, method)| inspector.set_unrecorded(pointer, method));
        }
    }
}

/// A driver may compile code for each new mix of vertex data, which takes llvmpipe 70 ms. Let it
/// do so now, or the status line would show that as the time of the first click.
fn warm_up(gl: &Gl) {
    let (scene, [x, y, width, height]) = (Scene::default(), gl.viewport());
    scene.set_camera(gl);
    let horizon = Region { x, y: y + height / 2, width, height: 1 };
    // Twice, as the code also depends on what was drawn before.
    for method in [Method::Select, Method::Select, Method::Color] {
        // A method that fails is for the window's own check to report.
        let _ = scene.pick(gl, method, horizon);
    }
}

/// Moves the camera to where this fault shows, and says where to click.
fn set_up_example(fault: Fault, scene: &mut Scene, [width, height]: [u32; 2]) -> Aim {
    // From the eye to the pillar's side, the eye's height, its pitch, and how far down to aim.
    let (gap, eye, pitch, down) = match fault {
        Fault::Signed => (0.15, 1.0, -20.0, 0.5),
        Fault::Flip => (14.0, 1.7, 0.0, 0.75),
        _ => (14.0, 1.7, 0.0, 0.594),
    };
    let pillar = scene.pillars.get(scene.pillars.len().min(7) / 2);
    let (x, front) = pillar.map_or((10.0, 16.0), |pillar| (pillar.x, pillar.z - pillar.radius));
    scene.place_camera([x, eye, front - gap], 0.0, pitch);
    Aim::Click(Pixel::at(f64::from(width) / 2.0, f64::from(height) * down))
}
