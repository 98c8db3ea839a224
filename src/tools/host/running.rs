//! Drives a lesson: its events, its time and its frames.

use super::context::{Format, Profile};
use super::event::{Event, Key};
use super::frame::Frame;
use super::lesson::Lesson;
use super::script::MainCommand;
use crate::gl::{self, Gl, guard};
use crate::picking::Method;
use crate::tools::inspector::aim::Aim;
use crate::tools::inspector::findings::{self, Kind};
use crate::tools::inspector::panel::{Inspector, Tab};
use crate::tools::inspector::recording::{self, Keep, Recording};
use crate::tools::inspector::study::Pick;
use crate::tools::output;
use anyhow::{Error, Result};
use std::rc::Rc;

#[derive(Debug, Clone)]
pub(super) struct Settings {
    pub title: String,
    pub hint: String,
    pub format: Format,
    pub profile: Profile,
    pub inspector_key: Key,
}

pub(super) type Start<'a> = Box<dyn FnOnce(&Gl, Frame) -> Result<Running> + 'a>;

pub(super) struct Running {
    pub lesson: Box<dyn Lesson>,
    pub settings: Settings,
    pub frame: Frame,
    pub inspector: Inspector,
    /// What the lesson said last.
    pub said: Vec<String>,
    /// The size of the last frame, and its camera's modelview matrix.
    pub drawn: Option<([u32; 2], [f32; 16])>,
    /// Whether a script will turn to the inspector.
    pub is_inspected: bool,
    /// The frame that the user aimed the current click at, and the picks that it has made so far.
    pub aimed_at: Option<Rc<Recording>>,
    pub picks: Vec<Pick>,
    /// A click that made no pick. Tutorial 27 keeps one for the next frame, so that is recorded.
    pub waiting: Option<Aim>,
    /// Whether the window has shown an error in a frame. It does so once.
    pub has_complained: bool,
}

impl Running {
    pub fn new(
        gl: &Gl,
        settings: Settings,
        frame: Frame,
        is_inspected: bool,
        new: impl FnOnce(&Gl) -> Box<dyn Lesson>,
    ) -> Running {
        frame.set_viewport(gl);
        let (lesson, setting_up) = match settings.profile {
            Profile::Core => (new(gl), Recording::default()),
            Profile::Compatibility => recording::record(gl, Keep::Small, || new(gl)),
        };
        let (said, picks, mut inspector) = (Vec::new(), Vec::new(), Inspector::default());
        inspector.at_start = findings::of_calls(&setting_up, "the set-up");
        inspector
            .at_start
            .retain(|it| matches!(it.kind, Kind::GlError | Kind::OpenBegin | Kind::NearPlane));
        let (drawn, aimed_at, waiting, has_complained) = (None, None, None, false);
        Running {
            lesson,
            settings,
            frame,
            inspector,
            said,
            drawn,
            is_inspected,
            aimed_at,
            picks,
            waiting,
            has_complained,
        }
    }

    pub fn is_core(&self) -> bool {
        self.settings.profile == Profile::Core
    }

    pub fn handle(&mut self, gl: &Gl, event: Event) -> Result<()> {
        let opens_file = matches!(event, Event::Open(_));
        // As in a window, a frame comes first, and leaves its state for the event.
        let is_drawn = self.drawn.is_some_and(|(size, _)| size == self.frame.size);
        if !self.frame.windowed && !opens_file && !is_drawn && self.lesson.hook().is_none() {
            self.draw_lesson(gl);
        }
        self.frame.note(&event);
        match event {
            Event::Key(key) if key == self.settings.inspector_key && !self.is_core() => {
                self.inspector.controls.open ^= true;
                // The frame is about to shrink, and the last click was aimed at the whole one.
                self.inspect(gl, true, |inspector, subject| inspector.catch_up(subject));
            }
            Event::Key(Key::Char('L')) if self.inspector.controls.open => {
                self.inspector.controls.live ^= true
            }
            Event::Press(_) | Event::Button(..) => self.begin_click(gl),
            _ => {}
        }
        if let Event::Move(at) | Event::Press(at) = event {
            self.inspector.pointer = Some(self.pointer(self.frame.aim(at)));
        }
        let is_move = matches!(event, Event::Move(_));
        let ends_click = matches!(event, Event::Click(_) | Event::Drag(..) | Event::Lasso(_));
        let aim = event.aim();
        let outcome =
            self.run(gl, aim.clone(), is_move, |lesson, frame| lesson.handle(gl, event, frame));
        if let Some(aim) = aim.filter(|_| ends_click) {
            self.end_click(gl, aim);
        }
        outcome.map_err(|error| if opens_file { output::refused(error) } else { error })
    }

