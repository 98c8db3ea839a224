//! The one event loop. Input waits in a queue for the next frame.

use super::input::Input;
use crate::tools::host::context::{self, Profile, Window};
use crate::tools::host::frame::Frame;
use crate::tools::host::overlay::Overlay;
use crate::tools::host::running::{Running, Settings, Start};
use crate::tools::output;
use anyhow::{Context, Result};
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

pub(in crate::tools::host) fn open(
    size: [u32; 2],
    settings: &Settings,
    start: Start,
) -> Result<()> {
    let mut application =
        Application { size, settings, start: Some(start), open: None, result: Ok(()) };
    let events = context::event_loop()?;
    #[cfg(all(unix, not(target_os = "macos")))]
    let _drops = super::wayland_drops::FileDrops::listen(&events);
    events.run_app(&mut application).context("the connection to the display was lost")?;
    application.result
}

/// winit makes windows only once its loop runs, so this holds the settings until then.
struct Application<'a> {
    size: [u32; 2],
    settings: &'a Settings,
    start: Option<Start<'a>>,
    open: Option<Open>,
    result: Result<()>,
}

impl Application<'_> {
    fn open(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let Some(start) = self.start.take() else { return Ok(()) };
        let Settings { title, format, profile, .. } = self.settings;
        let size = LogicalSize::new(self.size[0], self.size[1]);
        let attributes = winit::window::Window::default_attributes();
        let attributes = attributes.with_title(title).with_inner_size(size);
        let window = Window::new(events, attributes, *format, *profile)?;

        let running = start(window.gl(), Frame::new(window.winit().inner_size().into(), true))?;
        let overlay = Overlay::new();
        let scale = window.winit().scale_factor() as f32;
        let (context, root) = (overlay.egui.clone(), egui::ViewportId::ROOT);
        let egui = egui_winit::State::new(context, root, events, Some(scale), None, None);
        window.winit().request_redraw();
        let desktop = events.display_handle()?.as_raw();
        let input = Input::new(matches!(desktop, RawDisplayHandle::Wayland(_)));
        let (shown, moving, has_warned) = (None, None, false);
        self.open = Some(Open { running, input, overlay, egui, shown, moving, has_warned, window });
        Ok(())
    }

    fn stop_on_error(&mut self, events: &ActiveEventLoop, result: Result<()>) {
        if result.is_err() {
            self.result = result;
            events.exit();
        }
    }
}

