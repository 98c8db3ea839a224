//! What a script line can ask of the player.

use crate::tools::host::event::Event;
use crate::tools::inspector::panel::{Controls, Tab};
use std::path::PathBuf;

pub(crate) enum Command {
    /// Sends the lesson an event.
    Event(Event),
    Wait(f32),
    Resize([u32; 2]),
    Screenshot(PathBuf),
    Shift(bool),
    Text(bool),
    Zoom(f32),
    /// Sets some of the inspector's controls.
    SetControls(Box<dyn FnOnce(&mut Controls)>),
    Print(Tab),
    /// For the stages' judge: draws a frame, and reports it to a file.
    ReportFrame(PathBuf),
    /// The same for a click or a drag.
    ReportClick(Event, PathBuf),
    DepthRange(f64),
    Nothing,
}

impl Command {
    pub(super) fn set(set: impl FnOnce(&mut Controls) + 'static) -> Command {
        Command::SetControls(Box::new(set))
    }
}
