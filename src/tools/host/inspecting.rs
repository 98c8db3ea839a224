//! Gives the inspector a lesson's frame and labels.

use super::lesson::Hook;
use super::running::{Running, record};
use crate::gl::{self, Gl, guard};
use crate::tools::inspector::findings;
use crate::tools::inspector::panel::{Inspector, Subject, TABS, Tab};
use crate::tools::inspector::recording::{Keep, Recording};
use crate::tools::inspector::words::constant;
use crate::tools::output;
use anyhow::Result;
use std::rc::Rc;

impl Running {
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
        lines.iter().try_for_each(output::line)
    }

    pub fn record_frame(&mut self, gl: &Gl) -> Recording {
        // The recording begins under the camera, and then has its calls too, which may be the wrong ones.
        self.set_camera(gl);
        let draw = || {
            self.lesson.camera(gl);
            self.lesson.draw(gl);
        };
        record(gl, Keep::Region, draw).1
    }

    /// An error or an open `glBegin` in a frame is shown unasked, with the call that caused it.
    pub fn check_frame(&mut self, gl: &Gl) {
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
}