    /// Runs a script line of the main program's own.
    pub fn run_main(&mut self, gl: &Gl, command: MainCommand) -> Result<()> {
        let aim = if let MainCommand::Probe(aim) = &command { Some(aim.clone()) } else { None };
        aim.iter().for_each(|_| self.begin_click(gl));
        self.run(gl, aim.clone(), false, |lesson, frame| {
            lesson.hook().map_or(Ok(()), |it| it.0.run(gl, command, frame))
        })?;
        aim.into_iter().for_each(|aim| self.end_click(gl, aim));
        Ok(())
    }

    /// Does a part of a long job, and says whether more remains.
    pub fn work(&mut self, gl: &Gl) -> Result<bool> {
        self.frame.set_viewport(gl);
        let has_more = self.lesson.work(gl, &mut self.frame);
        self.inspector.frame.take_if(|_| !self.frame.said.is_empty());
        self.print_said()?;
        has_more.map_err(|error| output::refused(Error::from_boxed(error)))
    }

    pub fn advance(&mut self, seconds: f32) -> bool {
        // Only Live follows a scene that moves by itself.
        self.inspector
            .frame
            .take_if(|_| seconds > 0.0 && (self.inspector.controls.live || !self.frame.windowed));
        self.lesson.advance(seconds)
    }

    /// Draws the lesson's frame, with what the panel lights in it.
    pub fn draw(&mut self, gl: &Gl) {
        self.obey();
        let (is_open, can_wait) = (self.inspector.controls.open, self.frame.windowed);
        if is_open {
            let controls = &self.inspector.controls;
            let needs_frame =
                controls.live || controls.tab == Tab::Advice || self.inspector.unrecorded.is_some();
            let busy = self.inspect(gl, needs_frame, |inspector, subject| {
                inspector.prepare(subject, can_wait)
            });
            self.frame.busy = self.frame.busy.take().or(busy);
        }
        self.draw_lesson(gl);
        if is_open {
            let size = self.frame.size;
            self.inspect(gl, false, |inspector, subject| inspector.light(subject, size));
        }
    }

    pub fn set_camera(&self, gl: &Gl) {
        self.frame.set_viewport(gl);
        self.lesson.camera(gl);
    }

    pub fn draw_lesson(&mut self, gl: &Gl) {
        self.set_camera(gl);
        let view = if self.is_core() { [0.0; 16] } else { gl.modelview() };
        self.drawn = Some((self.frame.size, view));
        let Some(aim) = self.waiting.take() else {
            self.lesson.draw(gl);
            return self.check_frame(gl);
        };
        let keep = if self.is_watched() { Keep::Frame } else { Keep::Small };
        let ((), mut recording) = record(gl, keep, || self.lesson.draw(gl));
        // A frame may read its own pixels, as a magnifier does. A colour pass is never shown.
        recording.passes.retain(|pass| {
            pass.method() != Some(Method::Color)
                || pass.pixels().is_some_and(|it| it.is_painted_over)
        });
        self.inspector.set_picks(self.inspector.hover.clone());
        if !recording.passes.is_empty() || recording.is_cut {
            self.keep(recording, aim);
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

/// Left in the middle of its pass, GL could not even draw the advice.
pub(super) fn record<T>(gl: &Gl, keep: Keep, work: impl FnOnce() -> T) -> (T, Recording) {
    let recorded = recording::record(gl, keep, work);
    guard::close_begin(gl);
    if gl.integer(gl::RENDER_MODE) as u32 != gl::RENDER {
        gl.RenderMode(gl::RENDER);
    }
    recorded
}
