//! From winit's events to ours.

use crate::picking::Pixel;
use crate::tools::host::event::{Button, Event, Key};
use crate::tools::host::overlay::Overlay;
use crate::tools::host::{frame::Frame, keys};
use winit::dpi::PhysicalPosition;
use winit::event::ElementState::{self, Pressed, Released};
use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};

const DEGREES_PER_PIXEL: f64 = 0.15;
/// A touchpad scrolls in pixels.
const PIXELS_PER_NOTCH: f64 = 40.0;

#[derive(Default)]
pub(super) struct Input {
    /// All that has happened since the last frame, in order.
    pub queue: Vec<Event>,
    /// Whether the right button is down.
    pub is_looking: bool,
    is_over_panel: bool,
    is_ctrl_down: bool,
    /// In physical pixels, with fractions, and outside the window during a drag.
    cursor: Option<PhysicalPosition<f64>>,
    /// The scale factor that `cursor` was measured under.
    scale: f64,
    is_wayland: bool,
    is_macos: bool,
}

impl Input {
    pub fn new(is_wayland: bool) -> Input {
        Input { is_wayland, is_macos: cfg!(target_os = "macos"), ..Input::default() }
    }

    pub fn handle(
        &mut self,
        event: &WindowEvent,
        frame: &mut Frame,
        overlay: &Overlay,
        scale: f64,
    ) {
        self.set_scale(scale);
        if let WindowEvent::CursorMoved { position, .. } = *event {
            self.set_cursor(position, frame);
        }
        let pointer = self.pointer(frame);
        self.is_over_panel = !frame.captured && pointer.is_some_and(|at| overlay.covers(frame, at));

        match *event {
            WindowEvent::CursorMoved { .. } if let Some(at) = pointer => self.moved(at, frame),
            WindowEvent::MouseInput { button, state, .. } if let Some(at) = pointer => match button
            {
                MouseButton::Left if state == Pressed => self.left_down(at, frame),
                MouseButton::Left => self.left_up(at, frame),
                MouseButton::Right => self.other_button(Button::Right, state, at),
                MouseButton::Middle => self.other_button(Button::Middle, state, at),
                _ => {}
            },
            WindowEvent::MouseWheel { delta, .. } if !self.is_over_panel => self.scroll(delta),
            WindowEvent::ModifiersChanged(keys) => self.is_ctrl_down = keys.state().control_key(),
            // Synthetic presses are keys that were down already when the focus came.
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. } => self.key(event),
            // The release may never come, or would be measured in other pixels.
            WindowEvent::Focused(false) | WindowEvent::ScaleFactorChanged { .. } => {
                frame.gesture.release();
                self.is_looking = false;
                self.queue.push(Event::Cancel);
            }
            WindowEvent::HoveredFile(_) => frame.notes.error = None,
            WindowEvent::DroppedFile(ref path) => self.queue.push(Event::Open(path.clone())),
            _ => {}
        }
    }

    fn set_scale(&mut self, scale: f64) {
        // Wayland's pointer is in logical pixels: a new factor moves it, and no event says so.
        if self.is_wayland
            && scale != self.scale
            && let Some(cursor) = &mut self.cursor
        {
            *cursor = cursor.to_logical::<f64>(self.scale).to_physical(scale);
        }
        self.scale = scale;
    }

    fn set_cursor(&mut self, cursor: PhysicalPosition<f64>, frame: &Frame) {
        if let Some(last) = self.cursor
            && self.is_looking
            && !frame.captured
        {
            self.look((cursor.x - last.x) / self.scale, (cursor.y - last.y) / self.scale);
        }
        self.cursor = Some(cursor);
    }

    /// A captured pointer aims at the middle of the frame.
    fn pointer(&self, frame: &Frame) -> Option<Pixel> {
        if frame.captured {
            let [width, height] = frame.size;
            return Some(Pixel { x: width as i32 / 2, y: height as i32 / 2 });
        }
        let cursor = self.cursor?;
        Some(Pixel::at(cursor.x, cursor.y - f64::from(frame.top)))
    }

    fn moved(&mut self, to: Pixel, frame: &mut Frame) {
        if self.is_over_panel && !frame.gesture.is_pressed() {
            return;
        }
        frame.gesture.moved(to, self.scale);
        // Of several moves in a row, only the last matters.
        self.queue.pop_if(|last| matches!(last, Event::Move(_)));
        self.queue.push(Event::Move(to));
    }

    fn left_down(&mut self, at: Pixel, frame: &mut Frame) {
        // On a Mac, Ctrl-click is a right click, but winit reports a left one.
        if self.is_macos && self.is_ctrl_down && !frame.captured {
            self.other_button(Button::Right, Pressed, at);
            // Here Ctrl does not mean "duck".
            self.queue.push(Event::KeyUp(Key::Ctrl));
        } else if !self.is_over_panel {
            frame.gesture.press(at);
            self.queue.push(Event::Press(at));
        }
    }

    fn left_up(&mut self, at: Pixel, frame: &mut Frame) {
        if let Some(click_or_drag) = frame.gesture.release() {
            self.queue.extend([Event::Release(at), click_or_drag]);
        } else if self.is_macos && self.is_looking {
            self.other_button(Button::Right, Released, at);
        }
    }

    fn other_button(&mut self, button: Button, state: ElementState, at: Pixel) {
        if state == Pressed && self.is_over_panel {
            return;
        }
        if button == Button::Right {
            self.is_looking = state == Pressed;
        }
        self.queue.push(match state {
            Pressed => Event::Button(button, at),
            Released => Event::ButtonUp(button, at),
        });
    }

    fn scroll(&mut self, delta: MouseScrollDelta) {
        let notches = match delta {
            MouseScrollDelta::LineDelta(_, notches) => notches,
            MouseScrollDelta::PixelDelta(by) => (by.y / self.scale / PIXELS_PER_NOTCH) as f32,
        };
        self.queue.push(Event::Scroll(notches));
    }

    fn key(&mut self, event: &KeyEvent) {
        if !event.repeat
            && let Some(key) = keys::pressed(event)
        {
            self.queue.push(match event.state {
                Pressed => Event::Key(key),
                Released => Event::KeyUp(key),
            });
        }
    }

    /// Takes a move of the mouse, in logical pixels.
    pub fn look(&mut self, right: f64, down: f64) {
        let degrees = |pixels: f64| (pixels * DEGREES_PER_PIXEL) as f32;
        self.queue.push(Event::Look { right: degrees(right), down: degrees(down) });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use winit::event::DeviceId;
    use winit::keyboard::ModifiersState;

    /// Moves to `cursor` under one scale factor, and clicks under another.
    fn click(wayland: bool, cursor: (f64, f64), [before, after]: [f64; 2]) -> Option<Event> {
        let (mut input, mut frame) = (Input::new(wayland), Frame::new([100, 100], true));
        let (overlay, device_id) = (Overlay::new(), DeviceId::dummy());
        let moved = WindowEvent::CursorMoved { device_id, position: cursor.into() };
        input.handle(&moved, &mut frame, &overlay, before);
        for state in [ElementState::Pressed, ElementState::Released] {
            let button = WindowEvent::MouseInput { device_id, state, button: MouseButton::Left };
            input.handle(&button, &mut frame, &overlay, after);
        }
        input.queue.pop()
    }

    fn at(x: i32, y: i32) -> Option<Event> {
        Some(Event::Click(Pixel { x, y }))
    }

    #[test]
    fn a_fractional_cursor_clicks_the_pixel_that_holds_it() {
        assert_eq!(click(false, (9.99, 20.5), [1.5; 2]), at(9, 20));
        assert_eq!(click(true, (10.0, -0.01), [1.5; 2]), at(10, -1));
    }

    #[test]
    fn ctrl_and_the_left_button_look_around_on_a_mac_and_drag_elsewhere() {
        let ctrl_drag = |is_macos| {
            let mut input = Input { is_macos, ..Input::default() };
            let mut frame = Frame::new([100, 100], true);
            let device_id = DeviceId::dummy();
            let move_to = |x| WindowEvent::CursorMoved { device_id, position: (x, 10.0).into() };
            let left =
                |state| WindowEvent::MouseInput { device_id, state, button: MouseButton::Left };
            let ctrl = WindowEvent::ModifiersChanged(ModifiersState::CONTROL.into());
            for event in
                [move_to(10.0), ctrl, left(Pressed), move_to(30.0), left(Released), move_to(90.0)]
            {
                input.handle(&event, &mut frame, &Overlay::new(), 1.0);
            }
            input.queue.retain(|event| matches!(event, Event::Look { .. } | Event::Drag(..)));
            input.queue
        };
        assert_eq!(ctrl_drag(true), [Event::Look { right: 3.0, down: 0.0 }]);
        assert_eq!(ctrl_drag(false), [Event::Drag(Pixel { x: 10, y: 10 }, Pixel { x: 30, y: 10 })]);
    }

    #[test]
    fn a_still_pointer_follows_a_new_scale_factor_on_wayland_alone() {
        assert_eq!(click(true, (20.5, 30.0), [1.0, 2.0]), at(41, 60));
        assert_eq!(click(false, (20.5, 30.0), [1.0, 2.0]), at(20, 30));
    }
}
