//! What the inspector's panel and its script lines do to a running lesson.

use super::event::{Event, MainCommand};
use super::running::Running;
use crate::gl::Gl;
use crate::tools::inspector::panel::{Controls, Request, TABS, Tab};
use crate::tools::output;
use anyhow::Result;
use serde_json::json;

/// Draws the lesson's frame while the panel is open, and lights the object that it points at.
pub(super) fn draw_beside_panel(gl: &Gl, running: &mut Running) {
    running.inspector.set_frame_size(running.frame.size);
    if running.inspector.needs_frame() {
        running.give_inspector_the_frame(gl);
    }
    // The inspector's own passes spoil the back buffer, so they come first.
    let can_wait = running.frame.windowed;
    if let Some(sign) =
        running.inspect(gl, |inspector, subject| inspector.prepare(subject, can_wait))
    {
        running.frame.notes.busy_sign.get_or_insert(sign);
    }
    running.draw_lesson(gl);
    running.inspect(gl, |inspector, subject| inspector.light(subject));
}

/// Passes on to the main program what the panel's switches have asked of its scene.
pub(super) fn pass_on_requests(gl: &Gl, running: &mut Running) {
    for request in std::mem::take(&mut running.inspector.controls.requests) {
        let brute_force = |running: &Running| running.lesson.picker().map(|pick| pick.brute_force);
        let before = brute_force(running);
        let event = Event::Main(MainCommand::Panel(request));
        // No request can fail.
        let _ = running.lesson.handle(gl, event, &mut running.frame);
        running.inspector.frame = None;

        // The panel makes an unrecorded pick again when it next shows it.
        if let Request::Example(fault) = request
            && let Some(aim) = running.frame.example_aim.take()
        {
            running.inspector.set_unrecorded(running.frame.pointer(aim), fault.spoils());
        } else if brute_force(running) != before
            && let Some(last) = running.inspector.picks.first()
            && let Some(pointer) = last.pointer.clone()
        {
            running.inspector.set_unrecorded(pointer, last.pass().method());
        }
    }
}

/// A script line that sets the panel's controls.
pub(super) fn set_controls(gl: &Gl, running: &mut Running, set: impl FnOnce(&mut Controls)) {
    set(&mut running.inspector.controls);
    pass_on_requests(gl, running);
    if running.inspector.unrecorded.is_some() {
        running.give_inspector_the_frame(gl);
    }
    running.inspect(gl, |inspector, subject| inspector.catch_up(subject));
}

/// The script line `print VIEW`.
pub(super) fn print(gl: &Gl, running: &mut Running, tab: Tab) -> Result<()> {
    running.give_inspector_the_frame(gl);
    let lines = running.inspect(gl, |inspector, subject| inspector.print(subject, tab));
    // The inspector's passes have painted over the frame.
    running.drawn = None;
    if running.settings.json {
        let (view, _) = TABS[tab as usize];
        output::line(&json!({"event": "inspect", "view": view, "lines": lines}))
    } else {
        lines.iter().try_for_each(output::line)
    }
}
