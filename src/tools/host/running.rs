//! A lesson that is running: its time and its frames. `delivery.rs` hands it its events.

use super::clicks::{Click, Recorded};
use super::frame::Frame;
use super::gl_errors;
use super::lesson::{Lesson, MakeLesson};
use super::record::record;
use super::settings::{ProgramKind, Settings};
use crate::gl::Gl;
use crate::tools::inspector::panel::Inspector;
use crate::tools::inspector::recording::{self, Keep};
use crate::tools::output;
use anyhow::{Error, Result};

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
    /// The last click or drag.
    pub click: Click,
    has_shown_gl_error: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Drawn {
    size: [u32; 2],
    /// The camera's modelview matrix. A core profile has none.
    pub view: Option<[f32; 16]>,
}

impl Running {
    pub fn start(gl: &Gl, settings: Settings, mut frame: Frame, make: MakeLesson) -> Running {
        frame.set_viewport(gl);
        let mut inspector = Inspector::default();
        let lesson = if settings.is_core() {
            make(gl, &mut frame)
        } else {
            let (lesson, set_up) = recording::record(gl, Keep::Small, || make(gl, &mut frame));
            inspector.at_start = gl_errors::of_set_up(&set_up);
            lesson
        };
        Running {
            lesson,
            settings,
            frame,
            inspector,
            said: Vec::new(),
            drawn: None,
            script_inspects: false,
            click: Click::default(),
            has_shown_gl_error: false,
        }
    }

    pub fn resize(&mut self, size: [u32; 2]) {
        self.frame.resize(size);
        self.inspector.frame = None;
    }

    /// In a window, a frame comes before each event and leaves its GL state for it. A script must
    /// do the same, except for the main program, which sets up that state by itself.
    pub fn needs_frame_first(&self) -> bool {
        let is_drawn = self.drawn.is_some_and(|drawn| drawn.size == self.frame.size);
        !is_drawn && !self.frame.windowed && self.settings.kind != ProgramKind::Main
    }

    /// Whether someone may be about to look at the inspector.
    pub fn is_inspected(&self) -> bool {
        !self.settings.is_core() && (self.inspector.controls.open || self.script_inspects)
    }

    /// How much of a click to record, if anything.
    pub fn how_much_to_record(&self) -> Option<Keep> {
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

    /// If a click is waiting for this frame, it is recorded.
    pub fn draw_lesson(&mut self, gl: &Gl) {
        self.set_camera(gl);
        let view = if self.settings.is_core() { None } else { Some(gl.modelview()) };
        self.drawn = Some(Drawn { size: self.frame.size, view });
        if let Some(aim) = self.click.awaits_frame.take()
            && let Some(keep) = self.how_much_to_record()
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

    pub fn print_said(&mut self) -> Result<()> {
        if self.frame.said.is_empty() {
            return Ok(());
        }
        self.said = std::mem::take(&mut self.frame.said);
        self.said.iter().try_for_each(output::line)
    }
}
