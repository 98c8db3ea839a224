//! The one event loop. It opens the window, and passes winit's events on to it.

use super::lesson_window::LessonWindow;
use crate::tools::host::context;
use crate::tools::host::lesson::MakeLesson;
use crate::tools::host::script::Script;
use crate::tools::host::settings::Settings;
use anyhow::{Context, Result};
use std::path::PathBuf;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

/// Runs a lesson until its window is closed. The script `begin` plays before the user's turn.
pub(crate) fn open_window(begin: Script, settings: Settings, make: MakeLesson) -> Result<()> {
    let unopened = Some(Unopened { begin, settings, make });
    let mut application = Application { unopened, window: None, result: Ok(()) };
    let events = context::event_loop()?;
    #[cfg(all(unix, not(target_os = "macos")))]
    let _drops = super::wayland_drops::FileDrops::listen(&events);
    events.run_app(&mut application).context("the connection to the display was lost")?;
    application.result
}

/// winit makes windows only once its loop runs, so these wait until then.
struct Unopened<'a> {
    begin: Script,
    settings: Settings,
    make: MakeLesson<'a>,
}

struct Application<'a> {
    unopened: Option<Unopened<'a>>,
    window: Option<LessonWindow>,
    result: Result<()>,
}

impl Application<'_> {
    fn fail(&mut self, events: &ActiveEventLoop, error: anyhow::Error) {
        self.result = Err(error);
        events.exit();
    }
}

impl ApplicationHandler<PathBuf> for Application<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let Some(Unopened { begin, settings, make }) = self.unopened.take() else { return };
        match LessonWindow::open(events, begin, settings, make) {
            Ok(window) => self.window = Some(window),
            Err(error) => self.fail(events, error),
        }
    }

    fn new_events(&mut self, events: &ActiveEventLoop, cause: StartCause) {
        if let StartCause::ResumeTimeReached { .. } = cause
            && let Some(window) = &self.window
        {
            events.set_control_flow(ControlFlow::Wait);
            window.request_redraw();
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(window) = &mut self.window else { return };
        match event {
            _ if events.exiting() => {}
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::RedrawRequested => {
                if let Err(error) = window.next_frame(events) {
                    self.fail(events, error);
                }
            }
            event => window.handle(&event),
        }
    }

    /// A file dropped on a Wayland window.
    fn user_event(&mut self, _: &ActiveEventLoop, file: PathBuf) {
        if let Some(window) = &mut self.window {
            window.handle(&WindowEvent::DroppedFile(file));
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let DeviceEvent::MouseMotion { delta: (right, down) } = event
            && let Some(window) = &mut self.window
        {
            window.mouse_moved(right, down);
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The context must go while the connection to the display is still open.
        self.window = None;
    }
}
