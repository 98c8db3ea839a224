//! Plays a script.

use super::context::Headless;
use super::event::{Event, Key};
use super::frame::Frame;
use super::lesson::MakeLesson;
use super::overlay::Overlay;
use super::running::Running;
use super::script::{Command, Script};
use super::settings::Settings;
use super::{delivery, inspecting, reporting, screenshot};
use crate::gl::Gl;
use crate::picking::Pixel;
use anyhow::{Context, Error, Result, ensure};

/// How long `key` holds its key down.
const PRESS_SECONDS: f32 = 0.2;
const FRAMES_A_SECOND: f32 = 60.0;

/// Plays a script with no window, up to its first error.
pub(crate) fn play(script: Script, settings: Settings, make: MakeLesson) -> Result<()> {
    let mut context = Headless::with_profile(settings.size, settings.format, settings.profile())?;
    let frame = Frame::new(settings.size, false);
    let mut running = Running::start(context.gl(), settings, frame, make);
    delivery::open_named_file(context.gl(), &mut running)?;
    let mut overlay = Overlay::new();
    // A script that never turns to the inspector need not pay for recording.
    running.script_inspects = script.inspects(running.settings.inspector_key);
    Player { gl: context.gl(), running: &mut running, overlay: &mut overlay }.finish_work()?;

    for line in script.lines {
        let place = || format!("line {}", line.number);
        if let Command::Resize(size) = line.command {
            context.resize(size).with_context(place)?;
        }
        let mut player = Player { gl: context.gl(), running: &mut running, overlay: &mut overlay };
        player.run(line.command).with_context(place)?;
        if running.frame.quit {
            break;
        }
    }
    Ok(())
}

pub(super) struct Player<'a> {
    pub gl: &'a Gl,
    pub running: &'a mut Running,
    pub overlay: &'a mut Overlay,
}

impl Player<'_> {
    /// Plays a script in the back buffer of a window, which the user then takes over. As in any
    /// window, an error ends nothing, so this returns them all.
    pub fn begin_with(&mut self, script: Script) -> Vec<Error> {
        let window = self.running.frame.window;
        self.running.frame.windowed = false;
        self.running.script_inspects = script.inspects(self.running.settings.inspector_key);
        let mut errors = Vec::from_iter(self.finish_work().err());
        for line in script.lines {
            let result = check_fits(&line.command, window).and_then(|()| self.run(line.command));
            errors.extend(result.err());
        }
        self.running.script_inspects = false;
        self.running.frame.windowed = true;
        self.running.resize(window);
        errors
    }

    fn run(&mut self, command: Command) -> Result<()> {
        let (gl, running) = (self.gl, &mut *self.running);
        match command {
            Command::Event(event) => self.act_out(event)?,
            Command::Shift(true) => self.deliver([Event::Key(Key::Shift)])?,
            Command::Shift(false) => self.deliver([Event::KeyUp(Key::Shift)])?,
            Command::Wait(seconds) => self.wait(seconds),
            Command::Resize(size) => running.resize(size),
            Command::Screenshot(path) => screenshot::save(gl, running, self.overlay, &path)?,
            Command::Text(is_shown) => running.frame.shows_text = is_shown,
            Command::Zoom(zoom) => running.frame.zoom = zoom,
            Command::SetControls(set) => inspecting::set_controls(gl, running, set),
            Command::Print(tab) => inspecting::print(gl, running, tab)?,
            Command::ReportFrame(file) => reporting::frame(gl, running, &file)?,
            Command::ReportClick(event, file) => reporting::click(gl, running, event, &file)?,
            Command::DepthRange(far) => gl.DepthRange(0.0, far),
            Command::Nothing => {}
        }
        Ok(())
    }

    fn wait(&mut self, seconds: f32) {
        let frames = (seconds * FRAMES_A_SECOND).ceil();
        for _ in 0..frames as u32 {
            self.running.advance(seconds / frames);
        }
    }

    /// Sends an event together with the others that a real mouse or keyboard would send.
    fn act_out(&mut self, event: Event) -> Result<()> {
        use Event::{Button, ButtonUp, Click, Drag, KeyUp, Lasso, Move, Press, Release};
        match event {
            Click(_) | Drag(..) | Lasso(_) => {
                self.deliver(event.leading_up())?;
                self.deliver([event])
            }
            Button(button, at) => self.deliver([Move(at), event, ButtonUp(button, at)]),
            Press(at) => {
                self.running.frame.gesture.press(at);
                self.deliver([Move(at), event])
            }
            Move(to) => self.move_to(to),
            Release(at) => {
                self.move_to(at)?;
                match self.running.frame.gesture.release() {
                    Some(click_or_drag) => self.deliver([event, click_or_drag]),
                    None => Ok(()),
                }
            }
            Event::Key(key) => {
                self.deliver([event])?;
                self.running.advance(PRESS_SECONDS);
                self.deliver([KeyUp(key)])
            }
            _ => self.deliver([event]),
        }
    }

    fn move_to(&mut self, to: Pixel) -> Result<()> {
        let scale_factor = 1.0;
        self.running.frame.gesture.moved(to, scale_factor);
        self.deliver([Event::Move(to)])
    }

    fn deliver(&mut self, events: impl IntoIterator<Item = Event>) -> Result<()> {
        for event in events {
            delivery::deliver(self.gl, self.running, event)?;
            self.finish_work()?;
        }
        Ok(())
    }

    fn finish_work(&mut self) -> Result<()> {
        while self.running.work(self.gl)? {
            // In place of the swap, so that a script takes the same frames on every machine.
            self.gl.Finish();
        }
        Ok(())
    }
}

/// In a window, `resize` gives the script a corner of the back buffer.
fn check_fits(command: &Command, [columns, rows]: [u32; 2]) -> Result<()> {
    if let Command::Resize([width, height]) = *command {
        ensure!(
            width <= columns && height <= rows,
            "a frame of {width}x{height} does not fit in the window: give a larger --size"
        );
    }
    Ok(())
}
