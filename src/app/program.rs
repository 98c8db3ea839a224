//! How the window and the script player drive the app.

use super::command::{self, Command};
use super::{App, doctor};
use crate::gl::Gl;
use crate::inspector::Aim;
use crate::platform::script::Words;
use crate::platform::{Event, Frame, Program, exit};
use anyhow::{Result, anyhow};

impl Program for App {
    type Command = Command;
    const COMMANDS: &[&str] = command::USAGES;

    fn parse(name: &str, words: &mut Words) -> Result<Command> {
        command::parse(name, words)
    }

    fn run(&mut self, gl: &Gl, command: Command, frame: &mut Frame) -> Result<()> {
        match command {
            Command::Probe(aim) => {
                let (_, pick) = self.probe(gl, aim, frame)?;
                self.hud.tell(&pick);
                self.report.pick(&pick)?;
            }
            Command::Method(method) => self.switch_to(method, frame)?,
            Command::Camera { eye, yaw, pitch } => {
                self.walk.land(&mut self.scene);
                let viewer = &mut self.scene.viewers[self.scene.attached];
                (viewer.eye, viewer.yaw, viewer.pitch) = (eye, yaw, pitch);
            }
            Command::State => self.report.state(&self.scene, self.method, frame)?,
            Command::Inspector(command) => {
                let (inspector, world) = self.inspect(gl, frame);
                if let Some((view, lines)) = inspector.run(command, world)? {
                    self.report.view(view, &lines)?;
                }
            }
        }
        Ok(())
    }

    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Result<()> {
        self.inspector.handle(&event);
        match event {
            Event::Click(at) => self.pick_and_act(gl, Aim::Click(at), frame)?,
            Event::Drag(from, to) => self.pick_and_act(gl, Aim::Drag(from, to), frame)?,
            Event::Key(key) => self.key(key, frame)?,
            Event::KeyUp(key) => self.walk.release(key),
            Event::Cancel => self.walk.release_all(),
            Event::Look { right, down } => {
                self.scene.viewers[self.scene.attached].turn(right, down)
            }
            Event::Open(path) => self.add_texture(gl, path, frame)?,
            _ => {}
        }
        Ok(())
    }

    fn draw(&mut self, gl: &Gl, frame: &mut Frame) {
        let (inspector, world) = self.inspect(gl, frame);
        inspector.prepare(world);
        self.scene.set_camera(gl);
        self.look.draw(gl, &self.scene);
        self.hud.draw_marks(gl, &self.scene);
        self.inspector.draw_light(gl, &self.scene);
    }

    fn show(&mut self, egui: &egui::Context, frame: &mut Frame) {
        let room = self.inspector.show(egui, &self.scene);
        self.hud.show(egui, room, self.method, frame);
    }

    fn advance(&mut self, seconds: f32) -> bool {
        self.walk.advance(seconds, &mut self.scene) | self.hud.advance(seconds)
    }

    fn follows_pointer(&self) -> bool {
        self.inspector.follows_pointer()
    }

    fn opened(&mut self, gl: &Gl, frame: &mut Frame) -> Result<()> {
        let methods = [self.method, self.method.other()];
        match methods.map(|method| doctor::check(gl, method, frame.size)) {
            [Ok(()), Ok(())] => {}
            [Err(why), Ok(())] => self.broken = Some((methods[0], why)),
            [Ok(()), Err(why)] => self.broken = Some((methods[1], why)),
            [Err(why), Err(_)] => frame.trouble = Some(doctor::neither(&why)),
        }
        if let Some((method, why)) = &self.broken {
            self.method = method.other();
            frame.trouble = Some(doctor::failure_message(*method, why));
        }
        if let Some(trouble) = &frame.trouble {
            exit::complain(&anyhow!("{trouble}"));
        }
        self.announce(frame)
    }
}
