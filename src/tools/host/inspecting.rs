//! What the inspector's keys, panel and script lines do to a running lesson.

use super::event::{Event, Key, MainCommand};
use super::record::record_frame;
use super::running::Running;
use super::subject::with_subject;
use crate::gl::Gl;
use crate::tools::inspector::panel::{Controls, Inspector, Request, Subject, TABS, Tab};
use crate::tools::output;
use anyhow::Result;
use serde_json::json;
use std::rc::Rc;

/// The inspector's keys, and the pointer that Live follows.
pub(super) fn steer(gl: &Gl, running: &mut Running, event: &Event) {
    let controls = &mut running.inspector.controls;
    match *event {
        Event::Key(key) if key == running.settings.inspector_key && !running.settings.is_core() => {
            running.inspector.toggle();
            // The frame is about to shrink, and the last click was aimed at the whole one.
            give_frame(gl, running);
            inspect(gl, running, Inspector::catch_up);
        }
        Event::Key(Key::Char('L')) if controls.open => controls.live = !controls.live,
        Event::Move(at) | Event::Press(at) => {
            let aim = running.frame.aim_of_release(at);
            running.inspector.pointer = Some(running.frame.pointer(aim));
        }
        _ => {}
    }
}

/// With Hold on, the panel picks at a click or a drag, and the lesson does not get the event.
pub(super) fn hold(gl: &Gl, running: &mut Running, event: &Event) {
    if let Some(aim) = event.aim()
        && event.ends_click()
    {
        let pointer = running.frame.pointer(aim);
        running.inspector.frame = None;
        give_frame(gl, running);
        inspect(gl, running, |inspector, subject| inspector.hold(subject, &pointer));
    }
}

/// Draws the lesson's frame while the panel is open, and lights the object that it points at.
pub(super) fn draw_beside_panel(gl: &Gl, running: &mut Running) {
    running.inspector.set_frame_size(running.frame.size);
    if running.inspector.needs_frame() {
        give_frame(gl, running);
    }
    // The inspector's own passes spoil the back buffer, so they come first.
    let can_wait = running.frame.windowed;
    let sign = inspect(gl, running, |inspector, subject| inspector.prepare(subject, can_wait));
    if let Some(sign) = sign {
        running.frame.notes.busy_sign.get_or_insert(sign);
    }
    running.draw_lesson(gl);
    inspect(gl, running, |inspector, subject| inspector.light(subject));
}

/// Passes on to the main program what the panel's switches have asked of its scene.
pub(super) fn pass_on_requests(gl: &Gl, running: &mut Running) {
    for request in std::mem::take(&mut running.inspector.controls.requests) {
        let was_brute_force = is_brute_force(running);
        let event = Event::Main(MainCommand::Panel(request));
        // No request can fail.
        let _ = running.lesson.handle(gl, event, &mut running.frame);
        running.inspector.frame = None;

        // The panel makes an unrecorded pick again when it next shows it.
        if let Request::Example(fault) = request
            && let Some(aim) = running.frame.example_aim.take()
        {
            running.inspector.set_unrecorded(running.frame.pointer(aim), fault.spoils());
        } else if is_brute_force(running) != was_brute_force {
            running.inspector.forget_recording();
        }
    }
}

fn is_brute_force(running: &Running) -> bool {
    running.lesson.picker().is_some_and(|picker| picker.brute_force)
}

/// A script line that sets the panel's controls.
pub(super) fn set_controls(gl: &Gl, running: &mut Running, set: impl FnOnce(&mut Controls)) {
    set(&mut running.inspector.controls);
    pass_on_requests(gl, running);
    if running.inspector.unrecorded.is_some() {
        give_frame(gl, running);
    }
    inspect(gl, running, Inspector::catch_up);
}

/// The script line `print VIEW`.
pub(super) fn print(gl: &Gl, running: &mut Running, tab: Tab) -> Result<()> {
    give_frame(gl, running);
    let lines = inspect(gl, running, |inspector, subject| inspector.print(subject, tab));
    // The inspector's passes have painted over the frame.
    running.drawn = None;
    if running.settings.json {
        let (view, _) = TABS[tab as usize];
        output::line(&json!({"event": "inspect", "view": view, "lines": lines}))
    } else {
        lines.iter().try_for_each(output::line)
    }
}

/// Calls the inspector, with what it needs to know of the lesson.
pub(super) fn inspect<T>(
    gl: &Gl,
    running: &mut Running,
    work: impl FnOnce(&mut Inspector, &Subject) -> T,
) -> T {
    finish_click(gl, running);
    let Running { lesson, frame, inspector, .. } = running;
    with_subject(gl, &**lesson, frame, |subject| work(inspector, subject))
}

/// Records the frame for the inspector, unless the one that it has is still right.
fn give_frame(gl: &Gl, running: &mut Running) {
    finish_click(gl, running);
    running.inspector.set_frame_size(running.frame.size);
    if running.inspector.frame.is_none() {
        let recording = record_frame(gl, &mut *running.lesson, &running.frame);
        running.inspector.set_frame(Rc::new(recording));
    }
}

/// If the last click is waiting for a frame, draws it.
fn finish_click(gl: &Gl, running: &mut Running) {
    if running.click.awaits_frame.is_some() {
        running.draw_lesson(gl);
    }
}
