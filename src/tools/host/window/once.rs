//! A window that stays open for one piece of work.

use crate::gl::Gl;
use crate::tools::host::context::{self, Format, Window};
use anyhow::{Result, anyhow};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::WindowId;

/// Opens a window, gives its context and size to `work`, and closes it.
pub(crate) fn run<T>(size: [u32; 2], work: impl Fn(&Gl, [u32; 2]) -> T) -> Result<T> {
    let result = Err(anyhow!("the window was never drawn"));
    let mut once = Once { size, work: &work, window: None, result };
    context::event_loop::<()>()?.run_app(&mut once)?;
    once.result
}

struct Once<'a, T> {
    size: [u32; 2],
    work: &'a dyn Fn(&Gl, [u32; 2]) -> T,
    window: Option<Window>,
    result: Result<T>,
}

impl<T> ApplicationHandler for Once<'_, T> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let attributes = winit::window::Window::default_attributes()
            .with_title("glpick")
            .with_inner_size(PhysicalSize::<u32>::from(self.size));
        match Window::new(events, attributes, Format::default()) {
            Ok(window) => self.window.insert(window).winit().request_redraw(),
            Err(error) => {
                self.result = Err(error.into());
                events.exit();
            }
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if event == WindowEvent::RedrawRequested
            && let Some(window) = self.window.take()
        {
            let size = window.winit().inner_size().into();
            window.resize(size);
            // Some drivers resize the back buffer only at a swap.
            self.result =
                window.swap().map(|()| (self.work)(window.gl(), size)).map_err(Into::into);
            events.exit();
        }
    }
}
