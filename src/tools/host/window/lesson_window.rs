//! An open window and its lesson. Input waits in a queue for the next frame.

use super::input::Input;
use crate::tools::host::context::Window;
use crate::tools::host::delivery;
use crate::tools::host::frame::Frame;
use crate::tools::host::lesson::MakeLesson;
use crate::tools::host::overlay::Overlay;
use crate::tools::host::player::Player;
use crate::tools::host::running::Running;
use crate::tools::host::script::Script;
use crate::tools::host::settings::{ProgramKind, Settings};
use crate::tools::output;
use anyhow::Result;
use std::time::{Duration, Instant};
use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use winit::window::CursorGrabMode;

/// The pace of frames while something moves, where the swap does not wait for the screen.
const FRAME_TIME: Duration = Duration::from_millis(16);
/// After a slow frame, a lesson slows down and does not jump.
const MAX_SECONDS_A_FRAME: f32 = 0.25;

pub(super) struct LessonWindow {
    running: Running,
    /// The script that is to play before the first frame.
    begin: Script,
    input: Input,
    overlay: Overlay,
    egui: egui_winit::State,
    /// The size of the last frame that was shown.
    shown_size: Option<[u32; 2]>,
    /// When time last passed, if anything is moving.
    moving_since: Option<Instant>,
    /// Whether the last frame had the busy sign of the next event.
    has_shown_busy_sign: bool,
    // Fields drop in order, and the lesson may need the context until it is gone.
    window: Window,
}

impl LessonWindow {
    pub fn open(
        events: &ActiveEventLoop,
        begin: Script,
        settings: Settings,
        make: MakeLesson,
    ) -> Result<LessonWindow> {
        let [width, height] = settings.size;
        let attributes = winit::window::Window::default_attributes()
            .with_title(&settings.title)
            .with_inner_size(LogicalSize::new(width, height));
        let window = Window::new(events, attributes, settings.format, settings.profile())?;
        let frame = Frame::new(window.winit().inner_size().into(), true);
        let mut running = Running::start(window.gl(), settings, frame, make);
        delivery::open_named_file(window.gl(), &mut running)?;

        let overlay = Overlay::new();
        let scale = Some(window.winit().scale_factor() as f32);
        let root = egui::ViewportId::ROOT;
        let egui = egui_winit::State::new(overlay.egui.clone(), root, events, scale, None, None);
        let is_wayland = matches!(events.display_handle()?.as_raw(), RawDisplayHandle::Wayland(_));
        window.winit().request_redraw();
        Ok(LessonWindow {
            running,
            begin,
            input: Input::new(is_wayland),
            overlay,
            egui,
            shown_size: None,
            moving_since: None,
            has_shown_busy_sign: false,
            window,
        })
    }

    pub fn request_redraw(&self) {
        self.window.winit().request_redraw();
    }

    pub fn handle(&mut self, event: &WindowEvent) {
        let window = self.window.winit();
        // macOS wants its context told when the window moves, perhaps to another GPU's screen.
        // And it draws nothing into a window that appeared after the context was last told.
        if matches!(event, WindowEvent::Moved(_) | WindowEvent::Occluded(false)) {
            self.window.resize(self.running.frame.window);
        }
        self.input.handle(event, &mut self.running.frame, &self.overlay, window.scale_factor());
        // Keys are the program's: Space must not press a panel's button as well.
        if !matches!(event, WindowEvent::KeyboardInput { .. }) {
            let _ = self.egui.on_window_event(window, event);
        }
        let is_move =
            matches!(event, WindowEvent::CursorMoved { .. } | WindowEvent::AxisMotion { .. });
        if !is_move || self.follows_pointer() {
            self.request_redraw();
        }
    }

    /// Any step may. The main program does only in a drag, or with the panel open.
    fn follows_pointer(&self) -> bool {
        self.running.settings.kind != ProgramKind::Main
            || self.running.frame.gesture.is_pressed()
            || self.input.is_looking
            || self.running.inspector.controls.open
    }

    /// The mouse itself moved. That counts while it is captured, when the pointer stays still.
    pub fn mouse_moved(&mut self, right: f64, down: f64) {
        if self.running.frame.captured {
            self.input.look(right, down);
            self.request_redraw();
        }
    }

