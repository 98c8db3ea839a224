//! Drives a lesson, and records its picks for the inspector.

use super::Lesson;
use crate::gl::{self, Gl, guard};
use crate::tools::host::script::Syntax;
use crate::tools::host::{Aim, Event, Frame, Key, Program, overlay};
use crate::tools::inspector::panel::script::{self, Command};
use crate::tools::inspector::panel::{Inspector, Pick, Replay};
use crate::tools::inspector::recording::{self, Keep, Recording};
use crate::tools::output;
use anyhow::{Error, Result};
use egui::Align2;
use std::io::{self, Write};

/// How many of the lesson's printed lines the window shows.
const MAX_LINES: usize = 12;

pub(super) struct Running {
    lesson: Box<dyn Lesson>,
    hint: String,
    said: Vec<String>,
    inspector: Inspector,
    inspector_key: Key,
    is_inspected: bool,
    /// Whether the button's press, release or click has made a pick yet.
    has_picked: bool,
    /// A click that made no pick. Tutorial 27 keeps one for the next frame, so that is recorded.
    waiting: Option<Aim>,
    /// The pick that the last move of the pointer made.
    hover: Option<Pick>,
    /// The size of the last frame, and its camera's modelview matrix.
    drawn: Option<([u32; 2], [f32; 16])>,
}

impl Running {
    pub fn new(
        lesson: Box<dyn Lesson>,
        hint: String,
        inspector_key: Key,
        is_inspected: bool,
    ) -> Running {
        Running {
            lesson,
            hint,
            said: Vec::new(),
            inspector: Inspector::default(),
            inspector_key,
            is_inspected,
            has_picked: false,
            waiting: None,
            hover: None,
            drawn: None,
        }
    }

    /// Whether someone may be about to look, so that it is worth recording more.
    fn is_watched(&self, frame: &Frame) -> bool {
        self.inspector.is_open() || self.is_inspected && !frame.windowed
    }

    /// What an event aims at, if its pick is to be recorded.
    fn aim(&self, event: &Event, frame: &Frame) -> Option<Aim> {
        match *event {
            _ if !self.is_inspected => None,
            Event::Click(at) | Event::Press(at) | Event::Release(at) => Some(Aim::Click(at)),
            Event::Drag(from, to) => Some(Aim::Drag(from, to)),
            Event::Lasso(ref corners) => Some(Aim::Lasso(corners[..].into())),
            Event::Move(at) if self.is_watched(frame) => Some(Aim::Click(at)),
            _ => None,
        }
    }

    /// There is no recording if nobody watches and `work` is large.
    fn record<T>(
        &mut self,
        gl: &Gl,
        is_watched: bool,
        work: impl FnOnce(&mut dyn Lesson) -> T,
    ) -> (T, Option<Recording>) {
        let keep = if is_watched { Keep::Frame } else { Keep::Small };
        let (result, recording) = recording::record(gl, keep, || work(&mut *self.lesson));
        // Left in the middle of its pass, GL could not even draw the advice. A cut recording may
        // have missed how the pass ended.
        if recording.open_begin.is_some() || recording.is_cut {
            guard::close_begin(gl);
        }
        let is_selecting = recording.select_line.is_some() && recording.answer.is_none();
        if is_selecting || recording.is_cut {
            gl.RenderMode(gl::RENDER);
        }
        if recording.is_cut && !is_watched {
            self.has_picked = true;
            self.inspector.set_too_large();
            return (result, None);
        }
        (result, Some(recording))
    }

    /// Of the picks of one click, the inspector gets the latest: that of the click itself, or else
    /// of the release, the press, the next frame or the last move.
    fn keep(&mut self, event: &Event, aim: Aim, pick: Option<Pick>) {
        if let Event::Move(_) = event {
            self.hover.clone_from(&pick);
            return self.inspector.set_hover(pick);
        }
        if let Event::Press(_) = event {
            self.has_picked = false;
        }
        if pick.is_some() {
            self.has_picked = true;
            self.inspector.set_last(pick);
        } else if !self.has_picked
            && matches!(event, Event::Click(_) | Event::Drag(..) | Event::Lasso(_))
        {
            self.waiting = Some(aim);
        }
    }

    fn draw_lesson(&mut self, gl: &Gl, frame: &Frame) {
        self.lesson.camera(gl);
        self.drawn = Some((frame.size, gl.modelview()));
        let Some(aim) = self.waiting.take() else { return self.lesson.draw(gl) };
        let ((), recording) = self.record(gl, self.is_watched(frame), |lesson| lesson.draw(gl));
        let Some(recording) = recording else { return };
        // A frame may read its own pixels, as a magnifier does. A colour pass is never shown.
        let is_pick = recording.pixels().is_none_or(|pixels| pixels.is_painted_over);
        let pick = Pick::recorded(aim, recording, frame).filter(|_| is_pick);
        self.inspector.set_last(pick.or(self.hover.clone()));
    }

