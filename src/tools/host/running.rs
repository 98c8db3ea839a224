//! Drives a lesson, and records its picks and frames for the inspector.

use super::context::{Format, Profile};
use super::event::{Event, Key};
use super::frame::Frame;
use super::lesson::{Hook, Lesson, Outcome};
use super::script::MainCommand;
use crate::gl::{self, Gl, guard};
use crate::picking::Method;
use crate::tools::inspector::aim::{Aim, Pointer};
use crate::tools::inspector::findings::{self, Kind};
use crate::tools::inspector::panel::{Inspector, Subject, TABS, Tab};
use crate::tools::inspector::recording::{self, Keep, Recording};
use crate::tools::inspector::study::Pick;
use crate::tools::inspector::words::constant;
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
    is_inspected: bool,
    /// The frame that the user aimed the current click at, and the picks that it has made so far.
    aimed_at: Option<Rc<Recording>>,
    picks: Vec<Pick>,
    /// A click that made no pick. Tutorial 27 keeps one for the next frame, so that is recorded.
    waiting: Option<Aim>,
    /// Whether the window has shown an error in a frame. It does so once.
    has_complained: bool,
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

    /// Whether someone may be about to look, so that it is worth recording more.
    fn is_watched(&self) -> bool {
        self.inspector.controls.open || self.is_inspected && !self.is_core()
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

    /// Does what the panel's switches have asked of the main program.
    pub fn obey(&mut self) {
        if let Some(Hook(extras)) =
            self.lesson.hook().filter(|_| !self.inspector.controls.requests.is_empty())
        {
            extras.obey(&mut self.inspector, &self.frame);
            self.inspector.frame = None;
        }
    }

    pub fn print(&mut self, gl: &Gl, tab: Tab) -> Result<()> {
        let mut lines = self.inspect(gl, true, |inspector, subject| inspector.print(subject, tab));
        if let Some(Hook(extras)) = self.lesson.hook() {
            lines = extras.printed(TABS[tab as usize].0, lines);
        }
        // The inspector's passes have painted over the frame.
        self.drawn = None;
        lines.iter().try_for_each(|line| output::line(line))
    }

    /// Gives the inspector what it needs of the lesson, and first the frame if it wants that.
    pub fn inspect<T: Default>(
        &mut self,
        gl: &Gl,
        needs_frame: bool,
        mut work: impl FnMut(&mut Inspector, &Subject) -> T,
    ) -> T {
        if self.waiting.is_some() {
            self.draw_lesson(gl);
        }
        if needs_frame && self.inspector.frame.is_none() {
            let frame = self.record_frame(gl);
            self.inspector.set_frame(Rc::new(frame));
        }
        let (window, scale) = (self.frame.window, self.frame.text_scale);
        if let Some(Hook(extras)) = self.lesson.hook() {
            let mut result = T::default();
            extras.draw_again(gl, &mut |again| {
                let subject = Subject { gl, label: again.label, again: Some(again), window, scale };
                result = work(&mut self.inspector, &subject);
            });
            return result;
        }
        let label = &|names: &[u32]| self.lesson.label(names);
        work(&mut self.inspector, &Subject { gl, label, again: None, window, scale })
    }

    fn pointer(&self, aim: Aim) -> Pointer {
        Pointer { aim, frame: self.frame.size, earlier_frames: self.frame.earlier_sizes.clone() }
    }

    fn begin_click(&mut self, gl: &Gl) {
        (self.picks, self.aimed_at, self.inspector.unrecorded) = (Vec::new(), None, None);
        if self.is_watched() {
            self.aimed_at = Some(Rc::new(self.record_frame(gl)));
        }
    }

    fn end_click(&mut self, gl: &Gl, aim: Aim) {
        if self.lesson.hook().is_some() && !self.is_watched() {
            self.inspector.set_unrecorded(self.pointer(aim), None);
        } else if self.picks.is_empty()
            && self.inspector.unrecorded.is_none()
            && self.is_recording()
        {
            self.waiting = Some(aim);
            if !self.frame.windowed {
                self.draw_lesson(gl);
            }
        }
    }

    /// With the panel closed, a lesson's window still records a small pick, so that I can show it.
    fn is_recording(&mut self) -> bool {
        self.is_watched() || self.frame.windowed && !self.is_core() && self.lesson.hook().is_none()
    }

    /// Calls the lesson under its camera, and keeps the picks that it makes at `aim`.
    fn run(
        &mut self,
        gl: &Gl,
        aim: Option<Aim>,
        is_move: bool,
        call: impl FnOnce(&mut dyn Lesson, &mut Frame) -> Outcome,
    ) -> Result<()> {
        self.set_camera(gl);
        let keep = if self.is_watched() { Keep::Frame } else { Keep::Small };
        let outcome =
            match aim.filter(|_| if is_move { self.is_watched() } else { self.is_recording() }) {
                Some(aim) => {
                    let (outcome, recording) =
                        record(gl, keep, || call(&mut *self.lesson, &mut self.frame));
                    if is_move {
                        self.inspector.hover = Pick::all(recording, Some(self.pointer(aim)), None);
                    } else {
                        self.keep(recording, aim);
                    }
                    outcome
                }
                None => call(&mut *self.lesson, &mut self.frame),
            };
        self.inspector.frame.take_if(|_| !is_move);
        self.print_said()?;
        outcome.map_err(Error::from_boxed)
    }

    /// Adds a recording's picks to those of the current click.
    fn keep(&mut self, recording: Recording, aim: Aim) {
        let pointer = self.pointer(aim);
        if recording.is_cut && !self.is_watched() {
            self.inspector.set_unrecorded(pointer, None);
        } else if !recording.passes.is_empty() {
            self.picks.extend(Pick::all(recording, Some(pointer), self.aimed_at.clone()));
            self.inspector.set_picks(self.picks.clone());
        }
    }

    fn set_camera(&self, gl: &Gl) {
        self.frame.set_viewport(gl);
        self.lesson.camera(gl);
    }

    fn record_frame(&mut self, gl: &Gl) -> Recording {
        // The recording begins under the camera, and then has its calls too, which may be the wrong ones.
        self.set_camera(gl);
        let draw = || {
            self.lesson.camera(gl);
            self.lesson.draw(gl);
        };
        record(gl, Keep::Region, draw).1
    }

    fn draw_lesson(&mut self, gl: &Gl) {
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
        self.keep(recording, aim);
    }

    /// An error or an open `glBegin` in a frame is shown unasked, with the call that caused it.
    fn check_frame(&mut self, gl: &Gl) {
        let was_open = !self.is_core() && guard::close_begin(gl);
        let error = gl.peek_new_error();
        let has_fault = was_open || error.is_some() || !self.inspector.at_start.is_empty();
        if !has_fault || !self.frame.windowed || std::mem::replace(&mut self.has_complained, true) {
            return;
        }
        let mut found = self.inspector.at_start.clone();
        if !self.is_core() {
            found.extend(findings::of_calls(&self.record_frame(gl), "the frame"));
        }
        let unknown = || {
            format!("GL refused a call with {}.", constant(error.unwrap_or(gl::INVALID_OPERATION)))
        };
        let text = found.into_iter().next().map_or_else(unknown, |finding| finding.text);
        output::print_to_stderr(&format!("error: {text}"));
        self.frame.trouble = Some(text);
    }

    fn print_said(&mut self) -> Result<()> {
        if self.frame.said.is_empty() {
            return Ok(());
        }
        self.said = std::mem::take(&mut self.frame.said);
        self.said.iter().try_for_each(|line| output::line(line))
    }
}

/// Left in the middle of its pass, GL could not even draw the advice.
fn record<T>(gl: &Gl, keep: Keep, work: impl FnOnce() -> T) -> (T, Recording) {
    let recorded = recording::record(gl, keep, work);
    guard::close_begin(gl);
    if gl.integer(gl::RENDER_MODE) as u32 != gl::RENDER {
        gl.RenderMode(gl::RENDER);
    }
    recorded
}
