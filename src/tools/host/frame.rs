//! What a program knows of its window.

use super::event::{Event, Key};
use super::gesture::Gesture;
use crate::gl::Gl;
use crate::picking::Pixel;
use crate::tools::inspector::aim::Aim;

/// The window, or the hidden frame that a script plays in.
#[derive(Debug, Default)]
pub struct Frame {
    /// The size that the program draws in. Beside a panel it is less than `window`.
    pub(crate) size: [u32; 2],
    pub(crate) window: [u32; 2],
    /// How many of the window's rows lie above the program's picture.
    pub(super) top: u32,
    /// The sizes that it had before.
    pub(super) earlier_sizes: Vec<[u32; 2]>,
    pub(crate) shift: bool,
    pub(crate) said: Vec<String>,
    /// In a window, as against a script.
    pub(crate) windowed: bool,
    /// Whether hints and the status line are shown.
    pub(crate) text: bool,
    /// Framebuffer pixels to one point of text.
    pub(crate) text_scale: f32,
    /// The last error, which the window shows until the next click.
    pub(crate) trouble: Option<String>,
    /// What is about to take a long time. It is shown for one frame.
    pub(crate) busy: Option<String>,
    /// Set by the program to hide the pointer and look around with the mouse.
    pub(crate) captured: bool,
    /// Set by the program to end.
    pub(crate) quit: bool,
    /// Set by the program when a drag means something else than a rectangle.
    pub(crate) no_rectangle: bool,
    /// The user's own enlargement of text.
    pub(super) zoom: f32,
    pub(super) gesture: Gesture,
}

impl Frame {
    /// The width and height, in pixels, of the frame that the lesson draws. While the inspector
    /// is open in a window, that is the part beside it.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// Whether Shift is down.
    pub fn shift(&self) -> bool {
        self.shift
    }

    /// Prints a line, and shows it in the window until an event says something new.
    pub fn say(&mut self, line: impl ToString) {
        self.said.push(line.to_string());
    }

    /// Draws no blue rectangle or outline for the drag that this press begins.
    pub fn hide_rectangle(&mut self) {
        self.no_rectangle = true;
    }

    /// Makes each drag from now on draw an outline and end in [`Event::Lasso`], or a box again.
    pub fn set_lasso(&mut self, on: bool) {
        self.gesture.is_lasso = on;
    }

    pub(super) fn new(size: [u32; 2], windowed: bool) -> Frame {
        Frame {
            size,
            window: size,
            windowed,
            text: windowed,
            text_scale: 1.0,
            zoom: 1.0,
            ..Frame::default()
        }
    }

    pub(super) fn resize(&mut self, window: [u32; 2]) {
        self.window = window;
        self.make_room(0);
    }

    /// Shrinks the picture to fit beside a panel of this many pixels. It keeps its shape, so that
    /// all of it stays in view.
    pub(super) fn make_room(&mut self, panel: u32) {
        let [columns, rows] = self.window;
        let width = (columns - panel).max(1);
        let height = (u64::from(rows) * u64::from(width) / u64::from(columns.max(1))).max(1) as u32;
        if self.size != [width, height] && !self.earlier_sizes.contains(&self.size) {
            self.earlier_sizes.truncate(3);
            self.earlier_sizes.push(self.size);
        }
        self.size = [width, height];
        self.top = rows.saturating_sub(height) / 2;
    }

    pub(crate) fn set_viewport(&self, gl: &Gl) {
        gl.Viewport(0, 0, self.size[0] as i32, self.size[1] as i32);
    }

    pub(crate) fn rectangle(&self) -> Option<(Pixel, Pixel)> {
        self.gesture.rectangle().filter(|_| !self.no_rectangle)
    }

    /// What a release at this pixel would pick. A slip is still a click, where the button went down.
    pub(super) fn aim(&self, at: Pixel) -> Aim {
        let drag = self.rectangle().map(|(from, to)| Aim::Drag(from, to));
        let lasso = self.outline().map(|corners| Aim::Lasso(corners.into()));
        drag.or(lasso).unwrap_or(Aim::Click(self.gesture.start.unwrap_or(at)))
    }

    pub(crate) fn is_lasso(&self) -> bool {
        self.gesture.is_lasso
    }

    pub(crate) fn outline(&self) -> Option<&[Pixel]> {
        self.gesture.outline().filter(|_| !self.no_rectangle)
    }

    /// Does what an event means for every program.
    pub(super) fn note(&mut self, event: &Event) {
        match event {
            Event::Press(_) => {
                self.no_rectangle = false;
                self.trouble = None;
            }
            Event::Key(Key::Shift) => self.shift = true,
            Event::KeyUp(Key::Shift) => self.shift = false,
            Event::Cancel => {
                self.shift = false;
                self.captured = false;
            }
            Event::Key(Key::Escape) if self.captured => self.captured = false,
            Event::Key(Key::Escape) => self.quit = true,
            Event::Key(Key::Char('+')) => self.zoom = (self.zoom + 0.125).min(3.0),
            Event::Key(Key::Char('-')) => self.zoom = (self.zoom - 0.125).max(0.5),
            _ => {}
        }
    }
}
