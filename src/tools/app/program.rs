//! How the window and the script player drive the app.

use super::command::{self, Command};
use super::{App, Job, doctor};
use crate::gl::Gl;
use crate::tools::host::script::Syntax;
use crate::tools::host::{Aim, Event, Frame, Key, Program};
use crate::tools::output;
use anyhow::{Result, anyhow};

impl Program for App {
    type Command = Command;

    fn syntax() -> Vec<Syntax<Command>> {
        command::syntax()
    }

    fn run(&mut self, gl: &Gl, command: Command, frame: &mut Frame) -> Result<()> {
        match command {
            Command::Probe(aim) => {
                let (_, pick) = self.probe(gl, &aim, frame)?;
                self.hud.set_status(&pick);
                self.report.pick(&pick)?;
            }
            Command::Method(method) => self.switch_to(method, frame)?,
            Command::Reach(reach) => self.reach = reach,
            Command::Camera { eye, yaw, pitch } => {
                self.walk.land(&mut self.scene);
                self.scene.move_camera(eye);
                self.scene.point_camera(yaw, pitch);
            }
            Command::State => self.report.state(&self.scene, &self.look, self.method, frame)?,
            Command::Inspector(command) => {
                let printed = self.look_back(|it, drawing| it.run(command, gl, drawing, frame))?;
                if let Some((view, lines)) = printed {
                    self.report.view(view, &lines)?;
                }
                self.apply_requests(frame);
            }
        }
        self.inspector.scene_changed();
        Ok(())
    }

    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Result<()> {
        if matches!(event, Event::Press(_) | Event::Key(_)) {
            self.finish_job(gl, frame)?;
        }
        self.inspector.handle(&event, Key::Char('I'));
        match event {
            Event::Click(at) => self.start(gl, Job::Pick(Aim::Click(at)), frame)?,
            Event::Drag(from, to) => self.start(gl, Job::Pick(Aim::Drag(from, to)), frame)?,
            Event::Lasso(corners) => {
                self.start(gl, Job::Pick(Aim::Lasso(corners.into())), frame)?
            }
            Event::Key(key) => self.key(gl, key, frame)?,
            Event::KeyUp(key) => self.walk.release(key),
            Event::Cancel => self.walk.release_all(),
            Event::Look { right, down } => self.scene.turn_camera(right, down),
            Event::Open(path) => self.add_texture(gl, path, frame)?,
            _ => {}
        }
        Ok(())
    }

    fn work(&mut self, gl: &Gl, frame: &mut Frame) -> Result<bool> {
        // The sign is taken down once it has been shown.
        if frame.busy.is_none() {
            frame.set_viewport(gl);
            self.finish_job(gl, frame)?;
        }
        Ok(self.job.is_some())
    }

    fn draw(&mut self, gl: &Gl, frame: &mut Frame) {
        self.apply_requests(frame);
        if self.inspector.is_open() && self.job.is_none() {
            self.look_back(|inspector, drawing| inspector.prepare(gl, drawing, frame));
        }
        self.scene.set_camera(gl);
        self.look.draw(gl, &self.scene);
        self.hud.draw_marks(gl, &self.scene);
        self.draw_light(gl);
    }

    fn show(&mut self, egui: &egui::Context, frame: &mut Frame) {
        if self.inspector.is_open() {
            let has_moved =
                self.snapshot.as_ref().is_some_and(|it| it.camera() != self.scene.camera());
            let is_in_view = self.inspector.is_live() || !has_moved;
            self.look_back(|inspector, drawing| inspector.show(egui, frame, drawing, is_in_view));
        }
        self.hud.show(egui, self.method, self.reach, frame);
    }

    fn advance(&mut self, seconds: f32) -> bool {
        let is_walking = self.walk.advance(seconds, &mut self.scene);
        if is_walking {
            self.inspector.scene_changed();
        }
        is_walking | self.hud.advance(seconds)
    }

    fn has_panel(&self) -> bool {
        self.inspector.is_open()
    }

    fn follows_pointer(&self) -> bool {
        self.inspector.follows_pointer()
    }

    fn opened(&mut self, gl: &Gl, frame: &mut Frame) -> Result<()> {
        self.finish_job(gl, frame)?;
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
            output::complain(&anyhow!("{trouble}"));
        }
        self.announce(frame)
    }
}
