//! Drives a lesson: its events, its time and its frames.

use super::clicks::{Click, Recorded};
use super::event::{Event, Key};
use super::frame::Frame;
use super::gl_errors;
use super::lesson::{Lesson, MakeLesson, Outcome};
use super::record::{record, record_frame};
use super::settings::{ProgramKind, Settings};
use super::subject::with_subject;
use crate::gl::Gl;
use crate::tools::inspector::aim::Aim;
use crate::tools::inspector::panel::{Inspector, Subject};
use crate::tools::inspector::recording::{self, Keep};
use crate::tools::inspector::study::Pick;
use crate::tools::output;
use anyhow::{Error, Result};
use std::rc::Rc;

pub(super) struct Running {
    pub lesson: Box<dyn Lesson>,
    pub settings: Settings,
    pub frame: Frame,
    pub inspector: Inspector,
    /// What the lesson said last.
    pub said: Vec<String>,
    /// The lesson's last frame, unless something has painted over it.
    pub drawn: Option<Drawn>,
    /// Whether the script that is playing has a line for the inspector.
    pub script_inspects: bool,
    click: Click,
    /// The aim of a click that made no pick. The next frame may make it, so that is recorded.
    waiting: Option<Aim>,
    has_shown_gl_error: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Drawn {
    size: [u32; 2],
    /// The camera's modelview matrix. A core profile has none.
    pub view: Option<[f32; 16]>,
}

impl Running {
    /// Makes the lesson, and has it open the file of its command line.
    pub fn start(gl: &Gl, settings: Settings, mut frame: Frame, make: MakeLesson) -> Result<Self> {
        frame.set_viewport(gl);
        let mut inspector = Inspector::default();
        let lesson = if settings.is_core() {
            make(gl, &mut frame)
        } else {
            let (lesson, set_up) = recording::record(gl, Keep::Small, || make(gl, &mut frame));
            inspector.at_start = gl_errors::of_set_up(&set_up);
            lesson
        };
        let mut running = Running {
            lesson,
            settings,
            frame,
            inspector,
            said: Vec::new(),
            drawn: None,
            script_inspects: false,
            click: Click::default(),
            waiting: None,
            has_shown_gl_error: false,
        };
        if let Some(file) = running.settings.file.take() {
            running.handle(gl, Event::Open(file))?;
        }
        Ok(running)
    }

    pub fn resize(&mut self, size: [u32; 2]) {
        self.frame.resize(size);
        self.inspector.frame = None;
    }

    pub fn handle(&mut self, gl: &Gl, event: Event) -> Result<()> {
        let opens_file = matches!(event, Event::Open(_));
        if !opens_file && self.lacks_a_frame() {
            self.draw_lesson(gl);
        }
        self.frame.handle(&event);
        self.steer_inspector(gl, &event);
        let outcome = match event {
            Event::Move(at) => self.deliver_move(gl, Aim::Click(at), event),
            _ if event.is_of_left_button() && self.inspector.takes_clicks() => {
                self.hold(gl, &event);
                Ok(())
            }
            _ => self.deliver_other(gl, event),
        };
        self.print_said()?;
        let result = outcome.map_err(Error::from_boxed);
        if opens_file { result.map_err(output::refused) } else { result }
    }

    /// In a window, a frame comes before each event and leaves its GL state for it. A script must
    /// do the same, except for the main program, which sets up that state by itself.
    fn lacks_a_frame(&self) -> bool {
        let is_drawn = self.drawn.is_some_and(|drawn| drawn.size == self.frame.size);
        !is_drawn && !self.frame.windowed && self.settings.kind != ProgramKind::Main
    }

    /// The inspector's keys, and the pointer that Live follows.
    fn steer_inspector(&mut self, gl: &Gl, event: &Event) {
        let controls = &mut self.inspector.controls;
        match *event {
            Event::Key(key) if key == self.settings.inspector_key && !self.settings.is_core() => {
                self.inspector.toggle();
                // The frame is about to shrink, and the last click was aimed at the whole one.
                self.give_inspector_the_frame(gl);
                self.inspect(gl, |inspector, subject| inspector.catch_up(subject));
            }
            Event::Key(Key::Char('L')) if controls.open => controls.live = !controls.live,
            Event::Move(at) | Event::Press(at) => {
                self.inspector.pointer = Some(self.frame.pointer(self.frame.aim_of_release(at)));
            }
            _ => {}
        }
    }

    /// With Hold on, the panel picks at a click or a drag, and the lesson hears nothing of it.
    fn hold(&mut self, gl: &Gl, event: &Event) {
        if let Some(aim) = event.aim()
            && event.ends_click()
        {
            let pointer = self.frame.pointer(aim);
            self.inspector.frame = None;
            self.give_inspector_the_frame(gl);
            self.inspect(gl, |inspector, subject| inspector.hold(subject, &pointer));
        }
    }

    /// Whether someone may be about to look at the inspector.
    fn is_inspected(&self) -> bool {
        !self.settings.is_core() && (self.inspector.controls.open || self.script_inspects)
    }

    /// How much of a click to record, if anything.
    fn keep(&self) -> Option<Keep> {
        if self.is_inspected() {
            Some(Keep::Frame)
        } else if self.frame.windowed && self.settings.kind == ProgramKind::Step {
            // A student may open the panel after a click has gone wrong. In the main program,
            // the inspector can then pick again.
            Some(Keep::Small)
        } else {
            None
        }
    }

