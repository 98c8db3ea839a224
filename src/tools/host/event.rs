//! What the user does, whether with a mouse or in a script.

use crate::picking::{Method, Pixel, Reach};
use crate::tools::inspector::aim::Aim;
use crate::tools::inspector::panel::Request;
use std::path::PathBuf;

/// One thing the user did. Positions are framebuffer pixels from the top left.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The left button went down and up in about one place.
    Click(Pixel),
    /// The left button went down at the first pixel, and up at the second.
    Drag(Pixel, Pixel),
    /// A drag along these corners, after [`Frame::set_lasso`](crate::lesson::Frame::set_lasso).
    Lasso(Vec<Pixel>),
    /// The left button went down. A `Release` or a `Cancel` follows.
    Press(Pixel),
    /// The pointer moved, with or without a button down.
    Move(Pixel),
    /// The left button went up. A `Click`, a `Drag` or a `Lasso` follows at once.
    Release(Pixel),
    /// The right or the middle button went down.
    Button(Button, Pixel),
    /// The right or the middle button went up.
    ButtonUp(Button, Pixel),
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
    /// Only the main program gets this.
    #[doc(hidden)]
    #[allow(private_interfaces)]
    Main(MainCommand),
}

/// A script line, or a switch of the inspector, that is for the main program alone.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum MainCommand {
    /// Pick, and change nothing.
    Probe(Aim),
    Method(Method),
    Reach(Reach),
    Camera {
        eye: [f32; 3],
        yaw: f32,
        pitch: f32,
    },
    /// Print a `state` event.
    State,
    Panel(Request),
}

impl Event {
    /// Where a pick in answer to this event should look.
    pub(crate) fn aim(&self) -> Option<Aim> {
        match *self {
            Event::Click(at) | Event::Press(at) | Event::Release(at) | Event::Move(at) => {
                Some(Aim::Click(at))
            }
            Event::Button(_, at) | Event::ButtonUp(_, at) => Some(Aim::Click(at)),
            Event::Drag(from, to) => Some(Aim::Drag(from, to)),
            Event::Lasso(ref corners) => Some(Aim::Lasso(corners[..].into())),
            Event::Main(MainCommand::Probe(ref aim)) => Some(aim.clone()),
            _ => None,
        }
    }

    pub(crate) fn is_of_left_button(&self) -> bool {
        matches!(
            self,
            Event::Press(_)
                | Event::Release(_)
                | Event::Click(_)
                | Event::Drag(..)
                | Event::Lasso(_)
        )
    }

    /// The events that a mouse sends before this click, drag or lasso.
    pub(crate) fn leading_up(&self) -> Vec<Event> {
        use Event::{Move, Press, Release};
        let stroke = |from, to| vec![Move(from), Press(from), Move(to), Release(to)];
        match *self {
            Event::Click(at) => vec![Move(at), Press(at), Release(at)],
            Event::Drag(from, to) => stroke(from, to),
            Event::Lasso(ref corners) => stroke(corners[0], corners[corners.len() - 1]),
            _ => Vec::new(),
        }
    }

    /// The inspector shows together all the picks from the beginning of a click to its end.
    pub(crate) fn begins_click(&self) -> bool {
        matches!(self, Event::Press(_) | Event::Button(..) | Event::Main(MainCommand::Probe(_)))
    }

    pub(crate) fn ends_click(&self) -> bool {
        matches!(
            self,
            Event::Click(_)
                | Event::Drag(..)
                | Event::Lasso(_)
                | Event::Main(MainCommand::Probe(_))
        )
    }
}

/// A mouse button other than the left one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Button {
    /// On a Mac, Ctrl with the left button too.
    Right,
    /// The wheel, pressed.
    Middle,
}

/// A key on the keyboard.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Key {
    /// A capital letter, a digit, a punctuation mark or a space.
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
    /// Enter, or Return.
    Enter,
    /// Tab.
    Tab,
    /// Backspace.
    Backspace,
    /// Delete.
    Delete,
    /// Home.
    Home,
    /// End.
    End,
    /// Page Up.
    PageUp,
    /// Page Down.
    PageDown,
    /// Either Alt key.
    Alt,
}