    pub fn next_frame(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let began = Instant::now();
        let size: [u32; 2] = self.window.winit().inner_size().into();
        if size.contains(&0) {
            return Ok(());
        }
        if self.shown_size != Some(size) {
            self.resize(size)?;
        }
        self.play_begin_script()?;

        if let Some(then) = self.moving_since {
            self.running.advance((began - then).as_secs_f32().min(MAX_SECONDS_A_FRAME));
        }
        let was_captured = self.running.frame.captured;
        let is_working = self.deliver_input()?;
        let is_moving = self.running.advance(0.0);
        self.moving_since = is_moving.then_some(began);
        if self.running.frame.captured != was_captured {
            self.capture_or_free_pointer();
        }
        if self.running.frame.quit {
            events.exit();
        }

        let repaint_after = self.present()?;
        let wait = if is_working {
            Some(Duration::ZERO)
        } else if is_moving {
            Some(FRAME_TIME)
        } else {
            repaint_after.map(|wait| wait.max(FRAME_TIME))
        };
        let next_frame = wait.and_then(|wait| began.checked_add(wait));
        events.set_control_flow(next_frame.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        Ok(())
    }

    fn resize(&mut self, size: [u32; 2]) -> Result<()> {
        self.running.resize(size);
        self.window.resize(size);
        // Some drivers resize the back buffer only at a swap, and a colour pick needs all of it.
        self.present()?;
        self.shown_size = Some(size);
        self.running.inspector.frame = None;
        Ok(())
    }

    fn play_begin_script(&mut self) -> Result<()> {
        if self.begin.lines.is_empty() {
            return Ok(());
        }
        let script = std::mem::take(&mut self.begin);
        let gl = self.window.gl();
        let mut player = Player { gl, running: &mut self.running, overlay: &mut self.overlay };
        for error in player.begin_with(script) {
            self.show_error(error)?;
        }
        Ok(())
    }

    /// Hands over the events, and says whether the program has more work to do.
    fn deliver_input(&mut self) -> Result<bool> {
        while let Some(event) = self.input.queue.first() {
            // A slow event waits for one frame, which shows its sign.
            if !self.has_shown_busy_sign
                && let Some(sign) = self.running.lesson.busy_sign(event)
            {
                self.running.frame.notes.busy_sign = Some(sign);
                self.has_shown_busy_sign = true;
                return Ok(true);
            }
            self.has_shown_busy_sign = false;
            let event = self.input.queue.remove(0);
            if let Err(error) = delivery::deliver(self.window.gl(), &mut self.running, event) {
                self.show_error(error)?;
            }
        }
        match self.running.work(self.window.gl()) {
            Ok(has_more) => Ok(has_more),
            Err(error) => self.show_error(error).map(|()| false),
        }
    }

    /// An error is shown, and the lesson goes on. Only a closed pipe ends it.
    fn show_error(&mut self, error: anyhow::Error) -> Result<()> {
        if output::is_closed_pipe(&error) {
            return Err(error);
        }
        output::print_error(&error);
        self.running.frame.notes.error = Some(format!("{error:#}"));
        Ok(())
    }

    /// Draws and swaps, and says how soon egui wants another frame.
    fn present(&mut self) -> Result<Option<Duration>> {
        let window = self.window.winit();
        let input = self.egui.take_egui_input(window);
        let output = self.overlay.draw(self.window.gl(), &mut self.running, input);
        // egui would show the pointer again.
        if !self.running.frame.captured {
            self.egui.handle_platform_output(window, output.platform);
        }
        // A core profile has no text, so the title bar shows what the lesson said.
        if self.running.settings.is_core()
            && let Some(line) = std::mem::take(&mut self.running.said).last()
        {
            window.set_title(&format!("glpick: {line}"));
        }
        self.window.swap()?;
        Ok(output.repaint_after)
    }

    fn capture_or_free_pointer(&mut self) {
        let (window, frame) = (self.window.winit(), &mut self.running.frame);
        let grab = |mode| window.set_cursor_grab(mode).is_ok();
        if frame.captured {
            // A locked pointer stays where it is. Outside the window, its clicks would not be ours.
            let [width, height] = frame.size;
            let middle = PhysicalPosition::new(width / 2, frame.top + height / 2);
            let _ = window.set_cursor_position(middle);
            // macOS can only lock the pointer, and X11 can only confine it.
            frame.captured = grab(CursorGrabMode::Locked) || grab(CursorGrabMode::Confined);
        } else {
            grab(CursorGrabMode::None);
        }
        window.set_cursor_visible(!frame.captured);
    }
}
