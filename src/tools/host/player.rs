//! Plays a script with no window.

use super::context::Headless;
use super::event::{Event, Key};
use super::frame::Frame;
use super::overlay::Overlay;
use super::running::{Running, Settings, Start};
use super::screenshot;
use super::script::{Command, Script};
use crate::tools::inspector::report;
use crate::tools::output;
use anyhow::{Context, Result};
use std::path::Path;

/// How long `key` holds its key down.
const PRESS_SECONDS: f32 = 0.2;
const FRAMES_A_SECOND: f32 = 60.0;

pub(super) fn play(
    script: Script,
    size: [u32; 2],
    settings: &Settings,
    start: Start,
) -> Result<()> {
    let context = Headless::with_profile(size, settings.format, settings.profile)?;
    let running = start(context.gl(), Frame::new(size, false))?;
    let mut player = Player { running, overlay: Overlay::new(), context };
    player.finish_work()?;
    for (line, command) in script {
        player.run(command).with_context(|| format!("line {line}"))?;
        if player.running.frame.quit {
            break;
        }
    }
    Ok(())
}

struct Player {
    running: Running,
    overlay: Overlay,
    context: Headless,
}

impl Player {
    fn run(&mut self, command: Command) -> Result<()> {
        let (gl, running) = (self.context.gl(), &mut self.running);
        match command {
            Command::Event(event) => self.act_out(event)?,
            Command::Shift(true) => self.deliver([Event::Key(Key::Shift)])?,
            Command::Shift(false) => self.deliver([Event::KeyUp(Key::Shift)])?,
            Command::Wait(seconds) => {
                let frames = (seconds * FRAMES_A_SECOND).ceil();
                for _ in 0..frames as u32 {
                    running.advance(seconds / frames);
                }
            }
            Command::Resize(size) => {
                self.context.resize(size)?;
                running.frame.resize(size);
                running.inspector.frame = None;
            }
            Command::Screenshot(path) => self.screenshot(&path)?,
            Command::Text(shown) => running.frame.text = shown,
            Command::Zoom(zoom) => running.frame.zoom = zoom,
            Command::Set(set) => {
                set(&mut running.inspector.controls);
                running.obey();
                running.inspect(gl, running.inspector.unrecorded.is_some(), |it, subject| {
                    it.catch_up(subject)
                });
            }
            Command::Print(tab) => running.print(gl, tab)?,
            Command::Report(from_above) => {
                let report =
                    running.inspect(gl, true, |it, _| match it.frame.as_deref().zip(from_above) {
                        Some((frame, from_above)) => {
                            report::of_frame(gl, &it.at_start, frame, from_above)
                        }
                        None => report::of_click(gl, it.frame.as_deref(), &it.picks),
                    });
                running.drawn = None;
                output::line(&format!("{}{}", report::MARK, serde_json::to_string(&report)?))?;
            }
            Command::DepthRange(far) => gl.DepthRange(0.0, far),
            Command::Main(command) => running.run_main(gl, command)?,
        }
        Ok(())
    }

    /// Sends all the events that a hand would have made.
    fn act_out(&mut self, event: Event) -> Result<()> {
        use Event::*;
        let gesture = &mut self.running.frame.gesture;
        match event {
            Click(at) => self.deliver([Move(at), Press(at), Release(at), event]),
            Drag(from, to) => self.deliver([Move(from), Press(from), Move(to), Release(to), event]),
            Lasso(ref corners) => {
                let (from, to) = (corners[0], corners[corners.len() - 1]);
                self.deliver([Move(from), Press(from), Move(to), Release(to), event])
            }
            Button(button, at) => self.deliver([Move(at), event, ButtonUp(button, at)]),
            Press(at) => {
                gesture.press(at);
                self.deliver([Move(at), event])
            }
            Move(to) => {
                gesture.moved(to, 1.0);
                self.deliver([event])
            }
            Release(at) => {
                self.act_out(Move(at))?;
                let gesture = self.running.frame.gesture.release();
                self.deliver(gesture.into_iter().flat_map(|gesture| [Release(at), gesture]))
            }
            Key(key) => {
                self.deliver([event])?;
                self.running.advance(PRESS_SECONDS);
                self.deliver([KeyUp(key)])
            }
            _ => self.deliver([event]),
        }
    }

    fn deliver(&mut self, events: impl IntoIterator<Item = Event>) -> Result<()> {
        for event in events {
            self.running.handle(self.context.gl(), event)?;
            self.finish_work()?;
        }
        Ok(())
    }

    fn finish_work(&mut self) -> Result<()> {
        while self.running.work(self.context.gl())? {
            // In place of the swap, so that a script takes the same frames on every machine.
            self.context.gl().Finish();
        }
        Ok(())
    }

    fn screenshot(&mut self, path: &Path) -> Result<()> {
        let (gl, size @ [width, height]) = (self.context.gl(), self.running.frame.size);
        let mut text = Vec::new();
        // Panels find their size in one frame and their place in the next.
        for _ in 0..4 {
            let points = egui::vec2(width as f32, height as f32) / self.running.frame.zoom;
            let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, points));
            let input = egui::RawInput { screen_rect, ..Default::default() };
            let drawn = self.overlay.draw(gl, &mut self.running, input);
            text = drawn.text;
            if drawn.is_blank {
                break;
            }
        }
        // A script's own coordinates are always those of the whole frame.
        self.running.frame.resize(size);
        screenshot::save(gl, size, &text, path).map_err(output::refused)
    }
}