    fn print_said(&mut self, frame: &mut Frame) -> io::Result<()> {
        if frame.said.is_empty() {
            return Ok(());
        }
        self.said = std::mem::take(&mut frame.said);
        print(&self.said)
    }
}

fn print(lines: &[String]) -> io::Result<()> {
    lines.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))
}

impl Program for Running {
    type Command = Command;

    fn syntax() -> Vec<Syntax<Command>> {
        script::syntax(false)
    }

    fn run(&mut self, gl: &Gl, command: Command, frame: &mut Frame) -> Result<()> {
        let label = |names: &[u32]| self.lesson.label(names);
        let replay = Replay::new(self.inspector.recorded(), &label);
        let printed = self.inspector.run(command, gl, &replay, frame)?;
        // The inspector's passes have painted over the frame.
        if let Some((_, lines)) = printed {
            self.drawn = None;
            print(&lines)?;
        }
        Ok(())
    }

    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Result<()> {
        let opens_file = matches!(event, Event::Open(_));
        // As in a window, a frame comes first, and leaves its state for the event.
        if !frame.windowed && !opens_file && self.drawn.is_none_or(|(size, _)| size != frame.size) {
            self.draw_lesson(gl, frame);
            frame.set_viewport(gl);
        }
        self.inspector.handle(&event, self.inspector_key);
        self.lesson.camera(gl);
        let outcome = match self.aim(&event, frame) {
            Some(aim) => {
                let is_watched = self.is_watched(frame);
                let (outcome, recording) =
                    self.record(gl, is_watched, |it| it.handle(gl, event.clone(), frame));
                if let Some(recording) = recording {
                    self.keep(&event, aim.clone(), Pick::recorded(aim, recording, frame));
                }
                outcome
            }
            None => self.lesson.handle(gl, event, frame),
        };
        if self.waiting.is_some() && !frame.windowed {
            frame.set_viewport(gl);
            self.draw_lesson(gl, frame);
        }
        self.print_said(frame)?;
        let outcome = outcome.map_err(Error::from_boxed);
        outcome.map_err(|error| if opens_file { output::refused(error) } else { error })
    }

    fn work(&mut self, gl: &Gl, frame: &mut Frame) -> Result<bool> {
        let has_more = self.lesson.work(gl, frame);
        self.print_said(frame)?;
        has_more.map_err(|error| output::refused(Error::from_boxed(error)))
    }

    fn draw(&mut self, gl: &Gl, frame: &mut Frame) {
        if self.waiting.is_some() && self.inspector.is_open() {
            self.draw_lesson(gl, frame);
            frame.set_viewport(gl);
        }
        let label = |names: &[u32]| self.lesson.label(names);
        let replay = Replay::new(self.inspector.recorded(), &label);
        self.inspector.prepare(gl, &replay, frame);
        self.draw_lesson(gl, frame);
        if let Some(names) = self.inspector.lit() {
            frame.set_viewport(gl);
            self.lesson.camera(gl);
            Replay::new(self.inspector.recorded(), &|_| String::new()).light(gl, names);
        }
    }

    fn show(&mut self, egui: &egui::Context, frame: &mut Frame) {
        let recording = self.inspector.recorded().and_then(|pick| pick.recording.as_ref());
        let is_in_view =
            recording.map(|it| it.before.modelview) == self.drawn.map(|(_, view)| view);
        let label = |names: &[u32]| self.lesson.label(names);
        let replay = Replay::new(self.inspector.recorded(), &label);
        self.inspector.show(egui, frame, &replay, is_in_view);
        if !frame.text {
            return;
        }
        overlay::note(egui, frame, Align2::CENTER_TOP, |ui| {
            ui.label(&self.hint);
            if let Key::Char(key) = self.inspector_key {
                ui.colored_label(overlay::DIM, format!("{key}  inspector"));
            }
        });
        let status = self.lesson.status();
        let mut status_width = 0.0;
        if !status.is_empty() {
            overlay::note(egui, frame, Align2::RIGHT_BOTTOM, |ui| {
                let label = egui::Label::new(egui::RichText::new(status).monospace()).extend();
                status_width = ui.add(label).rect.width() + 34.0;
            });
        }
        // Beside the panel, these lines would hide much of the scene.
        let max_lines = if self.inspector.is_open() { MAX_LINES / 3 } else { MAX_LINES };
        let mut lines: Vec<&str> = self.said.iter().flat_map(|said| said.lines()).collect();
        if lines.len() > max_lines {
            lines.splice(max_lines - 1.., ["… the rest is in the terminal"]);
        }
        if !lines.is_empty() {
            overlay::note(egui, frame, Align2::LEFT_BOTTOM, |ui| {
                ui.set_max_width((ui.max_rect().width() - status_width).max(160.0));
                ui.monospace(lines.join("\n"));
            });
        }
    }

    fn has_panel(&self) -> bool {
        self.inspector.is_open()
    }

    fn follows_pointer(&self) -> bool {
        true
    }
}
