//! From winit's events to ours.

use crate::picking::Pixel;
use crate::tools::host::event::{Button, Event, Key};
use crate::tools::host::overlay::Overlay;
use crate::tools::host::{frame::Frame, keys};
use winit::dpi::PhysicalPosition;
use winit::event::ElementState::{Pressed, Released};
use winit::event::{MouseButton, MouseScrollDelta, WindowEvent};

const DEGREES_PER_PIXEL: f64 = 0.15;

#[derive(Default)]
pub(super) struct Input {
    /// All that has happened since the last frame, in order.
    pub queue: Vec<Event>,
    pub over_panel: bool,
    pub looking: bool,
    /// In physical pixels, with fractions, and outside the window during a drag.
    cursor: Option<PhysicalPosition<f64>>,
    /// The scale factor that `cursor` was measured under.
    scale: f64,
    wayland: bool,
    macos: bool,
    ctrl: bool,
}

impl Input {
    pub fn new(wayland: bool) -> Input {
        Input { wayland, macos: cfg!(target_os = "macos"), ..Input::default() }
    }

    pub fn handle(
        &mut self,
        event: &WindowEvent,
        frame: &mut Frame,
        overlay: &Overlay,
        scale: f64,
    ) {
        // Wayland's pointer is in logical pixels: a new factor moves it, and no event says so.
        let before = std::mem::replace(&mut self.scale, scale);
        if self.wayland && scale != before {
            self.cursor = self.cursor.map(|at| at.to_logical::<f64>(before).to_physical(scale));
        }
        if let WindowEvent::CursorMoved { position, .. } = *event {
            match self.cursor.replace(position) {
                Some(last) if self.looking && !frame.captured => {
                    self.look((position.x - last.x) / scale, (position.y - last.y) / scale);
                }
                _ => {}
            }
        }
        let at = self.pointer(frame);
        self.over_panel = !frame.captured && at.is_some_and(|at| overlay.covers(frame, at));

        match (event, at) {
            (WindowEvent::CursorMoved { .. }, Some(at))
                if !self.over_panel || frame.gesture.is_pressed() =>
            {
                frame.gesture.moved(at, scale);
                // Of several moves in a row, only the last matters.
                self.queue.pop_if(|last| matches!(last, Event::Move(_)));
                self.queue.push(Event::Move(at));
            }
            (&WindowEvent::MouseInput { button, state, .. }, Some(at)) => match (button, state) {
                // On a Mac, Ctrl-click is a right click, but winit reports a left one.
                (MouseButton::Left, Pressed) if self.macos && self.ctrl && !frame.captured => {
                    self.button(Button::Right, true, at);
                    // Here Ctrl does not mean "duck".
                    self.queue.push(Event::KeyUp(Key::Ctrl));
                }
                (MouseButton::Left, Pressed) if !self.over_panel => {
                    frame.gesture.press(at);
                    self.queue.push(Event::Press(at));
                }
                (MouseButton::Left, Released) => {
                    if let Some(click_or_drag) = frame.gesture.release() {
                        self.queue.extend([Event::Release(at), click_or_drag]);
                    } else if self.macos && self.looking {
                        self.button(Button::Right, false, at);
                    }
                }
                (MouseButton::Right, _) => self.button(Button::Right, state == Pressed, at),
                (MouseButton::Middle, _) => self.button(Button::Middle, state == Pressed, at),
                _ => {}
            },
            (WindowEvent::MouseWheel { delta, .. }, _) if !self.over_panel => {
                self.queue.push(Event::Scroll(match delta {
                    MouseScrollDelta::LineDelta(_, notches) => *notches,
                    MouseScrollDelta::PixelDelta(pixels) => (pixels.y / scale / 40.0) as f32,
                }));
            }
            (WindowEvent::ModifiersChanged(keys), _) => self.ctrl = keys.state().control_key(),
            // Synthetic presses are keys that were down already when the focus came.
            (WindowEvent::KeyboardInput { event, is_synthetic: false, .. }, _) if !event.repeat => {
                let down_or_up = if event.state == Pressed { Event::Key } else { Event::KeyUp };
                self.queue.extend(keys::pressed(event).map(down_or_up));
            }
            // The release may never come, or would be measured in other pixels.
            (WindowEvent::Focused(false) | WindowEvent::ScaleFactorChanged { .. }, _) => {
                frame.gesture.release();
                self.looking = false;
                self.queue.push(Event::Cancel);
            }
            (WindowEvent::HoveredFile(_), _) => frame.trouble = None,
            (WindowEvent::DroppedFile(path), _) => self.queue.push(Event::Open(path.clone())),
            _ => {}
        }
    }

    fn button(&mut self, button: Button, is_down: bool, at: Pixel) {
        if is_down && self.over_panel {
            return;
        } else if button == Button::Right {
            self.looking = is_down;
        }
        self.queue.push(if is_down {
            Event::Button(button, at)
        } else {
            Event::ButtonUp(button, at)
        });
    }

    pub fn look(&mut self, right: f64, down: f64) {
        let [right, down] = [right, down].map(|pixels| (pixels * DEGREES_PER_PIXEL) as f32);
        self.queue.push(Event::Look { right, down });
    }

    /// A captured pointer aims at the middle of the frame.
    fn pointer(&self, frame: &Frame) -> Option<Pixel> {
        if frame.captured {
            return Some(Pixel { x: frame.size[0] as i32 / 2, y: frame.size[1] as i32 / 2 });
        }
        self.cursor.map(|cursor| Pixel::at(cursor.x, cursor.y - f64::from(frame.top)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use winit::event::{DeviceId, ElementState};
    use winit::keyboard::ModifiersState;

    /// The click that comes of moving to `cursor` under one scale factor and clicking under another.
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
        let ctrl_drag = |macos| {
            let mut input = Input { macos, ..Input::default() };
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