impl ApplicationHandler<PathBuf> for Application<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let result = self.open(events);
        self.stop_on_error(events, result);
    }

    fn new_events(&mut self, events: &ActiveEventLoop, cause: StartCause) {
        if let (StartCause::ResumeTimeReached { .. }, Some(open)) = (cause, &self.open) {
            events.set_control_flow(ControlFlow::Wait);
            open.window.winit().request_redraw();
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = self.open.as_mut().filter(|_| !events.exiting()) else { return };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::RedrawRequested => {
                let result = open.next_frame(events);
                self.stop_on_error(events, result);
            }
            event => open.handle(&event),
        }
    }

    /// A file dropped on a Wayland window.
    fn user_event(&mut self, _: &ActiveEventLoop, file: PathBuf) {
        if let Some(open) = &mut self.open {
            open.handle(&WindowEvent::DroppedFile(file));
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let (DeviceEvent::MouseMotion { delta }, Some(open)) = (event, &mut self.open)
            && open.running.frame.captured
        {
            open.input.look(delta.0, delta.1);
            open.window.winit().request_redraw();
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The context must go while the connection to the display is still open.
        self.open = None;
    }
}

struct Open {
    running: Running,
    input: Input,
    overlay: Overlay,
    egui: egui_winit::State,
    /// The size of the last frame that was shown.
    shown: Option<[u32; 2]>,
    /// When time last passed, if anything is moving.
    moving: Option<Instant>,
    /// Whether the last frame said that the next event will take long.
    has_warned: bool,
    window: Window,
}

impl Open {
    fn handle(&mut self, event: &WindowEvent) {
        let window = self.window.winit();
        // macOS wants its context told when the window moves, perhaps to another GPU's screen,
        // and draws nothing into a window that appeared after it was last told.
        if matches!(event, WindowEvent::Moved(_) | WindowEvent::Occluded(false)) {
            self.window.resize(self.running.frame.window);
        }
        self.input.handle(event, &mut self.running.frame, &self.overlay, window.scale_factor());
        // Keys are the program's: Space must not press a panel's button as well.
        if !matches!(event, WindowEvent::KeyboardInput { .. }) {
            let _ = self.egui.on_window_event(window, event);
        }
        // A lesson may follow the pointer. The main program does so only in its panel.
        let is_move =
            matches!(event, WindowEvent::CursorMoved { .. } | WindowEvent::AxisMotion { .. });
        let is_held = self.running.frame.gesture.is_pressed() || self.input.looking;
        let is_followed =
            self.running.inspector.controls.open || self.running.lesson.hook().is_none();
        if !is_move || is_held || is_followed {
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
            self.running.frame.resize(size);
            self.window.resize(size);
            self.present()?;
            self.shown = Some(size);
            self.running.inspector.frame = None;
        }

        if let Some(then) = self.moving {
            self.running.advance((began - then).as_secs_f32().min(0.25));
        }
        let was_captured = self.running.frame.captured;
        let is_working = self.deliver_input()?;
        self.moving = self.running.advance(0.0).then_some(began);
        if self.running.frame.captured != was_captured {
            self.capture_pointer();
        }
        if self.running.frame.quit {
            events.exit();
        }

        let again_after = self.present()?;
        let wait = match (is_working, self.moving) {
            (true, _) => Some(Duration::ZERO),
            (_, Some(_)) => Some(FRAME_TIME),
            _ => again_after.map(|wait| wait.max(FRAME_TIME)),
        };
        let next = wait.and_then(|wait| began.checked_add(wait));
        events.set_control_flow(next.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        Ok(())
    }

    /// Hands over the events, and says whether the program has more work to do.
    fn deliver_input(&mut self) -> Result<bool> {
        while let Some(event) = self.input.queue.first() {
            let sign = self.running.lesson.hook().and_then(|hook| hook.0.busy_sign(event));
            self.has_warned = sign.is_some() && !self.has_warned;
            if self.has_warned {
                self.running.frame.busy = sign;
                return Ok(true);
            }
            let result = self.running.handle(self.window.gl(), self.input.queue.remove(0));
            result.or_else(|error| self.show_error(error))?;
        }
        let result = self.running.work(self.window.gl());
        result.or_else(|error| self.show_error(error).map(|()| false))
    }

    /// An error is shown, and the scene goes on.
    fn show_error(&mut self, error: anyhow::Error) -> Result<()> {
        if output::is_closed_pipe(&error) {
            return Err(error);
        }
        output::complain(&error);
        self.running.frame.trouble = Some(format!("{error:#}"));
        Ok(())
    }

    /// Draws and swaps, and says how soon the panels want another frame.
    fn present(&mut self) -> Result<Option<Duration>> {
        let window = self.window.winit();
        let input = self.egui.take_egui_input(window);
        let drawn = self.overlay.draw(self.window.gl(), &mut self.running, input);
        if !self.running.frame.captured {
            self.egui.handle_platform_output(window, drawn.platform);
        }
        if let Some(line) =
            self.running.said.pop_if(|_| self.running.settings.profile == Profile::Core)
        {
            self.running.said.clear();
            window.set_title(&format!("glpick: {line}"));
        }
        self.window.swap()?;
        Ok(drawn.again_after)
    }

    fn capture_pointer(&mut self) {
        let window = self.window.winit();
        let grab = |mode| window.set_cursor_grab(mode).is_ok();
        if self.running.frame.captured {
            // A locked pointer stays where it is. Outside the window, its clicks would not be ours.
            let [width, height] = self.running.frame.size;
            let _ = window.set_cursor_position(PhysicalPosition::new(
                width / 2,
                height / 2 + self.running.frame.top,
            ));
            // macOS can only lock the pointer, and X11 can only confine it.
            self.running.frame.captured =
                grab(CursorGrabMode::Locked) || grab(CursorGrabMode::Confined);
        } else {
            grab(CursorGrabMode::None);
        }
        window.set_cursor_visible(!self.running.frame.captured);
    }
}
