//! What the user does, whether with a mouse or in a script.

use crate::picking::{Pixel, Region};
use std::path::PathBuf;
use std::rc::Rc;

/// One thing the user did. Positions are framebuffer pixels from the top left.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The left button went down and up in about one place.
    Click(Pixel),
    /// The left button went down at the first pixel, and up at the second.
    Drag(Pixel, Pixel),
    /// A drag along these corners, after [`Frame::set_lasso`](super::Frame::set_lasso).
    Lasso(Vec<Pixel>),
    /// The left button went down. A `Release` or a `Cancel` follows.
    Press(Pixel),
    /// The pointer moved, with or without a button down.
    Move(Pixel),
    /// The left button went up. A `Click`, a `Drag` or a `Lasso` follows at once.
    Release(Pixel),
    /// The window lost the focus. Forget the keys and the button that were down.
    Cancel,
    /// The mouse moved with the right button down.
    Look {
        /// Degrees to the right.
        right: f32,
        /// Degrees downward.
        down: f32,
    },
    /// The wheel turned by this many notches, positive away from the user.
    Scroll(f32),
    /// A key went down.
    Key(Key),
    /// A key went up.
    KeyUp(Key),
    /// A file was dropped on the window, or named on a step's command line.
    Open(PathBuf),
}

/// Where the user aimed a pick.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Aim {
    Click(Pixel),
    Drag(Pixel, Pixel),
    Lasso(Rc<[Pixel]>),
}

impl Aim {
    /// For a lasso, this is the box around it.
    pub fn region(&self, pick_size: u32, frame: [u32; 2]) -> Region {
        let [from, to] = self.ends();
        match self {
            Aim::Click(_) => Region::click(from, pick_size, frame),
            _ => Region::drag(from, to, frame),
        }
    }

    /// Two opposite corners of the box around it.
    pub fn ends(&self) -> [Pixel; 2] {
        match *self {
            Aim::Click(at) => [at, at],
            Aim::Drag(from, to) => [from, to],
            Aim::Lasso(ref corners) => Pixel::bounds(corners),
        }
    }
}

/// A key on the keyboard.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Key {
    /// A capital letter, a digit, `+`, `-`, or a space.
    Char(char),
    /// F1 to F12.
    F(u8),
    /// ↑
    Up,
    /// ↓
    Down,
    /// ←
    Left,
    /// →
    Right,
    /// Either Shift key.
    Shift,
    /// Either Ctrl key.
    Ctrl,
    /// Esc.
    Escape,
}
