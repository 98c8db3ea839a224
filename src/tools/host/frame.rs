//! What a program knows of its window.

use super::event::{Event, Key};
use super::gesture::Gesture;
use super::notes::Notes;
use crate::gl::Gl;
use crate::picking::Pixel;
use crate::tools::inspector::aim::{Aim, Pointer};

pub(super) const MIN_ZOOM: f32 = 0.5;
pub(super) const MAX_ZOOM: f32 = 3.0;
/// What one press of + or - does to the zoom.
const ZOOM_STEP: f32 = 0.125;
const MAX_EARLIER_SIZES: usize = 4;

/// The window, or the hidden frame that a script plays in.
#[derive(Debug, Default)]
pub struct Frame {
    /// The size that the program draws in. Beside a panel it is less than `window`.
    pub(crate) size: [u32; 2],
    pub(crate) window: [u32; 2],
    /// How many of the window's rows lie above the program's picture.
    pub(super) top: u32,
    /// The inspector looks here for a size that a program kept after a resize.
    earlier_sizes: Vec<[u32; 2]>,
    /// False while a script plays.
    pub(crate) windowed: bool,

    shift: bool,
    pub(super) gesture: Gesture,
    /// Whether the current drag has no rectangle or outline drawn for it.
    hides_drag: bool,
    /// Set by the program to hide the pointer and look around with the mouse.
    pub(crate) captured: bool,
    /// Set by the program to end.
    pub(crate) quit: bool,
    /// Set by the main program when it has set up an example: where the inspector is to pick.
    pub(crate) example_aim: Option<Aim>,

    /// The lines that are still to be printed.
    pub(super) said: Vec<String>,
    pub(crate) notes: Notes,
    /// Whether the hint and the status are shown.
    pub(super) shows_text: bool,
    /// How much the user has enlarged the text.
    pub(super) zoom: f32,
    /// Framebuffer pixels to one point of text.
    pub(super) text_scale: f32,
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
        self.hides_drag = true;
    }

    /// Makes each drag from now on draw an outline and end in [`Event::Lasso`], or a box again.
    pub fn set_lasso(&mut self, on: bool) {
        self.gesture.is_lasso = on;
    }

    pub(crate) fn is_lasso(&self) -> bool {
        self.gesture.is_lasso
    }

    pub(super) fn new(size: [u32; 2], windowed: bool) -> Frame {
        Frame {
            size,
            window: size,
            windowed,
            shows_text: windowed,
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
    pub(super) fn make_room(&mut self, panel_width: u32) {
        let [columns, rows] = self.window;
        let width = (columns - panel_width).max(1);
        let height = (rows * width / columns.max(1)).max(1);
        if self.size != [width, height] && !self.earlier_sizes.contains(&self.size) {
            self.earlier_sizes.truncate(MAX_EARLIER_SIZES - 1);
            self.earlier_sizes.push(self.size);
        }
        self.size = [width, height];
        self.top = rows.saturating_sub(height) / 2;
    }

    pub(super) fn set_viewport(&self, gl: &Gl) {
        let [width, height] = self.size;
        gl.Viewport(0, 0, width as i32, height as i32);
    }

    /// The rectangle or the lasso that is being dragged out, unless the program hides it.
    pub(super) fn visible_drag(&self) -> Option<Aim> {
        if self.hides_drag { None } else { self.gesture.drag() }
    }

    /// What a release at this pixel would pick.
    pub(super) fn aim_of_release(&self, at: Pixel) -> Aim {
        let click = Aim::Click(self.gesture.start.unwrap_or(at));
        self.visible_drag().unwrap_or(click)
    }

    /// An aim, together with the size of the frame that it is meant in.
    pub(super) fn pointer(&self, aim: Aim) -> Pointer {
        Pointer { aim, frame: self.size, earlier_frames: self.earlier_sizes.clone() }
    }

    /// Does what an event means for every program.
    pub(super) fn handle(&mut self, event: &Event) {
        match event {
            Event::Press(_) => {
                self.hides_drag = false;
                self.notes.error = None;
            }
            Event::Key(Key::Shift) => self.shift = true,
            Event::KeyUp(Key::Shift) => self.shift = false,
            Event::Cancel => {
                self.shift = false;
                self.captured = false;
            }
            Event::Key(Key::Escape) if self.captured => self.captured = false,
            Event::Key(Key::Escape) => self.quit = true,
            Event::Key(Key::Char('+')) => self.zoom = (self.zoom + ZOOM_STEP).min(MAX_ZOOM),
            Event::Key(Key::Char('-')) => self.zoom = (self.zoom - ZOOM_STEP).max(MIN_ZOOM),
            _ => {}
        }
    }
}
