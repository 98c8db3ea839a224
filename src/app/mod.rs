//! The program: from an event to a region, a pick, its hits, their actions and the scene.

mod bench;
mod command;
mod doctor;
pub(crate) mod flags;
mod hud;
mod learn;
mod program;
mod report;
mod walk;

use crate::gl::Gl;
use crate::inspector::{Aim, Inspector, Subject, World};
use crate::picking::{Hits, Method, Region};
use crate::platform::{Frame, Key, exit};
use crate::scene::{Action, Look, Scene, textures};
use anyhow::{Result, bail};
use flags::Options;
use hud::Hud;
use report::Report;
use std::path::PathBuf;
use std::time::Instant;
use walk::Walk;

pub(crate) struct App {
    scene: Scene,
    look: Look,
    seed: u64,
    method: Method,
    /// A method that failed its check on this driver, and how.
    broken: Option<(Method, String)>,
    pick_size: u32,
    walk: Walk,
    hud: Hud,
    inspector: Inspector,
    report: Report,
}

/// A finished pick.
struct Pick {
    method: Method,
    micros: f64,
    hits: Hits,
    actions: Vec<Action>,
}

impl App {
    fn new(gl: &Gl, options: &Options, pictures: Vec<image::RgbImage>) -> App {
        let look = Look::with_pictures(gl, pictures);
        let mut scene = Scene::new(options.pillars, options.seed);
        scene.ground.textures = look.textures();
        scene.brute_force = options.brute_force;
        // A pick before the first frame must break ties in depth as later ones do.
        look.prepare(gl, &scene);
        App {
            scene,
            look,
            seed: options.seed,
            method: options.method,
            broken: None,
            pick_size: options.pick_size,
            walk: Walk::default(),
            hud: Hud::default(),
            inspector: Inspector::new(options.brute_force),
            report: Report { json: options.json },
        }
    }

    /// Picks, and changes nothing in the scene.
    fn probe(&mut self, gl: &Gl, aim: Aim, frame: &Frame) -> Result<(Region, Pick)> {
        let (inspector, world) = self.inspect(gl, frame);
        inspector.note(Some(Subject::new(&world, aim)));
        self.scene.set_camera(gl);
        let began = Instant::now();
        let region = aim.region(self.pick_size, frame.size);
        let hits = self.scene.pick(gl, self.method, region)?;
        let micros = began.elapsed().as_nanos() as f64 / 1000.0;
        Ok((region, Pick { method: self.method, micros, hits, actions: Vec::new() }))
    }

    fn pick_and_act(&mut self, gl: &Gl, aim: Aim, frame: &Frame) -> Result<()> {
        let (region, mut pick) = self.probe(gl, aim, frame)?;
        pick.actions = match aim {
            // Outside the frame there is no sky to hit either.
            _ if region.is_empty() => Vec::new(),
            Aim::Click(_) => Action::for_click(&pick.hits),
            Aim::Drag(..) => Action::for_drag(&pick.hits),
        };
        self.inspector.note_actions(&pick.actions, &self.scene);
        for &action in &pick.actions {
            self.apply(action);
        }
        self.report.pick(&pick)?;
        self.hud.tell(&pick);
        if frame.windowed {
            self.hud.mark(&pick, aim);
        }
        self.announce(frame)
    }

    fn apply(&mut self, action: Action) {
        if matches!(action, Action::AttachCamera(_)) {
            self.walk.land(&mut self.scene);
        }
        self.scene.apply(action);
    }

    fn key(&mut self, key: Key, frame: &mut Frame) -> Result<()> {
        match key {
            Key::F(n @ 1..=3) => self.apply(Action::AttachCamera(u32::from(n) - 1)),
            Key::Char(n @ '1'..='3') => self.apply(Action::AttachCamera(n as u32 - '1' as u32)),
            Key::Char('M') => self.switch_to(self.method.other(), frame)?,
            Key::Char('F') => self.apply(Action::ToggleFog),
            Key::Char('R') => self.reset(),
            Key::Char('H') => self.hud.help = !self.hud.help,
            Key::Char('C') => frame.captured = frame.windowed && !frame.captured,
            _ => self.walk.press(key, &mut self.scene),
        }
        Ok(())
    }

    fn switch_to(&mut self, method: Method, frame: &Frame) -> Result<()> {
        if let Some((_, why)) = self.broken.as_ref().filter(|broken| broken.0 == method) {
            bail!("{}", doctor::failure_message(method, why));
        }
        self.method = method;
        self.announce(frame)
    }

    /// The scene as it began. The method and the textures stay.
    fn reset(&mut self) {
        let brute_force = self.scene.brute_force;
        let pillars = self.scene.pillars.len() as u32;
        // Free a large scene before building the next.
        self.scene = Scene::new(0, self.seed);
        self.scene = Scene::new(pillars, self.seed);
        self.scene.ground.textures = self.look.textures();
        self.scene.brute_force = brute_force;
        self.walk = Walk::default();
        self.inspector.note(None);
    }

    /// Adds a dropped picture or folder to the textures, and shows it.
    fn add_texture(&mut self, gl: &Gl, path: PathBuf, frame: &mut Frame) -> Result<()> {
        let (pictures, warnings) = textures::load(&[path]).map_err(exit::refused)?;
        for warning in warnings {
            exit::print_to_stderr(&warning);
            frame.trouble = Some(warning);
        }
        self.scene.ground.texture = self.look.textures();
        self.look.add(gl, pictures);
        self.scene.ground.textures = self.look.textures();
        Ok(())
    }

    /// The inspector, and what it needs of the rest.
    fn inspect<'a>(&'a mut self, gl: &'a Gl, frame: &'a Frame) -> (&'a mut Inspector, World<'a>) {
        let App { inspector, scene, look, method, pick_size, .. } = self;
        (inspector, World { gl, scene, look, method: *method, pick_size: *pick_size, frame })
    }

    /// The window reports its state unasked. A script has to say `state`.
    fn announce(&self, frame: &Frame) -> Result<()> {
        if frame.windowed { self.report.state(&self.scene, self.method, frame) } else { Ok(()) }
    }
}
