//! Hands an event to the lesson, and records for the inspector the picks that it makes.

use super::clicks::{Click, Recorded};
use super::event::Event;
use super::inspecting;
use super::lesson::Outcome;
use super::record::{record, record_frame};
use super::running::Running;
use crate::gl::Gl;
use crate::tools::inspector::aim::Aim;
use crate::tools::inspector::recording::Keep;
use crate::tools::inspector::study::Pick;
use crate::tools::output;
use anyhow::{Error, Result};
use std::rc::Rc;

/// Has the lesson open the file on its command line, if there is one.
pub(super) fn open_named_file(gl: &Gl, running: &mut Running) -> Result<()> {
    match running.settings.file.take() {
        Some(file) => deliver(gl, running, Event::Open(file)),
        None => Ok(()),
    }
}

pub(super) fn deliver(gl: &Gl, running: &mut Running, event: Event) -> Result<()> {
    let opens_file = matches!(event, Event::Open(_));
    if !opens_file && running.needs_frame_first() {
        running.draw_lesson(gl);
    }
    running.frame.handle(&event);
    inspecting::steer(gl, running, &event);
    if event.is_of_left_button() && running.inspector.takes_clicks() {
        inspecting::hold(gl, running, &event);
        return Ok(());
    }

    let is_move = matches!(event, Event::Move(_));
    let outcome = match event.aim() {
        Some(aim) if is_move => deliver_move(gl, running, event, aim),
        Some(aim) => deliver_part_of_click(gl, running, event, aim),
        None => deliver_unrecorded(gl, running, event),
    };
    // Any other event may change what the frame looks like.
    if !is_move {
        running.inspector.frame = None;
    }
    running.print_said()?;
    let result = outcome.map_err(Error::from_boxed);
    if opens_file { result.map_err(output::refused) } else { result }
}

/// A lesson may pick at each move of the pointer. Live shows those picks.
fn deliver_move(gl: &Gl, running: &mut Running, event: Event, aim: Aim) -> Outcome {
    if !running.is_inspected() {
        return deliver_unrecorded(gl, running, event);
    }
    let (outcome, recorded) = deliver_recorded(gl, running, event, aim, Keep::Frame);
    running.inspector.hover = Pick::all(recorded.recording, Some(recorded.pointer), None);
    outcome
}

fn deliver_part_of_click(gl: &Gl, running: &mut Running, event: Event, aim: Aim) -> Outcome {
    let ends_click = event.ends_click();
    if event.begins_click() {
        running.click = Click::begin(&mut running.inspector);
    }
    // At the release too, since the scene may have moved while the button was down.
    if running.is_inspected() && (event.begins_click() || matches!(event, Event::Release(_))) {
        let frame = record_frame(gl, &mut *running.lesson, &running.frame);
        running.click.aimed_at = Some(Rc::new(frame));
    }
    let Some(keep) = running.how_much_to_record() else {
        // The inspector will make this pick again when it is opened.
        if ends_click && running.lesson.picker().is_some() {
            running.inspector.set_unrecorded(running.frame.pointer(aim), None);
        }
        return deliver_unrecorded(gl, running, event);
    };

    let (outcome, recorded) = deliver_recorded(gl, running, event, aim.clone(), keep);
    running.click.add_event(&mut running.inspector, recorded);
    if ends_click && !running.click.has_picked(&running.inspector) {
        running.click.awaits_frame = Some(aim);
        // A window is about to draw that frame anyway.
        if !running.frame.windowed {
            running.draw_lesson(gl);
        }
    }
    outcome
}

fn deliver_unrecorded(gl: &Gl, running: &mut Running, event: Event) -> Outcome {
    running.set_camera(gl);
    running.lesson.handle(gl, event, &mut running.frame)
}

fn deliver_recorded(
    gl: &Gl,
    running: &mut Running,
    event: Event,
    aim: Aim,
    keep: Keep,
) -> (Outcome, Recorded) {
    running.set_camera(gl);
    let handle = || running.lesson.handle(gl, event, &mut running.frame);
    let (outcome, recording) = record(gl, keep, handle);
    (outcome, Recorded { recording, keep, pointer: running.frame.pointer(aim) })
}
