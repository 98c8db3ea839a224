//! A window and a script player for a core context. They have no text and no panels, which are
//! drawn with OpenGL 1.1.

pub(crate) mod player;
pub(crate) mod window;

use super::{Event, Frame, Key};
use crate::picking::Region;
use anyhow::{Result, ensure};
use std::io::{self, Write};

/// A small program that calls the `gl` crate. The context is current during each call.
pub trait CoreLesson {
    /// Answers a click, a drag or a key.
    fn handle(&mut self, event: Event, frame: &mut Frame);

    /// Sets the viewport, clears and draws.
    fn draw(&mut self, frame: &mut Frame);

    /// Whether it needs another frame, to finish a pick.
    fn is_waiting(&self) -> bool;
}

pub(crate) type New = fn() -> Box<dyn CoreLesson>;

/// What the window and the player share.
struct Runner {
    lesson: Box<dyn CoreLesson>,
    frame: Frame,
}

impl Runner {
    /// Passes an event on, and makes clicks and drags of what the button does.
    fn handle(&mut self, event: Event, scale_factor: f64) {
        match event {
            Event::Press(at) => self.frame.gesture.press(at),
            Event::Move(to) => self.frame.gesture.moved(to, scale_factor),
            Event::Release(at) => {
                self.frame.gesture.moved(at, scale_factor);
                if let Some(click_or_drag) = self.frame.gesture.release() {
                    self.lesson.handle(click_or_drag, &mut self.frame);
                }
            }
            Event::Cancel => self.frame.gesture = Default::default(),
            Event::Key(Key::Escape) => self.frame.quit = true,
            event => self.lesson.handle(event, &mut self.frame),
        }
    }

    fn draw(&mut self) -> Result<()> {
        self.lesson.draw(&mut self.frame);
        if let Some((from, to)) = self.frame.rectangle() {
            outline(Region::drag(from, to, self.frame.size));
        }
        // SAFETY: the context is current.
        let error = unsafe { gl::GetError() };
        ensure!(
            error == gl::NO_ERROR,
            "OpenGL refused one of the step's calls: error {error:#06x}"
        );
        Ok(())
    }

    /// Prints what the lesson has said, and returns the last line.
    fn print_said(&mut self) -> Result<Option<String>> {
        let mut said = std::mem::take(&mut self.frame.said);
        said.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))?;
        Ok(said.pop())
    }
}

/// The rectangle of a drag, as four thin clears, which need no shader.
fn outline(Region { x, y, width, height }: Region) {
    let sides = [
        [x, y, width, 2],
        [x, y + height - 2, width, 2],
        [x, y, 2, height],
        [x + width - 2, y, 2, height],
    ];
    for [x, y, width, height] in sides {
        // SAFETY: the context is current.
        unsafe {
            gl::Enable(gl::SCISSOR_TEST);
            gl::Scissor(x, y, width, height);
            gl::ClearColor(0.12, 0.35, 1.0, 1.0);
            gl::Clear(gl::COLOR_BUFFER_BIT);
            gl::Disable(gl::SCISSOR_TEST);
        }
    }
}
