//! Runs a program in a window. Input waits in a queue for the next frame.

mod input;
pub(crate) mod once;
#[cfg(all(unix, not(target_os = "macos")))]
mod wayland_drops;

use crate::gl::Gl;
use crate::tools::host::context::{self, Format, Window};
use crate::tools::host::overlay::Overlay;
use crate::tools::host::{Frame, Program};
use crate::tools::output;
use anyhow::{Context, Result};
use input::Input;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::event::{DeviceEvent, DeviceId, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use winit::window::{CursorGrabMode, WindowId};

/// The pace of frames while something moves, where the swap does not wait for the screen.
const FRAME_TIME: Duration = Duration::from_millis(16);

type Start<'a, P> = Box<dyn FnOnce(&Gl, &mut Frame) -> Result<P> + 'a>;

pub(crate) fn open<P: Program>(
    title: &str,
    size: [u32; 2],
    format: Format,
    start: impl FnOnce(&Gl, &mut Frame) -> Result<P>,
) -> Result<()> {
    let start: Option<Start<P>> = Some(Box::new(start));
    let mut application = Application { title, size, format, start, running: None, result: Ok(()) };
    let events = context::event_loop()?;
    #[cfg(all(unix, not(target_os = "macos")))]
    let _drops = wayland_drops::FileDrops::listen(&events);
    events.run_app(&mut application).context("the connection to the display was lost")?;
    application.result
}

/// winit makes windows only once its loop runs, so this holds the settings until then.
struct Application<'a, P> {
    title: &'a str,
    size: [u32; 2],
    format: Format,
    start: Option<Start<'a, P>>,
    running: Option<Running<P>>,
    result: Result<()>,
}

impl<P: Program> Application<'_, P> {
    fn open(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let Some(start) = self.start.take() else { return Ok(()) };
        let size = LogicalSize::new(self.size[0], self.size[1]);
        let attributes = winit::window::Window::default_attributes();
        let attributes = attributes.with_title(self.title).with_inner_size(size);
        let window = Window::new(events, attributes, self.format)?;

        let mut frame = Frame::new(window.winit().inner_size().into(), true);
        frame.set_viewport(window.gl());
        let program = start(window.gl(), &mut frame)?;
        let overlay = Overlay::new();
        let scale = window.winit().scale_factor() as f32;
        let (context, root) = (overlay.egui.clone(), egui::ViewportId::ROOT);
        let egui = egui_winit::State::new(context, root, events, Some(scale), None, None);
        window.winit().request_redraw();
        let desktop = events.display_handle()?.as_raw();
        let input = Input::new(matches!(desktop, RawDisplayHandle::Wayland(_)));
        self.running = Some(Running {
            program,
            frame,
            input,
            overlay,
            egui,
            shown: None,
            moving: None,
            window,
        });
        Ok(())
    }

    fn stop_on_error(&mut self, events: &ActiveEventLoop, result: Result<()>) {
        if result.is_err() {
            self.result = result;
            events.exit();
        }
    }
}

