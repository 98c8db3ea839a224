//! The main program as the window sees it: `Program`, with its keys, its reports and its marks.

use super::hud::Hud;
use super::known_pick::{self, Failure};
use super::options::SceneOptions;
use super::report::Printer;
use super::walk::Walk;
use super::{example, reach};
use crate::gl::Gl;
use crate::picking::{Method, Pixel, Reach, Region};
use crate::program::Program;
use crate::scene::{Action, Look, Scene, textures};
use crate::tools::host::{Event, Frame, Key, Lesson, MainCommand, Outcome, Picker};
use crate::tools::inspector::panel::{MAX_QUICK_OBJECTS, Request};
use crate::tools::output;
use std::error::Error;
use std::path::PathBuf;

/// More pillars than this take about a second to place.
const MAX_QUICK_PILLARS: u32 = 200_000;
/// Among more pillars than this, a drag may cross enough layers to be slow by colour.
const MAX_QUICK_LAYERED_PILLARS: u32 = 50;
/// About how many pillars lie before the far plane of a large scene.
const MAX_PILLARS_IN_VIEW: usize = 1000;

pub(super) struct App {
    program: Program,
    reach: Reach,
    /// The command line, which R and the inspector's "Restore all" go back to.
    options: SceneOptions,
    /// A method that got its known pick wrong on this driver.
    failure: Option<Failure>,
    has_started: bool,
    walk: Walk,
    hud: Hud,
    printer: Printer,
}

impl Lesson for App {
    fn camera(&self, gl: &Gl) {
        self.program.camera(gl);
    }

    fn draw(&mut self, gl: &Gl) {
        self.program.draw(gl);
        gl.unwatched(|| self.hud.draw_marks(gl, &self.program.scene));
    }

    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome {
        match event {
            Event::Click(at) => self.pick_and_act(gl, event, Some(at), frame)?,
            Event::Drag(..) | Event::Lasso(_) => self.pick_and_act(gl, event, None, frame)?,
            Event::Key(key) => self.key_down(key, frame)?,
            Event::KeyUp(key) => self.key_up(key, frame),
            Event::Cancel => self.walk.release_all(),
            Event::Look { right, down } => self.program.scene.turn_camera(right, down),
            Event::Open(path) => self.add_texture(gl, path, frame)?,
            Event::Main(command) => self.run_command(gl, command, frame)?,
            _ => {}
        }
        Ok(())
    }

    fn advance(&mut self, seconds: f32) -> bool {
        let is_walking = self.walk.advance(seconds, &mut self.program.scene);
        let is_fading = self.hud.advance(seconds);
        is_walking || is_fading
    }

    fn label(&self, names: &[u32]) -> String {
        self.program.label(names)
    }

    /// This runs before each frame, and after each event of a script.
    fn work(&mut self, gl: &Gl, frame: &mut Frame) -> Result<bool, Box<dyn Error + Send + Sync>> {
        if !self.has_started {
            self.start(gl, frame);
        }
        self.hud.write_notes(self.program.method, self.reach, frame);
        Ok(false)
    }

    fn busy_sign(&self, event: &Event) -> Option<String> {
        let pillars = self.options.pillars;
        let is_brute_force_slow =
            self.program.scene.brute_force && pillars as usize > MAX_QUICK_OBJECTS;
        let are_layers_slow = self.program.method == Method::Color
            && self.reach == Reach::All
            && pillars > MAX_QUICK_LAYERED_PILLARS;
        match event {
            Event::Key(Key::Char('R')) => placing_sign(pillars),
            Event::Click(_) | Event::Drag(..) | Event::Lasso(_) if is_brute_force_slow => {
                Some(format!("Picking among {pillars} pillars by brute force…"))
            }
            Event::Drag(..) | Event::Lasso(_) if are_layers_slow => {
                Some("Picking by colour, with a pass for each layer…".into())
            }
            _ => None,
        }
    }

    fn picker(&self) -> Option<Picker<'_>> {
        let scene = &self.program.scene;
        let pillars = scene.pillars.len();
        Some(Picker {
            draw: Box::new(|gl, names| scene.draw(gl, names)),
            method: self.program.method,
            reach: self.reach,
            pick_size: self.program.pick_size,
            brute_force: scene.brute_force,
            objects: if scene.brute_force { pillars } else { pillars.min(MAX_PILLARS_IN_VIEW) },
        })
    }
}

impl App {
    /// The scene has no pillars until `start`, so that the window can first say that it is busy.
    pub fn new(look: Look, options: SceneOptions, printer: Printer, frame: &mut Frame) -> App {
        let mut scene = Scene::new(0, options.seed);
        scene.brute_force = options.brute_force;
        if frame.windowed {
            frame.notes.busy_sign = placing_sign(options.pillars);
        }
        let SceneOptions { method, pick_size, .. } = options;
        App {
            program: Program { scene, look, method, pick_size, picked: None },
            reach: Reach::Native,
            options,
            failure: None,
            has_started: false,
            walk: Walk::default(),
            hud: Hud::default(),
            printer,
        }
    }

    fn start(&mut self, gl: &Gl, frame: &mut Frame) {
        self.has_started = true;
        self.reset();
        // A pick before the first frame must break ties in depth as later ones do.
        self.program.look.prepare(gl, &self.program.scene);
        if frame.windowed {
            warm_up(gl);
            self.check_driver(gl, frame);
            self.announce_state(frame);
        }
    }