    /// A lesson may pick at each move of the pointer. Live shows those picks.
    fn deliver_move(&mut self, gl: &Gl, aim: Aim, event: Event) -> Outcome {
        self.set_camera(gl);
        if !self.is_inspected() {
            return self.lesson.handle(gl, event, &mut self.frame);
        }
        let (outcome, recording) =
            record(gl, Keep::Frame, || self.lesson.handle(gl, event, &mut self.frame));
        self.inspector.hover = Pick::all(recording, Some(self.frame.pointer(aim)), None);
        outcome
    }

    /// Any other event may be part of a click, and may change what the frame looks like.
    fn deliver_other(&mut self, gl: &Gl, event: Event) -> Outcome {
        let outcome = match event.aim() {
            Some(aim) => self.deliver_part_of_click(gl, aim, event),
            None => {
                self.set_camera(gl);
                self.lesson.handle(gl, event, &mut self.frame)
            }
        };
        self.inspector.frame = None;
        outcome
    }

    fn deliver_part_of_click(&mut self, gl: &Gl, aim: Aim, event: Event) -> Outcome {
        let (begins_click, ends_click) = (event.begins_click(), event.ends_click());
        if begins_click {
            self.click = Click::begin(&mut self.inspector);
        }
        // At the release too, since the scene may have moved while the button was down.
        if (begins_click || matches!(event, Event::Release(_))) && self.is_inspected() {
            self.click.aimed_at = Some(Rc::new(record_frame(gl, &mut *self.lesson, &self.frame)));
        }
        self.set_camera(gl);
        let pointer = self.frame.pointer(aim.clone());
        let Some(keep) = self.keep() else {
            if ends_click && self.lesson.picker().is_some() {
                self.inspector.set_unrecorded(pointer, None);
            }
            return self.lesson.handle(gl, event, &mut self.frame);
        };
        let (outcome, recording) =
            record(gl, keep, || self.lesson.handle(gl, event, &mut self.frame));
        self.click.add_event(&mut self.inspector, Recorded { recording, keep, pointer });
        if ends_click && !self.click.has_picked(&self.inspector) {
            self.waiting = Some(aim);
            if !self.frame.windowed {
                self.draw_lesson(gl);
            }
        }
        outcome
    }

    /// Does a part of a long job, and says whether more remains.
    pub fn work(&mut self, gl: &Gl) -> Result<bool> {
        self.frame.set_viewport(gl);
        let has_more = self.lesson.work(gl, &mut self.frame);
        // A job that says something has probably changed the scene.
        if !self.frame.said.is_empty() {
            self.inspector.frame = None;
        }
        self.print_said()?;
        has_more.map_err(|error| output::refused(Error::from_boxed(error)))
    }

    /// Lets time pass, and says whether the lesson is still moving.
    pub fn advance(&mut self, seconds: f32) -> bool {
        // In a window, only Live follows a scene that moves by itself.
        if seconds > 0.0 && (self.inspector.controls.live || !self.frame.windowed) {
            self.inspector.frame = None;
        }
        self.lesson.advance(seconds)
    }

    pub fn set_camera(&self, gl: &Gl) {
        self.frame.set_viewport(gl);
        self.lesson.camera(gl);
    }

    pub fn draw_lesson(&mut self, gl: &Gl) {
        self.set_camera(gl);
        let view = if self.settings.is_core() { None } else { Some(gl.modelview()) };
        self.drawn = Some(Drawn { size: self.frame.size, view });
        if let Some(aim) = self.waiting.take()
            && let Some(keep) = self.keep()
        {
            let ((), recording) = record(gl, keep, || self.lesson.draw(gl));
            let recorded = Recorded { recording, keep, pointer: self.frame.pointer(aim) };
            self.click.add_next_frame(&mut self.inspector, recorded);
        } else {
            self.lesson.draw(gl);
            self.show_first_gl_error(gl);
        }
    }

    fn show_first_gl_error(&mut self, gl: &Gl) {
        let is_core = self.settings.is_core();
        let error = gl_errors::of_frame(gl, is_core);
        if self.has_shown_gl_error || !self.frame.windowed {
            return;
        }
        let text = match (self.inspector.at_start.first(), error) {
            (Some(in_set_up), _) => in_set_up.text.clone(),
            (None, Some(error)) if is_core => gl_errors::without_cause(error),
            (None, Some(error)) => gl_errors::find_cause(gl, &mut *self.lesson, &self.frame)
                .unwrap_or_else(|| gl_errors::without_cause(error)),
            (None, None) => return,
        };
        output::print_to_stderr(&format!("error: {text}"));
        self.frame.notes.error = Some(text);
        self.has_shown_gl_error = true;
    }

    /// Records the frame for the inspector, unless the one that it has is still right.
    pub fn give_inspector_the_frame(&mut self, gl: &Gl) {
        self.finish_click(gl);
        self.inspector.set_frame_size(self.frame.size);
        if self.inspector.frame.is_none() {
            let recording = record_frame(gl, &mut *self.lesson, &self.frame);
            self.inspector.set_frame(Rc::new(recording));
        }
    }

    /// Calls the inspector, with what it needs to know of the lesson.
    pub fn inspect<T>(&mut self, gl: &Gl, work: impl FnOnce(&mut Inspector, &Subject) -> T) -> T {
        self.finish_click(gl);
        with_subject(gl, &*self.lesson, &self.frame, |subject| work(&mut self.inspector, subject))
    }

    /// Draws the frame that the last click is waiting for, if it is.
    fn finish_click(&mut self, gl: &Gl) {
        if self.waiting.is_some() {
            self.draw_lesson(gl);
        }
    }

    pub fn print_said(&mut self) -> Result<()> {
        if self.frame.said.is_empty() {
            return Ok(());
        }
        self.said = std::mem::take(&mut self.frame.said);
        self.said.iter().try_for_each(output::line)
    }
}
