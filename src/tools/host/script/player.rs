//! Plays a script with no window.

use super::{Command, Script, screenshot};
use crate::gl::Gl;
use crate::tools::host::context::{Format, Headless};
use crate::tools::host::overlay::Overlay;
use crate::tools::host::{Event, Frame, Key, Program};
use crate::tools::output;
use anyhow::{Context, Result};
use std::path::Path;

/// How long `key` holds its key down.
const PRESS_SECONDS: f32 = 0.2;

pub(crate) fn play<P: Program>(
    script: Script<P::Command>,
    size: [u32; 2],
    format: Format,
    start: impl FnOnce(&Gl, &mut Frame) -> Result<P>,
) -> Result<()> {
    let context = Headless::with_format(size, format)?;
    let mut frame = Frame::new(size, false);
    frame.set_viewport(context.gl());
    let program = start(context.gl(), &mut frame)?;
    let mut player = Player { program, overlay: Overlay::new(), frame, context };
    player.finish_work()?;
    for (line, command) in script {
        player.run(command).with_context(|| format!("line {line}"))?;
        if player.frame.quit {
            break;
        }
    }
    Ok(())
}

struct Player<P> {
    program: P,
    overlay: Overlay,
    frame: Frame,
    context: Headless,
}

impl<P: Program> Player<P> {
    fn run(&mut self, command: Command<P::Command>) -> Result<()> {
        match command {
            Command::Event(event) => self.act_out(event)?,
            Command::Shift(true) => self.deliver([Event::Key(Key::Shift)])?,
            Command::Shift(false) => self.deliver([Event::KeyUp(Key::Shift)])?,
            Command::Resize(size) => {
                self.context.resize(size)?;
                self.frame.resize(size);
            }
            Command::Screenshot(path) => self.screenshot(&path)?,
            Command::Text(shown) => self.frame.text = shown,
            Command::Zoom(zoom) => self.frame.zoom = zoom,
            Command::Beside(beside) => self.frame.beside = beside,
            Command::Own(command) => {
                self.frame.set_viewport(self.context.gl());
                self.program.run(self.context.gl(), command, &mut self.frame)?;
            }
        }
        Ok(())
    }

    /// Sends all the events that a hand would have made.
    fn act_out(&mut self, event: Event) -> Result<()> {
        use Event::*;
        match event {
            Click(at) => self.deliver([Move(at), Press(at), Release(at), event]),
            Drag(from, to) => self.deliver([Move(from), Press(from), Move(to), Release(to), event]),
            Lasso(ref corners) => {
                let (from, to) = (corners[0], corners[corners.len() - 1]);
                self.deliver([Move(from), Press(from), Move(to), Release(to), event])
            }
            Press(at) => {
                self.frame.gesture.press(at);
                self.deliver([Move(at), event])
            }
            Move(to) => {
                self.frame.gesture.moved(to, 1.0);
                self.deliver([event])
            }
            Release(at) => {
                self.act_out(Move(at))?;
                let gesture = self.frame.gesture.release();
                self.deliver(gesture.into_iter().flat_map(|gesture| [Release(at), gesture]))
            }
            Key(key) => {
                self.deliver([event])?;
                self.program.advance(PRESS_SECONDS);
                self.deliver([KeyUp(key)])?;
                while self.program.advance(PRESS_SECONDS) {}
                Ok(())
            }
            _ => self.deliver([event]),
        }
    }

    fn deliver(&mut self, events: impl IntoIterator<Item = Event>) -> Result<()> {
        for event in events {
            self.frame.deliver(self.context.gl(), &mut self.program, event)?;
            self.finish_work()?;
        }
        Ok(())
    }

    fn finish_work(&mut self) -> Result<()> {
        while self.program.work(self.context.gl(), &mut self.frame)? {}
        Ok(())
    }

    fn screenshot(&mut self, path: &Path) -> Result<()> {
        let (gl, [width, height]) = (self.context.gl(), self.frame.size);
        let mut text = Vec::new();
        // Panels find their size in one frame and their place in the next.
        for _ in 0..4 {
            let points = egui::vec2(width as f32, height as f32) / self.frame.zoom;
            let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, points));
            let input = egui::RawInput { screen_rect, ..Default::default() };
            let drawn = self.overlay.draw(gl, &mut self.program, &mut self.frame, input);
            text = drawn.text;
            if drawn.is_blank {
                break;
            }
        }
        // A script's own coordinates are always those of the whole frame.
        self.frame.resize([width, height]);
        screenshot::save(gl, self.frame.size, &text, path).map_err(output::refused)
    }
}
