//! Runs a lesson in a window. Its title bar shows what the lesson last said.

use super::{New, Runner};
use crate::picking::Pixel;
use crate::tools::host::context::{self, CoreWindow};
use crate::tools::host::{Event, Frame, keys};
use anyhow::{Context, Result};
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{MouseButton, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Window, WindowAttributes, WindowId};

pub(crate) fn open(title: &str, size: [u32; 2], new: New) -> Result<()> {
    let size = LogicalSize::new(size[0], size[1]);
    let attributes = Window::default_attributes().with_title(title).with_inner_size(size);
    let cursor = Pixel { x: -1, y: -1 };
    let mut application = Application { attributes, new, cursor, running: None, result: Ok(()) };
    let events = context::event_loop::<()>()?;
    events.run_app(&mut application).context("the connection to the display was lost")?;
    application.result
}

struct Application {
    attributes: WindowAttributes,
    new: New,
    cursor: Pixel,
    running: Option<(Runner, CoreWindow)>,
    result: Result<()>,
}

impl ApplicationHandler for Application {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        match CoreWindow::new(events, self.attributes.clone()) {
            Ok(window) => {
                window.winit.request_redraw();
                let runner = Runner { lesson: (self.new)(), frame: Frame::new([0, 0], true) };
                self.running = Some((runner, window));
            }
            Err(error) => {
                self.result = Err(error.into());
                events.exit();
            }
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some((runner, window)) = self.running.as_mut().filter(|_| !events.exiting()) else {
            return;
        };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::RedrawRequested => self.result = next_frame(runner, window),
            // macOS wants its context told of these, as it is of a new size.
            WindowEvent::Moved(_) | WindowEvent::Occluded(false) => {
                window.resize(runner.frame.size);
                window.winit.request_redraw();
            }
            event => {
                if let Some(event) = translate(event, &mut self.cursor) {
                    if !matches!(event, Event::Move(_)) || runner.frame.gesture.is_pressed() {
                        window.winit.request_redraw();
                    }
                    runner.handle(event, window.winit.scale_factor());
                }
            }
        }
        if runner.frame.quit || self.result.is_err() {
            events.exit();
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The context must go while the connection to the display is still open.
        self.running = None;
    }
}

fn translate(event: WindowEvent, cursor: &mut Pixel) -> Option<Event> {
    match event {
        WindowEvent::CursorMoved { position, .. } => {
            *cursor = Pixel::at(position.x, position.y);
            Some(Event::Move(*cursor))
        }
        WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => {
            Some(if state.is_pressed() { Event::Press(*cursor) } else { Event::Release(*cursor) })
        }
        WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
            if event.state.is_pressed() && !event.repeat =>
        {
            keys::pressed(&event).map(Event::Key)
        }
        WindowEvent::Focused(false) | WindowEvent::ScaleFactorChanged { .. } => Some(Event::Cancel),
        _ => None,
    }
}

fn next_frame(runner: &mut Runner, window: &CoreWindow) -> Result<()> {
    let size: [u32; 2] = window.winit.inner_size().into();
    if size.contains(&0) {
        return Ok(());
    }
    let is_resized = size != runner.frame.size;
    if is_resized {
        runner.frame.resize(size);
        window.resize(size);
    }
    runner.draw()?;
    window.swap()?;
    if let Some(line) = runner.print_said()? {
        window.winit.set_title(&format!("glpick: {line}"));
    }
    // Some drivers resize the back buffer only at a swap.
    if is_resized || runner.lesson.is_waiting() {
        window.winit.request_redraw();
    }
    Ok(())
}
