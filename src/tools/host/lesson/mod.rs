//! The window that the course's steps and exercises run in, and your own programs too.
//!
//! A step implements [`Lesson`] and hands it to [`Step::run`]. With `--play SCRIPT` on its
//! command line it runs with no window, as `glpick play` does. The I key opens the inspector
//! on the lesson's last click or drag.

pub use crate::tools::host::{Event, Frame, Key};

#[doc(hidden)]
pub mod core_profile;
mod running;

use crate::gl::Gl;
use crate::tools::host::context::Format;
use crate::tools::host::script::{self, Command, player};
use crate::tools::host::{Program, window};
use crate::tools::inspector;
use crate::tools::output;
use clap::Parser;
use running::Running;
use std::path::PathBuf;
use std::process::ExitCode;

/// What a lesson's handler returns. Any error will do: the window shows it and goes on.
pub type Outcome = Result<(), Box<dyn std::error::Error + Send + Sync>>;

/// A small program. The context is current and the viewport set before each call.
pub trait Lesson {
    /// Loads the projection and modelview matrices. It runs before each event and each frame.
    fn camera(&self, gl: &Gl);

    /// Clears and draws the frame.
    fn draw(&mut self, gl: &Gl);

    /// Answers an event. Events wait for the next frame, and come just before it is drawn.
    ///
    /// # Errors
    /// The lesson's own.
    fn handle(&mut self, gl: &Gl, event: Event, frame: &mut Frame) -> Outcome;

    /// Text for the bottom right corner, asked for at each frame. It is not printed, so it may
    /// change with every move of the pointer.
    fn status(&self) -> String {
        String::new()
    }

    /// What the inspector calls the object with these names. Left alone, `[2, 3]` is `2 → 3`.
    fn label(&self, names: &[u32]) -> String {
        inspector::numbered(names)
    }

    /// Does a little of a long job, such as opening a file, and says whether more remains. The
    /// window draws a frame between the parts. A script waits for the last one.
    ///
    /// # Errors
    /// The lesson's own, which is taken for a file that was refused.
    fn work(
        &mut self,
        _gl: &Gl,
        _frame: &mut Frame,
    ) -> Result<bool, Box<dyn std::error::Error + Send + Sync>> {
        Ok(false)
    }
}

/// A lesson's window, before it opens.
#[derive(Debug, Clone)]
pub struct Step {
    title: String,
    hint: String,
    format: Format,
    inspector_key: Key,
}

impl Step {
    /// A window with this title, and a hint on what to do in it.
    pub fn new(title: &str, hint: &str) -> Step {
        Step {
            title: format!("glpick: {title}"),
            hint: hint.into(),
            format: Format::default(),
            inspector_key: Key::Char('I'),
        }
    }

    /// Asks for another framebuffer than the usual 8 bits a channel with no samples.
    #[must_use]
    pub fn format(self, format: Format) -> Step {
        Step { format, ..self }
    }

    /// Opens the inspector with another key than I. The lesson still gets every key.
    #[must_use]
    pub fn inspector_key(self, inspector_key: Key) -> Step {
        Step { inspector_key, ..self }
    }

    /// Reads the command line, makes the context, and runs the lesson that `new` returns.
    pub fn run<L: Lesson + 'static>(self, new: impl FnOnce(&Gl) -> L) -> ExitCode {
        output::status(self.run_any(Box::new(|gl| Box::new(new(gl)))))
    }

    /// Not generic, so that the window's code is compiled once and not once for every step.
    fn run_any(self, new: New) -> anyhow::Result<()> {
        let Flags { file, play, size, bits, samples } =
            Flags::try_parse().unwrap_or_else(|error| output::on_flags(error));
        let format = Format {
            bits: bits.unwrap_or(self.format.bits),
            samples: samples.unwrap_or(self.format.samples),
            ..self.format
        };
        let script = play.map(|path| script::read::<Running>(&path)).transpose()?;
        // A script that never turns to the inspector need not pay for recording.
        let is_inspected = script.as_ref().is_none_or(|script| {
            script.iter().any(|(_, command)| match command {
                Command::Event(event) => *event == Event::Key(self.inspector_key),
                command => matches!(command, Command::Own(_)),
            })
        });
        let start = |gl: &Gl, frame: &mut Frame| {
            let mut running = Running::new(new(gl), self.hint, self.inspector_key, is_inspected);
            if let Some(file) = file {
                running.handle(gl, Event::Open(file), frame)?;
            }
            Ok(running)
        };
        match script {
            Some(script) => player::play(script, size, format, start),
            None => window::open(&self.title, size, format, start),
        }
    }
}

type New<'a> = Box<dyn FnOnce(&Gl) -> Box<dyn Lesson> + 'a>;

/// A step of the glpick course.
#[derive(Parser)]
struct Flags {
    /// A file to open, for the steps that take one
    file: Option<PathBuf>,
    /// Run this script with no window ("-" is standard input)
    #[arg(long, value_name = "SCRIPT")]
    play: Option<PathBuf>,
    /// The size of the frame
    #[arg(long, value_name = "WxH", default_value = "960x540", value_parser = script::parse_size)]
    size: [u32; 2],
    /// Ask for a framebuffer with these bits of red, green and blue, such as 5,6,5
    #[arg(long, value_name = "R,G,B", value_parser = parse_bits)]
    bits: Option<[u8; 4]>,
    /// Ask for a framebuffer with this many samples a pixel
    #[arg(long, value_name = "N")]
    samples: Option<u8>,
}

fn parse_bits(text: &str) -> Result<[u8; 4], &'static str> {
    match text.split([',', ' ']).map(str::parse).collect::<Vec<_>>()[..] {
        [Ok(red), Ok(green), Ok(blue)] => Ok([red, green, blue, 0]),
        _ => Err("write three numbers, like 5,6,5"),
    }
}
