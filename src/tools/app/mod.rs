//! The program: from an event to a region, a pick, its hits, their actions and the scene.

mod bench;
mod command;
mod doctor;
pub(crate) mod flags;
mod hud;
mod inspection;
mod program;
pub(crate) mod report;
mod walk;

use crate::gl::Gl;
use crate::picking::{Area, Hits, Method, Reach, pick_area};
use crate::scene::{Action, Look, Scene, Snapshot, textures};
use crate::tools::host::{Aim, Frame, Key};
use crate::tools::inspector::explain;
use crate::tools::inspector::panel::{self, Inspector, MAX_QUICK_OBJECTS};
use crate::tools::output;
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
    pillars: u32,
    /// `--brute-force`, which the inspector's "Restore all" goes back to.
    began_brute_force: bool,
    method: Method,
    reach: Reach,
    /// A method that failed its check on this driver, and how.
    broken: Option<(Method, String)>,
    pick_size: u32,
    walk: Walk,
    hud: Hud,
    inspector: Inspector,
    /// The scene before the last pick acted on it.
    snapshot: Option<Snapshot>,
    /// Slow work that waits for the window to say so.
    job: Option<Job>,
    report: Report,
}

enum Job {
    Pick(Aim),
    Reset,
}

/// More pillars than this take about a second to set out.
const MAX_QUICK_PILLARS: u32 = 200_000;

/// A finished pick.
struct Pick {
    method: Method,
    reach: Reach,
    micros: f64,
    hits: Hits,
    actions: Vec<Action>,
}

impl App {
    fn new(gl: &Gl, options: &Options, pictures: Vec<image::RgbImage>, frame: &mut Frame) -> App {
        let look = Look::with_pictures(gl, pictures);
        let is_slow = frame.windowed && options.pillars > MAX_QUICK_PILLARS;
        let mut scene = Scene::new(if is_slow { 0 } else { options.pillars }, options.seed);
        scene.brute_force = options.brute_force;
        // A pick before the first frame must break ties in depth as later ones do.
        look.prepare(gl, &scene);
        let mut app = App {
            scene,
            look,
            seed: options.seed,
            pillars: options.pillars,
            began_brute_force: options.brute_force,
            method: options.method,
            reach: Reach::Native,
            broken: None,
            pick_size: options.pick_size,
            walk: Walk::default(),
            hud: Hud::default(),
            inspector: Inspector::default(),
            snapshot: None,
            job: None,
            report: Report { json: options.json },
        };
        if is_slow {
            app.put_off(Job::Reset, frame);
        }
        app
    }

    /// Does a job now, or after the next frame if the window would seem frozen.
    fn start(&mut self, gl: &Gl, job: Job, frame: &mut Frame) -> Result<()> {
        let is_slow = match job {
            Job::Pick(_) => self.scene.brute_force && self.pillars as usize > MAX_QUICK_OBJECTS,
            Job::Reset => self.pillars > MAX_QUICK_PILLARS,
        };
        if is_slow && frame.windowed {
            self.put_off(job, frame);
            return Ok(());
        }
        self.job = Some(job);
        self.finish_job(gl, frame)
    }

    fn put_off(&mut self, job: Job, frame: &mut Frame) {
        frame.busy = Some(match job {
            Job::Pick(_) => format!("Picking among {} pillars by brute force…", self.pillars),
            Job::Reset => format!("Setting out {} pillars…", self.pillars),
        });
        self.job = Some(job);
    }

    fn finish_job(&mut self, gl: &Gl, frame: &Frame) -> Result<()> {
        match self.job.take() {
            Some(Job::Pick(aim)) => self.pick_and_act(gl, &aim, frame)?,
            Some(Job::Reset) => self.reset(),
            None => {}
        }
        Ok(())
    }

    /// Picks, and changes nothing in the scene.
    fn probe(&mut self, gl: &Gl, aim: &Aim, frame: &Frame) -> Result<(Area, Pick)> {
        let App { method, reach, pick_size, .. } = *self;
        let began = Instant::now();
        let region = aim.region(pick_size, frame.size);
        let area = match aim {
            Aim::Lasso(corners) => Area::lasso(corners, frame.size)?,
            _ => region.into(),
        };
        let aiming = began.elapsed();
        self.inspector.set_last(Some(panel::Pick::new(aim.clone(), method, pick_size, frame)));
        self.snapshot = Some(self.scene.snapshot(&[]));
        self.scene.set_camera(gl);
        let began = Instant::now();
        let hits = explain::explained(gl, || match (aim, reach) {
            (Aim::Click(_) | Aim::Drag(..), Reach::Native) => self.scene.pick(gl, method, region),
            _ => pick_area(gl, method, reach, &area, |names| self.scene.draw(gl, names)),
        })?;
        let micros = (aiming + began.elapsed()).as_nanos() as f64 / 1000.0;
        Ok((area, Pick { method, reach, micros, hits, actions: Vec::new() }))
    }

    fn pick_and_act(&mut self, gl: &Gl, aim: &Aim, frame: &Frame) -> Result<()> {
        let (area, mut pick) = self.probe(gl, aim, frame)?;
        pick.actions = match aim {
            // Outside the frame there is no sky to hit either.
            _ if area.is_empty() => Vec::new(),
            Aim::Click(_) => Action::for_click(&pick.hits),
            Aim::Drag(..) | Aim::Lasso(_) => Action::for_drag(&pick.hits),
        };
        self.snapshot = Some(self.scene.snapshot(&pick.actions));
        for &action in &pick.actions {
            self.apply(action);
        }
        self.report.pick(&pick)?;
        self.hud.set_status(&pick);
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

    fn key(&mut self, gl: &Gl, key: Key, frame: &mut Frame) -> Result<()> {
        match key {
            Key::F(n @ 1..=3) => self.apply(Action::AttachCamera(u32::from(n) - 1)),
            Key::Char(n @ '1'..='3') => self.apply(Action::AttachCamera(n as u32 - '1' as u32)),
            Key::Char('M') => self.switch_to(self.method.other(), frame)?,
            Key::Char('V') => self.reach = self.reach.next(),
            Key::Char('O') => frame.set_lasso(!frame.is_lasso()),
            Key::Char('F') => self.apply(Action::ToggleFog),
            Key::Char('R') => self.start(gl, Job::Reset, frame)?,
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

    /// The scene as it began. The method, the reach and the textures stay.
    fn reset(&mut self) {
        let brute_force = self.scene.brute_force;
        // Free a large scene before building the next.
        self.scene = Scene::new(0, self.seed);
        self.scene = Scene::new(self.pillars, self.seed);
        self.scene.brute_force = brute_force;
        self.walk = Walk::default();
        self.inspector.set_last(None);
        self.snapshot = None;
    }

    /// Adds a dropped picture or folder to the textures, and shows it.
    fn add_texture(&mut self, gl: &Gl, path: PathBuf, frame: &mut Frame) -> Result<()> {
        let (pictures, warnings) = textures::load(&[path]).map_err(output::refused)?;
        for warning in warnings {
            output::print_to_stderr(&warning);
            frame.trouble = Some(warning);
        }
        self.scene.ground.texture = self.look.textures();
        self.look.add(gl, pictures);
        Ok(())
    }

    /// The window reports its state unasked. A script has to say `state`.
    fn announce(&self, frame: &Frame) -> Result<()> {
        if frame.windowed {
            self.report.state(&self.scene, &self.look, self.method, frame)
        } else {
            Ok(())
        }
    }
}
