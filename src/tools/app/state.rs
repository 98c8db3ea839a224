//! The main program with its keys, its reports and its checks of the driver.

use super::doctor;
use super::hud::Hud;
use super::report::Printer;
use super::walk::Walk;
use crate::gl::Gl;
use crate::picking::{Method, Pixel, Reach};
use crate::program::Program;
use crate::scene::{Action, Scene, textures};
use crate::tools::host::{Frame, Key, Outcome};
use crate::tools::output;
use std::path::PathBuf;

/// More pillars than this take about a second to set out.
pub(super) const MAX_QUICK_PILLARS: u32 = 200_000;

pub(super) struct App {
    pub program: Program,
    pub reach: Reach,
    pub seed: u64,
    pub pillars: u32,
    /// `--brute-force`, which the inspector's "Restore all" goes back to.
    pub began_brute_force: bool,
    /// A method that failed its check on this driver, and how.
    pub broken: Option<(Method, String)>,
    pub has_started: bool,
    pub walk: Walk,
    pub hud: Hud,
    pub report: Printer,
}

impl App {
    pub fn key(&mut self, key: Key, frame: &mut Frame) -> Outcome {
        let Program { scene, method, .. } = &mut self.program;
        match key {
            Key::F(n @ 1..=3) => scene.apply(Action::AttachCamera(u32::from(n) - 1)),
            Key::Char(n @ '1'..='3') => scene.apply(Action::AttachCamera(n as u32 - '1' as u32)),
            Key::Char('M') => {
                let other = method.other();
                self.switch_to(other, frame)?;
            }
            Key::Char('V') => self.reach = self.reach.next(),
            Key::Char('O') => frame.set_lasso(!frame.is_lasso()),
            Key::Char('F') => scene.apply(Action::ToggleFog),
            Key::Char('R') => self.reset(),
            Key::Char('H') => self.hud.help = !self.hud.help,
            Key::Char('C') => frame.captured = frame.windowed && !frame.captured,
            _ => self.walk.press(key, scene),
        }
        Ok(())
    }

    pub fn switch_to(&mut self, method: Method, frame: &mut Frame) -> Outcome {
        if let Some((_, why)) = self.broken.as_ref().filter(|broken| broken.0 == method) {
            return Err(doctor::failure_message(method, why).into());
        }
        self.program.method = method;
        self.announce(frame);
        Ok(())
    }

    /// The scene as it began. The method, the reach and the textures stay.
    pub fn reset(&mut self) {
        let scene = &mut self.program.scene;
        let brute_force = scene.brute_force;
        // Free a large scene before building the next.
        *scene = Scene::new(0, self.seed);
        *scene = Scene::new(self.pillars, self.seed);
        scene.brute_force = brute_force;
        self.walk = Walk::default();
    }

    /// Adds a dropped picture or folder to the textures, and shows it.
    pub fn add_texture(&mut self, gl: &Gl, path: PathBuf, frame: &mut Frame) -> Outcome {
        let (pictures, warnings) = textures::load(&[path])?;
        for warning in warnings {
            output::print_to_stderr(&warning);
            frame.trouble = Some(warning);
        }
        self.program.scene.ground.texture = self.program.look.textures();
        self.program.look.add(gl, pictures);
        Ok(())
    }

    /// Prints the last pick and shows it, if that has not been done.
    pub fn report_pick(&mut self, click: Option<Pixel>, frame: &mut Frame) {
        if let Some(picked) = self.program.picked.take() {
            frame.say(self.report.pick(&picked, self.reach));
            self.hud.set_status(&picked);
            if frame.windowed {
                self.hud.mark(&picked, click);
            }
            self.announce(frame);
        }
    }

    /// The window reports its state unasked. A script has to say `state`.
    pub fn announce(&self, frame: &mut Frame) {
        if frame.windowed {
            frame.say(self.report.state(&self.program, frame));
        }
    }

    /// Tries both methods on the window's driver, and gives up one that fails.
    pub fn check_driver(&mut self, gl: &Gl, frame: &mut Frame) {
        let methods = [self.program.method, self.program.method.other()];
        match methods.map(|method| doctor::check(gl, method, frame.size)) {
            [Ok(()), Ok(())] => {}
            [Err(why), Ok(())] => self.broken = Some((methods[0], why)),
            [Ok(()), Err(why)] => self.broken = Some((methods[1], why)),
            [Err(why), Err(_)] => frame.trouble = Some(doctor::neither(&why)),
        }
        if let Some((method, why)) = &self.broken {
            self.program.method = method.other();
            frame.trouble = Some(doctor::failure_message(*method, why));
        }
        frame
            .trouble
            .iter()
            .for_each(|trouble| output::print_to_stderr(&format!("error: {trouble}")));
    }
}