impl<P: Program> ApplicationHandler<PathBuf> for Application<'_, P> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let result = self.open(events);
        self.stop_on_error(events, result);
    }

    fn new_events(&mut self, events: &ActiveEventLoop, cause: StartCause) {
        if let (StartCause::ResumeTimeReached { .. }, Some(running)) = (cause, &self.running) {
            events.set_control_flow(ControlFlow::Wait);
            running.window.winit().request_redraw();
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(running) = self.running.as_mut().filter(|_| !events.exiting()) else { return };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::RedrawRequested => {
                let result = running.next_frame(events);
                self.stop_on_error(events, result);
            }
            event => running.handle(&event),
        }
    }

    /// A file dropped on a Wayland window.
    fn user_event(&mut self, _: &ActiveEventLoop, file: PathBuf) {
        if let Some(running) = &mut self.running {
            running.handle(&WindowEvent::DroppedFile(file));
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let (DeviceEvent::MouseMotion { delta }, Some(running)) = (event, &mut self.running)
            && running.frame.captured
        {
            running.input.look(delta.0, delta.1);
            running.window.winit().request_redraw();
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The context must go while the connection to the display is still open.
        self.running = None;
    }
}

struct Running<P> {
    program: P,
    frame: Frame,
    input: Input,
    overlay: Overlay,
    egui: egui_winit::State,
    /// The size of the last frame that was shown.
    shown: Option<[u32; 2]>,
    /// When time last passed, if anything is moving.
    moving: Option<Instant>,
    window: Window,
}

impl<P: Program> Running<P> {
    fn handle(&mut self, event: &WindowEvent) {
        let window = self.window.winit();
        // macOS wants its context told when the window moves, perhaps to another GPU's screen,
        // and draws nothing into a window that appeared after it was last told.
        if matches!(event, WindowEvent::Moved(_) | WindowEvent::Occluded(false)) {
            self.window.resize(self.frame.window);
        }
        let was_over_panel = self.input.over_panel;
        self.input.handle(event, &mut self.frame, &self.overlay, window.scale_factor());
        // Keys are the program's: Space must not press a panel's button as well.
        if !matches!(event, WindowEvent::KeyboardInput { .. }) {
            let _ = self.egui.on_window_event(window, event);
        }
        let idle =
            matches!(event, WindowEvent::CursorMoved { .. } | WindowEvent::AxisMotion { .. })
                && !(was_over_panel
                    || self.input.over_panel
                    || self.overlay.egui.egui_is_using_pointer())
                && !(self.frame.gesture.is_pressed() || self.input.looking)
                && !self.program.follows_pointer();
        if !idle {
            window.request_redraw();
        }
    }

    fn next_frame(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let began = Instant::now();
        let size: [u32; 2] = self.window.winit().inner_size().into();
        if size.contains(&0) {
            return Ok(());
        }
        // Some drivers resize the back buffer only at a swap, and a colour pick needs all of it.
        if self.shown != Some(size) {
            self.frame.resize(size);
            self.window.resize(size);
            self.present()?;
            if self.shown.replace(size).is_none() {
                self.program.opened(self.window.gl(), &mut self.frame)?;
            }
        }

        if let Some(then) = self.moving {
            self.program.advance((began - then).as_secs_f32().min(0.25));
        }
        let was_captured = self.frame.captured;
        let is_working = self.deliver_input()?;
        self.moving = self.program.advance(0.0).then_some(began);
        if self.frame.captured != was_captured {
            self.capture_pointer();
        }
        if self.frame.quit {
            events.exit();
        }

        let again_after = self.present()?;
        let wait = if is_working {
            Duration::ZERO
        } else if self.moving.is_some() {
            FRAME_TIME
        } else {
            again_after.max(FRAME_TIME)
        };
        events.set_control_flow(
            began.checked_add(wait).map_or(ControlFlow::Wait, ControlFlow::WaitUntil),
        );
        Ok(())
    }

    /// Hands over the events, and says whether the program has more work to do.
    fn deliver_input(&mut self) -> Result<bool> {
        for event in std::mem::take(&mut self.input.queue) {
            let result = self.frame.deliver(self.window.gl(), &mut self.program, event);
            result.or_else(|error| self.show_error(error))?;
        }
        let result = self.program.work(self.window.gl(), &mut self.frame);
        result.or_else(|error| self.show_error(error).map(|()| false))
    }

    /// An error is shown, and the scene goes on.
    fn show_error(&mut self, error: anyhow::Error) -> Result<()> {
        if output::is_closed_pipe(&error) {
            return Err(error);
        }
        output::complain(&error);
        self.frame.trouble = Some(format!("{error:#}"));
        Ok(())
    }

    /// Draws and swaps, and says how soon the panels want another frame.
    fn present(&mut self) -> Result<Duration> {
        let window = self.window.winit();
        let input = self.egui.take_egui_input(window);
        let drawn = self.overlay.draw(self.window.gl(), &mut self.program, &mut self.frame, input);
        if !self.frame.captured {
            self.egui.handle_platform_output(window, drawn.platform);
        }
        self.window.swap()?;
        Ok(drawn.again_after)
    }

    fn capture_pointer(&mut self) {
        let window = self.window.winit();
        let grab = |mode| window.set_cursor_grab(mode).is_ok();
        if self.frame.captured {
            // A locked pointer stays where it is. Outside the window, its clicks would not be ours.
            let [width, height] = self.frame.size;
            let _ = window
                .set_cursor_position(PhysicalPosition::new(width / 2, height / 2 + self.frame.top));
            // macOS can only lock the pointer, and X11 can only confine it.
            self.frame.captured = grab(CursorGrabMode::Locked) || grab(CursorGrabMode::Confined);
        } else {
            grab(CursorGrabMode::None);
        }
        window.set_cursor_visible(!self.frame.captured);
    }
}