    /// Tries both methods on the window's driver, and gives up one that fails.
    fn check_driver(&mut self, gl: &Gl, frame: &mut Frame) {
        let chosen = known_pick::check(gl, self.program.method, frame.size);
        let other = known_pick::check(gl, self.program.method.other(), frame.size);
        let message = match (chosen, other) {
            (Ok(()), Ok(())) => return,
            (Err(failure), Err(_)) => failure.message_if_both_fail(),
            (Err(failure), Ok(())) | (Ok(()), Err(failure)) => {
                self.program.method = failure.method.other();
                self.failure.insert(failure).message()
            }
        };
        output::print_to_stderr(&format!("error: {message}"));
        frame.notes.error = Some(message);
    }

    /// The scene as it began. The method, the reach and the textures stay.
    fn reset(&mut self) {
        let scene = &mut self.program.scene;
        let brute_force = scene.brute_force;
        // Free a large scene before building the next.
        *scene = Scene::new(0, self.options.seed);
        *scene = Scene::new(self.options.pillars, self.options.seed);
        scene.brute_force = brute_force;
        self.walk = Walk::default();
    }

    fn pick_and_act(
        &mut self,
        gl: &Gl,
        event: Event,
        click: Option<Pixel>,
        frame: &mut Frame,
    ) -> Outcome {
        reach::handle(&mut self.program, gl, self.reach, event, frame)?;
        self.report_pick(click, frame);
        Ok(())
    }

    fn key_down(&mut self, key: Key, frame: &mut Frame) -> Outcome {
        let scene = &mut self.program.scene;
        match key {
            Key::Char('1') | Key::F(1) => scene.apply(Action::AttachCamera(0)),
            Key::Char('2') | Key::F(2) => scene.apply(Action::AttachCamera(1)),
            Key::Char('3') | Key::F(3) => scene.apply(Action::AttachCamera(2)),
            Key::Char('M') => self.switch_to(self.program.method.other(), frame)?,
            Key::Char('V') => self.reach = self.reach.next(),
            Key::Char('O') => frame.set_lasso(!frame.is_lasso()),
            Key::Char('F') => scene.apply(Action::ToggleFog),
            Key::Char('R') => self.reset(),
            Key::Char('H') => self.hud.shows_keys = !self.hud.shows_keys,
            Key::Char('C') => frame.captured = frame.windowed && !frame.captured,
            _ => self.walk.press(key, scene),
        }
        Ok(())
    }

    fn key_up(&mut self, key: Key, frame: &Frame) {
        self.walk.release(key);
        // In a script no more time will pass, so a jump or a duck ends here.
        if !frame.windowed {
            self.walk.land(&mut self.program.scene);
        }
    }

    fn run_command(&mut self, gl: &Gl, command: MainCommand, frame: &mut Frame) -> Outcome {
        let scene = &mut self.program.scene;
        match command {
            MainCommand::Probe(aim) => {
                let area = aim.area(self.program.pick_size, frame.size)?;
                self.program.picked = Some(reach::pick(&self.program, gl, self.reach, &area)?);
                self.report_pick(None, frame);
            }
            MainCommand::Method(method) => self.switch_to(method, frame)?,
            MainCommand::Reach(reach) => self.reach = reach,
            MainCommand::Camera { eye, yaw, pitch } => scene.place_camera(eye, yaw, pitch),
            MainCommand::State => frame.say(self.printer.state(&self.program, frame)),
            MainCommand::Panel(Request::BruteForce(on)) => scene.brute_force = on,
            MainCommand::Panel(Request::Restore) => scene.brute_force = self.options.brute_force,
            MainCommand::Panel(Request::Example(fault)) => {
                self.walk.land(scene);
                frame.example_aim = Some(example::set_up(fault, scene, frame.size));
            }
        }
        Ok(())
    }

    fn switch_to(&mut self, method: Method, frame: &mut Frame) -> Outcome {
        if let Some(failure) = &self.failure
            && failure.method == method
        {
            return Err(failure.message().into());
        }
        self.program.method = method;
        self.announce_state(frame);
        Ok(())
    }

    /// Adds a dropped picture or folder to the textures, and shows it.
    fn add_texture(&mut self, gl: &Gl, path: PathBuf, frame: &mut Frame) -> Outcome {
        let (pictures, warnings) = textures::load(&[path])?;
        for warning in warnings {
            output::print_to_stderr(&warning);
            frame.notes.error = Some(warning);
        }
        self.program.scene.ground.texture = self.program.look.textures();
        self.program.look.add(gl, pictures);
        Ok(())
    }

    /// Prints the last pick, and shows it in the window.
    fn report_pick(&mut self, click: Option<Pixel>, frame: &mut Frame) {
        if let Some(picked) = self.program.picked.take() {
            frame.say(self.printer.pick(&picked, self.reach));
            self.hud.set_last_pick(&picked);
            if frame.windowed {
                self.hud.mark(&picked, click);
            }
            self.announce_state(frame);
        }
    }

    /// The window prints its state unasked. A script has to say `state`.
    fn announce_state(&self, frame: &mut Frame) {
        if frame.windowed {
            frame.say(self.printer.state(&self.program, frame));
        }
    }
}

fn placing_sign(pillars: u32) -> Option<String> {
    (pillars > MAX_QUICK_PILLARS).then(|| format!("Placing {pillars} pillars…"))
}

/// A driver may compile code for each new mix of vertex data, which takes llvmpipe 70 ms. Let it
/// do so now, or the status line would show that as the time of the first click.
fn warm_up(gl: &Gl) {
    let scene = Scene::default();
    scene.set_camera(gl);
    let [x, y, width, height] = gl.viewport();
    let horizon = Region { x, y: y + height / 2, width, height: 1 };
    // Selection runs twice, as the code also depends on what was drawn before.
    for method in [Method::Select, Method::Select, Method::Color] {
        // If a method fails, `check_driver` says so.
        let _ = scene.pick(gl, method, horizon);
    }
}
