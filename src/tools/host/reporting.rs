//! The script line `report`, by which a program tells the stages' judge what it does.

use super::delivery::deliver;
use super::event::Event;
use super::record::{record, record_frame};
use super::running::Running;
use crate::gl::Gl;
use crate::tools::inspector::recording::Keep;
use crate::tools::inspector::report::{
    self, ClickReport, FrameReport, Handled, MARK, Picture, Report,
};
use crate::tools::output;
use anyhow::{Error, Result};
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;

/// Has the lesson draw a frame, and reports it.
pub(super) fn frame(gl: &Gl, running: &mut Running, file: &Path) -> Result<()> {
    running.set_camera(gl);
    let earlier_view = gl.modelview();
    let recording = record_frame(gl, &mut *running.lesson, &running.frame);
    let picture = Picture::read(gl, running.frame.size);
    let report =
        FrameReport::new(gl, &recording, &running.inspector.at_start, earlier_view, picture);
    write(&Report::Frame(Box::new(report)), file)
}

/// Sends a click or a drag, and reports what the lesson did, even if it then failed.
pub(super) fn click(gl: &Gl, running: &mut Running, event: Event, file: &Path) -> Result<()> {
    running.draw_lesson(gl);
    let picture = Picture::read(gl, running.frame.size);
    for earlier in event.leading_up() {
        deliver(gl, running, earlier)?;
    }
    running.set_camera(gl);
    let handle = AssertUnwindSafe(|| running.lesson.handle(gl, event, &mut running.frame));
    let mut has_freed_buffer = false;
    let (ending, recording) = record(gl, Keep::Region, || {
        let ending = panic::catch_unwind(handle);
        has_freed_buffer = gl.unwatched(|| report::is_buffer_freed(gl));
        ending
    });
    let handled = Handled { has_stopped: !matches!(ending, Ok(Ok(()))), has_freed_buffer };
    let report = ClickReport::new(&recording, handled, picture);
    running.print_said()?;
    write(&Report::Click(Box::new(report)), file)?;
    match ending {
        Ok(outcome) => outcome.map_err(Error::from_boxed),
        Err(payload) => panic::resume_unwind(payload),
    }
}

fn write(report: &Report, file: &Path) -> Result<()> {
    report.write(file)?;
    output::line(&MARK)
}
