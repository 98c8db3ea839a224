//! Records the picks that a lesson makes in answer to one click.

use super::frame::Frame;
use super::lesson::{Lesson, Outcome};
use super::running::{Running, record};
use crate::gl::Gl;
use crate::tools::inspector::aim::{Aim, Pointer};
use crate::tools::inspector::findings;
use crate::tools::inspector::recording::{Keep, Recording};
use crate::tools::inspector::study::Pick;
use anyhow::{Error, Result};
use std::rc::Rc;

impl Running {
    /// Whether someone may be about to look, so that it is worth recording more.
    pub fn is_watched(&self) -> bool {
        self.inspector.controls.open || self.is_inspected && !self.is_core()
    }

    /// With the panel closed, a lesson's window still records a small pick, so that I can show it.
    pub fn is_recording(&mut self) -> bool {
        self.is_watched() || self.frame.windowed && !self.is_core() && self.lesson.hook().is_none()
    }

    pub fn pointer(&self, aim: Aim) -> Pointer {
        Pointer { aim, frame: self.frame.size, earlier_frames: self.frame.earlier_sizes.clone() }
    }

    pub fn begin_click(&mut self, gl: &Gl) {
        (self.picks, self.aimed_at, self.inspector.unrecorded) = (Vec::new(), None, None);
        self.inspector.in_click.clear();
        if self.is_watched() {
            self.aimed_at = Some(Rc::new(self.record_frame(gl)));
        }
    }

    pub fn end_click(&mut self, gl: &Gl, aim: Aim) {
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

    /// Calls the lesson under its camera, and keeps the picks that it makes at `aim`.
    pub fn run(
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
    pub fn keep(&mut self, recording: Recording, aim: Aim) {
        let pointer = self.pointer(aim);
        if recording.is_cut && !self.is_watched() {
            self.inspector.set_unrecorded(pointer, None);
        } else if !recording.passes.is_empty() {
            self.picks.extend(Pick::all(recording, Some(pointer), self.aimed_at.clone()));
            self.inspector.set_picks(self.picks.clone());
        } else if !recording.errors.is_empty() {
            self.inspector.in_click.extend(findings::of_calls(&recording, "the click"));
        }
    }
}
